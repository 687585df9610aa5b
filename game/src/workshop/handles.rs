//! The things in a level that can be taken hold of, moved, added and removed.

use super::Draft;
use crate::content::{Level, items};
use skewback_files::{Data, Value};
use skewback_physics::Vec2;

/// What can be added.
pub(crate) const KINDS: [&str; 10] =
    ["ground", "anchor", "joint", "water", "zone", "rock", "vehicle", "boat", "load", "block"];

#[derive(Clone, Debug)]
pub(crate) struct Handle {
    /// To the value that it moves.
    pub(crate) path: String,
    pub(crate) kind: &'static str,
    pub(crate) place: Vec2,
}

fn number(value: Option<&Value>) -> Option<f64> {
    if let Data::Number(number) = value?.data { Some(number) } else { None }
}

fn pair(value: Option<&Value>) -> Option<Vec2> {
    Some(Vec2::new(number(items(value).first())?, number(items(value).get(1))?))
}

fn written(length: f64) -> f64 {
    (length * 1e3).round() / 1e3 + 0.0
}

fn point(place: Vec2) -> String {
    format!("[{}, {}]", written(place.x), written(place.y))
}

fn square(middle: Vec2, half: f64) -> String {
    format!(
        "[{}]",
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| point(middle + Vec2::new(x, y) * half))
            .join(", ")
    )
}

/// The height of the land's top at an x.
fn land_at(level: &Level, x: f64) -> f64 {
    let spanning = level.rules.ground[0]
        .windows(2)
        .filter(|edge| edge[0].x < edge[1].x && (edge[0].x..=edge[1].x).contains(&x));
    spanning
        .map(|edge| edge[0].lerp(edge[1], (x - edge[0].x) / (edge[1].x - edge[0].x)).y)
        .reduce(f64::max)
        .unwrap_or_default()
}

/// Where two lie on one another, the earlier is the one to take.
pub(crate) fn handles(level: &Level) -> Vec<Handle> {
    let (file, water, mut all) = (&level.definition.level, level.rules.climate.water, Vec::new());
    let mut add = |kind, path: String, place: Option<Vec2>| {
        all.extend(place.map(|place| Handle { path, kind, place }))
    };
    let list = |key: &'static str| items(file.get(key)).iter().enumerate();
    for (kind, key) in [("anchor", "anchors"), ("joint", "joints"), ("ground", "ground")] {
        list(key).for_each(|(index, item)| add(kind, format!("{key}/{index}"), pair(Some(item))));
    }
    for (kind, key, inner) in [
        ("zone", "no-build", None),
        ("rock", "rocks", Some("points")),
        ("block", "blocks", Some("points")),
    ] {
        for (index, item) in list(key) {
            let path =
                inner.map_or(format!("{key}/{index}"), |inner| format!("{key}/{index}/{inner}"));
            let corners =
                items(inner.map_or(Some(item), |inner| item.get(inner))).iter().enumerate();
            corners.for_each(|(corner, value)| {
                add(kind, format!("{path}/{corner}"), pair(Some(value)))
            });
        }
    }
    for (index, item) in list("traffic") {
        add("vehicle", format!("traffic/{index}/start"), pair(item.get("start")));
        add(
            "goal",
            format!("traffic/{index}/goal"),
            number(item.get("goal")).map(|x| Vec2::new(x, land_at(level, x))),
        );
    }
    list("boats").for_each(|(index, item)| {
        add(
            "boat",
            format!("boats/{index}/x"),
            number(item.get("x")).zip(water).map(|(x, y)| Vec2::new(x, y)),
        )
    });
    list("loads").for_each(|(index, item)| {
        add("load", format!("loads/{index}/place"), pair(item.get("place")))
    });
    let first = pair(items(file.get("ground")).first()).unwrap_or_default();
    add("water", "water".to_owned(), water.map(|y| Vec2::new(first.x - 1.0, y)));
    all
}

impl Handle {
    /// The path to the whole thing that it is a part of.
    pub(crate) fn owner(&self) -> String {
        Vec::from_iter(self.path.split('/').take(2)).join("/")
    }

    /// One of that thing's own keys.
    pub(crate) fn value<'a>(&self, level: &'a Level, key: &str) -> Option<&'a Value> {
        let mut steps = self.path.split('/');
        items(level.definition.level.get(steps.next()?))
            .get(steps.next()?.parse::<usize>().ok()?)?
            .get(key)
    }

    pub(crate) fn number(&self, level: &Level, key: &str) -> f64 {
        number(self.value(level, key))
            .or(pair(self.value(level, key)).map(Vec2::length))
            .unwrap_or_default()
    }

    pub(crate) fn move_to(&self, draft: &mut Draft, level: &Level, to: Vec2) -> Option<()> {
        let value = match self.kind {
            "goal" | "boat" => written(to.x).to_string(),
            "water" => written(to.y).to_string(),
            "vehicle" => point(Vec2::new(to.x, land_at(level, to.x))),
            _ => point(to),
        };
        // An anchor and the corner of ground that it is set in go together.
        let joined = handles(level).into_iter().filter(|other| {
            self.kind == "anchor" && other.kind == "ground" && other.place == self.place
        });
        joined
            .map(|other| other.path)
            .chain([self.path.clone()])
            .try_for_each(|path| draft.set(&path, &value))
    }

    pub(crate) fn remove(&self, draft: &mut Draft) -> Option<()> {
        if let ("anchor" | "joint", Some(index)) =
            (self.kind, self.path.rsplit('/').next().and_then(|index| index.parse::<i64>().ok()))
        {
            let gone = index + if self.kind == "anchor" { draft.count("joints") as i64 } else { 0 };
            draft.renumber_joints(&|number| {
                (number != gone).then_some(number - i64::from(number > gone))
            });
        }
        draft.remove(&self.owner())
    }

    /// Returns the path of the new thing's first handle. `vehicle` is the id to give a vehicle or a boat.
    pub(crate) fn add(
        draft: &mut Draft,
        level: &Level,
        kind: &str,
        at: Vec2,
        vehicle: &str,
    ) -> Option<String> {
        let (ground, vehicle) = (&level.rules.ground[0], toml::Value::from(vehicle));
        let (list, value, part) = match kind {
            "water" => {
                return draft.set("water", &written(at.y).to_string()).map(|()| kind.to_owned());
            }
            "ground" => {
                let distance =
                    |edge: &usize| at.distance_to_segment(ground[*edge], ground[edge + 1]);
                let index =
                    (0..ground.len() - 1).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
                return draft
                    .insert("ground", index, &point(at))
                    .map(|()| format!("ground/{index}"));
            }
            "anchor" => ("anchors", point(at), ""),
            "joint" => {
                let count = draft.count("joints") as i64;
                draft.set("free-joints", &level.rules.free.to_string())?;
                draft.renumber_joints(&|number| Some(number + i64::from(number >= count)));
                ("joints", point(at), "")
            }
            "zone" => ("no-build", square(at, 1.0), "/0"),
            "rock" => ("rocks", format!("{{ points = {} }}", square(at, 1.0)), "/points/0"),
            "block" => {
                ("blocks", format!("{{ points = {}, drop = 1 }}", square(at, 0.5)), "/points/0")
            }
            "vehicle" => {
                let (start, goal) = (
                    point(Vec2::new(at.x, land_at(level, at.x))),
                    written(ground[1].x + ground[ground.len() - 2].x - at.x),
                );
                (
                    "traffic",
                    format!("{{ vehicle = {vehicle}, start = {start}, goal = {goal} }}"),
                    "/start",
                )
            }
            "boat" => {
                ("boats", format!("{{ vehicle = {vehicle}, x = {}, at = 3 }}", written(at.x)), "/x")
            }
            "load" => {
                ("loads", format!("{{ place = {}, force = [0, -20000] }}", point(at)), "/place")
            }
            _ => return None,
        };
        let count = draft.count(list);
        draft.insert(list, count, &value).map(|()| format!("{list}/{count}{part}"))
    }
}
