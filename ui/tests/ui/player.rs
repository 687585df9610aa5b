//! A music player that stands in for the game: its manifest, its values and its built-in content.

use skewback_paint::{Color, Point};
use skewback_ui::{ActionSpec, Datum, Manifest, Model, Type, ValueSpec};

const TRACK_FIELDS: &[(&str, Type)] =
    &[("id", Type::Text), ("name", Type::Text), ("liked", Type::Bool)];

/// A line of the `body` font is 20 pixels high, and one of `large` is 41.
const THEME: &str = r##"
name = "Plain"
narrow = 500
wide = 1000

[color]
text = "#ffffff"
panel = "#000000"
accent = "#ff0000"
link = "accent"

[font]
body = { size = 15 }
large = { size = 30, weight = 700 }

[space]
small = 4

[radius]
round = 6

[scene]
sky = "#000040"
stars = 12
"##;

/// No style here adds padding or gaps, so that positions are easy to work out.
const STYLES: &str = r#"
[style]
screen = { font = "body", color = "text" }
tooltip = { fill = "panel", margin = 5 }
focus-ring = { border = "text", border-width = 2, padding = 3 }
scrollbar = { fill = "accent", width = 6 }
backdrop = { fill = "sky" }
window = {}
window-header = {}
window-title = {}
window-close = { icon-size = 20 }
window-body = {}
message-text = {}
message-buttons = {}
choice = {}
option = {}

[icon]
close = { path = "M0 0H24V24H0Z" }
"#;

const ENGLISH: &str = "
number-group = ,
number-decimal = .
close = Close
tooltip-with-key = { $text } [{ $key }]
key-shift = Shift
track-count = { $count } tracks
";

/// The files that lie under those of every test.
pub(crate) const BUILT_IN: &[(&str, &str)] =
    &[("themes/default.toml", THEME), ("ui/base.toml", STYLES), ("text/en.ftl", ENGLISH)];

/// The values that content can bind to.
#[derive(Default)]
pub(crate) struct Player {
    pub(crate) playing: bool,
    pub(crate) volume: f64,
    pub(crate) title: String,
    pub(crate) tint: Color,
    pub(crate) cursor: Point,
    pub(crate) levels: Vec<f32>,
    /// Track `n` has the id `tn` and the name `Track n`, and is liked if `n` is even.
    pub(crate) track_count: usize,
}

impl Player {
    /// Carries out the actions that change a value.
    pub(crate) fn apply(&mut self, action: &str) {
        match action.split_once(':') {
            Some(("rename", title)) => self.title = title.to_owned(),
            Some(("volume", volume)) => self.volume = volume.parse().unwrap_or_default(),
            _ => {}
        }
    }
}

impl Model for Player {
    fn value(&self, index: usize) -> Datum {
        match index {
            0 => Datum::Bool(self.playing),
            1 => Datum::Number(self.volume),
            2 => Datum::text(&self.title),
            3 => Datum::Color(self.tint),
            4 => Datum::Point(self.cursor),
            5 => Datum::Series(self.levels.as_slice().into()),
            6 => Datum::List((0..self.track_count).map(track).collect()),
            _ => panic!("the manifest has no value {index}"),
        }
    }
}

fn track(number: usize) -> Vec<Datum> {
    vec![
        Datum::text(format!("t{number}")),
        Datum::text(format!("Track {number}")),
        Datum::Bool(number.is_multiple_of(2)),
    ]
}

pub(crate) fn manifest() -> Manifest {
    let value = |name, kind| ValueSpec { name, kind, doc: "" };
    let action = |verb: &str, arguments: &[&'static str]| ActionSpec {
        verb: verb.to_owned(),
        arguments: arguments.iter().map(|&name| (name, Vec::new())).collect(),
        doc: "",
    };
    let mut manifest = Manifest::default();
    manifest.values = vec![
        value("player.playing", Type::Bool),
        value("player.volume", Type::Number),
        value("player.title", Type::Text),
        value("player.tint", Type::Color),
        value("player.cursor", Type::Point),
        value("player.levels", Type::Series),
        value("player.tracks", Type::List(TRACK_FIELDS)),
    ];
    manifest.actions = vec![
        action("play", &[]),
        action("stop", &[]),
        action("pick", &["ID"]),
        action("volume", &["LEVEL"]),
        action("rename", &["TITLE"]),
        action("repeat", &["SWITCH"]),
    ];
    manifest.slots = vec!["cover"];
    manifest.backdrops = vec!["sky"];
    manifest
}
