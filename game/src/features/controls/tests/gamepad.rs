//! No test here touches the pointer or the keyboard, but to show what that changes.

use crate::app::PadState;
use crate::features::common::{Make, ModeName};
use crate::testing::{Input, Player, assert_contains};
use skewback_paint::Point;

fn with_pad(level: &str) -> Player {
    let mut player = Player::new();
    player.enter(level);
    player.resize([1280, 800], 1.0);
    player.take_up_pad(Make::Xbox);
    player
}

/// Each prompt's buttons and words, in one line.
fn prompts(player: &mut Player) -> String {
    let parts = player.widgets().into_iter().filter(|widget| {
        widget.id.starts_with("pad-prompt-key[") || widget.id.starts_with("pad-prompt-text[")
    });
    parts.map(|widget| widget.text.to_string()).collect::<Vec<_>>().join(" ")
}

fn cursor(player: &Player) -> [f64; 2] {
    [player.number("cursor.x"), player.number("cursor.y")]
}

#[test]
fn a_new_player_goes_from_the_title_through_a_level_to_the_next() {
    let mut player = with_pad("first-step");
    player.act("title:on");
    player.buttons("A A Right A RT");
    player.play_out(0.2);
    assert_eq!(player.number("result.stars"), 3.0);
    player.buttons("A");
    assert_eq!(player.context().level.id, "one-triangle");
    assert_eq!(player.mode(), ModeName::Build);
}

#[test]
fn a_truss_is_drawn_by_the_stick_and_wins() {
    let mut player = with_pad("first-timber");
    assert_eq!(cursor(&player), [0.0, 0.0], "it starts where the traffic does");
    player.buttons("A");
    player.steer_to(8.0, 0.0);
    player.buttons("A RB");
    for x in (0..8).rev() {
        player.steer_to(x.into(), if x % 2 == 1 { 1.5 } else { 0.0 });
        player.buttons("A");
    }
    player.buttons("B");
    player.steer_to(1.0, 1.5);
    // As a drag, which leaves nothing in hand.
    player.set_pad_button("A", true);
    player.steer_to(7.0, 1.5);
    player.set_pad_button("A", false);
    assert!(!player.flag("ghost.drawing"));
    assert_eq!(player.number("design.members"), 4.0 + 8.0 + 3.0);
    player.buttons("RT");
    player.play_out(0.2);
    assert!(player.flag("result.won"), "{}", player.value("result.verdict"));
}

#[test]
fn a_tap_with_the_stick_still_moving_builds_nothing_by_accident() {
    let mut player = with_pad("first-timber");
    player.set_stick(0, Point::new(1.0, 0.0));
    player.advance_frames(30, 1.0 / 60.0);
    player.set_pad_button("A", true);
    player.advance_frames(5, 1.0 / 60.0);
    player.set_pad_button("A", false);
    assert!(player.flag("ghost.drawing"));
    assert_eq!(player.number("design.members"), 0.0);
}

#[test]
fn a_member_is_erased_undone_and_redone() {
    let mut player = with_pad("first-timber");
    player.act("road:0:1");
    player.steer_to(3.0, 0.0);
    for (button, members) in [("X", 3.0), ("LT", 4.0), ("LS", 3.0)] {
        player.buttons(button);
        assert_eq!(player.number("design.members"), members, "{button}");
    }
}

#[test]
fn a_machine_is_selected_by_a_tap_and_set_by_its_slider() {
    let mut player = with_pad("sandbox");
    player.act("ram:0:2,2");
    player.buttons("Y");
    player.pad_to("pad-select");
    player.buttons("A");
    player.steer_to(1.0, 1.0);
    player.buttons("A View");
    assert_eq!(player.focus(), "machine-stroke");
    let before = player.number("machine.stroke");
    player.buttons("Left Left");
    assert!(player.number("machine.stroke") < before);
    let cost = player.number("design.cost");
    player.buttons("RB X");
    assert_eq!(player.focus(), "machine-phases.switch[1]");
    assert_eq!(player.number("design.cost"), cost, "among the buttons, neither edits the bridge");
    player.buttons("B");
    assert_eq!(player.focus(), "");
    assert_eq!(player.value("tool").to_string(), "select", "B only left the buttons");
}

#[test]
fn the_cursor_takes_the_view_along_and_cannot_be_lost() {
    let mut player = with_pad("the-strait");
    let whole = player.context().camera.scale();
    player.tilt(1, [0.0, -1.0], 1.0);
    assert!(player.context().camera.scale() > 2.0 * whole);
    let screen = player.draw().bounds();
    for (side, way) in [(0, [1.0, 0.0]), (0, [0.0, -1.0]), (1, [-1.0, 0.0]), (0, [-0.7, 0.7])] {
        player.tilt(side, way, 12.0);
        let [x, y] = cursor(&player);
        assert!(screen.contains(player.at(x, y)), "{side} {way:?}");
    }
}

#[test]
fn a_held_direction_repeats_and_a_resting_pad_asks_for_no_frames() {
    let mut player = with_pad("sandbox");
    let [start, _] = cursor(&player);
    player.set_pad_button("Right", true);
    player.advance_frames(15, 0.02);
    let grid = player.context().level.grid;
    assert_eq!(cursor(&player)[0], start + grid);
    player.advance_frames(25, 0.02);
    assert!(cursor(&player)[0] >= start + 5.0 * grid);
    player.set_pad_button("Right", false);
    player.set_stick(0, Point::new(0.15, 0.0));
    player.settle();
    assert_eq!(player.next_change(), None);
}

#[test]
fn the_stick_works_menus_which_go_round() {
    let mut player = with_pad("short-span");
    player.buttons("Menu");
    assert_eq!(player.focus(), "pause-resume");
    player.tilt(0, [0.2, 0.9], 0.1);
    assert_eq!(player.focus(), "pause-skip");
    player.buttons("Up Up Up");
    assert_eq!(player.focus(), "quit");
    player.pad_to("pause-settings");
    player.buttons("A B");
    assert_eq!(player.focus(), "pause-settings", "it comes back to where it left");
    player.buttons("Menu");
    assert!(!player.sees("pause-menu"));
}

#[test]
fn a_pad_that_is_unplugged_lets_the_pedal_go() {
    let mut player = with_pad("test-ride");
    player.buttons("RT");
    player.set_pad_button("RT", true);
    player.advance(0.1);
    assert_eq!(player.mode(), ModeName::Run);
    assert!(player.flag("ride.pedal"));
    player.input(Input::Gamepad(PadState::default()));
    player.advance(0.1);
    assert!(!player.flag("ride.pedal"));
}

#[test]
fn prompts_and_tooltips_follow_the_device_in_use() {
    let mut player = with_pad("first-arch");
    assert_eq!(
        prompts(&mut player),
        "A Place X Erase Y Tools LB RB Material LT Undo RT Test View Buttons Menu Menu"
    );
    player.take_up_pad(Make::PlayStation);
    assert_contains(&prompts(&mut player), "× Place □ Erase △ Tools L1 R1 Material");
    player.buttons("View");
    assert_contains(&prompts(&mut player), "× Choose L1 R1 Next ○ Back L2 Undo");
    player.move_focus_to("test", "Tab");
    assert_eq!(prompts(&mut player), "");
    player.take_up_pad(Make::Nintendo);
    player.buttons("Left Right");
    player.advance(1.0);
    assert!(player.drawn_texts().contains(&"Send the traffic across  [ZR]".to_owned()));

    player.act("focus:off material:stone");
    assert_eq!(player.value("prompt.key").to_string(), "", "no button is the arc tool");
    player.point_at(Point::new(600.0, 300.0));
    assert_eq!(player.value("prompt.key").to_string(), "A");
}

#[test]
fn a_name_is_typed_on_the_screen() {
    let mut player = with_pad("first-timber");
    player.act("road:0:1");
    player.buttons("Y");
    player.pad_to("pad-designs");
    player.buttons("A A LT");
    for letter in ["O", "a", "x"] {
        let keys = player.widgets();
        let key = keys.iter().find(|key| key.id.starts_with("screen-key[") && *key.text == *letter);
        player.pad_to(&key.expect(letter).id);
        player.buttons("A");
    }
    player.buttons("X Y A");
    assert_eq!(player.text("screen-text"), "Oa x|");
    player.buttons("Menu");
    assert_eq!(player.focus(), "slot-name");
    player.buttons("Right A");
    assert!(player.sees("slot-load[Oa x]"));

    // B closes the keys alone, and a real keyboard takes over where they left off.
    player.pad_to("slot-name");
    player.buttons("A A B");
    assert!(player.sees("designs"));
    assert!(!player.sees("screen-keys"));
    player.buttons("A");
    player.keys("z");
    assert!(!player.sees("screen-keys"));
    player.keys("Enter");
    assert!(player.sees("slot-load[1z]"));
}

#[test]
fn an_input_that_types_into_itself_does_not_hang_the_game() {
    let mut player = with_pad("first-timber");
    player.save("ui/loop.toml", "widget.slot-name.action = ['set:slot-name:{value}', 'type:x']");
    player.act("open:designs");
    player.buttons("A A");
    player.advance_frames(1100, 0.0);
    assert_eq!(player.value("typing.text").to_string().len(), 1000);
}

#[test]
fn a_handle_of_the_level_editor_is_dragged() {
    let mut player = with_pad("first-timber");
    player.act("site:edit");
    player.steer_to(8.0, 0.0);
    player.set_pad_button("A", true);
    player.steer_to(9.0, 1.0);
    player.set_pad_button("A", false);
    assert_eq!(player.context().level.rules.joints[1].at, [9.0, 1.0].into());
}

#[test]
fn what_is_opened_gets_the_focus_and_a_chosen_tool_gives_it_back() {
    let mut player = with_pad("first-timber");
    player.buttons("Y");
    player.pad_to("pad-hint");
    player.buttons("A");
    assert_eq!(player.focus(), "engineer-next");

    player.act("focus:off set:hint-of: site:edit");
    player.buttons("View Right A");
    assert_eq!(player.value("site.tool").to_string(), "ground");
    assert_eq!(player.focus(), "");
    player.buttons("Y");
    let focus = player.focus();
    let place = player.widget(&focus).rect.centre();
    assert!(player.widget("site-properties").rect.contains(place), "{focus}");
    player.buttons("Y");
    assert!(!player.sees("site-properties"));
}
