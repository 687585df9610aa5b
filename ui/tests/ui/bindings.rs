//! Widgets that show the game's values, content's own state, and lists.

use crate::harness::{Harness, NOTHING};

#[test]
fn labels_show_values_and_messages() {
    let mut app = Harness::new(
        r#"
        [panel.about]
        anchor = "top-left"
        column = [
            { id = "title", label = "$player.title" },
            { id = "twice", label = "Twice is {player.volume * 2}" },
            { id = "count", label = "track-count", args = { count = "player.volume" } },
        ]
        "#,
    );
    app.change(|player| {
        player.title = "close".to_owned();
        player.volume = 600.0;
    });
    assert_eq!(app.texts(), ["close", "Twice is 1,200", "600 tracks"]);
}

#[test]
fn visible_takes_a_widget_out_of_the_layout() {
    let mut app = Harness::new(
        r#"
        [panel.about]
        anchor = "top-left"
        column = [
            { id = "now", label = "Playing", visible = "player.playing" },
            { id = "always", label = "Always" },
        ]
        "#,
    );
    assert!(!app.shows("now"));
    assert_eq!(app.rect("always").min.y, 0.0);
    app.change(|player| player.playing = true);
    assert!(app.shows("now"));
    assert_eq!(app.rect("always").min.y, 20.0);
}

#[test]
fn a_disabled_container_disables_what_it_holds() {
    let mut app = Harness::new(
        r#"
        [panel.bar]
        anchor = "top-left"
        enabled = "player.playing"
        row = [{ id = "stop", button = "Stop", action = "stop" }]
        "#,
    );
    assert!(!app.widget("stop").enabled);
    assert_eq!(app.click("stop"), NOTHING);
    app.change(|player| player.playing = true);
    assert_eq!(app.click("stop"), ["stop"]);
}

#[test]
fn a_list_repeats_its_children_for_the_rows_that_pass_its_filter() {
    let mut app = Harness::new(
        r#"
        [panel.liked]
        anchor = "top-left"
        each = "player.tracks"
        filter = "item.liked"
        column = [{ id = "track", button = "$item.name", action = "pick:{item.id}" }]
        "#,
    );
    app.change(|player| player.track_count = 5);
    assert_eq!(app.texts(), ["Track 0", "Track 2", "Track 4"]);
    assert_eq!(app.click("track[t2]"), ["pick:t2"]);
}

#[test]
fn a_choice_selects_the_option_that_matches_its_value() {
    let mut app = Harness::new(
        r#"
        [panel.pick]
        anchor = "top-left"
        choice = "player.tracks"
        value = "player.title"
        action = "rename:{value}"
        "#,
    );
    app.change(|player| player.track_count = 2);
    assert_eq!(app.click("pick.option[t1]"), ["rename:t1"]);
    assert!(app.widget("pick.option[t1]").selected);
    assert!(!app.widget("pick.option[t0]").selected);
}

#[test]
fn the_ui_sets_and_toggles_its_own_state() {
    let mut app = Harness::new(
        r#"
        state = { flag = false, count = 1, word = "a" }
        panel.all = { anchor = "top", label = "{state.flag} {state.count} {state.word}" }
        "#,
    );
    assert_eq!(app.act("toggle:flag"), NOTHING);
    assert_eq!(app.act("set:count:7"), NOTHING);
    assert_eq!(app.act("set:word:B:c"), NOTHING);
    assert_eq!(app.texts(), ["true 7 B:c"]);
    app.act("set:flag:off");
    app.act("set:count:inf");
    assert_eq!(app.texts(), ["false 7 B:c"]);
}

#[test]
fn only_the_actions_of_the_game_reach_it() {
    let mut app = Harness::new("");
    assert_eq!(app.act("play"), ["play"]);
    assert_eq!(app.act("open:nothing"), NOTHING);
}

#[test]
fn a_component_is_placed_with_its_parameters() {
    let app = Harness::new(
        r#"
        [component.greeting]
        params = { name = "you" }
        row = [{ id = "words", label = "Hello {name}" }]

        [panel.both]
        anchor = "top-left"
        column = [
            { id = "usual", component = "greeting" },
            { id = "named", component = "greeting", with = { name = "Ann" } },
        ]
        "#,
    );
    assert_eq!(&*app.widget("usual.words").text, "Hello you");
    assert_eq!(&*app.widget("named.words").text, "Hello Ann");
}

#[test]
fn a_mod_changes_adds_and_removes_widgets_by_id() {
    let built_in = r#"
        [panel.bar]
        anchor = "top-left"
        row = [{ id = "a", label = "A" }, { id = "b", label = "B" }, { id = "c", label = "C" }]
    "#;
    let modded = r#"
        [widget]
        a = { label = "First" }
        b = { remove = true }
        new = { label = "New", before = "c" }
    "#;
    let app = Harness::with_files(&[("ui/test.toml", built_in)], &[("ui/mod.toml", modded)]);
    assert_eq!(app.texts(), ["First", "New", "C"]);
}
