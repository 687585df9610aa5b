//! A few small frames, held pixel by pixel against the pictures in `data/snapshots`.
//!
//! After a change that is meant, rewrite them and look at each:
//! `UPDATE_SNAPSHOTS=1 cargo test --test end_to_end snapshots -- --ignored`

use crate::image::Image;
use crate::support::{TestDir, repository};
use std::path::Path;

/// Laid out as in a usual window, and drawn at half the size.
const SIZE: &str = "--size 960x540 --scale 0.5";
/// The levels, of 255, by which a channel may differ. Processors and versions of Mesa round apart.
const TOLERANCE: u8 = 1;
/// The pixels that may differ by more. Between Mesa 22 and 26, at most one in a picture does.
const MAX_STRAY_PIXELS: usize = 2;

fn assert_snapshot(dir: &TestDir, name: &str, arguments: &str) {
    let mut shot = dir.command(&format!("shot {arguments} {SIZE} --out shot.png"));
    // Mesa's software Vulkan, also on a machine that has a graphics card.
    shot.env("WGPU_BACKEND", "vulkan").env("VK_LOADER_DRIVERS_SELECT", "*lvp*");
    let output = shot.output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let actual_path = dir.path("shot.png");
    let expected_path = repository(&format!("tests/data/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::copy(&actual_path, &expected_path).unwrap();
    }
    let actual = Image::read(&actual_path);
    let differing = actual.count_differing(&Image::read(&expected_path), TOLERANCE);
    if differing > MAX_STRAY_PIXELS {
        let kept_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::copy(&actual_path, &kept_path).unwrap();
        panic!(
            "{differing} of {} pixels differ\n  expected: {}\n  actual:   {}\n\
             If the change is meant, run this again with UPDATE_SNAPSHOTS=1.",
            actual.pixels.len(),
            expected_path.display(),
            kept_path.display(),
        );
    }
}

#[test]
#[ignore = "needs Mesa's software Vulkan"]
fn the_blueprint_with_its_hud() {
    assert_snapshot(&TestDir::new(), "blueprint", "suspension --solution");
}

#[test]
#[ignore = "needs Mesa's software Vulkan"]
fn a_running_test() {
    assert_snapshot(&TestDir::new(), "running", "the-pier --solution --at 4");
}

#[test]
#[ignore = "needs Mesa's software Vulkan"]
fn masonry_under_load() {
    assert_snapshot(&TestDir::new(), "masonry", "first-arch --solution --at 2.5");
}

#[test]
#[ignore = "needs Mesa's software Vulkan"]
fn a_failure_in_high_contrast() {
    let dir = TestDir::new();
    dir.write("data/content/materials/weak.toml", "beam.tension-strength = 20000");
    assert_snapshot(&dir, "high-contrast", "short-span --solution --at 60 --theme high-contrast");
}

#[test]
#[ignore = "needs Mesa's software Vulkan"]
fn the_map_of_levels() {
    let dir = TestDir::new();
    // A shot closes every modal window.
    dir.write("data/content/ui/map.toml", "widget.levels = { open = true, modal = false }");
    assert_snapshot(&dir, "map", "first-step");
}
