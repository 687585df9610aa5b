//! What the monkey has made, kept apart from the game so as to tell when the game has lost any.

use crate::content::Level;
use crate::features::common::Context;
use crate::testing::Player;
use skewback_engineer::Date;
use skewback_rules::End;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Model {
    levels: BTreeMap<String, LevelModel>,
    settings: Option<crate::saves::Settings>,
    /// The level that was in play after the last event.
    last_level: String,
}

#[derive(Default)]
struct LevelModel {
    board: Bridge,
    slots: BTreeMap<String, Bridge>,
    /// The cost of the cheapest win.
    best: Option<u32>,
    /// The text of the level, if it is one that the level editor has made.
    text: Option<String>,
}

/// Members by their materials and places, so that no joint's number matters.
#[derive(Clone, Debug, Default)]
struct Bridge {
    members: Vec<(String, [End; 2])>,
    /// Where the level's joints stood.
    joints: BTreeSet<End>,
}

/// A setting names an end as `a` or `b`, and which is first depends on how the joints are written.
fn with_places(material: &str, [a, b]: [End; 2]) -> String {
    let mut placed = material.replace("hinge=both", "hinges");
    for setting in ["split-", "hinge="] {
        placed = placed.replace(&format!("{setting}a"), &format!("{setting}{a}"));
        placed = placed.replace(&format!("{setting}b"), &format!("{setting}{b}"));
    }
    placed
}

impl Bridge {
    fn new(members: Vec<(String, [End; 2])>, level: &Level) -> Self {
        let place = |end| level.rules.place(end).map_or(end, End::at);
        let mut members: Vec<_> =
            members.into_iter().map(|(material, ends)| (material, ends.map(place))).collect();
        for (material, ends) in &mut members {
            *material = with_places(material, *ends);
            ends.sort();
        }
        Self { members, joints: level.rules.joints.iter().map(|joint| End::at(joint.at)).collect() }
    }

    /// Every member is where it was, unless it was on a joint of the level that has been moved.
    #[track_caller]
    fn assert_kept_in(&self, now: &Self, case: &str) {
        assert_eq!(now.members.len(), self.members.len(), "{case}");
        let has_moved = |end: &End| self.joints.contains(end) && !now.joints.contains(end);
        for member @ (_, ends) in &self.members {
            assert!(
                ends.iter().any(has_moved) || now.members.contains(member),
                "{case}: {member:?} has gone from {:?}",
                now.members
            );
        }
    }
}

impl LevelModel {
    fn seen_in(cx: &Context) -> Self {
        let mut slots = BTreeMap::new();
        for (name, design) in &cx.saves.designs(&cx.level.id).unwrap().slots {
            slots.insert(name.clone(), Bridge::new(design.members_on(&cx.level.rules), cx.level));
        }
        let is_made_here = cx.level.id.ends_with(|letter: char| letter.is_ascii_digit())
            || cx.level.id == "my-level";
        Self {
            board: Bridge::new(cx.session.design().listed(), cx.level),
            slots,
            best: cx.saves.any_best(&cx.level.id).map(|best| best.cost),
            text: is_made_here.then(|| cx.level.definition.level.span.source.text.clone()),
        }
    }

    #[track_caller]
    fn assert_kept_in(&self, now: &Self, case: &str) {
        self.board.assert_kept_in(&now.board, case);
        assert!(
            now.slots.keys().eq(self.slots.keys()),
            "{case}: the slots are {:?}",
            now.slots.keys()
        );
        for (name, slot) in &self.slots {
            slot.assert_kept_in(&now.slots[name], &format!("{case}, slot {name}"));
        }
        assert_eq!(now.best, self.best, "{case}");
        assert_eq!(now.text, self.text, "{case}");
    }
}

impl Model {
    /// After the player has done something. Coming back to a level must find it as it was left, and
    /// nothing makes a best result worse or takes more than one slot away.
    pub(super) fn learn(&mut self, player: &Player, case: &str) {
        let cx = player.context();
        self.settings = Some(cx.settings().clone());
        let has_come_back =
            std::mem::replace(&mut self.last_level, cx.level.id.clone()) != cx.level.id;
        if cx.is_guest() {
            return;
        }
        let now = LevelModel::seen_in(&cx);
        if let Some(before) = self.levels.get(&cx.level.id) {
            if has_come_back {
                before.assert_kept_in(&now, case);
            }
            assert!(now.slots.len() + 1 >= before.slots.len(), "{case}");
            assert!(now.best.unwrap_or(u32::MAX) <= before.best.unwrap_or(u32::MAX), "{case}");
        }
        self.levels.insert(cx.level.id.clone(), now);
    }

    /// After something that may change none of the player's work.
    pub(super) fn check(&mut self, player: &Player, case: &str) {
        let cx = player.context();
        if let Some(before) = self.levels.get_mut(&cx.level.id) {
            let now = LevelModel::seen_in(&cx);
            // A test may have been won as time passed.
            if now.best.unwrap_or(u32::MAX) < before.best.unwrap_or(u32::MAX) {
                before.best = now.best;
            }
            before.assert_kept_in(&now, &format!("{case}, on {}", cx.level.id));
        }
        self.learn(player, case);
    }

    /// After a restart: goes to every level, and looks for everything.
    pub(super) fn check_all(&mut self, player: &mut Player, case: &str) {
        if let Some(settings) = &self.settings {
            assert_eq!(player.context().settings(), settings, "{case}");
        }
        for id in self.levels.keys().cloned().collect::<Vec<_>>() {
            // The day's level is made afresh at each start, and is not on the map.
            if id.strip_prefix("daily-").is_some_and(|date| date.parse::<Date>().is_ok()) {
                player.act("daily:play");
            } else {
                player.act(&format!("level:{id}"));
            }
            assert_eq!(player.context().level.id, id, "{case} lost a level");
            self.check(player, case);
        }
    }

    /// Fails if too little was made for the checks to have meant much.
    pub(super) fn assert_is_rich(&self) {
        let count =
            |has: fn(&LevelModel) -> bool| self.levels.values().filter(|level| has(level)).count();
        assert!(count(|level| !level.board.members.is_empty()) >= 4, "too few bridges");
        assert!(count(|level| !level.slots.is_empty()) >= 2, "too few slots");
        assert!(count(|level| level.best.is_some()) >= 1, "no win");
        assert!(count(|level| level.text.is_some()) >= 1, "no level was made");
    }
}
