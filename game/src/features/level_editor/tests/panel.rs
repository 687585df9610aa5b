//! The property panel reaches every key of a level.

use crate::content::embedded_text;
use crate::testing::{Player, assert_contains};
use skewback_ui::Datum;

/// A row of the panel, as content sees it.
struct Row {
    path: String,
    control: String,
    has_page: bool,
    is_removable: bool,
    fault: String,
}

fn rows(player: &mut Player, page: &str) -> Vec<Row> {
    player.act(&format!("site-page:{page}"));
    assert_eq!(player.value("site.page").to_string(), page);
    shown_rows(player)
}

fn shown_rows(player: &Player) -> Vec<Row> {
    let Datum::List(rows) = player.value("site.properties") else { panic!("it is no list") };
    let row = |row: &Vec<Datum>| Row {
        path: row[0].to_string(),
        control: row[3].to_string(),
        has_page: row[7] == Datum::Bool(true),
        is_removable: row[9] == Datum::Bool(true),
        fault: row[10].to_string(),
    };
    rows.iter().map(row).collect()
}

/// Sends one action, which may have spaces in it, and fails if the editor refuses it.
#[track_caller]
fn send(player: &mut Player, action: &str) {
    player.app.act(action);
    assert_eq!(player.notice(), "", "{action}");
    for row in shown_rows(player) {
        assert_eq!(row.fault, "", "{action}");
    }
}

/// What a player would type for a value.
fn typed(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => items
            .iter()
            .map(|item| item.as_str().map_or(item.to_string(), str::to_owned))
            .collect::<Vec<_>>()
            .join(", "),
        toml::Value::Table(table) => table
            .iter()
            .map(|(key, value)| format!("{key} = {value}"))
            .collect::<Vec<_>>()
            .join(", "),
        other => other.to_string(),
    }
}

/// Makes a record the same as a table, by what the controls of its page send.
fn copy_record(player: &mut Player, page: &str, table: &toml::Table) {
    let mut keys_reached = usize::from(table.contains_key("version"));
    for row in rows(player, page) {
        let Row { path, .. } = &row;
        let wanted = table.get(path.rsplit('/').next().unwrap());
        keys_reached += usize::from(wanted.is_some());
        send(player, &format!("site-page:{page}"));
        match (row.control.as_str(), wanted) {
            (_, None) if row.is_removable => send(player, &format!("site-unset:{path}")),
            (_, None) => {}
            ("switch", Some(value)) => send(
                player,
                &format!("site-set:{path}:{}", if value.as_bool().unwrap() { "on" } else { "off" }),
            ),
            ("text", Some(value)) => send(player, &format!("site-type:{path}:{}", typed(value))),
            ("add", Some(value)) => {
                send(player, &format!("site-append:{path}"));
                copy_record(player, path, value.as_table().unwrap());
            }
            (_, Some(value)) => {
                for (index, item) in value.as_array().unwrap().iter().enumerate() {
                    if rows(player, path).len() == index {
                        send(player, &format!("site-append:{path}"));
                    }
                    copy_record(player, &format!("{path}/{index}"), item.as_table().unwrap());
                }
            }
        }
    }
    assert_eq!(keys_reached, table.len(), "the page `{page}` lacks a key");
}

#[test]
fn the_drawbridge_and_spring_melt_are_rebuilt_from_a_new_level() {
    for id in ["drawbridge", "spring-melt"] {
        let mut player = Player::new();
        let original = player.context().content.level(id).unwrap().clone();
        let table: toml::Table =
            embedded_text(&format!("levels/{id}.toml")).unwrap().parse().unwrap();
        player.act("site:new");
        copy_record(&mut player, "", &table);
        assert_eq!(player.read("levels/my-level.toml").parse::<toml::Table>().unwrap(), table);

        let solution = player.context().content.solutions[id].clone();
        let mut player = player.restart();
        player.act("level:my-level");
        assert_eq!(player.context().level.rules, original.rules);
        assert_eq!(player.context().level.fingerprint(), original.fingerprint());
        for action in solution {
            player.act(&action.to_string());
        }
        player.act("run");
        player.play_out(0.2);
        assert_eq!(player.number("result.stars"), 3.0, "{id}");
    }
}

/// Returns how many rows it has met.
fn add_everything(player: &mut Player, page: &str) -> usize {
    let mut count = 0;
    if player.flag("site.page-is-list") {
        send(player, &format!("site-append:{page}"));
    }
    for row in rows(player, page) {
        count += 1;
        if row.control == "add" {
            send(player, &format!("site-append:{}", row.path));
        }
        if row.control == "add" || row.has_page {
            rows(player, &row.path);
            count += add_everything(player, &row.path);
        }
    }
    count
}

/// So a key that is added to the format and cannot be begun from the panel fails here.
#[test]
fn every_list_and_record_of_the_format_can_be_added_to() {
    let mut player = Player::new();
    player.act("site:new");
    assert!(add_everything(&mut player, "") > 180);
    let rules = player.context().level.rules.clone();
    assert_eq!(rules.traffic[1].checkpoints.len(), 1);
    assert!(rules.events[0].gust.is_some());
    assert_eq!(rules.challenges.len(), 1);
}

#[test]
fn typing_is_saved_as_it_goes_undone_as_one_and_told_when_it_cannot_be_used() {
    let mut player = Player::new();
    player.act("site:new");
    player.keys("P");
    player.act("site-append:require");
    let field = "site-field[require/0/when]";
    player.click(field);
    player.keys("Ctrl+A d e s i g n . c o s");
    assert_contains(&player.text("site-fault[require/0/when]"), "did you mean `design.cost`?");
    player.keys("t < 9 0 0");
    assert_contains(&player.read("levels/my-level.toml"), "when = \"design.cost<900\"");

    player.keys("<");
    player.click("site-page-back");
    assert_contains(&player.notice(), "left as it was");
    assert_contains(&player.read("levels/my-level.toml"), "when = \"design.cost<900\"");
    player.act("undo");
    assert_contains(&player.read("levels/my-level.toml"), "when = \"result.broken == 0\"");
}

#[test]
fn values_are_understood_as_people_type_them() {
    let mut player = Player::new();
    player.act("site:new");
    for (action, written) in [
        ("sag-limit: 0,5", "sag-limit = 0.5"),
        ("grid:.25", "grid = 0.25"),
        ("traffic/0/start:[-4, 0]", "start = [-4, 0]"),
        ("traffic/0/start:-5,0", "start = [-5,0]"),
        ("materials:road,wood, ", r#"materials = ["road", "wood"]"#),
        ("stock:wood = 30", "stock = { wood = 30 }"),
        ("hint:a: \"b\" # c", r#"hint = 'a: "b" # c'"#),
    ] {
        send(&mut player, &format!("site-type:{action}"));
        assert_contains(&player.read("levels/my-level.toml"), written);
    }
    send(&mut player, "site-type:sag-limit:");
    assert_eq!(player.number("level.sag-limit"), 0.0);
}

#[test]
fn a_route_is_drawn_by_clicks_and_the_panel_turns_to_what_is_picked() {
    let mut player = Player::new();
    player.act("site:new");
    player.click("site-checkpoint");
    player.tap(6.0, 1.0);
    assert_eq!(player.value("site.page-title").to_string(), "traffic › A › checkpoints › 1");
    player.stroke([6.0, 1.0], [7.0, 2.0]);
    player.stroke([15.0, 0.0], [15.0, 3.0]);
    let traffic = player.context().level.rules.traffic[0].clone();
    assert_eq!(traffic.checkpoints[0].place, [7.0, 2.0].into());
    assert_eq!(traffic.goal_height, Some(3.0));

    player.tap(7.0, 2.0);
    player.keys("Delete");
    assert!(player.context().level.rules.traffic[0].checkpoints.is_empty());
}

#[test]
fn a_number_is_read_as_the_game_would_have_written_it() {
    let mut player = Player::new();
    player.act("site:new");
    for (language, typed, mass) in [
        ("en", "6,000", 6000.0),
        ("en", "1,5", 1.5),
        ("en", "1.250", 1.25),
        ("fr", "6,000", 6.0),
        ("fr", "6 000", 6000.0),
    ] {
        player.act(&format!("language:{language}"));
        send(&mut player, &format!("site-type:joint-mass:{typed}"));
        assert_eq!(player.context().level.rules.joint_mass, mass, "{typed}");
        send(&mut player, "site-type:budget:2,500");
        assert_eq!(player.context().level.rules.budget, 2500);
    }
}
