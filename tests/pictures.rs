//! What `skewback shot` draws, judged by the colours in it.

use crate::image::{Image, Pixel};
use crate::support::TestDir;
use std::collections::BTreeSet;

const MAGENTA: Pixel = [255, 0, 255];
const CYAN: Pixel = [0, 255, 255];
const AMBER: Pixel = [0xff, 0xd1, 0x66];
const YELLOW: Pixel = [255, 255, 0];
const BLACK: Pixel = [0, 0, 0];

#[test]
#[ignore = "needs a graphics adapter"]
fn straight_edges_fall_on_whole_pixels_at_every_scale() {
    let dir = TestDir::new();
    dir.write(
        "data/content/ui/a.toml",
        "[panel.a]\nanchor = \"left\"\nmargin = 10.3\nwidth = 41\nheight = 30.6\n\
         fill = \"#ff00ff\"\nrow = []",
    );
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let arguments = format!("short-span --size 800x600 --scale {scale} --theme high-contrast");
        let image = Image::shot(&dir, &arguments);
        assert_eq!(image.width, (800.0 * scale) as usize);
        assert_eq!(image.height, (600.0 * scale) as usize);

        let pixels = image.pixels.iter().copied();
        let tints: BTreeSet<Pixel> =
            pixels.filter(|[red, green, blue]| red == blue && red > green).collect();
        assert_eq!(tints, BTreeSet::from([MAGENTA]), "a blurred edge at scale {scale}");

        let share_drawn = image.count(MAGENTA) as f64 / (41.0 * 30.6 * scale * scale);
        assert!((share_drawn - 1.0).abs() < 0.06, "{share_drawn} of the panel at scale {scale}");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn themes_restyle_the_hud_and_the_scene() {
    let dir = TestDir::new();
    let default = Image::shot(&dir, "the-pier --solution --theme default");
    assert!(default.count(AMBER) > 3000);
    assert_eq!(default.count(YELLOW), 0);
    assert_eq!(default.count(BLACK), 0);

    let high_contrast = Image::shot(&dir, "the-pier --solution --theme high-contrast");
    assert!(high_contrast.count(YELLOW) > 3000);
    assert_eq!(high_contrast.count(AMBER), 0);
    assert!(high_contrast.count(BLACK) > high_contrast.pixels.len() / 2);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_break_leaves_a_ring_and_the_gauge_shows_only_in_a_test() {
    let dir = TestDir::new();
    dir.write(
        "data/content/themes/default.toml",
        "[scene]\nbreak = \"#ff00ff\"\ngauge-low = \"#0ff\"\ngauge-middle = \"#0ff\"",
    );
    let shows_ring = |image: &Image| image.count(MAGENTA) > 100;
    let shows_gauge = |image: &Image| image.count(CYAN) > 100;

    let building = Image::shot(&dir, "short-span --solution");
    assert!(!shows_ring(&building));
    assert!(!shows_gauge(&building));

    let holding = Image::shot(&dir, "short-span --solution --at 2");
    assert!(!shows_ring(&holding));
    assert!(shows_gauge(&holding));

    dir.write("data/content/materials/weak.toml", "beam.tension-strength = 1000");
    let broken = Image::shot(&dir, "short-span --solution --at 2");
    assert!(shows_ring(&broken));
}
