use super::{Get, Value};

pub(super) const VALUES: &[Value] = &[
    (
        "best.outdated",
        "Whether it has a best result only under rules that it no longer has.",
        Get::Bool(|game| {
            game.stage.saves.best(&game.stage.level).is_none()
                && game.stage.saves.any_best(&game.stage.level.id).is_some()
        }),
    ),
    ("level.sandbox", "Whether it has no budget.", Get::Bool(|game| game.stage.level.sandbox)),
    (
        "level.biome",
        "Its biome's id, or nothing.",
        Get::Text(|game| game.stage.level.biome.clone()),
    ),
];
