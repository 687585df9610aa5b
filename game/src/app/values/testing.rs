use super::{Get, Value};

pub(super) const VALUES: &[Value] = &[(
    "result.new-best",
    "Whether it beat the level's best.",
    Get::Bool(|game| game.rest.new_best && game.context().replay.is_none()),
)];
