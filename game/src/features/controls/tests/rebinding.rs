//! The page of keys.

use crate::features::common::{Make, ModeName};
use crate::testing::{
    Button, Input, PAD_BUTTONS, Player, assert_contains, built_in_content, edited_text, setting,
};
use skewback_files::Severity;
use skewback_ui::{Event, Key, KeyChoices, Keymap};

fn rebind(player: &mut Player, binding: &str, keys: &str) {
    player.act(&format!("open:controls rebind:{binding}"));
    assert!(player.sees("rebind"), "{binding}");
    player.keys(keys);
    player.act("close:controls");
}

#[test]
fn a_key_is_changed_from_the_settings_and_outlasts_a_restart() {
    let mut player = Player::new();
    player.keys("O");
    player.click("settings-controls");
    player.click("control-key[Test, and back to building][test]");
    player.keys("F5");
    assert_eq!(player.text("control-key[Test, and back to building][test]"), "F5");

    player.advance(1.0);
    let mut player = player.restart();
    player.keys("Space");
    assert_eq!(player.mode(), ModeName::Build);
    player.keys("F5");
    assert_eq!(player.mode(), ModeName::Run);
    player.keys("F5");
    assert_eq!(player.mode(), ModeName::Build, "what follows it has changed too");
    player.hover("undo");
    player.hover("test");
    player.advance(1.0);
    assert!(player.drawn_texts().contains(&"Send the traffic across  [F5]".to_owned()));

    player.act("open:controls controls:reset close:controls");
    player.keys("Space");
    assert_eq!(player.mode(), ModeName::Run);
}

#[test]
fn a_key_in_use_is_exchanged_but_one_of_another_mode_is_shared() {
    let mut player = Player::on("first-timber");
    rebind(&mut player, "arc", "E");
    assert_contains(&player.notice(), "Change material, select, erase: E → A");
    for (key, tool) in [("E", "arc"), ("A", "erase")] {
        player.keys(key);
        assert_eq!(player.value("tool").to_string(), tool);
    }
    rebind(&mut player, "pedal", "D");
    let changed: Vec<_> = player.context().settings().keys.keys().collect();
    assert_eq!(changed, ["arc", "eraser", "pedal"]);
}

#[test]
fn escape_calls_it_off_and_the_ways_out_cannot_be_taken() {
    let mut player = Player::new();
    for keys in ["Escape", "Tab", "F10"] {
        rebind(&mut player, "undo", keys);
        assert!(player.context().settings().keys.is_empty(), "{keys}");
        assert!(!player.sees("rebind"), "{keys}");
    }
    player.act("rebind:rescue rebind:no-such-binding rebind:pad-test");
    assert!(!player.sees("rebind"));
}

#[test]
fn no_change_takes_a_mouse_buttons_use_or_puts_a_switch_on_shift() {
    let mut player = Player::new();
    rebind(&mut player, "free-hand", "G");
    player.act("rebind:hint");
    player.input(Input::Down(Button::Right));
    assert_eq!(player.notice(), "That key cannot be used.");
    assert!(player.context().settings().keys.is_empty());
    player.act("rebind:hint");
    player.input(Input::Down(Button::Back));
    assert_eq!(player.context().settings().keys["hint"], ["Mouseback"]);
}

#[test]
fn help_names_the_new_key_and_escape_can_be_given_back() {
    let mut player = Player::new();
    rebind(&mut player, "menu", "F5");
    rebind(&mut player, "mirror", "F6");
    player.act("open:help");
    assert_contains(&player.text("help-edit.words"), "F6 mirrors every edit, and G forecasts");
    player.act("close:help rebind:menu");
    player.click("rebind-usual");
    assert_eq!(player.context().settings().keys.keys().collect::<Vec<_>>(), ["mirror"]);
}

#[test]
fn a_mod_is_warned_of_a_button_that_it_hides_and_of_a_key_that_is_not_there() {
    let mut player = Player::new();
    player.write(
        "keys/a.toml",
        "[key]\na = { press = 'PadA', action = 'clear', when = \"mode == 'build'\" }\n\
         b = { press = 'PadA', action = 'clear', when = \"mode == 'title'\" }\n\
         c = { press = 'F10', action = 'clear' }",
    );
    player.save("levels/a.toml", &edited_text("levels/first-arch.toml", "tool:arc", "tool:arcc"));
    let warnings: Vec<_> =
        player.report().of(Severity::Warning).map(|fault| &fault.message).collect();
    assert_eq!(
        warnings,
        [
            "while this holds, it takes PadA from `pad-pick`",
            "F10 is kept for `rescue`",
            "no key sends `tool:arcc`; did you mean `tool:arc`?",
        ]
    );
}

#[test]
fn a_modifier_counts_with_a_key_or_by_itself() {
    let mut player = Player::new();
    player.act("rebind:undo");
    let command = Key { name: "super".to_owned(), ..Key::default() };
    player.input(Input::Ui(Event::KeyDown { key: command, text: String::new(), repeat: false }));
    player.key_down("Control");
    player.keys("Ctrl+U");
    player.key_up("Control");
    rebind(&mut player, "free-hand", "Alt");
    let keys = &player.context().settings().keys;
    assert_eq!(keys["undo"], ["Ctrl+U"]);
    assert_eq!(keys["free-hand"], ["Alt"]);
}

#[test]
fn a_button_is_changed_with_the_gamepad_alone() {
    let mut player = Player::new();
    player.take_up_pad(Make::Xbox);
    player.buttons("Menu");
    player.pad_to("pause-controls");
    player.buttons("A");
    player.pad_to("controls-change");
    player.buttons("A");
    player.pad_to("control-key[Test, and back to building][pad-test]");
    player.buttons("A Y B B Y");
    assert_eq!(player.mode(), ModeName::Run);
    player.buttons("Y RT");
    assert!(player.sees("pad-tools"));

    // One who has only a gamepad is not caught by the keyboard's page.
    player.act("close:pad-tools open:controls controls:keyboard rebind:undo");
    player.buttons("B");
    assert!(!player.sees("rebind"));
    player.act("controls:reset");
    assert_eq!(player.context().settings().keys["pad-test"], ["PadY"]);
}

#[test]
fn choices_that_mean_nothing_here_are_passed_over_and_kept() {
    let player = Player::new();
    player.write(
        "settings.toml",
        "version = 1\n[keys]\ntest = ['Hyper+Q']\nof-a-mod = ['F6']\nrescue = []",
    );
    let mut player = player.restart();
    player.keys("Space");
    assert_eq!(player.mode(), ModeName::Run);
    rebind(&mut player, "undo", "F7");
    assert_eq!(player.context().settings().keys["of-a-mod"], ["F6"]);
}

/// The oracle is the list of bindings that hold while building, written out here.
#[test]
fn no_run_of_changes_leaves_two_building_buttons_on_one() {
    const BUILDING: &str = "pick cancel erase tools material-previous material-next undo redo \
        test cursor-left cursor-right cursor-up cursor-down fit buttons menu";
    let interface = built_in_content().interface;
    let (_, catalog) = interface.catalog("en");
    let mut keymap = Keymap::new(&interface, &KeyChoices::new());
    let mut random = fastrand::Rng::with_seed(setting("SEED", 1));
    let listed = |keymap: &Keymap| -> Vec<_> {
        keymap.lines(catalog, Some("xbox")).into_iter().flat_map(|line| line.keys).collect()
    };
    for _ in 0..300 {
        let binding = random.choice(listed(&keymap)).unwrap().binding;
        let key: Key = random.choice(PAD_BUTTONS).unwrap().key();
        assert!(keymap.rebind(&binding, &key));
        keymap = Keymap::new(&interface, keymap.choices());
        let keys = listed(&keymap);
        let label_of =
            |name| &keys.iter().find(|key| key.binding == format!("pad-{name}")).unwrap().label;
        let labels: std::collections::BTreeSet<_> =
            BUILDING.split_whitespace().map(label_of).collect();
        assert_eq!(labels.len(), 16, "{:?}", keymap.choices());
    }
}
