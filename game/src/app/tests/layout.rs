//! Every screen at every size, scale and language, with nothing cut off or on top of anything else.

use super::{source_path, with_mod};
use crate::features::common::{Make, ModeName};
use crate::testing::{Input, Player, assert_contains};
use skewback_paint::Rect;
use skewback_ui::Visible;

/// What is meant to float over the others.
const FLOATING: [&str; 32] = [
    "cursor-place",
    "pad-tools",
    "rebind",
    "screen-keys",
    "pad-prompts",
    "engineer",
    "trim",
    "site-properties",
    "typed-stroke",
    "typed-move",
    "phase-seek",
    "pause-menu",
    "controls",
    "prompt",
    "designs",
    "share",
    "board",
    "site-rules",
    "seek",
    "callout",
    "probe",
    "level-hint",
    "levels",
    "mods",
    "settings",
    "help",
    "confirm-quit",
    "ghost",
    "errors",
    "warnings",
    "inspector",
    "rescued",
];

/// These may leave their bar.
const GIVING_WAY: [&str; 5] =
    ["toolbar-prompt", "forecast", "hint", "keyboard-hint", "gamepad-hint"];
/// These draw nothing themselves, so it is their parts that must stay clear of the rest.
const BARS: [&str; 2] = ["build-bar", "top-bar"];
/// Logical pixels that rounding may account for.
const TOLERANCE: f32 = 0.6;
/// The least side of a target, as WCAG 2.5.5 has it.
const FINGER: f32 = 44.0;
const MAX_FAULTS_SHOWN: usize = 12;

const WINDOW_SIZES: [[u32; 2]; 3] = [[800, 600], [1280, 720], [3840, 2160]];
const SCALES: [Scale; 7] = [
    Scale { system: 1.0, percent: 75 },
    Scale { system: 1.0, percent: 100 },
    Scale { system: 1.25, percent: 100 },
    Scale { system: 1.5, percent: 100 },
    Scale { system: 2.0, percent: 100 },
    Scale { system: 1.0, percent: 200 },
    Scale { system: 2.0, percent: 200 },
];

/// The system's scale, and the player's own on top of it.
struct Scale {
    system: f32,
    percent: u32,
}

/// A widget that it shows, and the way to it from the screen before.
type Screen = (&'static str, fn(&mut Player));

const SCREENS: [Screen; 48] = [
    ("prompt", |player| player.act("level:first-timber")),
    ("toolbar-prompt", |player| player.act("level:short-span")),
    ("title", |player| player.act("title:on")),
    ("pause-menu", |player| player.act("title:off open:pause-menu")),
    ("controls", |player| player.act("open:controls")),
    ("controls-sticks", |player| player.act("controls:gamepad set:rebinding:on")),
    ("rebind", |player| player.act("controls:keyboard rebind:test")),
    ("material[beam]", |player| {
        player.act("controls:cancel close:controls close:pause-menu prompts:off")
    }),
    ("levels", |player| player.act("open:levels")),
    ("level-title[one-triangle]", |player| player.act("set:level-search:e")),
    ("help", |player| player.act("set:level-search: close:levels open:help")),
    ("settings", |player| player.act("close:help open:settings")),
    ("confirm-quit", |player| player.act("open:confirm-quit")),
    ("ghost", |player| {
        player.act(
            "close:confirm-quit close:settings beam:0:6 cursor:left pick \
             cursor:right cursor:right cursor:right",
        )
    }),
    ("run-bar", |player| {
        player.build_solution();
        player.act("run");
    }),
    ("new-best", |player| player.play_out(0.2)),
    ("engineer-caption", |player| player.act("open:engineer")),
    ("trim-apply", |player| {
        player.act("close:engineer stop beam:0:2 beam:3:5 run");
        player.play_out(0.2);
        player.act("trim:start");
    }),
    ("engineer-price", |player| {
        player.act("trim:stop set:hint-of:short-span engineer-hint:sentence")
    }),
    ("engineer-place", |player| player.act("engineer-hint:members")),
    ("replaying", |player| player.act("engineer-hint:off set:hint-of: undo undo replay")),
    ("first-break", |player| {
        player.act("stop erase:0:7 erase:1:7 erase:7:8 erase:8:9 erase:9:10 erase:10:11");
        player.save("materials/weak.toml", "beam.tension-strength = 9000");
        player.act("run");
        player.play_out(0.2);
    }),
    ("selection", |player| player.act("level:the-strait steel:0:2,2 select-all copy forecast:on")),
    ("level-hint", |player| player.act("set:hint-of:the-strait")),
    ("phase-line", |player| {
        player.act("close:level-hint forecast:off level:drawbridge");
        player.build_solution();
        player.act("preview:next preview:next");
    }),
    ("machine-settings", |player| player.act("select-all")),
    ("split-settings", |player| {
        player.act("tool:split");
        player.tap(6.0, 0.0);
        player.settle();
    }),
    ("tool-split", |player| player.act("level:sandbox ram:0:2,2")),
    ("pad-tools", |player| player.act("open:pad-tools")),
    ("typed-stroke", |player| player.act("close:pad-tools open:typed-stroke")),
    ("screen-keys", |player| player.finger("typed-length")),
    ("typed-move", |player| {
        player.act("type-key:done close:typed-stroke select-all open:typed-move")
    }),
    ("ride", |player| player.act("close:typed-move level:own-two-wheels run")),
    ("magnified", |player| player.act("level:keystone run magnify:10 tension:on")),
    ("result-review", |player| player.play_out(0.2)),
    ("share-notice", |player| {
        player.act("open:share save-replay");
        player.advance(0.0);
        player.settle();
    }),
    ("board", |player| player.act("close:share board:refresh open:board")),
    ("slot-list", |player| {
        player.act("close:board stop save-slot:mine clear save-slot:mine undo open:designs")
    }),
    ("site-force", |player| player.act("close:designs site:new site-add:load:1,1")),
    ("audit-start", |player| player.act("undo")),
    ("audit-par", |player| player.act("site-set:par:1900 site-audit:start")),
    ("site-append", |player| player.act("set:site-panel:on site-page:traffic")),
    ("site-field[name]", |player| player.act("site-page:")),
    ("site-rules", |player| player.act("set:site-panel:off open:site-rules")),
    ("tools", |player| player.act("close:site-rules site:play")),
    ("inspector-rows", |player| {
        player.act("stop inspector:on");
        player.keys("Tab");
    }),
    ("mods", |player| {
        player.write(
            "mods/b/images/odd.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><text/></svg>",
        );
        player.save("mods/a/mod.toml", "name = 'The Brassworks'\nauthor = 'A modder'\nabout = 'Rivets, steam and three levels.'");
        player.act("inspector:off close:warnings open:mods");
    }),
    ("errors", |player| {
        player.act("close:mods");
        player.save("ui/broken.toml", "[widget.test]\nfil = 1\nvisible = 'design.cots > 100'")
    }),
];

fn sticks_out(widget: &Visible, holder: Rect) -> bool {
    let holder = holder.grown(TOLERANCE);
    let mut rect = widget.rect;
    if widget.loosely_held {
        rect.min.y = holder.min.y;
        rect.max.y = holder.max.y;
    }
    rect.clipped(holder) != rect
}

/// Whether two widgets are meant to lie side by side.
fn are_neighbours(a: &Visible, b: &Visible) -> bool {
    let is_placed =
        |widget: &Visible| !FLOATING.contains(&&*widget.id) && !BARS.contains(&&*widget.id);
    let group =
        |widget: &Visible| widget.parent.clone().filter(|parent| !BARS.contains(&&**parent));
    group(a) == group(b) && is_placed(a) && is_placed(b)
}

/// What is wrong with the layout on show.
fn faults(player: &mut Player) -> Vec<String> {
    let screen = player.draw().bounds();
    let widgets = player.widgets();
    let mut faults = Vec::new();
    for (index, widget) in widgets.iter().enumerate() {
        let id = &widget.id;
        let parent = widgets.iter().find(|other| Some(&other.id) == widget.parent.as_ref());
        let parent = parent.filter(|_| !GIVING_WAY.contains(&&**id));
        if sticks_out(widget, parent.map_or(screen, |parent| parent.rect)) {
            faults.push(format!("{id} sticks out"));
        }
        if widget.overflow > TOLERANCE {
            faults.push(format!("the text of {id} does not fit"));
        }
        for other in &widgets[..index] {
            if are_neighbours(other, widget) && other.rect.grown(-TOLERANCE).overlaps(widget.rect) {
                faults.push(format!("{id} overlaps {}", other.id));
            }
        }
    }
    faults
}

/// What is wrong with the screen on show at each size and scale, in each language.
fn faults_in_every_setting(player: &mut Player) -> Vec<String> {
    let mut found = Vec::new();
    for size in WINDOW_SIZES {
        for Scale { system, percent } in SCALES {
            for language in ["en", "fr", "de", "es"] {
                player.resize(size, system);
                player.act(&format!("language:{language} ui-scale:{percent}"));
                for fault in faults(player) {
                    found.push(format!("{size:?} ×{system} {percent}% {language}: {fault}"));
                }
            }
        }
    }
    found
}

/// One for whom the path of the content folder, which some screens show, takes much room.
fn player_with_long_path() -> Player {
    let mut player = Player::new();
    let folder = player.path("a-player-with-a-long-name/.local/share/skewback/content");
    player.app.game.features.mods.folder = folder;
    player
}

#[test]
fn nothing_is_clipped_or_overlapping() {
    for theme in ["default", "high-contrast"] {
        let mut player = player_with_long_path();
        player.act(&format!("theme:{theme}"));
        for (screen, reach) in SCREENS {
            player.resize([1280, 720], 1.0);
            player.act("ui-scale:100 language:en");
            reach(&mut player);
            assert!(player.sees(screen), "`{screen}` was not reached");
            player.input(Input::Wheel(0.0));
            let mut found = faults_in_every_setting(&mut player);
            found.truncate(MAX_FAULTS_SHOWN);
            assert!(found.is_empty(), "`{screen}` in {theme}:\n{}", found.join("\n"));
        }
    }
}

/// What is wrong for a gamepad: all of that, and any control that lies under the prompts.
fn gamepad_faults(player: &mut Player) -> Vec<String> {
    player.take_up_pad(Make::PlayStation);
    let mut found = faults(player);
    let widgets = player.widgets();
    if let Some(bar) = widgets.iter().find(|widget| &*widget.id == "pad-prompts") {
        let controls =
            widgets.iter().filter(|widget| !widget.action.is_empty() && !widget.loosely_held);
        let covered = controls.filter(|widget| widget.rect.overlaps(bar.rect));
        found.extend(covered.map(|widget| format!("the prompts cover {}", widget.id)));
    }
    found
}

/// The same for a finger, and any control that is too small for one.
fn touch_faults(player: &mut Player) -> Vec<String> {
    player.input(Input::Touching(true));
    player.input(Input::Touching(false));
    player.settle();
    let mut found = faults(player);
    for widget in player.widgets().iter().filter(|widget| !widget.action.is_empty()) {
        if widget.rect.size().x.min(widget.rect.size().y) < FINGER - TOLERANCE {
            found.push(format!("{} is only {:?}", widget.id, widget.rect.size()));
        }
    }
    found
}

#[test]
fn every_screen_fits_a_handheld_with_a_gamepad_and_under_a_finger() {
    let mut player = player_with_long_path();
    let mut found = Vec::new();
    for (screen, reach) in SCREENS {
        player.resize([1280, 720], 1.0);
        player.act("language:en");
        player.input(Input::Wheel(0.0));
        reach(&mut player);
        for size in [[1280, 800], [1280, 720]] {
            for language in ["en", "fr", "de", "es"] {
                player.resize(size, 1.0);
                player.act(&format!("language:{language}"));
                let case = format!("{screen} {size:?} {language}");
                found.extend(
                    gamepad_faults(&mut player)
                        .iter()
                        .map(|fault| format!("{case} gamepad: {fault}")),
                );
                found.extend(
                    touch_faults(&mut player).iter().map(|fault| format!("{case} touch: {fault}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_squeezed_panel_is_noticed() {
    let mut player = Player::new();
    player.save(
        "ui/mod.toml",
        "[widget]\ntoolbar.width = 200\nlevel-name.height = 4\ntop-bar.anchor = 'bottom'",
    );
    let found = faults(&mut player).join("\n");
    assert_contains(&found, "test sticks out");
    assert_contains(&found, "level-name does not fit");
    assert_contains(&found, "overlaps");
}

#[test]
fn the_example_mods_load_and_lay_out() {
    let mut player = with_mod(&source_path("examples/sidebar"));
    let sidebar = player.widget("sidebar").rect;
    assert!(sidebar.contains(player.widget("test").rect.centre()));
    assert!(player.joint(0).x > sidebar.max.x + 100.0);
    for id in ["more", "zoom-in", "test"] {
        player.click(id);
        assert_eq!(faults(&mut player), Vec::<String>::new());
    }
    player.play_out(0.2);
    assert_eq!(player.mode(), ModeName::Result);
    assert_eq!(faults(&mut player), Vec::<String>::new());

    let mut player = with_mod(&source_path("examples/parchment"));
    player.keys("O");
    player.click("theme.option[parchment]");
    let theme = player.context().theme();
    assert_eq!(theme.color("paper").to_string(), "#ecdcb4", "its own");
    assert_eq!(theme.color("good").to_string(), "#0f6b3d", "inherited from `light`");

    let mut player = with_mod(&source_path("examples/moonrail"));
    assert_eq!(player.context().content.levels[0].id, "moonrail-rille");
    for level in ["moonrail-rille", "moonrail-crater", "moonrail-skylight"] {
        player.act(&format!("level:{level}"));
        player.build_solution();
        assert_eq!(faults(&mut player), Vec::<String>::new());
        player.click("test");
        player.play_out(0.2);
        assert_eq!(player.value("result.stars"), skewback_ui::Datum::Number(3.0));
        assert_eq!(faults(&mut player), Vec::<String>::new());
    }
    player.act("level:wide-gorge");
    assert_eq!(player.context().theme().number("broadleaves"), 0.0, "though that is built in");
}

#[test]
fn the_hud_covers_no_joint_of_any_level() {
    let mut player = Player::new();
    for level in player.context().content.levels.clone() {
        player.enter(&level.id);
        for size in [[800, 500], [1280, 720]] {
            player.resize(size, 1.0);
            for joint in 0..level.rules.joints.len() {
                player.point_at(player.joint(joint));
                assert!(!player.app.ui.has_pointer(), "{} {size:?}: joint {joint}", level.id);
            }
        }
    }
}
