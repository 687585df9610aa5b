use super::{Material, Vehicle};
use skewback_files::{At, Files, Map, Read, Report, Source, parse, record, words};
use skewback_physics::Vec2;
use skewback_rules as rules;
use std::rc::Rc;
use std::sync::Arc;

/// The ground goes on level for this many metres beyond each end of its line.
const GROUND_REACH: f64 = 2000.0;
/// Joints nearer than this could not be told apart by pointing.
const LEAST_SPACING: f64 = 0.05;
/// Where there is no water, a vehicle has fallen this far below its start and the lowest joint.
const FALL: f64 = 3.0;
const MOST_PARTS: usize = 2000;
const MOST_TRAFFIC: usize = 50;

words!(
    pub(crate) enum RockLook {
        Rock = "rock",
        Masonry = "masonry",
    }
);

record! {
    pub(crate) struct LevelFile as "Level file" {
        /// A language file translates it as `content-level-ID`.
        name: String,
        /// The task in one line. It is translated as `content-goal-ID`.
        goal: String = String::new(),
        /// Levels are listed by chapter, and within one by `order`.
        chapter: u32 = 99,
        /// Its place in the chapter.
        order: u32 = 0,
        /// A file under `biomes/`, which recolours the scene.
        biome: Option<At<String>>,
        /// The most that the bridge may cost.
        budget: u32,
        /// The cost that earns the second star. The budget if not given.
        par: Option<u32>,
        /// The third star needs the peak load under this share of strength, and nothing broken.
        target_load: f64 [0, 1] = 1.0,
        /// The materials on offer, by id.
        materials: At<Vec<At<String>>>,
        /// Where members may meet, as `[x, y]` in metres with y up. They are numbered from 0.
        joints: Vec<At<[f64; 2]>> [-1000, 1000],
        /// The numbers of the joints that cannot move.
        fixed: Vec<At<u32>>,
        /// Runs of joint numbers. A member between neighbours in a run is roadway.
        roads: Vec<Vec<At<u32>>>,
        /// The surface of the land from left to right. It goes on level beyond both ends.
        ground: At<Vec<[f64; 2]>> [-1000, 1000],
        /// Solid outlines besides the ground.
        rocks: Vec<Rock> = Vec::new(),
        /// The height of the river. A vehicle that drops below it has fallen.
        water: Option<f64> [-1000, 1000],
        /// The vehicles that must cross.
        traffic: At<Vec<Traffic>>,
        /// The test fails when a roadway joint drops further than this, in metres.
        sag_limit: Option<f64> [0.001, 1000],
        /// Seconds allowed.
        time_limit: f64 [1, 3600] = 60.0,
        /// In metres a second squared.
        gravity: f64 [0, 100] = 9.81,
        /// Bring gravity in gently while the bridge settles.
        ease_gravity: bool = true,
        /// Kilograms at each joint, besides its members' weight.
        joint_mass: f64 [0.1, 1e6] = 10.0,
        /// How quickly joints lose speed, per second.
        joint_damping: f64 [0, 100] = 0.5,
    }
}

record! {
    pub(crate) struct Rock as "Rock" {
        /// Its corners, in order.
        points: At<Vec<[f64; 2]>> [-1000, 1000],
        /// How it is drawn.
        look: RockLook = RockLook::Rock,
    }
}

record! {
    pub(crate) struct Traffic as "Traffic" {
        /// An id from `vehicles/`.
        vehicle: At<String>,
        /// The point on the road under its middle.
        start: [f64; 2] [-1000, 1000],
        /// The x of its flag.
        goal: f64 [-1000, 1000],
        /// Kilograms, in place of the vehicle's own.
        mass: Option<f64> [1, 1e6],
        /// Metres a second, in place of the vehicle's own.
        speed: Option<f64> [0.1, 100],
    }
}

#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) goal: String,
    pub(crate) chapter: u32,
    pub(crate) order: u32,
    pub(crate) biome: String,
    /// Its first ground line is the land, and the rest are the rocks.
    pub(crate) rules: Arc<rules::Level>,
    pub(crate) rock_looks: Vec<RockLook>,
    pub(crate) water: Option<f64>,
    /// One for each of the rules' traffic.
    pub(crate) vehicles: Vec<Rc<Vehicle>>,
}

impl Level {
    pub(super) fn load(
        id: &str,
        source: &Arc<Source>,
        files: &Files,
        materials: &Map<Material>,
        vehicles: &Map<Rc<Vehicle>>,
        report: &mut Report,
    ) -> Option<Self> {
        if source.text.trim().is_empty() {
            return report
                .fail(&source.start(), "this level file is empty; a level replaces the one of its name whole");
        }
        let file = LevelFile::read(&parse(source, report)?, report)?;
        file.check(report)?;
        let lower = |name: &At<String>| name.trim().to_lowercase();
        let biomes = || files.layered("biomes").map(|(name, _)| name);
        if let Some(biome) = file.biome.as_ref().filter(|biome| biomes().all(|known| known != lower(biome))) {
            report.unknown::<()>(&biome.span, "biome", biome, biomes());
        }
        let mut offered: Vec<rules::Material> = Vec::new();
        for name in file.materials.iter() {
            match materials.get(&lower(name)) {
                Some(_) if offered.iter().any(|known| known.id == lower(name)) => {
                    report.error(&name.span, "this material is listed twice")
                }
                Some(material) => offered.push(material.rules(&lower(name))),
                None => drop(report.unknown::<()>(&name.span, "material", name, materials.names())),
            }
        }
        let sent = Vec::from_iter(file.traffic.iter().filter_map(|traffic| {
            let name = &traffic.vehicle;
            Some((
                traffic,
                vehicles.get(&lower(name)).or_else(|| report.unknown(&name.span, "vehicle", name, vehicles.names()))?,
            ))
        }));
        Some(Self {
            id: id.to_owned(),
            rules: Arc::new(
                file.rules(offered, sent.iter().map(|(traffic, vehicle)| traffic.rules(vehicle)).collect()),
            ),
            vehicles: sent.iter().map(|&(_, vehicle)| vehicle.clone()).collect(),
            biome: file.biome.as_ref().map(lower).unwrap_or_default(),
            rock_looks: file.rocks.iter().map(|rock| rock.look).collect(),
            name: file.name,
            goal: file.goal,
            chapter: file.chapter,
            order: file.order,
            water: file.water,
        })
    }
}

impl LevelFile {
    /// Returns nothing where the level is too large to look at further.
    fn check(&self, report: &mut Report) -> Option<()> {
        let corners = self.ground.len() + self.rocks.iter().map(|rock| rock.points.len()).sum::<usize>();
        if self.joints.len().max(corners) > MOST_PARTS || self.traffic.len() > MOST_TRAFFIC {
            let span = self
                .joints
                .get(MOST_PARTS)
                .map_or(if corners > MOST_PARTS { &self.ground.span } else { &self.traffic.span }, |joint| &joint.span);
            return report.fail(
                span,
                format!(
                    "a level may have {MOST_PARTS} joints, {MOST_PARTS} corners of ground and {MOST_TRAFFIC} vehicles"
                ),
            );
        }
        for number in self
            .fixed
            .iter()
            .chain(self.roads.iter().flatten())
            .filter(|number| number.value as usize >= self.joints.len())
        {
            report.error(
                &number.span,
                format!("there is no joint {}; the {} joints are numbered from 0", number.value, self.joints.len()),
            );
        }
        for (index, joint) in self.joints.iter().enumerate() {
            let is_near =
                |other: &At<[f64; 2]>| (Vec2::from(other.value) - Vec2::from(joint.value)).length() < LEAST_SPACING;
            if let Some(twin) = self.joints[..index].iter().position(is_near) {
                report.error(&joint.span, format!("joint {index} is within {LEAST_SPACING} m of joint {twin}"));
            }
        }
        if !matches!(self.ground[..], [first, .., last] if first[0] < last[0]) {
            report.error(&self.ground.span, "the ground needs at least two points, running from left to right");
        }
        for rock in self.rocks.iter().filter(|rock| rock.points.len() < 3) {
            report.error(&rock.points.span, "a rock needs at least three corners");
        }
        for (span, what) in [
            (self.materials.is_empty().then_some(&self.materials.span), "material"),
            (self.traffic.is_empty().then_some(&self.traffic.span), "vehicle"),
        ] {
            span.into_iter().for_each(|span| report.error(span, format!("a level needs at least one {what}")));
        }
        Some(())
    }

    fn rules(&self, materials: Vec<rules::Material>, traffic: Vec<rules::Traffic>) -> rules::Level {
        let beyond = |end: Option<&[f64; 2]>, reach: f64| end.map(|&[x, y]| [x + reach, y]);
        let land = beyond(self.ground.first(), -GROUND_REACH)
            .into_iter()
            .chain(self.ground.iter().copied())
            .chain(beyond(self.ground.last(), GROUND_REACH));
        let rocks = self
            .rocks
            .iter()
            .map(|rock| rock.points.iter().chain(rock.points.first()).map(|&point| point.into()).collect());
        let heights = self.joints.iter().map(|joint| joint[1]).chain(traffic.iter().map(|traffic| traffic.start.y));
        let is_fixed = |index| self.fixed.iter().any(|number| number.value as usize == index);
        rules::Level {
            budget: self.budget,
            par: self.par.unwrap_or(self.budget),
            target_ratio: self.target_load,
            joints: self
                .joints
                .iter()
                .enumerate()
                .map(|(index, at)| rules::Joint { at: at.value.into(), fixed: is_fixed(index) })
                .collect(),
            roads: self.roads.iter().map(|road| road.iter().map(|number| number.value as usize).collect()).collect(),
            ground: [land.map(Vec2::from).collect()].into_iter().chain(rocks).collect(),
            gravity: self.gravity,
            ease_gravity: self.ease_gravity,
            joint_mass: self.joint_mass,
            joint_damping: self.joint_damping,
            sag_limit: self.sag_limit,
            time_limit: self.time_limit,
            fall_height: self.water.unwrap_or(heights.fold(f64::INFINITY, f64::min) - FALL),
            materials,
            traffic,
        }
    }
}

impl Traffic {
    fn rules(&self, Vehicle { spec, .. }: &Vehicle) -> rules::Traffic {
        rules::Traffic {
            start: self.start.into(),
            goal: self.goal,
            mass: self.mass.unwrap_or(spec.mass),
            speed: self.speed.unwrap_or(spec.speed),
            centre: spec.center.into(),
            hull: spec.hull.iter().map(|&corner| corner.into()).collect(),
            axles: spec.wheels.iter().map(|wheel| rules::Axle { x: wheel.x, radius: wheel.radius }).collect(),
            bounce: spec.bounce,
            pull: spec.pull,
        }
    }
}
