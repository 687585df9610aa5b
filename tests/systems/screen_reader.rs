//! The game as a screen reader meets it, through AT-SPI. All that the test knows comes from there.

use crate::bus::Bus;
use crate::desktop::{Desktop, Process};
use pollster::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::{Duration, Instant};
use zbus::Connection;
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value};

/// Only bounds a test that has already failed.
const TIMEOUT: Duration = Duration::from_secs(90);
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
/// Of `AtspiRole`.
const PUSH_BUTTON: u32 = 43;
const TOGGLE_BUTTON: u32 = 62;

/// A bus name, and a path under it.
type Object = (String, OwnedObjectPath);

fn object(name: &str, path: &str) -> Object {
    (name.to_owned(), path.try_into().unwrap())
}

fn connect(address: &str) -> Connection {
    block_on(zbus::connection::Builder::address(address).unwrap().build()).unwrap()
}

/// A widget may go at any moment, and then there is no answer.
fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): &Object,
    [interface, method]: [&str; 2],
    arguments: &(impl Serialize + DynamicType),
) -> Option<T> {
    let reply = bus.call_method(Some(name.as_str()), path, Some(interface), method, arguments);
    block_on(reply).ok()?.body().deserialize().ok()
}

struct Reader {
    bus: Connection,
}

struct Seen {
    object: Object,
    name: String,
    role: u32,
}

impl Reader {
    /// Tells the desktop that there is a screen reader, as Orca does.
    fn start(session: &Bus) -> Self {
        let session = connect(&session.address);
        let launcher = object("org.a11y.Bus", "/org/a11y/bus");
        for property in ["IsEnabled", "ScreenReaderEnabled"] {
            let on = ("org.a11y.Status", property, Value::from(true));
            call::<()>(&session, &launcher, [PROPERTIES, "Set"], &on).unwrap();
        }
        let address: String =
            call(&session, &launcher, ["org.a11y.Bus", "GetAddress"], &()).unwrap();
        Self { bus: connect(&address) }
    }

    fn tree(&self) -> Vec<Seen> {
        let mut seen = Vec::new();
        let mut waiting =
            vec![object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")];
        while let Some(object) = waiting.pop() {
            let children: Option<Vec<Object>> =
                call(&self.bus, &object, [ACCESSIBLE, "GetChildren"], &());
            waiting.extend(children.into_iter().flatten().rev());
            let name: Option<OwnedValue> =
                call(&self.bus, &object, [PROPERTIES, "Get"], &(ACCESSIBLE, "Name"));
            let name = name.and_then(|name| name.try_into().ok()).unwrap_or_default();
            let role = call(&self.bus, &object, [ACCESSIBLE, "GetRole"], &()).unwrap_or_default();
            seen.push(Seen { object, name, role });
        }
        seen
    }

    fn wait_for(&self, what: &str, is_wanted: impl Fn(&Seen) -> bool) -> Seen {
        let began = Instant::now();
        loop {
            let mut tree = self.tree();
            if let Some(index) = tree.iter().position(&is_wanted) {
                return tree.swap_remove(index);
            }
            let names: Vec<&str> = tree.iter().map(|seen| seen.name.as_str()).collect();
            assert!(began.elapsed() < TIMEOUT, "never heard `{what}` among {names:?}");
        }
    }

    fn hear(&self, start: &str) {
        self.wait_for(start, |seen| seen.name.starts_with(start));
    }

    fn press(&self, start: &str) {
        let button = self.wait_for(start, |seen| {
            [PUSH_BUTTON, TOGGLE_BUTTON].contains(&seen.role) && seen.name.starts_with(start)
        });
        let done = call(&self.bus, &button.object, ["org.a11y.atspi.Action", "DoAction"], &0);
        assert_eq!(done, Some(true), "{start}");
    }
}

#[test]
#[ignore = "needs D-Bus and at-spi2-core"]
fn a_level_is_chosen_built_and_won_by_ear() {
    let desktop = Desktop::new();
    let session = Bus::new(&desktop);
    let reader = Reader::start(&session);
    desktop.dir.write("data/settings.toml", "version = 1\nreduced-motion = true\nplain = true");
    let mut game = desktop.dir.command("");
    game.env("DISPLAY", &desktop.display).env("DBUS_SESSION_BUS_ADDRESS", &session.address);
    let _game = Process::spawn(&mut game);

    reader.press("Choose a crossing");
    reader.press("One triangle");
    reader.hear("This road is already laid");
    desktop.xdotool("search --sync --name Skewback windowfocus --sync");
    for (key, heard) in [
        ("Right", "Anchor at 0, 0"),
        ("Right", "Joint at 3.5, 0"),
        ("Return", "Joint at 3.5, 0"),
        ("Down", "Anchor at 1, "),
        ("Return", "Anchor at 1, "),
    ] {
        desktop.xdotool(&format!("key {key}"));
        reader.hear(heard);
    }
    reader.wait_for("the new member", |seen| seen.name.ends_with("one member"));
    reader.press("Test");
    reader.hear("The bridge held.");
}
