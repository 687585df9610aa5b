//! The real window on a virtual display, worked by real pointer and key events.

use crate::pictures::{self, Picture};
use crate::support::{Site, list, number, replaced, source, text, warren, warren_ends};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only bounds a test that has already failed.
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    site: Site,
    display: String,
    variables: Vec<(&'static str, &'static str)>,
    _server: Process,
}

impl Desktop {
    fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self {
            site: Site::new(),
            display: format!(":{}", number.trim()),
            variables: Vec::new(),
            _server: server,
        }
    }

    /// With no `scale`, the game follows the display's own.
    fn start(&self, arguments: &str, scale: Option<&str>) -> Process {
        std::fs::remove_file(self.site.path("state.json")).ok();
        let mut command = self.site.command(&format!("{arguments} --state-file state.json"));
        command
            .env("DISPLAY", &self.display)
            .envs(scale.map(|scale| ("WINIT_X11_SCALE_FACTOR", scale)));
        let game = Process(command.envs(self.variables.clone()).spawn().unwrap());
        self.wait_for("the first frame", |_| true);
        self.xdotool("search --sync --name Skewback windowfocus --sync");
        game
    }

    fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    fn wait_for(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            // The file is replaced whole, so whatever can be read must parse.
            let state = std::fs::read(self.site.path("state.json"))
                .ok()
                .map(|bytes| serde_json::from_slice(&bytes).unwrap());
            match state {
                Some(state) if holds(&state) => return state,
                _ => assert!(began.elapsed() < PATIENCE, "never saw {what}: {state:?}"),
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// The window is at the screen's top left, since there is no window manager.
    fn drag(&self, state: &Value, ends: [usize; 2]) {
        let [from, to] = ends
            .map(|joint| format!("{} {}", state["joints"][joint][0], state["joints"][joint][1]));
        self.xdotool(&format!("mousemove {from} mousedown 1 mousemove {to} mouseup 1"));
    }

    fn press(&self, action: &str) {
        let is_it = |widget: &&Value| widget["action"] == action && widget["enabled"] == true;
        let state = self
            .wait_for(action, |state| list(&state["widgets"]).iter().any(|widget| is_it(&widget)));
        let rect = &list(&state["widgets"]).iter().find(is_it).unwrap()["rect"];
        let [x, y] =
            [0, 1].map(|axis| (number(&rect[axis]) + number(&rect[axis + 2]) / 2.0) as u32);
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }
}

fn widget<'a>(state: &'a Value, id: &str) -> &'a Value {
    list(&state["widgets"]).iter().find(|widget| widget["id"] == id).unwrap_or(&Value::Null)
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_bridge_is_built_tested_replayed_and_restyled() {
    let desktop = Desktop::new();
    let site = &desktop.site;
    site.json("init mod", 0);
    let game = desktop.start("--level short-span --size 800x500 --content mod", Some("2"));
    let state =
        desktop.wait_for("scale 2", |state| state["scale"] == 2.0 && state["mode"] == "build");
    warren_ends(6).into_iter().for_each(|ends| desktop.drag(&state, ends));
    desktop.wait_for("the truss", |state| state["members"] == 23 && state["cost"] == 1064);

    desktop.press("run");
    let result = desktop.wait_for("a result", |state| !state["result"].is_null())["result"].clone();
    assert_eq!(
        (&result["crossed"], &result),
        (&true.into(), &site.run("short-span", &warren(6, |_| false)))
    );
    desktop.press("replay");
    let state = desktop.wait_for("the replay's end", |state| !state["replay_identical"].is_null());
    assert!(
        state["replay_identical"] == true
            && text(&widget(&state, "replay-same")["text"]).contains("the same")
    );
    desktop.xdotool("key space");
    let before = desktop.wait_for("building", |state| state["mode"] == "build");

    let edit = |file: &str, old, new| {
        site.write(&format!("mod/{file}"), replaced(&source(&format!("content/{file}")), old, new))
    };
    edit("themes/default.toml", "heading = { size = 18", "heading = { size = 26");
    desktop.wait_for("larger headings", |state| {
        number(&widget(state, "level-name")["rect"][3])
            > number(&widget(&before, "level-name")["rect"][3]) + 10.0
    });
    edit("ui/hud.toml", "anchor = \"bottom\"", "anchor = \"top\"");
    desktop.wait_for("the toolbar at the top", |state| {
        number(&widget(state, "test")["rect"][1]) < 200.0
    });
    edit("levels/short-span.toml", "budget = 1200", "budget = 1500");
    assert_eq!(desktop.wait_for("the new budget", |state| state["budget"] == 1500)["members"], 23);

    edit("levels/short-span.toml", "budget = 1200", "budget = lots");
    let state = desktop.wait_for("the banner", |state| !list(&state["content_errors"]).is_empty());
    assert!(
        state["budget"] == 1500
            && text(&widget(&state, "error.place[1]")["text"]).contains("short-span.toml:8:"),
        "{state}"
    );
    edit("levels/short-span.toml", "budget = 1200", "budget = 1300");
    desktop.wait_for("the mended level", |state| {
        state["budget"] == 1300 && widget(state, "errors").is_null()
    });

    // Valid on its own, so that only the adapter can refuse it.
    site.write(
        "mod/shaders/tile.wgsl",
        replaced(&source("shaders/tile.wgsl"), "@location(7) mark", "@location(12) mark"),
    );
    desktop.wait_for("the shader's error", |state| {
        state["content_errors"][0]["file"] == "mod/shaders/tile.wgsl"
    });
    std::fs::remove_dir_all(site.path("mod")).unwrap();
    desktop.wait_for("the built-in level", |state| {
        state["budget"] == 1200 && list(&state["content_errors"]).is_empty()
    });
    edit("levels/short-span.toml", "budget = 1200", "budget = 1400");
    desktop.wait_for("the folder made again", |state| {
        state["budget"] == 1400 && state["members"] == 23
    });

    drop(game);
    let _game = desktop.start("--level short-span", Some("1"));
    desktop.wait_for("the best result", |state| {
        state["best"]["cost"] == 1064 && text(&widget(state, "best")["text"]).contains("1,064")
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn picking_follows_a_change_of_scale() {
    let desktop = Desktop::new();
    // Desktops announce their scale through XSETTINGS, in 1024ths of a dot per inch.
    let write_scale = |scale: f64| {
        desktop.site.write("xsettings", format!("Xft/DPI {}\n", 96.0 * 1024.0 * scale))
    };
    write_scale(1.0);
    let mut daemon = Command::new("xsettingsd");
    daemon
        .arg("-c")
        .arg(desktop.site.path("xsettings"))
        .env("DISPLAY", &desktop.display)
        .stderr(Stdio::piped());
    let mut daemon = Process(daemon.spawn().expect("xsettingsd is installed"));
    let mut log = BufReader::new(daemon.0.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("Took ownership")));

    let _game = desktop.start("--size 800x500", None);
    desktop.press("open:levels");
    desktop.press("level:wide-gorge");
    for (bay, scale) in [1.0, 1.25, 1.5, 2.0].into_iter().enumerate() {
        write_scale(scale);
        assert!(
            Command::new("kill")
                .args(["-HUP", &daemon.0.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        // The middle joint is at the middle of the window once that has its new size.
        let is_ready = |state: &Value| {
            state["level"] == "wide-gorge"
                && state["scale"] == scale
                && state["joints"][4][0] == (400.0 * scale) as u32
        };
        desktop.drag(&desktop.wait_for("the new scale", is_ready), [bay, bay + 1]);
        desktop.wait_for("one more member", |state| state["cost"] == 40 * (bay + 1));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa's OpenGL"]
fn without_vulkan_the_first_level_is_won_with_one_drag_through_opengl() {
    let mut desktop = Desktop::new();
    desktop.variables =
        ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, "none.json")).into();
    let _game = desktop.start("", Some("1"));
    desktop.press("title:off");
    desktop.drag(&desktop.wait_for("the first level", |state| state["mode"] == "build"), [0, 1]);
    desktop.press("run");
    desktop.wait_for("three stars", |state| state["result"]["stars"] == 3);

    let mut shot = desktop.site.command("shot the-pier --solution --at 2 --out gl.png");
    assert!(shot.envs(desktop.variables.clone()).status().unwrap().success());
    let [gl, vulkan] = [
        Picture::read(&desktop.site, "gl.png"),
        pictures::shot(&desktop.site, "the-pier --solution --at 2"),
    ];
    let differs = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 8);
    assert!(gl.pixels.iter().zip(&vulkan.pixels).filter(differs).count() < gl.pixels.len() / 200);
}
