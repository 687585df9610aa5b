//! The pointer, the keyboard and a screen reader, and what content makes of each.

use super::with_interface;
use crate::features::common::ModeName;
use crate::testing::{Button, Input, Player, assert_contains};
use accesskit::{Action, ActionRequest, Node, NodeId, Role, TreeId};
use skewback_paint::Point;
use skewback_ui::Event;

/// Drags from one of the level's joints to another.
fn drag_with(player: &mut Player, button: Button, from: usize, to: usize) {
    player.point_at(player.joint(from));
    player.input(Input::Down(button));
    player.point_at(player.joint(to));
    player.input(Input::Up(button));
}

/// What a screen reader is given.
fn access_nodes(player: &Player) -> Vec<(NodeId, Node)> {
    player.app.ui.access_tree("Skewback", 1.0, &player.app.game).nodes
}

#[test]
fn a_mod_can_swap_the_buttons_and_the_rescue_key_puts_them_back() {
    let mut player = Player::new();
    player.save("pointer/mine.toml", "left = ['pan']\nright = ['tool']");
    drag_with(&mut player, Button::Right, 0, 1);
    assert_eq!(player.members(), [[0, 1]]);

    let target = player.joint(2);
    drag_with(&mut player, Button::Left, 1, 2);
    assert_eq!(player.members(), [[0, 1]]);
    assert!((player.joint(1) - target).length() < 0.01, "the scene did not follow the hand");

    player.keys("F10");
    drag_with(&mut player, Button::Left, 1, 2);
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
}

#[test]
fn a_slip_in_a_pointer_file_is_located() {
    let mut player = Player::new();
    for (text, hint) in [("\nright = ['pam']", "`pan`"), ("\nreplaced-by = ['Tabb']", "`tab`")] {
        player.save("pointer/mine.toml", text);
        let state = player.app.state();
        let error = &state["content_errors"][0];
        assert_eq!(error["line"], 2);
        assert_contains(error["message"].as_str().unwrap(), hint);
    }
}

#[test]
fn a_tooltip_names_the_key_that_content_binds() {
    let mut player = Player::new();
    player.hover("test");
    player.advance(1.0);
    assert!(player.drawn_texts().contains(&"Send the traffic across  [Space]".to_owned()));

    player.save("keys/mod.toml", "key.test.press = \"ctrl+t\"");
    assert!(player.drawn_texts().contains(&"Send the traffic across  [Ctrl+T]".to_owned()));
    player.keys("Space");
    assert_eq!(player.mode(), ModeName::Build);
    player.keys("Ctrl+T");
    assert_eq!(player.mode(), ModeName::Run);
}

#[test]
fn a_mods_key_wins_and_new_words_leave_a_button_a_button() {
    let mut player = Player::new();
    player.save(
        "ui/a.toml",
        "widget.test = { label = 'Go {round(2.6)}', selected = { fill = 'good' } }",
    );
    player.save("keys/a.toml", "key.test.press = ['T', 'Esc']");
    assert_eq!(player.text("test"), "Go 3");

    player.hover("test");
    assert_eq!(player.app.ui.inspect("", &player.app.game).unwrap().kind, "button");
    player.keys("t");
    assert_eq!(player.mode(), ModeName::Run);
}

#[test]
fn a_hold_button_lets_go_however_the_hold_ends() {
    let mut player = with_interface(
        "[state]
         held = false
         [widget.h]
         inside = 'menu'
         hold = 'H {state.held}'
         action = 'set:held:on'
         release = 'set:held:off'",
    );
    let endings: [fn(&mut Player); 4] = [
        Player::let_go,
        |player| player.point_at(Point::new(600.0, 300.0)),
        |player| player.input(Input::Ui(Event::PointerGone)),
        |player| player.input(Input::Ui(Event::FocusLost)),
    ];
    for end_hold in endings {
        let centre = player.widget("h").rect.centre();
        player.hold(centre, centre);
        assert_eq!(player.text("h"), "H true");
        end_hold(&mut player);
        assert_eq!(player.text("h"), "H false");
        player.let_go();
    }
}

#[test]
fn text_is_edited_by_grapheme_pasted_and_composed_and_stays_text() {
    let mut player = with_interface(
        "[state]
         name = ''
         [panel.p]
         anchor = 'left'
         style = 'card'
         column = [
           { id = 'in', input = 'Name', value = 'state.name', action = 'set:name:{value}' },
           { id = 'out', label = '$state.name' },
         ]",
    );
    player.click("in");
    player.keys("c o s t");
    assert_eq!(player.text("out"), "cost", "it is not taken for the key of a text");
    assert_eq!(player.context().appearance.theme_id, "default", "its letters are no shortcuts");

    player.keys("Shift+Left Shift+Left Ctrl+X Home Ctrl+V : End");
    player.input(Input::Ui(Event::Composing("e".into())));
    assert!(player.drawn_texts().contains(&"st:coe".to_owned()));
    assert_eq!(player.text("out"), "st:co");

    player.input(Input::Ui(Event::Composed("{x}e\u{301}".into())));
    player.keys("Backspace");
    assert_eq!(player.text("out"), "st:co{x}");
}

#[test]
fn the_keyboard_reaches_every_control_and_a_modal_window_keeps_it() {
    let mut player = Player::new();
    player.act("beam:0:1");
    let mut controls = player.widgets();
    controls.retain(|widget| widget.enabled && !widget.action.is_empty());
    for control in &controls {
        player.keys("Tab");
        assert_eq!(player.focus(), *control.id);
    }

    player.keys("Up");
    let focus = player.focus();
    let above = controls.iter().find(|control| *control.id == focus).unwrap();
    assert!(above.rect.max.y < controls.last().unwrap().rect.min.y);

    player.move_focus_to("help-button", "Shift+Tab");
    player.keys("Enter");
    assert_eq!(player.focus(), "help.close");
    player.keys("Tab Down Ctrl+Z Escape");
    assert_eq!(player.focus(), "help-button");
    assert_eq!(player.members().len(), 1);

    player.keys("Escape Escape");
    player.move_focus_to("quit", "Tab");
    player.keys("Enter");
    assert_eq!(player.focus(), "quit-no");
    player.keys("Right Enter");
    assert!(player.app.wants_to_quit);
    assert!(!player.sees("confirm-quit"));
}

#[test]
fn a_screen_reader_can_press_test_and_hears_the_result() {
    let mut player = Player::new();
    let mut buttons = access_nodes(&player);
    buttons.retain(|(_, node)| node.role() == Role::Button);
    for (_, button) in &buttons {
        assert_ne!(button.label().unwrap_or_default(), "", "{button:?}");
    }

    let (test_button, _) = buttons.iter().find(|(_, node)| node.label() == Some("Test")).unwrap();
    player.input(Input::Ui(Event::Access(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: *test_button,
        data: None,
    })));
    player.play_out(0.2);
    let mut announced = access_nodes(&player);
    announced.retain(|(_, node)| node.live().is_some());
    assert!(announced.iter().any(|(_, node)| node.value() == Some("The vehicle fell.")));
}
