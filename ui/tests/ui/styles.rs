//! The order in which styles, states, themes, biomes and mods are laid over one another.

use crate::harness::{Harness, color, load};
use skewback_paint::{Color, Font};
use skewback_ui::Event;

#[test]
fn a_widget_takes_its_kind_then_its_named_styles_then_its_own_keys() {
    let app = Harness::new(
        r##"
        [style]
        label = { color = "#111" }
        first = { color = "#222" }
        second = { color = "#333" }

        [panel.all]
        anchor = "top"
        column = [
            { id = "kind", label = "Kind" },
            { id = "named", label = "Named", style = ["first", "second"] },
            { id = "own", label = "Own", style = "second", color = "#444" },
        ]
        "##,
    );
    assert_eq!(app.text_item("Kind").color, color("#111"));
    assert_eq!(app.text_item("Named").color, color("#333"));
    assert_eq!(app.text_item("Own").color, color("#444"));
}

#[test]
fn children_inherit_the_colour_and_the_font() {
    let app = Harness::new(
        r#"
        [panel.outer]
        anchor = "top"
        color = "link"
        font = "large"
        row = [{ id = "inner", label = "Inner" }]
        "#,
    );
    assert_eq!(app.text_item("Inner").color, color("#f00"));
    assert_eq!(app.text_item("Inner").font, Font { size: 30.0, weight: 700 });
    assert_eq!(app.rect("inner").size().y, 41.0);
}

#[test]
fn each_state_lays_its_look_over_the_one_before() {
    let mut app = Harness::new(
        r##"
        [panel.play]
        anchor = "top"
        button = "Play"
        selected = "player.playing"
        enabled = "player.volume == 0"
        hover = { color = "#111" }
        when-selected = { color = "#222" }
        focused = { color = "#333" }
        pressed = { color = "#444" }
        disabled = { color = "#555" }
        "##,
    );
    app.point_at("play");
    assert_eq!(app.text_item("Play").color, color("#111"));
    app.change(|player| player.playing = true);
    assert_eq!(app.text_item("Play").color, color("#222"));
    app.press("Tab");
    assert_eq!(app.text_item("Play").color, color("#333"));
    app.send(Event::PointerDown);
    assert_eq!(app.text_item("Play").color, color("#444"));
    app.change(|player| player.volume = 1.0);
    assert_eq!(app.text_item("Play").color, color("#555"));
}

#[test]
fn a_colour_is_bound_to_a_value_or_to_the_name_of_a_token() {
    let mut app = Harness::new(
        r#"
        [panel]
        value = { anchor = "top", label = "Value", color = "$player.tint" }
        token = { anchor = "left", label = "Token", color = "$player.title" }
        "#,
    );
    assert_eq!(app.text_item("Token").color, color("#fff"));
    app.change(|player| {
        player.tint = color("#123");
        player.title = "Accent".to_owned();
    });
    assert_eq!(app.text_item("Value").color, color("#123"));
    assert_eq!(app.text_item("Token").color, color("#f00"));
}

#[test]
fn narrow_and_wide_rules_follow_the_width_of_the_screen() {
    let mut app = Harness::new(
        r#"
        [panel.note]
        anchor = "top"
        label = "A"
        width = 100
        narrow = { hidden = true }
        wide = { width = 300 }
        "#,
    );
    assert_eq!(app.rect("note").size().x, 100.0);
    app.size.x = 1001.0;
    app.update();
    assert_eq!(app.rect("note").size().x, 300.0);
    app.size.x = 499.0;
    app.update();
    assert!(!app.shows("note"));
}

const FADING: &str = r#"panel.note = { anchor = "top", label = "Note", transition = 1 }"#;

#[test]
fn a_panel_fades_in_and_eases_out() {
    let mut app = Harness::new(FADING);
    assert_eq!(app.text_item("Note").color.alpha(), 0.0);
    assert_eq!(app.ui.next_change(), Some(0.0));
    app.wait(0.5);
    assert_eq!(app.text_item("Note").color.alpha(), 0.75);
    app.wait(0.5);
    assert_eq!(app.text_item("Note").color.alpha(), 1.0);
    assert_eq!(app.ui.next_change(), None);
}

#[test]
fn reduced_motion_skips_the_fade() {
    let mut app = Harness::new(FADING);
    app.reduced_motion = true;
    app.update();
    assert_eq!(app.text_item("Note").color.alpha(), 1.0);
}

#[test]
fn a_theme_restyles_a_widget_but_not_what_a_mod_wrote_on_it() {
    let ui = r##"
        [panel]
        one = { anchor = "top", label = "One", color = "#111" }
        two = { anchor = "left", label = "Two", color = "#111" }
    "##;
    let theme = r##"widget = { one = { color = "#222" }, two = { color = "#222" } }"##;
    let mut app = Harness::with_files(
        &[("ui/test.toml", ui), ("themes/dark.toml", theme)],
        &[("ui/mod.toml", r##"widget.two.color = "#333""##)],
    );
    app.theme = "dark";
    app.update();
    assert_eq!(app.text_item("One").color, color("#222"));
    assert_eq!(app.text_item("Two").color, color("#333"));
}

#[test]
fn a_theme_inherits_what_it_leaves_out_but_not_a_name() {
    let dark = r##"
        name = "Dark"
        color = { accent = "#111", text = "#222" }
    "##;
    let darker = r##"
        inherits = "dark"
        color = { text = "#333" }
    "##;
    let interface = load(&[("themes/dark.toml", dark), ("themes/darker.toml", darker)], &[]);
    let theme = interface.theme("darker", "");
    assert_eq!(theme.color("text"), color("#333"));
    assert_eq!(theme.color("link"), color("#111"));
    assert_eq!(theme.color("panel"), color("#000"));
    let names: Vec<_> = interface.themes().collect();
    assert_eq!(names, [("dark", "Dark"), ("darker", "darker"), ("default", "Plain")]);
}

#[test]
fn tokens_come_from_the_biome_then_a_mod_then_the_theme() {
    let built_in = [
        ("biomes/dusk.toml", r##"color = { text = "#111", panel = "#111", accent = "#111" }"##),
        ("themes/dark.toml", r##"color = { accent = "#333" }"##),
    ];
    // Its `text` is the built-in one, and is meant all the same.
    let modded = r##"color = { text = "#ffffff", panel = "#222", accent = "#222" }"##;
    let interface = load(&built_in, &[("themes/default.toml", modded)]);
    let theme = interface.theme("dark", "dusk");
    assert_eq!(theme.color("text"), color("#ffffff"));
    assert_eq!(theme.color("panel"), color("#222"));
    assert_eq!(theme.color("accent"), color("#333"));
}

#[test]
fn a_mods_new_biome_varies_its_own_base_theme() {
    let modded = [
        ("themes/default.toml", r##"color = { text = "#222", panel = "#222" }"##),
        ("biomes/moon.toml", r##"color.text = "#444""##),
        ("biomes/dusk.toml", r##"color.text = "#111""##),
    ];
    let interface = load(&[("biomes/dusk.toml", r##"color.text = "#111""##)], &modded);
    assert_eq!(interface.theme("default", "moon").color("text"), color("#444"));
    assert_eq!(interface.theme("default", "moon").color("panel"), color("#222"));
    assert_eq!(
        interface.theme("default", "dusk").color("text"),
        color("#222"),
        "that one is a copy"
    );
}

#[test]
fn a_theme_may_refuse_biomes() {
    let built_in =
        [("biomes/dusk.toml", "scene.stars = 99"), ("themes/stark.toml", "biomes = false")];
    let interface = load(&built_in, &[]);
    assert_eq!(interface.theme("default", "dusk").number("stars"), 99.0);
    assert_eq!(interface.theme("stark", "dusk").number("stars"), 12.0);
}

#[test]
fn unknown_names_fall_back() {
    let interface = load(&[], &[]);
    let theme = interface.theme("missing", "missing");
    assert_eq!(theme.color("sky"), color("#000040"));
    assert_eq!(theme.color("missing"), Color::CLEAR);
    assert_eq!(theme.number("missing"), 0.0);
    assert_eq!(theme.font("missing"), None);
}
