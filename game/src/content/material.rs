//! The materials that members are made of.

use super::library::BUILT_IN_RANK;
use super::names::{Named, normalize};
use skewback_files::{At, Data, Map, Read, Report, Table, Value, record, words};
use skewback_physics::{Blocked, Winch};
use skewback_rules::{self as rules, filled};

words!(
    /// The marks that are drawn along a member.
    pub(crate) enum Texture {
        Plain = "plain",
        Riveted = "riveted",
        Twisted = "twisted",
        Grained = "grained",
        Paved = "paved",
        Piston = "piston",
        Flanged = "flanged",
        Coiled = "coiled",
    }
);

words!(
    /// What a winch or a ram does when something is in its way, as it is written.
    pub(crate) enum BlockedWord {
        Force = "force",
        Snap = "snap",
        Stall = "stall",
    }
);

record! {
    /// What a material has if its members are blocks.
    pub(crate) struct StoneSpec as "Stone" {
        /// Of each block, in metres.
        thickness: f64 [0.05, 5],
        /// Between blocks.
        friction: f64 [0, 10] = 0.9,
        /// Newtons that break one of the two bonds in a joint, in pull and in shear. It is dry if
        /// not given.
        mortar: [f64; 2] [0, 1e9] = [0.0; 2],
        /// The stress that crushes it, in pascals. A joint that hinges bears half as much.
        strength: f64 [1e3, 1e12] = 1.5e6,
    }
}

record! {
    /// What a material has if its members are springs, which the player sets.
    pub(crate) struct SpringSpec as "Spring" {
        /// The greatest preload, as the share of its length by which that stretches or squeezes it.
        preload: f64 [0, 0.9] = 0.3,
        /// The greatest damping, in newtons for each metre a second. A fifth of it is usual.
        damper: f64 [0, 1e9] = 0.0,
    }
}

record! {
    /// One entry of a file under `materials/`.
    pub(crate) struct Material as "Material" {
        /// Shown on its button. A language file translates it as `content-material-ID`.
        name: String,
        /// What it is good for, in one line. It is translated as `content-about-ID`.
        about: String = String::new(),
        /// For each metre.
        price: f64 [0, 1e6],
        /// The longest member, in metres.
        longest: f64 [0.2, 1000],
        /// Young's modulus times the area, in newtons: force = `ea` × stretch / length.
        ea: f64 [1, 1e12],
        /// Young's modulus times the second moment of area. It buckles at π² × `ei` / length².
        ei: Option<f64> [1, 1e12],
        /// Newtons of pull that break it.
        tension_strength: f64 [1, 1e12],
        /// Newtons of push that break it. The same as in tension if not given.
        compression_strength: Option<f64> [1, 1e12],
        /// Newton metres of bending that break it, or that make a girder yield. If not given, the
        /// tension strength times 0.35 m, or times 2 √(`ei` / `ea`) for a slender bar that is no road.
        bending_strength: Option<f64> [1, 1e12],
        /// A girder: its members are welded where they meet, and bend by `ei`, which it must have.
        welds: bool = false,
        /// A foundation, which must also weld. Each member goes straight down from the level's
        /// `pile-head` to the ground, and is clamped there. So it is priced by depth.
        pile: bool = false,
        /// Kilograms for each metre.
        weight: f64 [0, 1e5] = 0.0,
        /// A cable pulls and goes slack, and never pushes.
        cable: bool = false,
        /// Vehicles drive on it.
        road: bool = false,
        /// Its members are blocks, mitred where they meet, and `ea` and its strengths go unused.
        stone: Option<StoneSpec>,
        /// Its members have a preload and a damper. It then has no `stroke`.
        spring: Option<SpringSpec>,
        /// Kilograms in a cubic metre. Under 1000 it floats.
        density: f64 [10, 30_000] = 7850.0,
        /// Square metres that each metre of it turns to wind and water, times its drag coefficient.
        drag: f64 [0, 100] = 0.0,
        /// The share by which it lengthens in a level's phases. A negative one hauls in.
        stroke: f64 [-0.9, 2] = 0.0,
        /// What it does when something is in its way: drag its load through, break, or wait.
        blocked: BlockedWord = BlockedWord::Stall,
        /// Metres between its true and its ordered length at which it is blocked.
        tolerance: f64 [0.001, 10] = 0.05,
        /// How thick it is drawn, in metres.
        width: f32 [0.01, 2],
        /// A theme token, or `"#rrggbb"`.
        color: At<String>,
        /// The marks along it.
        texture: Texture = Texture::Plain,
        /// An image that is repeated along it, as high as its `width`, in place of its texture. Its
        /// `currentColor` is the material's.
        image: Option<At<String>>,
        /// An id from `sounds/`, played when it breaks.
        sound: Option<At<String>>,
    }
}

/// The verbs of the first release, which no material may be named after. The list is closed: a
/// later verb gives way to a material of its name instead, so that it breaks nobody's mod.
const RESERVED: &str = "arc board board-folder boost brake cancel change chapter clear close \
    contrast copy copy-code cursor delete-slot erase erase-pointed film flip \
    forecast frames fullscreen inspector jump language level load load-best \
    load-slot magnify material mirror move next-level open pan paste-code pause \
    pedal pick player probe prompts quit redo reduced-motion replay rescue \
    review run safe-gauge save-replay save-slot scenery screenshot seek \
    select-all set show-folder site site-add site-move site-next-vehicle \
    site-remove site-set site-text site-toggle-material site-tool snap speed \
    step stop take-design tension theme thrust title toggle tool ui-scale undo \
    volume watch zoom";

const ADDED_SINCE_FIRST_RELEASE: [&str; 3] = ["girder", "spring", "pile"];
const REQUIRED_KEYS: [&str; 7] =
    ["name", "price", "longest", "ea", "tension-strength", "width", "color"];

/// The lightest that a stone may be, in kilograms for each metre.
const MIN_STONE_WEIGHT: f64 = 1.0;

/// Lets a mod's own material stand alone, where a later release has added one of the same id. It
/// would otherwise take on the built-in one's keys. A mod that only changes some still does.
pub(super) fn part_from_namesakes(merged: &mut Value) {
    let Data::Table(materials) = &mut merged.data else { return };
    let is_mods = |value: &Value| value.span.layer() > BUILT_IN_RANK;
    for (id, mut material) in std::mem::take(materials) {
        if ADDED_SINCE_FIRST_RELEASE.contains(&id.as_str())
            && let Data::Table(keys) = &mut material.data
            && REQUIRED_KEYS.iter().all(|key| keys.get(key).is_some_and(is_mods))
        {
            keep_what_mods_wrote(keys);
        }
        materials.insert(id, material);
    }
}

/// A merged table has the place of whoever wrote it first, so it is judged by what is in it.
fn keep_what_mods_wrote(keys: &mut Table) {
    for (key, mut value) in std::mem::take(keys) {
        let is_kept = match &mut value.data {
            Data::Table(inner) if value.span.layer() == BUILT_IN_RANK => {
                keep_what_mods_wrote(inner);
                inner.iter().next().is_some()
            }
            _ => value.span.layer() > BUILT_IN_RANK,
        };
        if is_kept {
            keys.insert(key, value);
        }
    }
}

/// Reads and checks a table of materials.
pub(super) fn load(written: &Value, report: &mut Report) -> Named<Material> {
    let mut materials = Map::<Material>::read(written, report).unwrap_or_default();
    for (id, material) in &mut materials.0 {
        material.color.value = normalize(&material.color);
        if let Some(image) = &mut material.image {
            image.value = normalize(image);
        }
        if material.stone.is_some() && material.weight < MIN_STONE_WEIGHT {
            let message = format!("a stone needs a `weight` of at least {MIN_STONE_WEIGHT}");
            report.error(&id.span, message);
        }
        if material.welds && (material.ei.is_none() || material.cable) {
            report
                .error(&id.span, "a material that `welds` needs an `ei`, and cannot be a `cable`");
        }
        if material.pile && (!material.welds || material.stroke != 0.0 || material.stone.is_some())
        {
            report.error(&id.span, "a `pile` needs `welds`, and can have no `stroke` or `stone`");
        }
        if material.spring.is_some() && material.stroke != 0.0 {
            report.error(&id.span, "a `spring` cannot have a `stroke`");
        }
        if !is_valid_id(id) {
            let message = format!(
                "`{}` cannot name a material: use letters, digits and hyphens, and not an \
                 action's name",
                id.value
            );
            report.error(&id.span, message);
        }
    }
    Named::new(materials)
}

/// A material's id is also the verb of the action that adds a member of it, as in `wood:0:1`.
fn is_valid_id(id: &str) -> bool {
    if id.contains('(') || RESERVED.split(' ').any(|verb| verb == id) {
        return false;
    }
    match format!("{id}:0:1").parse() {
        Ok(rules::Action::Add { material, .. }) => material == id,
        _ => false,
    }
}

impl Material {
    /// The material as the rules see it, with no limit on its stock.
    pub(super) fn to_rules(&self, id: &str) -> rules::Material {
        filled!(rules::Material {
            id: id.to_owned(),
            price: self.price,
            longest: self.longest,
            ea: self.ea,
            weight: self.weight,
            tension_strength: self.tension_strength,
            compression_strength: self.compression_strength.unwrap_or(self.tension_strength),
            bending_strength: self.bending_strength,
            welds: self.welds,
            is_pile: self.pile,
            cable: self.cable,
            road: self.road,
            stock: None,
            ei: self.ei,
            volume: self.weight / self.density,
            drag: self.drag,
            winch: self.winch().map(|winch| (winch, self.stroke)),
            spring: self.spring.as_ref().map(SpringSpec::to_rules),
            stone: self.stone.as_ref().map(StoneSpec::to_rules),
        })
    }

    /// Only a material with a stroke is a winch.
    fn winch(&self) -> Option<Winch> {
        if self.stroke == 0.0 {
            return None;
        }
        let blocked = match self.blocked {
            BlockedWord::Force => Blocked::Force,
            BlockedWord::Snap => Blocked::Snap,
            BlockedWord::Stall => Blocked::Stall,
        };
        Some(Winch { blocked, tolerance: self.tolerance })
    }
}

impl SpringSpec {
    fn to_rules(&self) -> rules::Spring {
        filled!(rules::Spring { preload: self.preload, damper: self.damper })
    }
}

impl StoneSpec {
    fn to_rules(&self) -> rules::Stone {
        filled!(rules::Stone {
            thickness: self.thickness,
            friction: self.friction,
            mortar: self.mortar,
            strength: Some(self.strength),
        })
    }
}
