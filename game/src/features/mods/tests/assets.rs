//! A mod's own images, sounds, shaders and panels, in the game.

use crate::testing::{Button, Input, Player};
use skewback_paint::{Color, Item, Rect};

const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>\
                      <rect width='10' height='10' fill='#ff00ff'/></svg>";
const POST: &str = "@group(0) @binding(0) var<uniform> screen: vec4<f32>;
    @fragment fn fragment() -> @location(0) vec4<f32> { return vec4(screen.z); }";

/// Where that square is drawn.
fn squares(player: &mut Player) -> Vec<Rect> {
    let list = player.draw();
    let squares = list.items().iter().filter_map(|item| match item {
        Item::Shape { shape, transform, fill, .. }
            if Color([1.0, 0.0, 1.0, 1.0]) == fill.colors[0] =>
        {
            Some(transform.bounds_of(shape.bounds()))
        }
        _ => None,
    });
    squares.collect()
}

fn testing_with(file: &str, text: &str) -> Player {
    let mut player = Player::new();
    player.write("images/square.svg", SQUARE);
    player.save(file, text);
    assert!(player.report().is_empty(), "{:?}", player.report());
    player.build_solution();
    player.act("run");
    player
}

#[test]
fn a_prop_stands_where_it_is_put_but_not_in_high_contrast() {
    let mut player = testing_with(
        "themes/default.toml",
        "prop.a = { image = 'square', place = [4, 1], height = [2, 2] }",
    );
    let [square] = squares(&mut player)[..] else { panic!() };
    assert!((square.min - player.at(3.0, 3.0)).length() < 0.1, "{square:?}");
    assert!((square.max - player.at(5.0, 1.0)).length() < 0.1, "{square:?}");
    player.act("contrast:on");
    assert_eq!(squares(&mut player), []);
}

#[test]
fn a_backdrop_repeats_across_the_window() {
    let mut player =
        testing_with("themes/default.toml", "backdrop.a = { image = 'square', height = 3 }");
    let squares = squares(&mut player);
    assert!(squares[0].min.x <= 0.0 && squares[squares.len() - 1].max.x >= 1280.0);
    assert!(squares.windows(2).all(|pair| pair[0].max.x >= pair[1].min.x));
}

#[test]
fn images_dress_vehicles_and_members_and_change_no_result() {
    let fingerprint = Player::new().context().level.fingerprint().to_owned();
    for (file, text, least) in [
        ("vehicles/a.toml", "car = { image = 'Square', wheel-image = 'square' }", 3),
        ("materials/a.toml", "beam.image = 'square'", 20),
    ] {
        let mut player = testing_with(file, text);
        assert!(squares(&mut player).len() >= least, "{file}");
        assert_eq!(player.context().level.fingerprint(), fingerprint);
    }
}

#[test]
fn a_themes_shader_keeps_frames_coming_until_f10_sets_it_aside() {
    let mut player = Player::new();
    let usual = player.context().shaders();
    player.write("shaders/haze.wgsl", POST);
    player.save("themes/misty.toml", "shaders.post = 'haze'");
    assert_eq!(player.context().shaders(), usual);
    player.act("theme:misty");
    assert_eq!(player.next_change(), Some(0.0));
    let before = player.draw().time;
    player.advance(0.5);
    assert_eq!(player.draw().time, before + 0.5);

    player.keys("F10");
    assert_eq!(player.context().shaders(), usual);
}

#[test]
fn a_recording_is_a_sound_of_its_name_and_may_be_music() {
    let ogg = include_bytes!("../../../../../engine/sound/src/tone.ogg");
    let mut player = Player::new();
    player.write("sounds/.keep", "");
    for name in ["Bell.ogg", "music-build.ogg"] {
        std::fs::write(player.path(&format!("sounds/{name}")), ogg).unwrap();
    }
    player.save("keys/a.toml", "key.bell = { press = 'F6', action = 'play-sound:bell' }");
    let sounds = player.context().content.sounds.clone();
    player.key_down("F6");
    assert_eq!(player.advance(0.0)[0].patch, sounds["bell"]);
    assert_eq!(player.held_sounds()[0].patch, sounds["music-build"]);

    // Saving some other file does not start the music again.
    player.save("keys/a.toml", "");
    assert_eq!(player.held_sounds()[0].patch, sounds["music-build"]);
    player.act("volume:music:0");
    assert_eq!(player.held_sounds(), []);
}

#[test]
fn a_mouse_button_opens_a_menu_at_the_pointer() {
    let mut player = Player::new();
    player.write("keys/a.toml", "key.ring = { press = 'Ctrl+MouseRight', action = 'open:ring' }");
    player.save("ui/a.toml", "window.ring = { follow = 'pointer.pressed-at', column = [] }");
    let place = player.at(4.0, 3.0);
    player.point_at(place);
    for has_ctrl in [false, true] {
        if has_ctrl {
            player.key_down("Control");
        }
        player.input(Input::Down(Button::Right));
        player.input(Input::Up(Button::Right));
        assert_eq!(player.sees("ring"), has_ctrl);
    }
    assert!((player.widget("ring").rect.centre() - place).length() < 1.0);
    assert!((player.number("pointer.level-y") - 3.0).abs() < 0.01);
}

#[test]
fn the_level_keeps_clear_of_a_panel_at_any_edge() {
    for keys in [
        "anchor = 'left', width = 480, height = '100%'",
        "anchor = 'top-right', width = 420, height = 500",
        "anchor = 'bottom', width = '100%', height = 300",
    ] {
        let mut player = Player::new();
        player.save("ui/a.toml", &format!("panel.dock = {{ {keys}, style = 'card', row = [] }}"));
        let dock = player.widget("dock").rect;
        for joint in 0..player.context().level.rules.joints.len() {
            assert!(!dock.grown(10.0).contains(player.joint(joint)), "{keys}");
        }
    }
}

#[test]
fn a_bill_of_materials_adds_up() {
    let mut player = Player::on("sandbox");
    player.save(
        "ui/a.toml",
        "[panel.bill]\nanchor = 'right'\neach = 'design.materials'\n\
         column = [{ id = 'line', label = '{item.count}; {item.length}; {item.cost}' }]",
    );
    player.act("wood:0,0:0,1.5 wood:0,1.5:2,1.5");
    assert_eq!(player.text("line[wood]"), "2; 3.5; 63");
    assert_eq!(player.text("line[steel]"), "0; 0; 0");
}

#[test]
fn a_whole_copy_of_the_base_theme_hides_no_biome() {
    let mut player = Player::on("gale");
    let sky = player.context().theme().color("sky-top");
    player
        .save("themes/default.toml", crate::content::embedded_text("themes/default.toml").unwrap());
    assert_eq!(player.context().theme().color("sky-top"), sky);
    assert_ne!(player.context().content.interface.theme("", "").color("sky-top"), sky);
}
