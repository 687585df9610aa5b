//! The real window on a virtual display, worked by real pointer and key events.

use crate::desktop::{Desktop, Process, widget};
use crate::image::Image;
use crate::support::{TestDir, list, number, replaced, source, text, warren, warren_ends};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn widget_top(state: &Value, id: &str) -> f64 {
    number(&widget(state, id)["rect"][1])
}

fn widget_height(state: &Value, id: &str) -> f64 {
    number(&widget(state, id)["rect"][3])
}

/// Saves a built-in content file into the mod, with one change.
fn edit(dir: &TestDir, file: &str, old: &str, new: &str) {
    let original = source(&format!("content/{file}"));
    dir.write(&format!("mod/{file}"), replaced(&original, old, new));
}

fn set_budget(dir: &TestDir, budget: &str) {
    edit(dir, "levels/short-span.toml", "budget = 1200", &format!("budget = {budget}"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_bridge_is_built_tested_replayed_and_restyled() {
    let desktop = Desktop::new();
    desktop.dir.json("init mod", 0);
    let game = desktop.start("--level short-span --size 800x500 --content mod", Some("2"));
    build_a_truss(&desktop);
    test_and_replay_it(&desktop);
    edit_the_mod(&desktop);
    break_and_mend_the_level(&desktop);
    break_a_shader_and_make_the_folder_again(&desktop);
    drop(game);

    let _game = desktop.start("--level short-span", Some("1"));
    desktop.wait_for("the best result", |state| {
        state["best"]["cost"] == 1064 && text(&widget(state, "best")["text"]).contains("1,064")
    });
}

fn build_a_truss(desktop: &Desktop) {
    let state =
        desktop.wait_for("scale 2", |state| state["scale"] == 2.0 && state["mode"] == "build");
    for ends in warren_ends(6) {
        desktop.drag(&state, ends);
    }
    desktop.wait_for("the truss", |state| state["members"] == 23 && state["cost"] == 1064);
}

fn test_and_replay_it(desktop: &Desktop) {
    desktop.press("run");
    let state = desktop.wait_for("a result", |state| !state["result"].is_null());
    assert_eq!(state["result"]["crossed"], true);
    assert_eq!(state["result"], desktop.dir.run("short-span", &warren(6, |_| false)));

    desktop.press("replay");
    let state = desktop.wait_for("the replay's end", |state| !state["replay_identical"].is_null());
    assert_eq!(state["replay_identical"], true);
    assert!(text(&widget(&state, "replay-same")["text"]).contains("the same"), "{state}");
    desktop.xdotool("key space");
}

fn edit_the_mod(desktop: &Desktop) {
    let dir = &desktop.dir;
    let before = desktop.wait_for("building", |state| state["mode"] == "build");
    edit(dir, "themes/default.toml", "heading = { size = 18", "heading = { size = 26");
    desktop.wait_for("larger headings", |state| {
        widget_height(state, "level-name") > widget_height(&before, "level-name") + 10.0
    });

    edit(dir, "ui/hud.toml", "anchor = \"bottom\"", "anchor = \"top\"");
    desktop.wait_for("the toolbar at the top", |state| widget_top(state, "test") < 200.0);

    set_budget(dir, "1500");
    let state = desktop.wait_for("the new budget", |state| state["budget"] == 1500);
    assert_eq!(state["members"], 23);
}

fn break_and_mend_the_level(desktop: &Desktop) {
    set_budget(&desktop.dir, "lots");
    let state = desktop.wait_for("the banner", |state| !list(&state["content_errors"]).is_empty());
    assert_eq!(state["budget"], 1500);
    let place = text(&widget(&state, "error.place[1]")["text"]);
    let level = desktop.dir.read("mod/levels/short-span.toml");
    let line = 1 + level.lines().position(|line| line.contains("lots")).unwrap();
    assert!(place.contains(&format!("short-span.toml:{line}:")), "{place}");

    set_budget(&desktop.dir, "1300");
    desktop.wait_for("the mended level", |state| {
        state["budget"] == 1300 && widget(state, "errors").is_null()
    });
}

fn break_a_shader_and_make_the_folder_again(desktop: &Desktop) {
    let dir = &desktop.dir;
    // Valid on its own, but it does not fit the pipeline.
    let shader = replaced(&source("shaders/tile.wgsl"), "@location(7) mark", "@location(12) mark");
    dir.write("mod/shaders/tile.wgsl", shader);
    desktop.wait_for("the shader's error", |state| {
        state["content_errors"][0]["file"] == "mod/shaders/tile.wgsl"
    });

    std::fs::remove_dir_all(dir.path("mod")).unwrap();
    desktop.wait_for("the built-in level", |state| {
        state["budget"] == 1200 && list(&state["content_errors"]).is_empty()
    });

    set_budget(dir, "1400");
    desktop.wait_for("the folder made again", |state| {
        state["budget"] == 1400 && state["members"] == 23
    });
}

/// Desktops announce their scale through XSETTINGS, in 1024ths of a dot per inch.
fn write_xsettings(dir: &TestDir, scale: f64) {
    dir.write("xsettings", format!("Xft/DPI {}\n", 96.0 * 1024.0 * scale));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn picking_follows_a_change_of_scale() {
    let desktop = Desktop::new();
    write_xsettings(&desktop.dir, 1.0);
    let mut daemon = Process::spawn(
        Command::new("xsettingsd")
            .arg("-c")
            .arg(desktop.dir.path("xsettings"))
            .env("DISPLAY", &desktop.display)
            .stderr(Stdio::piped()),
    );
    // The pipe stays open to the end, since the daemon goes on writing to it.
    let mut log = BufReader::new(daemon.child.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("Took ownership")));

    let _game = desktop.start("--size 800x500", None);
    desktop.press("open:levels");
    desktop.press("level:wide-gorge");
    for (bay, scale) in [1.0, 1.25, 1.5, 2.0].into_iter().enumerate() {
        write_xsettings(&desktop.dir, scale);
        let reload = Command::new("kill").arg("-HUP").arg(daemon.child.id().to_string()).status();
        assert!(reload.unwrap().success());

        // The middle joint is at the middle of the window once that has its new size.
        let state = desktop.wait_for("the new scale", |state| {
            state["level"] == "wide-gorge"
                && state["scale"] == scale
                && state["joints"][4][0] == (400.0 * scale) as u32
        });
        desktop.drag(&state, [bay, bay + 1]);
        desktop.wait_for("one more member", |state| state["cost"] == 40 * (bay + 1));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa's OpenGL"]
fn without_vulkan_the_first_level_is_won_with_one_drag_through_opengl() {
    let mut desktop = Desktop::new();
    desktop.variables = vec![("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];
    let _game = desktop.start("", Some("1"));
    desktop.press("title:off");
    let state = desktop.wait_for("the first level", |state| state["mode"] == "build");
    desktop.drag(&state, [0, 1]);
    desktop.press("run");
    desktop.wait_for("three stars", |state| state["result"]["stars"] == 3);

    let mut shot = desktop.dir.command("shot the-pier --solution --at 2 --out gl.png");
    assert!(shot.envs(desktop.variables.clone()).status().unwrap().success());
    let opengl = Image::read(&desktop.dir.path("gl.png"));
    let vulkan = Image::shot(&desktop.dir, "the-pier --solution --at 2");
    let differing = opengl.count_differing(&vulkan, 8);
    assert!(differing < opengl.pixels.len() / 200, "{differing} pixels differ");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_window_comes_back_at_the_size_that_it_was_left() {
    let desktop = Desktop::new();
    let mut game = desktop.start("--level short-span", Some("1"));
    let before = desktop.wait_for("building", |state| state["mode"] == "build");
    desktop.xdotool("search --name Skewback windowsize --sync 1500 900");
    let resized = desktop.wait_for("a taller window", |state| {
        widget_top(state, "test") > widget_top(&before, "test")
    });
    desktop.xdotool("key ctrl+q");
    assert!(game.child.wait().unwrap().success());

    let _game = desktop.start("--level short-span", Some("1"));
    desktop
        .wait_for("that size", |state| widget_top(state, "test") == widget_top(&resized, "test"));
}
