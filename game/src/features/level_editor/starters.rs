//! What a new record or item begins as, and the ids that a key can be stepped through.

use super::draft::quoted;
use super::handles::{Kind, point, square};
use super::property::Property;
use crate::content::items;
use crate::features::common::Context;
use skewback_files::{Field, Shape};
use skewback_physics::Vec2;

/// TOML for one more item of a list, or for a record that is not there. It loads as it stands.
pub(super) fn starter(property: &Property, cx: &Context) -> String {
    let count = items(property.value).len();
    // Each stands apart from the one before, since joints must.
    let place = middle(cx) + Vec2::new(count as f64, 0.0);
    let starter = Starter { list: &property.field.key, count, place, cx };
    match &property.field.shape {
        Shape::List(item) => {
            starter.value(&Field { shape: Shape::clone(item), ..property.field.clone() })
        }
        _ => starter.value(&property.field),
    }
}

struct Starter<'a> {
    /// The key that is being added to.
    list: &'a str,
    /// How many items it has.
    count: usize,
    place: Vec2,
    cx: &'a Context<'a>,
}

impl Starter<'_> {
    fn value(&self, field: &Field) -> String {
        let rules = &self.cx.level.rules;
        match (self.list, field.key.as_str(), &field.shape) {
            (_, _, Shape::Record(_, fields)) => {
                let required = fields().into_iter().filter(|field| field.required);
                let keys: Vec<String> = required
                    .map(|field| format!("{} = {}", field.key, self.value(&field)))
                    .collect();
                if keys.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", keys.join(", ")) }
            }
            ("phases", "at", _) => {
                rules.phases.last().map_or(0.5, |last| last.end() + 2.0).to_string()
            }
            ("phases", "seconds", _) => "3".to_owned(),
            ("phases", "stroke", _) => ((self.count + 1) % 2).to_string(),
            ("arches", "span", _) => "6".to_owned(),
            ("ground", ..) => {
                point(rules.ground[0][rules.ground[0].len() - 2] + Vec2::new(1.0, 0.0))
            }
            ("traffic", "start", _) => {
                point(rules.ground[0][1] - Vec2::new(3.0 + 4.0 * self.count as f64, 0.0))
            }
            ("traffic", "goal", _) => {
                (rules.ground[0][rules.ground[0].len() - 2].x + 3.0).to_string()
            }
            (_, "x", _) => self.place.x.to_string(),
            (_, "force", _) => "[0, -20000]".to_owned(),
            (_, "when", _) => quoted("result.broken == 0"),
            (_, "id", _) => quoted(&self.free_challenge_id()),
            (_, key, Shape::Text(_)) => {
                quoted(ids_for(self.list, key, self.cx).first().unwrap_or(&""))
            }
            (_, _, Shape::Words(words)) => quoted(words[0]),
            (_, _, Shape::Bool) => "false".to_owned(),
            (_, _, Shape::Pair(_)) => point(self.place),
            (_, _, Shape::List(item)) if matches!(**item, Shape::Pair(_)) => {
                square(self.place, 1.0)
            }
            (_, _, Shape::List(_)) => "[]".to_owned(),
            _ => field
                .range
                .as_ref()
                .map_or(1.0, |range| 1.0_f64.clamp(*range.start(), *range.end()))
                .to_string(),
        }
    }

    fn free_challenge_id(&self) -> String {
        let is_free =
            |id: &String| self.cx.level.challenges.iter().all(|known| known.id.value != *id);
        (1..).map(|number| format!("challenge-{number}")).find(is_free).unwrap_or_default()
    }
}

/// A metre over the middle of the ground, on the grid.
fn middle(cx: &Context) -> Vec2 {
    let land = &cx.level.rules.ground[0];
    cx.on_grid(land[1].lerp(land[land.len() - 2], 0.5) + Vec2::new(0.0, 1.0))
}

/// The words or the ids that a property can be, if there are only so many.
pub(super) fn choices<'a>(property: &Property, cx: &Context<'a>) -> Vec<&'a str> {
    match &property.field.shape {
        Shape::Words(words) => words.clone(),
        Shape::Text(_) => {
            ids_for(property.path.split('/').next().unwrap_or_default(), &property.field.key, cx)
        }
        _ => Vec::new(),
    }
}

/// `list` is the level's own key that holds this one.
fn ids_for<'a>(list: &str, key: &str, cx: &Context<'a>) -> Vec<&'a str> {
    let definitions = &cx.content.definitions;
    match (list, key) {
        ("boats", "vehicle") => fleet(Kind::Boat, cx),
        ("aircraft", "vehicle") => fleet(Kind::Aircraft, cx),
        (_, "vehicle") => fleet(Kind::Vehicle, cx),
        (_, "material" | "materials") => {
            let bars = cx.level.materials.0.iter().filter(|(_, material)| material.stone.is_none());
            bars.map(|(id, _)| id.as_str()).collect()
        }
        (_, "biome") => definitions.biomes.iter().flatten().map(String::as_str).collect(),
        (_, "sound") => cx.content.sounds.keys().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

/// The ids of the boats, of the aircraft, or else of what has wheels. A trailer cannot go by itself.
pub(super) fn fleet<'a>(kind: Kind, cx: &Context<'a>) -> Vec<&'a str> {
    let all = &cx.content.definitions.vehicles.0;
    let tows = all.iter().filter_map(|(_, vehicle)| vehicle.spec.tow.as_ref());
    let trailers: Vec<&str> = tows.map(|tow| tow.vehicle.value.as_str()).collect();
    let mut ids = Vec::new();
    for (id, vehicle) in all {
        let has_wheels = !vehicle.spec.wheels.is_empty();
        let is_wanted = match kind {
            Kind::Boat => !has_wheels && !vehicle.spec.flies,
            Kind::Aircraft => !has_wheels && vehicle.spec.flies,
            _ => has_wheels,
        };
        if is_wanted && !trailers.contains(&id.as_str()) {
            ids.push(id.value.as_str());
        }
    }
    ids
}
