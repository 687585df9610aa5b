//! Every screen at every size, scale and language, with nothing cut off or on top of anything else.

use super::*;

/// What is meant to float over the others.
const FLOATING: [&str; 20] = [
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
    "settings",
    "help",
    "confirm-quit",
    "ghost",
    "errors",
    "warnings",
    "inspector",
    "rescued",
];

/// A widget that it shows, and the way to it from the screen before.
type Screen = (&'static str, fn(&mut Player));

fn faults(player: &mut Player) -> Vec<String> {
    let (screen, widgets, mut faults) = (player.app.draw().bounds(), player.widgets(), Vec::new());
    for (index, widget) in widgets.iter().enumerate() {
        let holder = widgets
            .iter()
            .find(|other| Some(&other.id) == widget.parent.as_ref())
            .map_or(screen, |holder| holder.rect)
            .grown(0.6);
        let (mut inner, id) = (widget.rect, &widget.id);
        if widget.loosely_held {
            (inner.min.y, inner.max.y) = (holder.min.y, holder.max.y);
        }
        faults.extend((inner.clipped(holder) != inner).then(|| format!("{id} sticks out")));
        faults.extend((widget.overflow > 0.6).then(|| format!("the text of {id} does not fit")));
        // The build bar itself draws nothing, so it is its parts that must stay clear of the rest.
        let is_placed =
            |widget: &Visible| !FLOATING.contains(&&*widget.id) && *widget.id != *"build-bar";
        let group =
            |widget: &Visible| widget.parent.clone().filter(|parent| **parent != *"build-bar");
        let siblings = widgets[..index]
            .iter()
            .filter(|other| group(other) == group(widget) && is_placed(other) && is_placed(widget));
        faults.extend(
            siblings
                .filter(|other| other.rect.grown(-0.6).overlaps(widget.rect))
                .map(|other| format!("{id} overlaps {}", other.id)),
        );
    }
    faults
}

/// Goes through the screens, and returns what is wrong with each in each setting.
fn tour(player: &mut Player, settings: &[([u32; 2], f32, u32)]) -> Vec<String> {
    let screens: [Screen; 29] = [
        ("prompt", |player| player.act("level:first-timber")),
        ("toolbar-prompt", |player| player.act("level:short-span")),
        ("title", |player| player.act("title:on")),
        ("pause-menu", |player| player.act("title:off open:pause-menu")),
        ("controls", |player| player.act("open:controls")),
        ("material[beam]", |player| player.act("close:controls close:pause-menu prompts:off")),
        ("levels", |player| player.act("open:levels")),
        ("level-title[one-triangle]", |player| player.act("set:level-search:e")),
        ("help", |player| player.act("set:level-search: close:levels open:help")),
        ("settings", |player| player.act("close:help open:settings")),
        ("confirm-quit", |player| player.act("open:confirm-quit")),
        ("ghost", |player| {
            player.act(
                "close:confirm-quit close:settings beam:0:6 cursor:left pick cursor:right cursor:right cursor:right",
            )
        }),
        ("run-bar", |player| {
            player.build_solution();
            player.act("run");
        }),
        ("new-best", |player| player.play_out(0.2)),
        ("replaying", |player| player.act("replay")),
        ("first-break", |player| {
            player.act("stop erase:0:7 erase:1:7 erase:7:8 erase:8:9 erase:9:10 erase:10:11");
            player.save("materials/weak.toml", "beam.tension-strength = 9000");
            player.act("run");
            player.play_out(0.2);
        }),
        ("selection", |player| {
            player.act("level:the-strait steel:0:2,2 select-all copy forecast:on");
        }),
        ("level-hint", |player| player.act("set:hint-of:the-strait")),
        ("ride", |player| player.act("close:level-hint level:own-two-wheels run")),
        ("magnified", |player| player.act("level:keystone run magnify:10 tension:on")),
        ("result-review", |player| player.play_out(0.2)),
        ("share-notice", |player| player.act("open:share save-replay")),
        ("board", |player| {
            player.act("close:share board:refresh open:board");
        }),
        ("slot-list", |player| player.act("close:board stop save-slot:mine open:designs")),
        ("site-force", |player| player.act("close:designs site:new site-add:load:1,1")),
        ("site-rules", |player| player.act("open:site-rules")),
        ("tools", |player| player.act("close:site-rules site:play")),
        ("inspector-rows", |player| {
            player.act("stop inspector:on");
            player.keys("Tab");
        }),
        ("errors", |player| {
            player.save("ui/broken.toml", "[widget.test]\nfil = 1\nvisible = 'design.cots > 100'")
        }),
    ];
    let mut found = Vec::new();
    for (screen, reach) in screens {
        player.app.resize([1280, 720], 1.0);
        player.act("ui-scale:100");
        reach(player);
        player.widget(screen);
        for &(size, scale, percent) in settings {
            for language in ["en", "fr"] {
                player.app.resize(size, scale);
                player.act(&format!("language:{language} ui-scale:{percent}"));
                found.extend(faults(player).into_iter().map(|fault| {
                    format!("{screen} {size:?} ×{scale} {percent}% {language}: {fault}")
                }));
            }
        }
    }
    found
}

#[test]
fn nothing_is_clipped_or_overlapping() {
    let scales =
        [(1.0, 75), (1.0, 100), (1.25, 100), (1.5, 100), (2.0, 100), (1.0, 200), (2.0, 200)];
    let sizes = [[800, 600], [1280, 720], [3840, 2160]];
    let settings = Vec::from_iter(
        sizes.into_iter().flat_map(|size| scales.map(|(scale, percent)| (size, scale, percent))),
    );
    for theme in ["default", "high-contrast"] {
        let mut player = Player::new();
        player.app.game.features.mods.folder =
            player.folder.path().join("a-player-with-a-long-name/.local/share/skewback/content");
        player.act(&format!("theme:{theme}"));
        let found = tour(&mut player, &settings);
        assert!(found.is_empty(), "{theme}:\n{}", found[..found.len().min(12)].join("\n"));
    }
}

#[test]
fn a_squeezed_panel_is_noticed() {
    let mut player = Player::new();
    player.save(
        "ui/mod.toml",
        "[widget]\ntoolbar.width = 200\nlevel-name.height = 4\ntop-bar.anchor = 'bottom'",
    );
    let found = faults(&mut player).join("\n");
    assert!(
        ["test sticks out", "level-name does not fit", "overlaps"]
            .iter()
            .all(|fault| found.contains(fault)),
        "{found}"
    );
}

#[test]
fn the_example_mods_load_and_lay_out() {
    let example = |name: &str| {
        let mut player = Player::new();
        player.load(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name));
        player.app.game.features.mods.audit();
        assert_eq!(player.app.game.features.mods.report, Report::default());
        player
    };
    let mut player = example("sidebar");
    let sidebar = player.widget("sidebar").rect;
    assert!(
        sidebar.contains(player.widget("test").rect.centre())
            && player.joint(0).x > sidebar.max.x + 100.0
    );
    for id in ["more", "zoom-in", "test"] {
        player.click(id);
        assert_eq!(faults(&mut player), Vec::<String>::new());
    }
    player.play_out(0.2);
    assert_eq!((player.app.game.mode().word(), faults(&mut player)), ("result", Vec::new()));

    let mut player = example("parchment");
    player.keys("O");
    player.click("theme.option[parchment]");
    let colors =
        ["paper", "good"].map(|token| player.app.game.context().theme().color(token).to_string());
    assert_eq!(colors, ["#ecdcb4", "#0f6b3d"], "its own, and one inherited from `light`");
}

#[test]
fn the_hud_covers_no_joint_of_any_level() {
    let mut player = Player::new();
    for level in player.app.game.context().content.levels.clone() {
        player.act(&format!("level:{}", level.id));
        for size in [[800, 500], [1280, 720]] {
            player.app.resize(size, 1.0);
            for joint in 0..level.rules.joints.len() {
                player.point_at(player.joint(joint));
                assert!(!player.app.ui.has_pointer(), "{} {size:?}: joint {joint}", level.id);
            }
        }
    }
}
