//! Whatever `check` accepts as an id or a name comes back the same from every format.

use crate::content::embedded_text;
use crate::features::sharing::ReplayFile;
use crate::testing::{Player, setting};
use fastrand::Rng;
use skewback_files::{Report, Source};

/// Words that mean something in one format or another, and letters that are easily mangled.
const PARTS: [&str; 26] = [
    "load",
    "pay",
    "arc",
    "run",
    "erase",
    "version",
    "checksum",
    "current",
    "color",
    "bak",
    "a",
    "7",
    "1e3",
    "-",
    "_",
    "É",
    "ß",
    "İ",
    "Σ",
    "橋",
    "a-very-long-part-of-a-name",
    ".",
    " ",
    ":",
    "~",
    "'",
];
/// These can only be in the name of a slot or a player.
const MARKS: [&str; 12] = ["\"", "\\", "#", ";", "{$x}", "=", "[", "]", "'''", "/", "..", "😀"];

fn word(parts: &[&str], random: &mut Rng) -> String {
    (0..random.usize(1..5)).map(|_| *random.choice(parts).unwrap()).collect()
}

/// Installs a level with a material of its own. Returns their ids as the game knows them, unless
/// they are refused.
fn install(player: &mut Player, level: &str, material: &str) -> Option<(String, String)> {
    let quoted = toml::Value::from(material);
    let text = embedded_text("levels/first-timber.toml").unwrap();
    player.write(&format!("levels/{level}.toml"), &text.replace("\"wood\"", &quoted.to_string()));
    let definition = "name = 'M', price = 1, longest = 4, weight = 1, ea = 1e6, \
        tension-strength = 1e4, width = 0.1, color = 'wood'";
    player.save("materials/own.toml", &format!("{quoted} = {{ {definition} }}"));
    let cx = player.context();
    let own = cx.content.levels.iter().find(|level| level.definition.level.span.layer() > 0)?;
    Some((own.id.clone(), own.rules.materials.last()?.id.clone()))
}

#[test]
fn ids_and_names_survive_actions_saves_codes_and_replays() {
    let mut random = Rng::with_seed(setting("SEED", 1));
    let mut accepted = 0;
    for _ in 0..setting("ROUNDS", 200) / 5 {
        let mut player = Player::new();
        let written = [word(&PARTS, &mut random), word(&PARTS[..21], &mut random)];
        let Some((level, material)) = install(&mut player, &written[0], &written[1]) else {
            continue;
        };
        accepted += 1;
        let name = format!("x{}y", word(&[&PARTS[..], &MARKS].concat(), &mut random));
        let case = format!("{written:?} and {name:?}");
        let materials = |player: &Player| -> Vec<String> {
            let members = player.context().session.design().members();
            members.map(|member| member.material.to_string()).collect()
        };

        for action in
            [format!("level:{level}"), format!("{material}:0:1,1"), format!("save-slot:{name}")]
        {
            player.app.act(&action);
        }
        assert_eq!(player.context().level.id, level, "{case}");
        assert_eq!(materials(&player), [material.as_str()], "{case}");
        player.act("copy-code clear paste-code");
        assert_eq!(materials(&player), [material.as_str()], "the code of {case}");

        let cx = player.context();
        let text = ReplayFile::write_so_far(cx.level, cx.session);
        let mut report = Report::default();
        let replay = ReplayFile::read(&Source::new("replay", &text, 1), &mut report).expect(&case);
        assert_eq!(replay.level_id, level, "{case}");
        assert_eq!(replay.actions[0].to_string(), format!("{material}:0:1,1"), "{case}");
        assert_eq!(replay.level(&mut report).expect(&case).fingerprint(), cx.level.fingerprint());

        assert_eq!(player.game().save_all(), None, "{case}");
        let mut player = player.restart();
        player.app.act(&format!("level:{level}"));
        assert_eq!(materials(&player), [material.as_str()], "the save of {case}");
        player.act("clear");
        player.app.act(&format!("load-slot:{name}"));
        assert_eq!(materials(&player), [material.as_str()], "the slot of {case}");
    }
    assert!(accepted >= 10, "only {accepted} were accepted");
}
