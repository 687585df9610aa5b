//! Turns the parts of a level file into those of the rules.

use super::Rock;
use super::file::{self, BlockLook, LevelFile};
use crate::content::names::{Named, look_up, normalize};
use crate::content::vehicle::Train;
use crate::content::{Material, Vehicle, outline};
use skewback_files::{At, Report};
use skewback_physics::Vec2;
use skewback_rules::{self as rules, filled};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The ground goes on level for this many metres beyond each end of its line.
const GROUND_REACH: f64 = 2000.0;
/// With no water, a vehicle has fallen once it is this many metres below every route and joint.
const FALL_DEPTH: f64 = 3.0;

/// Things as the rules see them, and at the same indices, how they look.
pub(super) struct WithLooks<Thing, Look> {
    /// What the rules are given.
    pub(super) rules: Vec<Thing>,
    /// What the scene is given.
    pub(super) looks: Vec<Look>,
}

impl<Thing, Look> WithLooks<Thing, Look> {
    fn new() -> Self {
        Self { rules: Vec::new(), looks: Vec::new() }
    }

    fn push(&mut self, thing: Thing, look: Look) {
        self.rules.push(thing);
        self.looks.push(look);
    }
}

impl LevelFile {
    /// The rules but for their materials, fixtures, traffic, boats and blocks.
    pub(super) fn base_rules(&self, rocks: &[Rock]) -> rules::Level {
        filled!(rules::Level {
            budget: self.budget,
            forbids_overspending: !self.overspend,
            par: self.par.unwrap_or(self.budget),
            target_ratio: self.target_load,
            joints: self.convert_joints(),
            free: self.free_joints.unwrap_or(self.joints.is_empty()),
            zones: self.no_build.iter().map(|zone| outline(zone)).collect(),
            roads: self.roads.iter().map(|road| joint_indices(road)).collect(),
            ground: self.ground_lines(rocks),
            loads: self.loads.iter().map(file::Load::to_rules).collect(),
            phases: self.phases.iter().map(|phase| phase.to_rules()).collect(),
            tries_machines: self.sandbox,
            climate: self.climate(),
            gravity: self.gravity,
            ease_gravity: self.ease_gravity,
            joint_mass: self.joint_mass,
            joint_damping: self.joint_damping,
            sag_limit: self.sag_limit,
            duration: self.duration,
            time_limit: self.time_limit,
            fall_height: self.fall_height(),
            pile_head: self.pile_head.unwrap_or_else(|| self.fall_height()),
        })
    }

    /// The `joints` and then the `anchors`, which is the order that numbers them.
    pub(super) fn all_joints(&self) -> impl Iterator<Item = &At<[f64; 2]>> {
        self.joints.iter().chain(&self.anchors)
    }

    fn convert_joints(&self) -> Vec<rules::Joint> {
        let fixed = BTreeSet::from_iter(joint_indices(&self.fixed));
        let latches = BTreeSet::from_iter(joint_indices(&self.latches));
        let mut joints = Vec::new();
        for (index, place) in self.all_joints().enumerate() {
            let is_anchor = index >= self.joints.len();
            joints.push(filled!(rules::Joint {
                at: place.value.into(),
                fixed: is_anchor || fixed.contains(&index),
                latch: latches.contains(&index),
            }));
        }
        for support in &self.supports {
            for index in joint_indices(&support.joints) {
                let joint = &mut joints[index];
                joint.thrust_limit = support.thrust.or(joint.thrust_limit);
                joint.clamped |= support.clamped;
                joint.roller |= support.roller;
            }
        }
        joints
    }

    /// The land from left to right, and then each solid rock.
    fn ground_lines(&self, rocks: &[Rock]) -> Vec<Vec<Vec2>> {
        let mut land = Vec::new();
        if let Some(&[x, y]) = self.ground.first() {
            land.push(Vec2::new(x - GROUND_REACH, y));
        }
        land.extend(self.ground.iter().map(|&point| Vec2::from(point)));
        if let Some(&[x, y]) = self.ground.last() {
            land.push(Vec2::new(x + GROUND_REACH, y));
        }
        let mut lines = vec![land];
        lines.extend(rocks.iter().filter(|rock| rock.solid).map(|rock| rock.line.clone()));
        lines
    }

    fn climate(&self) -> rules::Climate {
        filled!(rules::Climate {
            seed: self.seed,
            water: self.water,
            flood: self.flood.as_deref().map(file::Flood::to_rules),
            wind: self.wind.as_ref().map(file::Wind::to_rules),
            quake: self.quake.as_ref().map(file::Quake::to_rules),
        })
    }

    /// The height in metres below which a vehicle has fallen.
    fn fall_height(&self) -> f64 {
        if let Some(water) = self.water {
            return water;
        }
        let joints = self.all_joints().map(|joint| joint.value);
        let starts = self.traffic.iter().map(|traffic| traffic.start);
        let checkpoints = self.traffic.iter().flat_map(|traffic| &traffic.checkpoints);
        let places = joints.chain(starts).chain(checkpoints.map(|checkpoint| checkpoint.place));
        let goals = self.traffic.iter().filter_map(|traffic| traffic.goal_height);
        let lowest = places.map(|[_, y]| y).chain(goals).reduce(f64::min);
        lowest.unwrap_or_default() - FALL_DEPTH
    }

    /// The materials that the player may build with, each with its stock.
    pub(super) fn offered_materials(
        &self,
        materials: &Named<Material>,
        report: &mut Report,
    ) -> Vec<rules::Material> {
        let mut offered: Vec<rules::Material> = Vec::new();
        let mut listed = BTreeSet::new();
        for name in &self.materials {
            let id = normalize(name);
            let Some(material) = look_up(materials, "material", name, report) else { continue };
            offered.push(material.to_rules(&id));
            if !listed.insert(id) {
                report.error(&name.span, "this material is listed twice");
            }
        }
        self.limit_stock(&mut offered, report);
        offered
    }

    fn limit_stock(&self, offered: &mut [rules::Material], report: &mut Report) {
        let mut offered: BTreeMap<String, &mut rules::Material> =
            offered.iter_mut().map(|material| (material.id.clone(), material)).collect();
        for (id, metres) in &self.stock.0 {
            match offered.get_mut(&id.value) {
                Some(material) if metres.value >= 0.0 => material.stock = Some(metres.value),
                Some(_) => report.error(&metres.span, "a stock cannot be negative"),
                None => {
                    let listed = self.materials.iter().map(|name| normalize(name));
                    report.unknown::<()>(&id.span, "offered material", id, listed);
                }
            }
        }
    }

    /// The members that the level builds itself.
    pub(super) fn fixtures(
        &self,
        materials: &Named<Material>,
        report: &mut Report,
    ) -> Vec<rules::Fixture> {
        let mut fixtures = Vec::new();
        for members in &self.members {
            let Some(material) = members.resolve_material(materials, report) else { continue };
            for pair in joint_indices(&members.joints).windows(2) {
                let ends = [pair[0], pair[1]];
                fixtures.push(filled!(rules::Fixture { material: material.clone(), ends }));
            }
        }
        fixtures
    }

    /// The traffic, each with the vehicles of its train. One at fault is reported and left out.
    pub(super) fn convert_traffic(
        &self,
        vehicles: &Named<Rc<Vehicle>>,
        report: &mut Report,
    ) -> WithLooks<rules::Traffic, Vec<Rc<Vehicle>>> {
        let mut converted = WithLooks::new();
        for traffic in &self.traffic {
            let name = &traffic.vehicle;
            let Some(leader) = look_up(vehicles, "vehicle", name, report) else { continue };
            if leader.spec.wheels.is_empty() {
                report.error(&name.span, "this has no wheels, so it belongs under `boats`");
                continue;
            }
            let train = Train::new(leader, vehicles);
            converted.push(traffic.to_rules(leader, train.units), train.vehicles);
        }
        converted
    }

    /// The boats and then the aircraft, each with its vehicle and its x. An unknown one is reported and left out.
    pub(super) fn convert_boats(
        &self,
        vehicles: &Named<Rc<Vehicle>>,
        report: &mut Report,
    ) -> WithLooks<rules::Boat, (Rc<Vehicle>, f64)> {
        let mut converted = WithLooks::new();
        for boat in &self.boats {
            if let Some(vehicle) = look_up(vehicles, "vehicle", &boat.vehicle, report) {
                converted.push(boat.to_rules(vehicle), (vehicle.clone(), boat.x));
            }
        }
        for aircraft in &self.aircraft {
            if let Some(vehicle) = look_up(vehicles, "vehicle", &aircraft.vehicle, report) {
                converted.push(aircraft.to_rules(vehicle), (vehicle.clone(), aircraft.place[0]));
            }
        }
        converted
    }

    /// The stones of every arch, and then the loose blocks.
    pub(super) fn convert_blocks(&self) -> WithLooks<rules::Block, BlockLook> {
        let mut converted = WithLooks::new();
        for arch in &self.arches {
            for stone in arch.stones() {
                converted.push(stone, BlockLook::Stone);
            }
        }
        for block in &self.blocks {
            converted.push(block.to_rules(), block.look);
        }
        converted
    }
}

fn joint_indices(numbers: &[At<u32>]) -> Vec<usize> {
    numbers.iter().map(|number| number.value as usize).collect()
}

impl file::Members {
    /// The material of these members, with the stroke and blocking that the level gives it.
    fn resolve_material(
        &self,
        materials: &Named<Material>,
        report: &mut Report,
    ) -> Option<rules::Material> {
        let name = &self.material;
        let mut material = look_up(materials, "material", name, report)?.clone();
        if material.stone.is_some() {
            return report.fail(&name.span, "a level gives its stonework as `arches` or `blocks`");
        }
        if let Some(stroke) = self.stroke {
            if material.spring.is_some() {
                return report.fail(&name.span, "a `spring` cannot have a `stroke`");
            }
            material.stroke = stroke;
        }
        if let Some(blocked) = self.blocked {
            material.blocked = blocked;
        }
        Some(material.to_rules(&normalize(name)))
    }
}

impl file::Traffic {
    fn to_rules(&self, leader: &Vehicle, mut units: Vec<rules::Unit>) -> rules::Traffic {
        if let Some(mass) = self.mass {
            units[0].mass = mass;
        }
        let ride = if self.ridden { Some(leader.ride(&units)) } else { None };
        filled!(rules::Traffic {
            start: self.start.into(),
            goal: self.goal,
            at: self.at,
            speed: self.speed.unwrap_or(leader.spec.speed),
            ride,
            units,
            checkpoints: self.checkpoints.iter().map(file::Checkpoint::to_rules).collect(),
            goal_height: self.goal_height,
            lane: self.lane,
            max_jolt: self.fragile,
            is_optional: self.optional,
        })
    }
}

impl file::Checkpoint {
    fn to_rules(&self) -> rules::Checkpoint {
        filled!(rules::Checkpoint {
            place: self.place.into(),
            wait: self.wait,
            phase: self.phase.as_ref().and_then(|number| (number.value as usize).checked_sub(1)),
        })
    }
}

impl file::Aircraft {
    fn to_rules(&self, vehicle: &Vehicle) -> rules::Boat {
        let [x, y] = self.place;
        filled!(rules::Boat {
            outline: outline(&vehicle.spec.hull).moved(Vec2::new(x, 0.0)),
            at: self.at,
            seconds: self.seconds,
            altitude: Some(y),
        })
    }
}

impl file::Boat {
    fn to_rules(&self, vehicle: &Vehicle) -> rules::Boat {
        filled!(rules::Boat {
            outline: outline(&vehicle.spec.hull).moved(Vec2::new(self.x, 0.0)),
            at: self.at,
            seconds: self.seconds,
        })
    }
}

impl file::Arch {
    /// The stones of the ring from left to right, with a fixed abutment before and after them.
    fn stones(&self) -> Vec<rules::Block> {
        let ring_stones = self.blocks as usize;
        let arch = filled!(rules::Arch {
            left: self.left.into(),
            span: self.span,
            rise: self.rise,
            thickness: self.thickness,
            blocks: ring_stones,
        });
        let stone =
            filled!(rules::Stone { thickness: self.thickness, strength: Some(self.strength) });
        let mut stones = Vec::new();
        for (index, outline) in arch.outlines().into_iter().enumerate() {
            let is_abutment = index == 0 || index > ring_stones;
            stones.push(filled!(rules::Block {
                outline,
                density: self.density,
                friction: self.friction,
                mortar: Some(self.mortar),
                crushing_force: stone.crushing_force(),
                fixed: is_abutment,
                drop: None,
            }));
        }
        stones
    }
}

impl file::Block {
    fn to_rules(&self) -> rules::Block {
        filled!(rules::Block {
            outline: outline(&self.points),
            density: self.density,
            friction: self.friction,
            mortar: None,
            fixed: false,
            drop: self.drop,
        })
    }
}

impl file::Load {
    pub(super) fn to_rules(&self) -> rules::Load {
        filled!(rules::Load {
            place: self.place.into(),
            force: self.force.into(),
            at: self.at,
            seconds: self.seconds,
        })
    }
}

impl file::Phase {
    fn to_rules(&self) -> rules::Phase {
        filled!(rules::Phase { at: self.at, seconds: self.seconds, stroke: self.stroke })
    }
}

impl file::Flood {
    fn to_rules(&self) -> rules::Flood {
        filled!(rules::Flood {
            at: self.at,
            seconds: self.seconds,
            rise: self.rise,
            current: self.current,
        })
    }
}

impl file::Wind {
    fn to_rules(&self) -> rules::Wind {
        filled!(rules::Wind { at: self.at, speed: self.speed, gusts: self.gusts })
    }
}

impl file::Quake {
    fn to_rules(&self) -> rules::Quake {
        filled!(rules::Quake { at: self.at, seconds: self.seconds, strength: self.strength })
    }
}
