//! The interface as content: what a modder writes, and what a player then sees.

use super::with_interface;
use crate::testing::{Input, Player, edited_text};
use skewback_paint::{Color, Point};

/// The colour of the last tile that is drawn at a widget's box.
fn fill(player: &mut Player, id: &str) -> String {
    let rect = player.widget(id).rect;
    let list = player.draw();
    let mut tiles = list.tiles().iter();
    let tile = tiles.rfind(|tile| tile.bounds(list.scale()) == list.snapped(rect)).unwrap();
    Color(tile.colors[0].map(|byte| f32::from(byte) / 255.0)).to_string()
}

/// The colours of the top and the middle of the sky.
fn sky(player: &Player) -> [String; 2] {
    ["sky-top", "sky-middle"].map(|token| player.context().theme().color(token).to_string())
}

#[test]
fn a_few_lines_move_recolour_remove_or_insert() {
    let mut player = with_interface(
        "[widget]
         build-bar.anchor = 'left'
         test.fill = '#FFF'
         clear.remove = true
         undo.inside = 'menu'
         extra = { before = 'test', label = 'Spent {design.cost * 100}' }",
    );
    player.act("beam:0:1");
    assert_eq!(player.widget("build-bar").rect.at(0.0, 0.5), Point::new(16.0, 360.0));
    assert_eq!(fill(&mut player, "test"), "#ffffff");
    assert!(!player.sees("clear"));
    assert_eq!(player.widget("undo").parent.as_deref(), Some("menu"));
    assert_eq!(player.text("extra"), "Spent 4,000");
    assert!(player.widget("extra").rect.max.x < player.widget("test").rect.min.x);
}

#[test]
fn containers_place_their_children() {
    let mut player = with_interface(
        "[component.box]
         params = { side = 10 }
         width = '{side}'
         height = '{side}'
         row = []
         [panel.grid]
         anchor = 'top-left'
         width = '25%'
         columns = 3
         gap = 10
         grid = ['a', 'b', 'c', { id = 'stack', height = 50, stack = [
           { id = 'd', component = 'box', anchor = 'bottom-right' },
         ] }]
         [panel]
         a.component = 'box'
         b = { component = 'box', with.side = 30 }
         c.component = 'box'",
    );
    assert_eq!(player.widget("b").rect.min, Point::new(110.0, 0.0));
    assert_eq!(player.widget("c").rect.min, Point::new(220.0, 0.0));
    assert_eq!(player.widget("stack").rect.min, Point::new(0.0, 40.0));
    assert_eq!(player.widget("d").rect.min, Point::new(90.0, 80.0));
}

#[test]
fn bindings_follow_the_usual_precedence() {
    let cases = [
        ("1 + 2 * 3 - -1", "8"),
        ("not 1 > 2 and 2 <= 2", "true"),
        ("true or false and false", "true"),
        ("(true or false) and false", "false"),
        ("level.name contains 'SPAN' ? count(themes) / 2 : 0", "1.5"),
        ("1 / 0", "0"),
    ];
    for (binding, expected) in cases {
        let mut player = with_interface(&format!("[widget.level-name]\nlabel = \"{{{binding}}}\""));
        assert_eq!(player.text("level-name"), expected, "{binding}");
    }
}

#[test]
fn content_keeps_state_of_its_own_through_a_reload() {
    let interface = "
        [state]
        size = 'small'
        level = 2
        [widget.opener]
        inside = 'menu'
        button = 'Mine'
        action = 'toggle:mine'
        [window.mine]
        title = 'Mine'
        draggable = true
        closable = true
        on-close = 'beam:0:1'
        column = [
          { id = 'size', choice = [
            { id = 'small', name = 'S' },
            { id = 'large', name = 'L' },
          ], value = 'state.size', action = 'set:size:{value}' },
          { id = 'slide', slider = 'state.level', max = 10, step = 1, \
            action = 'set:level:{value}' },
          { id = 'shown', label = '{state.size} {state.level}' },
        ]";
    let mut player = with_interface(interface);
    player.click("opener");
    player.click("size.large");
    player.click("slide");
    let title = player.widget("mine.title").rect.centre();
    let moved_title = title + Point::new(50.0, -20.0);
    player.drag(title, moved_title);
    player.keys("Tab Down Right");

    player.save("ui/mod.toml", &format!("{interface}\n# saved again"));
    assert_eq!(player.text("shown"), "large 6");
    assert_eq!(player.focus(), "slide");
    assert_eq!(player.widget("mine.title").rect.centre(), moved_title);

    player.keys("Escape");
    assert!(!player.sees("mine"));
    assert_eq!(player.members(), [[0, 1]]);
}

#[test]
fn a_thousand_rows_build_only_those_in_sight() {
    let mut player = Player::new();
    let level = include_str!("../../../starter/levels/my-level.toml");
    for number in 0..1000 {
        let renamed = level.replace("My level", &format!("N{number}"));
        player.write(&format!("levels/n{number:03}.toml"), &renamed);
    }
    player.save("ui/mod.toml", "");
    player.keys("L");
    player.act("chapter:99");
    player.keys("Tab");
    player.move_focus_to("level", "Tab");
    player.keys(&"Down ".repeat(17));
    assert_eq!(player.focus(), "level[n051]");

    let list = player.widget("level-list").rect;
    player.point_at(list.centre());
    player.input(Input::Wheel(-1e6));
    player.save("ui/mod.toml", "# the scroll is kept");
    assert!((player.widget("level[n999]").rect.max.y - list.max.y).abs() < 1.0);
    assert!(player.app.ui.access_tree("", 1.0, &player.app.game).nodes.len() < 600);

    player.click("level-search");
    player.keys("n 7 7 7");
    player.click("level[n777]");
    assert_eq!(player.context().level.id, "n777");
}

#[test]
fn transitions_take_time_unless_motion_is_reduced() {
    let hovered = "#ffe199";
    for (reduced, is_instant) in [("off", false), ("on", true)] {
        let mut player = Player::new();
        player.act(&format!("reduced-motion:{reduced}"));
        player.hover("test");
        player.advance(0.05);
        assert_eq!(fill(&mut player, "test") == hovered, is_instant);
        player.advance(0.06);
        assert_eq!(fill(&mut player, "test"), hovered);
    }
}

#[test]
fn a_biome_never_hides_a_mods_edit_or_weakens_high_contrast() {
    let mut player = Player::on("the-pier");
    player.save("biomes/dusk.toml", "widget.test.fill = '#fff'");
    assert_eq!(sky(&player), ["#1c2552", "#6f4a86"]);
    assert_eq!(fill(&mut player, "test"), "#ffffff");

    let theme = "themes/default.toml";
    player.save(theme, &edited_text(theme, "#34508e", "#010203"));
    player.save("ui/mod.toml", "widget.test.fill = '#eee'");
    assert_eq!(sky(&player), ["#010203", "#6f4a86"]);
    assert_eq!(fill(&mut player, "test"), "#eeeeee");

    player.act("contrast:on");
    assert_eq!(sky(&player), ["#000000", "#000000"]);
}

#[test]
fn no_language_lacks_anything() {
    let interface = Player::new().context().content.interface.clone();
    let (_, english) = interface.catalog("en");
    let (_, french) = interface.catalog("fr");
    let mut missing = Vec::new();
    for language in ["de", "es", "fr"] {
        let translated: Vec<&str> = interface.catalog(language).1.keys().collect();
        let wanted = english.keys().chain(french.keys());
        missing.extend(wanted.filter(|key| !translated.contains(key)).map(|key| (language, key)));
    }
    assert!(missing.is_empty(), "{missing:?}");
}
