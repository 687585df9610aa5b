//! The things in a level that can be taken hold of, moved, added and removed.

use super::draft::{Draft, EditError, quoted};
use super::property::Property;
use crate::content::{Level, items};
use skewback_files::{Data, Value};
use skewback_physics::Vec2;

/// What a handle belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Ground,
    Anchor,
    Joint,
    Water,
    Zone,
    Rock,
    Vehicle,
    Boat,
    Load,
    Block,
    Aircraft,
    Checkpoint,
    /// A vehicle's flag, which comes with it.
    Goal,
}

impl Kind {
    const ADDABLE: [Self; 12] = [
        Self::Ground,
        Self::Anchor,
        Self::Joint,
        Self::Water,
        Self::Zone,
        Self::Rock,
        Self::Vehicle,
        Self::Boat,
        Self::Load,
        Self::Block,
        Self::Aircraft,
        Self::Checkpoint,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Anchor => "anchor",
            Self::Joint => "joint",
            Self::Water => "water",
            Self::Zone => "zone",
            Self::Rock => "rock",
            Self::Vehicle => "vehicle",
            Self::Boat => "boat",
            Self::Load => "load",
            Self::Block => "block",
            Self::Aircraft => "aircraft",
            Self::Checkpoint => "checkpoint",
            Self::Goal => "goal",
        }
    }

    /// The kind of this name, if it can be added by itself.
    pub(super) fn addable(name: &str) -> Option<Self> {
        Self::ADDABLE.into_iter().find(|kind| kind.name() == name)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Handle {
    /// To the value that it moves.
    pub(super) path: String,
    pub(super) kind: Kind,
    pub(super) place: Vec2,
}

/// All of a level's handles. Where two lie on one another, the earlier is the one to take.
pub(super) fn handles(level: &Level) -> Vec<Handle> {
    let file = &level.definition.level;
    let water = level.rules.climate.water;
    let list = |key: &str| items(file.get(key)).iter().enumerate();
    let mut all = Vec::new();
    let mut add = |kind, path, place: Option<Vec2>| {
        all.extend(place.map(|place| Handle { path, kind, place }))
    };

    for (kind, key) in
        [(Kind::Anchor, "anchors"), (Kind::Joint, "joints"), (Kind::Ground, "ground")]
    {
        for (index, point) in list(key) {
            add(kind, format!("{key}/{index}"), pair(Some(point)));
        }
    }
    for (index, zone) in list("no-build") {
        for (corner, point) in items(Some(zone)).iter().enumerate() {
            add(Kind::Zone, format!("no-build/{index}/{corner}"), pair(Some(point)));
        }
    }
    for (kind, key) in [(Kind::Rock, "rocks"), (Kind::Block, "blocks")] {
        for (index, solid) in list(key) {
            for (corner, point) in items(solid.get("points")).iter().enumerate() {
                add(kind, format!("{key}/{index}/points/{corner}"), pair(Some(point)));
            }
        }
    }
    for (index, traffic) in list("traffic") {
        let flag = level.rules.traffic.get(index).map(|traffic| level.rules.flag(traffic));
        add(Kind::Vehicle, format!("traffic/{index}/start"), pair(traffic.get("start")));
        add(Kind::Goal, format!("traffic/{index}/goal"), flag);
        for (number, checkpoint) in items(traffic.get("checkpoints")).iter().enumerate() {
            let path = format!("traffic/{index}/checkpoints/{number}/place");
            add(Kind::Checkpoint, path, pair(checkpoint.get("place")));
        }
    }
    for (index, boat) in list("boats") {
        let place = number(boat.get("x")).zip(water).map(|(x, y)| Vec2::new(x, y));
        add(Kind::Boat, format!("boats/{index}/x"), place);
    }
    for (index, aircraft) in list("aircraft") {
        add(Kind::Aircraft, format!("aircraft/{index}/place"), pair(aircraft.get("place")));
    }
    for (index, load) in list("loads") {
        add(Kind::Load, format!("loads/{index}/place"), pair(load.get("place")));
    }
    let bank = pair(items(file.get("ground")).first()).unwrap_or_default();
    add(Kind::Water, "water".to_owned(), water.map(|y| Vec2::new(bank.x - 1.0, y)));
    all
}

impl Handle {
    /// The path to the whole thing that it is a part of.
    pub(super) fn owner(&self) -> String {
        let steps = if self.kind == Kind::Checkpoint { 4 } else { 2 };
        self.path.split('/').take(steps).collect::<Vec<_>>().join("/")
    }

    /// One of that thing's own keys.
    pub(super) fn value<'a>(&self, level: &'a Level, key: &str) -> Option<&'a Value> {
        Property::at(&self.owner(), level)?.value?.get(key)
    }

    /// The same as a number. Of a pair, it is the length.
    pub(super) fn number(&self, level: &Level, key: &str) -> f64 {
        let value = self.value(level, key);
        number(value).or(pair(value).map(Vec2::length)).unwrap_or_default()
    }

    pub(super) fn move_to(
        &self,
        to: Vec2,
        draft: &mut Draft,
        level: &Level,
    ) -> Result<(), EditError> {
        let value = match self.kind {
            Kind::Goal | Kind::Boat => metres(to.x),
            Kind::Water => metres(to.y),
            Kind::Vehicle if is_near_land(level, to) => point(on_land(level, to.x)),
            _ => point(to),
        };
        if self.kind == Kind::Goal
            && (!is_near_land(level, to) || self.value(level, "goal-height").is_some())
        {
            draft.set(&format!("{}/goal-height", self.owner()), &metres(to.y))?;
        }
        // An anchor and the corner of ground that it is set in go together.
        if self.kind == Kind::Anchor {
            for other in handles(level) {
                if other.kind == Kind::Ground && other.place == self.place {
                    draft.set(&other.path, &value)?;
                }
            }
        }
        draft.set(&self.path, &value)
    }

    pub(super) fn remove(&self, draft: &mut Draft) -> Result<(), EditError> {
        // A level's `joints` are numbered first, and then its `anchors`.
        let joint = match (self.kind, self.index()) {
            (Kind::Joint, Some(index)) => Some(index as i64),
            (Kind::Anchor, Some(index)) => Some((draft.count("joints") + index) as i64),
            _ => None,
        };
        if let Some(gone) = joint {
            draft.renumber_joints(&|number| match number.cmp(&gone) {
                std::cmp::Ordering::Less => Some(number),
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => Some(number - 1),
            });
        }
        draft.remove(&self.owner())
    }

    /// The place of its owner in that thing's list.
    fn index(&self) -> Option<usize> {
        self.path.split('/').nth(1)?.parse().ok()
    }
}

/// Returns the path of the new thing's first handle. `vehicle` is the id for a vehicle or a boat.
pub(super) fn add(
    kind: Kind,
    at: Vec2,
    vehicle: &str,
    draft: &mut Draft,
    level: &Level,
) -> Result<String, EditError> {
    let ground = &level.rules.ground[0];
    let vehicle = quoted(vehicle);
    match kind {
        Kind::Water => {
            draft.set("water", &metres(at.y))?;
            Ok("water".to_owned())
        }
        Kind::Ground => {
            let distance = |edge: &usize| at.distance_to_segment(ground[*edge], ground[edge + 1]);
            let nearest = (0..ground.len() - 1).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let index = nearest.ok_or(EditError::NoChange)?;
            draft.insert("ground", index, &point(at))?;
            Ok(format!("ground/{index}"))
        }
        Kind::Anchor => append(draft, "anchors", &point(at)),
        Kind::Joint => {
            let new = draft.count("joints") as i64;
            // Having joints changes what this key means by default.
            draft.set("free-joints", &level.rules.free.to_string())?;
            draft.renumber_joints(&|number| Some(if number < new { number } else { number + 1 }));
            append(draft, "joints", &point(at))
        }
        Kind::Zone => Ok(append(draft, "no-build", &square(at, 1.0))? + "/0"),
        Kind::Rock => {
            let rock = format!("{{ points = {} }}", square(at, 1.0));
            Ok(append(draft, "rocks", &rock)? + "/points/0")
        }
        Kind::Block => {
            let block = format!("{{ points = {}, drop = 1 }}", square(at, 0.5));
            Ok(append(draft, "blocks", &block)? + "/points/0")
        }
        Kind::Vehicle => {
            let start = point(on_land(level, at.x));
            // As far beyond the one bank as it starts before the other.
            let goal = metres(ground[1].x + ground[ground.len() - 2].x - at.x);
            let traffic = format!("{{ vehicle = {vehicle}, start = {start}, goal = {goal} }}");
            Ok(append(draft, "traffic", &traffic)? + "/start")
        }
        Kind::Boat => {
            let boat = format!("{{ vehicle = {vehicle}, x = {}, at = 3 }}", metres(at.x));
            Ok(append(draft, "boats", &boat)? + "/x")
        }
        Kind::Load => {
            let load = format!("{{ place = {}, force = [0, -20000] }}", point(at));
            Ok(append(draft, "loads", &load)? + "/place")
        }
        Kind::Aircraft => {
            let aircraft = format!("{{ vehicle = {vehicle}, place = {}, at = 3 }}", point(at));
            Ok(append(draft, "aircraft", &aircraft)? + "/place")
        }
        Kind::Goal | Kind::Checkpoint => Err(EditError::NoChange),
    }
}

/// Adds one to the end of the route of the vehicle at this path, and returns its handle's path.
pub(super) fn add_checkpoint(
    vehicle: &str,
    at: Vec2,
    draft: &mut Draft,
) -> Result<String, EditError> {
    let checkpoint = format!("{{ place = {} }}", point(at));
    Ok(append(draft, &format!("{vehicle}/checkpoints"), &checkpoint)? + "/place")
}

/// Returns the new item's path.
fn append(draft: &mut Draft, list: &str, value: &str) -> Result<String, EditError> {
    let index = draft.count(list);
    draft.insert(list, index, value)?;
    Ok(format!("{list}/{index}"))
}

/// Something that is put down well over the land is meant for a road or a rock there.
fn is_near_land(level: &Level, place: Vec2) -> bool {
    place.y - on_land(level, place.x).y < 1.5
}

/// The top of the land at an x.
fn on_land(level: &Level, x: f64) -> Vec2 {
    let edges = level.rules.ground[0].array_windows();
    let spanning = edges.filter(|[a, b]| a.x < b.x && (a.x..=b.x).contains(&x));
    let heights = spanning.map(|&[a, b]| a.lerp(b, (x - a.x) / (b.x - a.x)).y);
    Vec2::new(x, heights.reduce(f64::max).unwrap_or_default())
}

fn number(value: Option<&Value>) -> Option<f64> {
    match value?.data {
        Data::Number(number) => Some(number),
        _ => None,
    }
}

fn pair(value: Option<&Value>) -> Option<Vec2> {
    let numbers = items(value);
    Some(Vec2::new(number(numbers.first())?, number(numbers.get(1))?))
}

/// To the millimetre. Adding zero keeps a zero from being written with a minus.
fn metres(length: f64) -> String {
    ((length * 1e3).round() / 1e3 + 0.0).to_string()
}

pub(super) fn point(place: Vec2) -> String {
    format!("[{}, {}]", metres(place.x), metres(place.y))
}

pub(super) fn square(middle: Vec2, half_side: f64) -> String {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let points = corners.map(|(x, y)| point(middle + Vec2::new(x, y) * half_side));
    format!("[{}]", points.join(", "))
}
