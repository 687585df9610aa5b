//! A bridge as it is kept: its members, and where the joints that they name by number stood.

use super::progress::key_of;
use crate::content;
use serde::{Deserialize, Serialize};
use skewback_physics::Vec2;
use skewback_rules::{Action, Design, End, JointMap, Level, Outcome, Settings};
use std::sync::Arc;

type Members = Vec<(String, [End; 2])>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct StoredDesign {
    members: Arc<Members>,
    /// The places of the level's joints, in order. Format 1 did not keep them.
    joints: Option<Arc<[End]>>,
    /// The first word in the file that meant nothing.
    unread: Option<String>,
    /// How its last test ended, if it is in a slot and has had one.
    pub(crate) tested: Option<Tested>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tested {
    /// The level's fingerprint and the version of the rules. Under any others it says nothing.
    pub(super) on: String,
    pub(crate) crossed: bool,
    pub(crate) stars: u8,
}

impl Tested {
    pub(crate) fn of(outcome: &Outcome, level: &content::Level) -> Self {
        Self {
            on: key_of(level.fingerprint()),
            crossed: outcome.crossed,
            stars: outcome.stars(&level.rules),
        }
    }

    pub(crate) fn holds_on(&self, level: &content::Level) -> bool {
        self.on == key_of(level.fingerprint())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Written {
    /// A `load` action alone.
    Unplaced(String),
    Placed {
        members: String,
        joints: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tested: Option<Tested>,
    },
}

impl StoredDesign {
    pub(crate) fn of(design: &Design, level: &Level) -> Self {
        Self::listing(design.listed(), level)
    }

    pub(crate) fn listing(members: Members, level: &Level) -> Self {
        Self {
            members: Arc::new(members),
            joints: Some(places_of_joints(level)),
            unread: None,
            tested: None,
        }
    }

    /// Its members on a level whose joints may have been moved, added to or taken away since.
    pub(crate) fn members_on(&self, level: &Level) -> Members {
        let mut members = Members::clone(&self.members);
        if let Some(joints) = &self.joints {
            let places: Vec<Vec2> = joints.iter().filter_map(|&joint| level.place(joint)).collect();
            let map = JointMap::between(&places, level);
            for (_, ends) in &mut members {
                *ends = ends.map(|end| map.end(end));
            }
        }
        members
    }

    pub(crate) fn member_count(&self) -> usize {
        self.members.len()
    }

    /// At the level's prices, whether or not all of it still fits there.
    pub(crate) fn cost_on(&self, level: &Level) -> f64 {
        let mut cost = 0.0;
        for (material, ends) in self.members_on(level) {
            if let Ok((id, _)) = Settings::split(&material)
                && let Some(material) = level.material(id)
                && let Some([a, b]) = level.places(ends)
            {
                cost += material.price * (b - a).length();
            }
        }
        cost.round()
    }

    /// More bytes than it takes in a file.
    pub(super) fn size_bound(&self) -> usize {
        // A place is two numbers of up to 11 letters, with a comma and a separator.
        const PLACE: usize = 24;
        const TESTED: usize = 100;
        let members = self.members.iter().map(|(material, _)| material.len() + 1 + 2 * PLACE);
        TESTED
            + members.sum::<usize>()
            + PLACE * self.joints.as_ref().map_or(0, |joints| joints.len())
    }

    /// Ties a design from format 1 to the level as it now is, which is all that it can have meant.
    pub(super) fn place_on(&mut self, level: &Level) {
        if self.joints.is_none() && !self.members.is_empty() {
            self.joints = Some(places_of_joints(level));
        }
    }

    /// Whether they are one bridge, whatever is known of its tests.
    pub(super) fn is_same_bridge(&self, other: &Self) -> bool {
        self.members == other.members && self.joints == other.joints
    }

    pub(super) fn has_members_of(&self, other: &Self) -> bool {
        self.members == other.members
    }

    /// Takes the first word that could not be read, leaving the rest as a sound design.
    pub(super) fn take_unread(&mut self) -> Option<String> {
        self.unread.take()
    }

    fn note_unread(&mut self, word: &str) {
        self.unread.get_or_insert_with(|| word.to_owned());
    }
}

fn places_of_joints(level: &Level) -> Arc<[End]> {
    level.joints.iter().map(|joint| End::at(joint.at)).collect()
}

impl From<Written> for StoredDesign {
    fn from(written: Written) -> Self {
        let (members, joints, tested) = match written {
            Written::Unplaced(members) => (members, None, None),
            Written::Placed { members, joints, tested } => (members, Some(joints), tested),
        };
        let mut design = Self { tested, ..Self::default() };
        let mut read = Members::new();
        for word in members.trim().trim_start_matches("load:").split_whitespace() {
            match word.parse() {
                Ok(Action::Add { material, ends }) => read.push((material, ends)),
                _ => design.note_unread(word),
            }
        }
        design.members = Arc::new(read);
        if let Some(joints) = joints {
            design.joints = joints.split_whitespace().map(parse_place).collect();
            if design.joints.is_none() {
                design.note_unread("joints");
            }
        }
        design
    }
}

fn parse_place(word: &str) -> Option<End> {
    word.parse().ok().filter(|end| matches!(end, End::Point(_)))
}

impl From<StoredDesign> for Written {
    fn from(design: StoredDesign) -> Self {
        let members = Action::Load(Arc::unwrap_or_clone(design.members)).to_string();
        let Some(joints) = design.joints else { return Self::Unplaced(members) };
        let places: Vec<String> = joints.iter().map(End::to_string).collect();
        Self::Placed { members, joints: places.join(" "), tested: design.tested }
    }
}
