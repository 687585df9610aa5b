//! What the player has earned, what that opens, and where to go next.

use crate::content::{Content, Level, Needs, PLAYGROUNDS};
use crate::saves::Saves;
use std::rc::Rc;

/// Only the game's own levels count, since anyone can write one that wins itself.
pub(super) fn earned(content: &Content, saves: &Saves) -> Needs {
    let mut earned = Needs::default();
    for level in content.levels.iter().filter(|level| content.is_games_own(&level.id)) {
        earned.stars += u32::from(saves.stars(level));
        earned.medals += u32::from(saves.has_medal(level));
    }
    earned
}

/// One that has been won stays open, whatever it comes to need.
pub(super) fn is_open(level: &Level, earned: Needs, saves: &Saves) -> bool {
    level.needs.is_met_by(earned) || saves.any_best(&level.id).is_some()
}

/// How many of its challenges have been met.
pub(super) fn challenges_met(level: &Level, saves: &Saves) -> usize {
    level.challenges.iter().filter(|challenge| saves.has_met(level, &challenge.key())).count()
}

/// The open levels from the last that was built on, and then from the start.
fn onward<'a>(content: &'a Content, saves: &Saves) -> Vec<&'a Rc<Level>> {
    let last = content.levels.iter().position(|level| level.id == saves.settings().level);
    let (before, after) = content.levels.split_at(last.unwrap_or(0));
    let earned = earned(content, saves);
    after.iter().chain(before).filter(|level| is_open(level, earned, saves)).collect()
}

/// Where the player left off: the first level not yet beaten, from the last that was built on.
pub(crate) fn level_to_resume<'a>(content: &'a Content, saves: &Saves) -> &'a Rc<Level> {
    let onward = onward(content, saves);
    let unbeaten = onward.iter().find(|level| saves.any_best(&level.id).is_none());
    unbeaten.or(onward.first()).copied().unwrap_or(&content.levels[0])
}

/// A level that has not been won; or else one that lacks a star; or else one with a challenge left.
pub(super) fn suggestion<'a>(content: &'a Content, saves: &Saves) -> Option<&'a Rc<Level>> {
    let mut puzzles = onward(content, saves);
    puzzles.retain(|level| !level.sandbox && level.chapter != PLAYGROUNDS);
    let wants: [&dyn Fn(&Level) -> bool; 3] =
        [&|level| saves.stars(level) == 0, &|level| saves.stars(level) < 3, &|level| {
            challenges_met(level, saves) < level.challenges.len()
        }];
    wants.iter().find_map(|wants| puzzles.iter().find(|level| wants(level)).copied())
}
