//! The UI language, as a modder and a player meet it.

use super::*;
use skewback_files::Severity;

fn modded(ui: &str) -> Player {
    let mut player = Player::new();
    player.save("ui/mod.toml", ui);
    assert!(
        !player.app.game.features.mods.report.has_errors(),
        "{:?}",
        player.app.game.features.mods.report
    );
    player
}

impl Player {
    fn focus(&mut self) -> String {
        self.widgets()
            .into_iter()
            .find(|widget| widget.focused)
            .map(|widget| widget.id.to_string())
            .unwrap_or_default()
    }

    /// The colour of the last tile that is drawn at a widget's box.
    fn fill(&mut self, id: &str) -> String {
        let (rect, list) = (self.widget(id).rect, self.app.draw());
        let tile = list
            .tiles()
            .iter()
            .rfind(|tile| tile.bounds(list.scale()) == list.snapped(rect))
            .unwrap();
        skewback_paint::Color(tile.colors[0].map(|byte| f32::from(byte) / 255.0)).to_string()
    }
}

#[test]
fn a_tooltip_names_the_key_that_content_binds() {
    let mut player = Player::new();
    let test = player.widget("test").rect.centre();
    player.point_at(test);
    player.app.advance(1.0);
    assert!(player.drawn_texts().contains(&"Send the traffic across  [Space]".to_owned()));
    player.save("keys/mod.toml", "key.test.press = \"ctrl+t\"");
    assert!(player.drawn_texts().contains(&"Send the traffic across  [Ctrl+T]".to_owned()));
    player.keys("Space");
    assert_eq!(player.app.game.mode(), ModeName::Build);
    player.keys("Ctrl+T");
    assert_eq!(player.app.game.mode(), ModeName::Run);
}

#[test]
fn a_few_lines_move_recolour_remove_or_insert() {
    let mut player = modded(
        "[widget]\nbuild-bar.anchor = 'left'\ntest.fill = '#FFF'\nclear.remove = true\nundo.inside = 'menu'\n\
         extra = { before = 'test', label = 'Spent {design.cost * 100}' }",
    );
    player.act("beam:0:1");
    assert_eq!(
        (player.widget("build-bar").rect.at(0.0, 0.5), player.fill("test")),
        (Point::new(16.0, 360.0), "#ffffff".into())
    );
    assert!(
        player.find("clear").is_none() && player.widget("undo").parent.as_deref() == Some("menu")
    );
    assert!(
        player.text("extra") == "Spent 4,000"
            && player.widget("extra").rect.max.x < player.widget("test").rect.min.x
    );
}

#[test]
fn containers_place_their_children() {
    let mut player = modded(
        "[component.box]\nparams = { side = 10 }\nwidth = '{side}'\nheight = '{side}'\nrow = []\n\
         [panel.grid]\nanchor = 'top-left'\nwidth = '25%'\ncolumns = 3\ngap = 10\n\
         grid = ['a', 'b', 'c', { id = 'stack', height = 50, stack = [{ id = 'd', component = 'box', anchor = 'bottom-right' }] }]\n\
         [panel]\na.component = 'box'\nb = { component = 'box', with.side = 30 }\nc.component = 'box'",
    );
    let corners = ["b", "c", "stack", "d"].map(|id| player.widget(id).rect.min);
    assert_eq!(
        corners,
        [(110.0, 0.0), (220.0, 0.0), (0.0, 40.0), (90.0, 80.0)].map(|(x, y)| Point::new(x, y))
    );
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
        assert_eq!(
            modded(&format!("[widget.level-name]\nlabel = \"{{{binding}}}\"")).text("level-name"),
            expected
        );
    }
}

#[test]
fn content_keeps_state_of_its_own_through_a_reload() {
    let ui = "[state]\nsize = 'small'\nlevel = 2\n\
        [widget.opener]\ninside = 'menu'\nbutton = 'Mine'\naction = 'toggle:mine'\n\
        [window.mine]\ntitle = 'Mine'\ndraggable = true\nclosable = true\non-close = 'beam:0:1'\ncolumn = [\
        { id = 'size', choice = [{ id = 'small', name = 'S' }, { id = 'large', name = 'L' }], value = 'state.size', action = 'set:size:{value}' },\
        { id = 'slide', slider = 'state.level', max = 10, step = 1, action = 'set:level:{value}' },\
        { id = 'shown', label = '{state.size} {state.level}' }]";
    let mut player = modded(ui);
    ["opener", "size.large", "slide"].into_iter().for_each(|id| player.click(id));
    let title = player.widget("mine.title").rect.centre();
    player.drag(title, title + Point::new(50.0, -20.0));
    player.keys("Tab Down Right");
    player.save("ui/mod.toml", &format!("{ui}\n# saved again"));
    assert_eq!((player.text("shown"), player.focus()), ("large 6".into(), "slide".into()));
    assert_eq!(player.widget("mine.title").rect.centre(), title + Point::new(50.0, -20.0));
    player.keys("Escape");
    assert!(player.find("mine").is_none() && player.members() == [[0, 1]]);
}

#[test]
fn a_hold_button_lets_go_however_the_hold_ends() {
    let mut player = modded(
        "[state]\nheld = false\n[widget.h]\ninside = 'menu'\nhold = 'H {state.held}'\naction = 'set:held:on'\nrelease = 'set:held:off'",
    );
    let endings: [fn(&mut Player); 4] = [
        Player::let_go,
        |player| player.point_at(Point::new(600.0, 300.0)),
        |player| player.app.input(Input::Ui(Event::PointerGone)),
        |player| player.app.input(Input::Ui(Event::FocusLost)),
    ];
    for end in endings {
        let centre = player.widget("h").rect.centre();
        player.hold(centre, centre);
        assert_eq!(player.text("h"), "H true");
        end(&mut player);
        assert_eq!(player.text("h"), "H false");
        player.let_go();
    }
}

#[test]
fn text_is_edited_by_grapheme_pasted_and_composed_and_stays_text() {
    let mut player = modded(
        "[state]\nname = ''\n[panel.p]\nanchor = 'left'\nstyle = 'card'\n\
         column = [{ id = 'in', input = 'Name', value = 'state.name', action = 'set:name:{value}' }, { id = 'out', label = '$state.name' }]",
    );
    player.click("in");
    player.keys("c o s t");
    assert_eq!(
        (player.text("out"), player.app.game.context().appearance.theme_id.as_str()),
        ("cost".into(), "default"),
        "neither a text key nor a shortcut"
    );
    player.keys("Shift+Left Shift+Left Ctrl+X Home Ctrl+V : End");
    player.app.input(Input::Ui(Event::Composing("e".into())));
    assert!(player.drawn_texts().contains(&"st:coe".to_owned()) && player.text("out") == "st:co");
    player.app.input(Input::Ui(Event::Composed("{x}e\u{301}".into())));
    player.keys("Backspace");
    assert_eq!(player.text("out"), "st:co{x}");
}

#[test]
fn a_thousand_rows_build_only_those_in_sight() {
    let mut player = Player::new();
    let level = include_str!("../../../starter/levels/my-level.toml");
    std::fs::create_dir(player.folder.path().join("levels")).unwrap();
    for number in 0..1000 {
        std::fs::write(
            player.folder.path().join(format!("levels/n{number:03}.toml")),
            level.replace("My level", &format!("N{number}")),
        )
        .unwrap();
    }
    player.save("ui/mod.toml", "");
    player.keys("L");
    player.click("chapter[99]");
    player.keys("Tab");
    while !player.focus().starts_with("level[") {
        player.keys("Tab");
    }
    (0..17).for_each(|_| player.keys("Down"));
    assert_eq!(player.focus(), "level[n051]");
    let list = player.widget("level-list").rect;
    player.point_at(list.centre());
    player.app.input(Input::Wheel(-1e6));
    player.save("ui/mod.toml", "# the scroll is kept");
    assert!((player.widget("level[n999]").rect.max.y - list.max.y).abs() < 1.0);
    assert!(player.app.ui.access_tree("", 1.0, &player.app.game).nodes.len() < 600);
    player.click("level-search");
    player.keys("n 7 7 7");
    player.click("level[n777]");
    assert_eq!(player.app.game.context().level.id, "n777");
}

#[test]
fn the_keyboard_reaches_every_control_and_a_modal_window_keeps_it() {
    let mut player = Player::new();
    player.act("beam:0:1");
    let controls = Vec::from_iter(
        player.widgets().into_iter().filter(|widget| widget.enabled && !widget.action.is_empty()),
    );
    for control in &controls {
        player.keys("Tab");
        assert_eq!(player.focus(), *control.id);
    }
    player.keys("Up");
    assert!(controls.iter().any(|control| *control.id == player.focus()
        && control.rect.max.y < controls[controls.len() - 1].rect.min.y));
    while player.focus() != "help-button" {
        player.keys("Shift+Tab");
    }
    player.keys("Enter");
    assert_eq!(player.focus(), "help.close");
    player.keys("Tab Down Ctrl+Z Escape");
    assert_eq!((player.focus(), player.members().len()), ("help-button".into(), 1));
    player.keys("Escape Escape");
    while player.focus() != "quit" {
        player.keys("Tab");
    }
    player.keys("Enter");
    assert_eq!(player.focus(), "quit-no");
    player.keys("Right Enter");
    assert!(player.app.wants_to_quit && player.find("confirm-quit").is_none());
}

#[test]
fn transitions_take_time_unless_motion_is_reduced() {
    for (motion, halfway) in [("off", false), ("on", true)] {
        let mut player = Player::new();
        player.act(&format!("reduced-motion:{motion}"));
        let test = player.widget("test").rect.centre();
        player.point_at(test);
        player.app.advance(0.05);
        assert_eq!(player.fill("test") == "#ffe199", halfway);
        player.app.advance(0.06);
        assert_eq!(player.fill("test"), "#ffe199");
    }
}

#[test]
fn a_biome_never_hides_a_mods_edit_or_weakens_high_contrast() {
    let mut player = Player::new();
    let sky = |player: &Player| {
        ["sky-top", "sky-middle"]
            .map(|token| player.app.game.context().theme().color(token).to_string())
    };
    player.act("level:the-pier");
    player.save("biomes/dusk.toml", "widget.test.fill = '#fff'");
    assert_eq!(
        (sky(&player), player.fill("test")),
        (["#1c2552", "#6f4a86"].map(String::from), "#ffffff".into())
    );
    player.save(
        "themes/default.toml",
        &include_str!("../../../../content/themes/default.toml").replace("#34508e", "#010203"),
    );
    player.save("ui/mod.toml", "widget.test.fill = '#eee'");
    assert_eq!(
        (sky(&player), player.fill("test")),
        (["#010203", "#6f4a86"].map(String::from), "#eeeeee".into())
    );
    player.act("contrast:on");
    assert_eq!(sky(&player), ["#000000"; 2]);
}

#[test]
fn the_system_is_followed_until_the_player_chooses() {
    let mut player = Player::new();
    player.app.game.features.settings.system = crate::features::settings::Preferences {
        high_contrast: true,
        reduced_motion: true,
        language: "fr-CA".into(),
    };
    player.act("beam:0:1");
    assert!(player.widget("contrast").selected && player.widget("reduced-motion").selected);
    assert_eq!(
        (player.text("cost"), player.text("level-name")),
        ("40 / 1\u{a0}200".into(), "Petite portée".into())
    );
    player.act("contrast:off reduced-motion:off language:en");
    assert!(
        !player.widget("contrast").selected
            && !player.widget("reduced-motion").selected
            && player.text("cost") == "40 / 1,200"
    );
}

#[test]
fn french_lacks_nothing() {
    let interface = Player::new().app.game.context().content.interface.clone();
    let [english, french] =
        ["en", "fr"].map(|language| Vec::from_iter(interface.catalog(language).1.keys()));
    assert_eq!(
        Vec::from_iter(english.iter().filter(|key| !french.contains(key))),
        Vec::<&&str>::new()
    );
}

#[test]
fn no_mod_can_lock_the_player_out() {
    let mut player = modded(
        "[widget]\nbuild-bar.remove = true\nerrors.remove = true\n[window.trap]\nmodal = true\nopen = true",
    );
    player.save(
        "keys/mod.toml",
        "[key]\nrescue.press = []\nother = { press = 'F10', action = 'clear', always = true }",
    );
    assert!(player.find("trap").is_some() && player.find("test").is_none());
    player.keys("F10");
    assert!(
        player.find("trap").is_none()
            && player.find("test").is_some()
            && player.find("rescued").is_some()
    );
    player.keys("F10");
    assert!(player.find("test").is_none());
}

#[test]
fn a_broken_file_holds_back_the_whole_reload() {
    let mut player = Player::new();
    player.save("ui/mod.toml", "\nwidget.test.fill = 'mine'");
    player.save("text/en.ftl", "test = Go");
    assert_eq!(
        (player.text("test"), player.app.game.features.mods.report.of(Severity::Error).count()),
        ("Test".into(), 1)
    );
    assert!(
        player.text("error.place[1]").ends_with("mod.toml:2:20")
            && player.text("error.source[1]") == "widget.test.fill = 'mine'"
    );
    player.save("themes/default.toml", "color.mine = '#fc0'");
    assert!(player.text("test") == "Go" && player.find("errors").is_none());
}

#[test]
fn the_inspector_shows_what_overrides_what() {
    let mut player = modded("\nwidget.test.fill = '#fff'");
    player.keys("F12");
    let test = player.widget("test").rect.centre();
    player.point_at(test);
    player.app.advance(0.0);
    let fills = Vec::from_iter(
        player
            .app
            .game
            .features
            .mods
            .inspection()
            .unwrap()
            .rows
            .iter()
            .filter(|row| row.0 == "fill"),
    );
    assert!(
        matches!(fills[..], [(.., true), (.., true), (_, _, place, false)] if place.ends_with("ui/mod.toml:2")),
        "{fills:?}"
    );
    assert_eq!(player.text("inspector-id"), "test");
}

#[test]
fn a_screen_reader_can_press_test_and_hears_the_result() {
    let mut player = Player::new();
    let nodes =
        |player: &Player| player.app.ui.access_tree("Skewback", 1.0, &player.app.game).nodes;
    let buttons = Vec::from_iter(
        nodes(&player).into_iter().filter(|(_, node)| node.role() == accesskit::Role::Button),
    );
    assert!(buttons.iter().all(|(_, node)| node.label().is_some_and(|label| !label.is_empty())));
    let target_node = buttons.iter().find(|(_, node)| node.label() == Some("Test")).unwrap().0;
    let request = accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node,
        data: None,
    };
    player.app.input(Input::Ui(Event::Access(request)));
    player.play_out(0.2);
    assert!(
        nodes(&player)
            .iter()
            .any(|(_, node)| node.live().is_some() && node.value() == Some("The vehicle fell."))
    );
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
    let centre = player.widget("test").rect.centre();
    player.point_at(centre);
    assert_eq!(player.app.ui.inspect("", &player.app.game).unwrap().kind, "button");
    player.keys("t");
    assert_eq!(player.app.game.mode(), ModeName::Run);
}

#[test]
fn a_start_leaves_out_only_the_files_at_fault() {
    let (mut player, level) = (Player::new(), include_str!("../../../starter/new-level.toml"));
    player.save("levels/sound.toml", level);
    player.save("materials/a.toml", "[bamboo");
    player.save("levels/needy.toml", &level.replace("\"wood\"", "\"bamboo\""));
    let (mut library, mut report) = (Library::embedded(), Report::default());
    library.add(Layer::Folder(player.folder.path().to_owned()));
    let files = library.read(&mut report);
    assert!(Content::load(&files, crate::app::manifest, None, &mut report).is_none());
    let content = Content::salvage(&files, crate::app::manifest, &report).unwrap();
    assert_eq!(
        ["sound", "needy", "short-span"].map(|id| content.level(id).is_some()),
        [true, false, true]
    );
}

#[test]
fn widgets_are_checked_again_when_only_what_they_name_has_changed() {
    let mut player = Player::new();
    player.save("themes/mine.toml", "name = 'Mine'");
    player.save("ui/a.toml", "widget.test.action = 'theme:mine'");
    assert_eq!(player.app.game.features.mods.report, Report::default());
    std::fs::remove_file(player.folder.path().join("themes/mine.toml")).unwrap();
    player.save("themes/other.toml", "name = 'Other'");
    assert!(player.app.game.features.mods.report.has_errors());
}
