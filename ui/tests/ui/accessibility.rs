//! The tree that screen readers see, and the requests that they make.

use crate::harness::{Harness, NOTHING};
use accesskit::{Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId};
use skewback_ui::Event;

const CONTROLS: &str = r#"
    [panel.all]
    anchor = "top-left"
    column = [
        { id = "play", button = "Play", action = "play", tooltip = "Start the track" },
        { id = "stop", button = "Stop", action = "stop", enabled = "player.playing" },
        { id = "repeat", toggle = "Repeat", selected = "player.playing" },
        { id = "name", input = "Name", value = "player.title", action = "rename:{value}" },
        "volume",
    ]

    [widget.volume]
    slider = "player.volume"
    max = 10
    step = 2
    action = "volume:{value}"
    tooltip = "Volume"

    [message.ask]
    text = "Sure?"
"#;

#[track_caller]
fn labelled(app: &Harness, label: &str) -> (NodeId, Node) {
    let tree = app.ui.access_tree("Player", 2.0, &app.player);
    let found = tree.nodes.into_iter().find(|(_, node)| node.label() == Some(label));
    found.unwrap_or_else(|| panic!("no node is labelled \"{label}\""))
}

fn request(
    app: &mut Harness,
    label: &str,
    action: Action,
    data: Option<ActionData>,
) -> Vec<String> {
    let (target_node, _) = labelled(app, label);
    app.send(Event::Access(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }))
}

#[test]
fn a_button_has_its_description_its_key_and_its_bounds_in_device_pixels() {
    let app = Harness::with_keys(CONTROLS, r#"key.play = { press = "P", action = "play" }"#);
    let (_, play) = labelled(&app, "Play");
    assert_eq!(play.role(), Role::Button);
    assert_eq!(play.description(), Some("Start the track"));
    assert_eq!(play.keyboard_shortcut(), Some("P"));
    assert_eq!(play.bounds(), Some(accesskit::Rect { x0: 0.0, y0: 0.0, x1: 120.0, y1: 40.0 }));
}

#[test]
fn controls_have_their_roles_and_states() {
    let app = Harness::new(CONTROLS);
    let (_, window) = labelled(&app, "Player");
    assert_eq!(window.children().len(), 1);
    let (_, stop) = labelled(&app, "Stop");
    assert!(stop.is_disabled());
    let (_, repeat) = labelled(&app, "Repeat");
    assert_eq!(repeat.role(), Role::Switch);
    assert_eq!(repeat.toggled(), Some(Toggled::False));
    let (_, name) = labelled(&app, "Name");
    assert_eq!(name.role(), Role::TextInput);
    let (_, volume) = labelled(&app, "Volume");
    assert_eq!(volume.role(), Role::Slider);
    assert_eq!(volume.max_numeric_value(), Some(10.0));
}

#[test]
fn a_screen_reader_works_the_enabled_controls() {
    let mut app = Harness::new(CONTROLS);
    assert_eq!(request(&mut app, "Play", Action::Click, None), ["play"]);
    assert_eq!(request(&mut app, "Stop", Action::Click, None), NOTHING);
    assert_eq!(request(&mut app, "Volume", Action::Click, None), NOTHING);
    assert_eq!(request(&mut app, "Volume", Action::Increment, None), ["volume:2"]);
    let number = Some(ActionData::NumericValue(7.5));
    assert_eq!(request(&mut app, "Volume", Action::SetValue, number), ["volume:8"]);
    assert_eq!(request(&mut app, "Volume", Action::Decrement, None), ["volume:6"]);
    let text = Some(ActionData::Value("Blue".into()));
    assert_eq!(request(&mut app, "Name", Action::SetValue, text), ["rename:Blue"]);
}

#[test]
fn an_input_tells_of_its_letters_and_its_caret() {
    let mut app = Harness::new(CONTROLS);
    request(&mut app, "Name", Action::SetValue, Some(ActionData::Value("Né".into())));
    request(&mut app, "Name", Action::Focus, None);
    let caret = labelled(&app, "Name").1.text_selection().unwrap().focus;
    assert_eq!(caret.character_index, 2);
    let tree = app.ui.access_tree("", 1.0, &app.player);
    let (_, run) = tree.nodes.iter().find(|(id, _)| *id == caret.node).unwrap();
    assert_eq!((run.value(), run.character_lengths()), (Some("Né"), &[1, 2][..]));
}

#[test]
fn the_tree_follows_the_focus() {
    let mut app = Harness::new(CONTROLS);
    let (repeat, _) = labelled(&app, "Repeat");
    request(&mut app, "Repeat", Action::Focus, None);
    assert_eq!(app.focus().as_deref(), Some("repeat"));
    assert_eq!(app.ui.access_tree("", 1.0, &app.player).focus, repeat);
}

#[test]
fn a_message_box_is_announced_and_shuts_out_the_rest() {
    let mut app = Harness::new(CONTROLS);
    app.act("open:ask");
    let (_, dialog) = labelled(&app, "Sure?");
    assert_eq!(dialog.role(), Role::Dialog);
    assert!(dialog.is_modal());
    let tree = app.ui.access_tree("", 1.0, &app.player);
    let (_, text) = tree.nodes.iter().find(|(_, node)| node.value() == Some("Sure?")).unwrap();
    assert_eq!(text.live(), Some(Live::Polite));
    assert_eq!(request(&mut app, "Play", Action::Click, None), NOTHING);
}
