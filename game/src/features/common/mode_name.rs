//! The mode, without the state that it carries.

/// What the player is doing, as content knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ModeName {
    Title,
    Build,
    Run,
    Replay,
    /// A test or a replay has ended.
    Result,
    LevelEditor,
}

impl ModeName {
    /// In the order of the variants.
    pub(crate) const WORDS: [&str; 6] = ["title", "build", "run", "replay", "result", "site"];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}
