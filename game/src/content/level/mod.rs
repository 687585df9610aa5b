//! A level: its rules, and beside them the name and looks that decide no result.

mod check;
mod file;

use super::{Definition, Material, Vehicle};
use skewback_files::{At, Map, Read, Report, Source, Value, parse};
use skewback_physics::Vec2;
use skewback_rules::{self as rules, filled};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use check::{check_convex, outline};
pub(super) use file::LevelFile;
pub(crate) use file::{BlockLook, Lesson, Prompt, RockLook};

/// The ground goes on level for this many metres beyond each end of its line.
const GROUND_REACH: f64 = 2000.0;
/// Where there is no water, a vehicle has fallen this far below its start and the lowest joint.
const FALL: f64 = 3.0;
const SANDBOX_BUDGET: u32 = 1_000_000_000;

/// All that levels may name.
#[derive(Clone)]
pub(crate) struct Definitions {
    pub(crate) materials: Rc<Map<Material>>,
    pub(crate) vehicles: Rc<Map<Rc<Vehicle>>>,
    /// With none, any name passes.
    pub(crate) biomes: Option<Vec<String>>,
    written: [Arc<Value>; 2],
}

impl Definitions {
    pub(crate) fn read(
        materials: Value,
        vehicles: Value,
        biomes: Option<Vec<String>>,
        report: &mut Report,
    ) -> Self {
        Self {
            materials: super::material::load(&materials, report).into(),
            vehicles: super::vehicle::load(&vehicles, report).into(),
            biomes,
            written: [materials, vehicles].map(Arc::new),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) goal: String,
    pub(crate) hint: String,
    pub(crate) prompts: Vec<Prompt>,
    pub(crate) on_title: bool,
    pub(crate) chapter: u32,
    pub(crate) order: u32,
    pub(crate) biome: String,
    pub(crate) view: Option<[Vec2; 2]>,
    pub(crate) grid: f64,
    pub(crate) follow: Option<f64>,
    pub(crate) rules: Arc<rules::Level>,
    pub(crate) sandbox: bool,
    pub(crate) definition: Definition,
    fingerprint: OnceCell<String>,
    pub(crate) materials: Rc<Map<Material>>,
    pub(crate) rocks: Vec<Rock>,
    /// These three follow the rules' blocks, the units of their traffic, and their boats.
    pub(crate) block_looks: Vec<BlockLook>,
    pub(crate) vehicles: Vec<Vec<Rc<Vehicle>>>,
    pub(crate) boats: Vec<(Rc<Vehicle>, f64)>,
}

#[derive(Clone)]
pub(crate) struct Rock {
    /// Closed and clockwise.
    pub(crate) line: Vec<Vec2>,
    pub(crate) look: RockLook,
    pub(crate) solid: bool,
}

pub(super) fn find<'a, T>(
    known: &'a Map<T>,
    what: &str,
    name: &At<String>,
    report: &mut Report,
) -> Option<&'a T> {
    known.get(&lower(name)).or_else(|| report.unknown(&name.span, what, name, known.names()))
}

fn lower(name: &At<String>) -> String {
    name.trim().to_lowercase()
}

impl Level {
    pub(crate) fn load(
        id: &str,
        source: &Arc<Source>,
        definitions: &Definitions,
        report: &mut Report,
    ) -> Option<Self> {
        if source.text.trim().is_empty() {
            return report.fail(
                &source.start(),
                "this level file is empty; a level replaces the one of its name whole",
            );
        }
        Self::read(id, parse(source, report)?, definitions, report)
    }

    pub(crate) fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| self.definition.fingerprint())
    }

    pub(crate) fn read(
        id: &str,
        written: Value,
        definitions: &Definitions,
        report: &mut Report,
    ) -> Option<Self> {
        let (mut file, Definitions { materials, vehicles, .. }) =
            (LevelFile::read(&written, report)?, definitions);
        if let Some((biome, known)) = file
            .biome
            .as_ref()
            .zip(definitions.biomes.as_ref())
            .filter(|(biome, known)| !known.contains(&lower(biome)))
        {
            report.unknown::<()>(&biome.span, "biome", biome, known);
        }
        if file.sandbox {
            let mut all = Vec::from_iter(
                materials
                    .0
                    .iter()
                    .filter(|(id, _)| file.materials.iter().all(|listed| lower(listed) != id.value))
                    .map(|(id, _)| id.clone()),
            );
            file.materials.append(&mut all);
            file.budget = SANDBOX_BUDGET;
        }
        let offered = file.offered(materials, report);
        for name in file.prompts.iter_mut().filter_map(|prompt| prompt.material.as_mut()) {
            name.value = lower(name);
            find(materials, "material", name, report);
        }
        file.check(&written, report)?;
        let (traffic, trains) =
            file.traffic.iter().filter_map(|traffic| traffic.rules(vehicles, report)).unzip();
        let (boats, hulls) =
            file.boats.iter().filter_map(|boat| boat.rules(vehicles, report)).unzip();
        let (blocks, block_looks) = file.all_blocks().unzip();
        let rocks = Vec::from_iter(file.rocks.iter().map(Rock::new));
        let fixtures = file
            .members
            .iter()
            .filter_map(|members| members.rules(materials, report))
            .flatten()
            .collect();
        let level = Self {
            id: id.to_owned(),
            sandbox: file.sandbox,
            materials: materials.clone(),
            fingerprint: OnceCell::new(),
            definition: Definition {
                level: written,
                materials: definitions.written[0].clone(),
                vehicles: definitions.written[1].clone(),
            },
            rules: Arc::new(filled!(rules::Level {
                materials: offered,
                traffic,
                boats,
                blocks,
                fixtures,
                ..file.site(&rocks)
            })),
            vehicles: trains,
            boats: hulls,
            block_looks,
            rocks,
            biome: file.biome.as_ref().map(lower).unwrap_or_default(),
            view: file.view.map(|corners| corners.map(Vec2::from)),
            grid: file.grid,
            follow: file.follow,
            name: file.name,
            goal: file.goal,
            hint: file.hint,
            prompts: file.prompts,
            on_title: file.on_title,
            chapter: file.chapter,
            order: file.order,
        };
        level.warn_of_slips(report);
        Some(level)
    }
}

impl Rock {
    fn new(rock: &file::Rock) -> Self {
        let mut line = Vec::from_iter(
            rock.points.iter().chain(rock.points.first()).map(|&point| Vec2::from(point)),
        );
        if line.windows(2).map(|edge| edge[0].cross(edge[1])).sum::<f64>() > 0.0 {
            line.reverse();
        }
        Self { line, look: rock.look, solid: rock.solid }
    }
}

impl LevelFile {
    fn offered(&self, materials: &Map<Material>, report: &mut Report) -> Vec<rules::Material> {
        let mut offered: Vec<rules::Material> = Vec::new();
        for name in &self.materials {
            if offered.iter().any(|known| known.id == lower(name)) {
                report.error(&name.span, "this material is listed twice");
            }
            offered.extend(
                find(materials, "material", name, report)
                    .map(|material| material.rules(&lower(name))),
            );
        }
        for (name, metres) in &self.stock.0 {
            match offered.iter_mut().find(|material| material.id == name.value) {
                Some(material) if metres.value >= 0.0 => material.stock = Some(metres.value),
                Some(_) => report.error(&metres.span, "a stock cannot be negative"),
                None => report
                    .unknown(&name.span, "offered material", name, self.materials.iter().map(lower))
                    .unwrap_or_default(),
            }
        }
        offered
    }

    fn all_blocks(&self) -> impl Iterator<Item = (rules::Block, BlockLook)> {
        let stones = self.arches.iter().flat_map(|At { value: arch, .. }| {
            let &file::Arch { left, span, rise, thickness, blocks, mortar, friction, density } =
                arch;
            let outlines = filled!(rules::Arch {
                left: left.into(),
                span,
                rise,
                thickness,
                blocks: blocks as usize
            })
            .outlines();
            outlines.into_iter().zip(0..).map(move |(outline, index)| {
                let fixed = index == 0 || index > blocks;
                (
                    filled!(rules::Block {
                        outline,
                        density,
                        friction,
                        mortar: Some(mortar),
                        fixed,
                        drop: None
                    }),
                    BlockLook::Stone,
                )
            })
        });
        stones.chain(self.blocks.iter().map(
            |&file::Block { ref points, density, friction, drop, look }| {
                (
                    filled!(rules::Block {
                        outline: outline(points),
                        density,
                        friction,
                        mortar: None,
                        fixed: false,
                        drop
                    }),
                    look,
                )
            },
        ))
    }

    /// All that names no other content.
    fn site(&self, rocks: &[Rock]) -> rules::Level {
        let beyond = |end: Option<&[f64; 2]>, reach: f64| end.map(|&[x, y]| [x + reach, y]);
        let land = beyond(self.ground.first(), -GROUND_REACH)
            .into_iter()
            .chain(self.ground.iter().copied())
            .chain(beyond(self.ground.last(), GROUND_REACH));
        let heights = self
            .all_joints()
            .map(|joint| joint[1])
            .chain(self.traffic.iter().map(|traffic| traffic.start[1]));
        let lists = |numbers: &[At<u32>], index| {
            numbers.iter().any(|number| number.value as usize == index)
        };
        let joints = self.all_joints().enumerate().map(|(index, at)| {
            filled!(rules::Joint {
                at: at.value.into(),
                fixed: index >= self.joints.len() || lists(&self.fixed, index),
                latch: lists(&self.latches, index),
            })
        });
        filled!(rules::Level {
            budget: self.budget,
            par: self.par.unwrap_or(self.budget),
            target_ratio: self.target_load,
            joints: joints.collect(),
            free: self.free_joints.unwrap_or(self.joints.is_empty()),
            zones: self.no_build.iter().map(|zone| outline(zone)).collect(),
            roads: self
                .roads
                .iter()
                .map(|road| road.iter().map(|number| number.value as usize).collect())
                .collect(),
            ground: [land.map(Vec2::from).collect()]
                .into_iter()
                .chain(rocks.iter().filter(|rock| rock.solid).map(|rock| rock.line.clone()))
                .collect(),
            loads: self
                .loads
                .iter()
                .map(|&file::Load { place, force, at, seconds }| filled!(rules::Load {
                    place: place.into(),
                    force: force.into(),
                    at,
                    seconds,
                }))
                .collect(),
            phases: self
                .phases
                .iter()
                .map(|phase| filled!(rules::Phase {
                    at: phase.at,
                    seconds: phase.seconds,
                    stroke: phase.stroke
                }))
                .collect(),
            climate: filled!(rules::Climate {
                seed: self.seed,
                water: self.water,
                flood: self.flood.as_deref().map(
                    |&file::Flood { at, seconds, rise, current }| filled!(rules::Flood {
                        at,
                        seconds,
                        rise,
                        current,
                    })
                ),
                wind: self.wind.as_ref().map(|&file::Wind { at, speed, gusts }| filled!(
                    rules::Wind { at, speed, gusts }
                )),
                quake: self.quake.as_ref().map(|&file::Quake { at, seconds, strength }| filled!(
                    rules::Quake { at, seconds, strength }
                )),
            }),
            gravity: self.gravity,
            ease_gravity: self.ease_gravity,
            joint_mass: self.joint_mass,
            joint_damping: self.joint_damping,
            sag_limit: self.sag_limit,
            duration: self.duration,
            time_limit: self.time_limit,
            fall_height: self.water.unwrap_or(heights.reduce(f64::min).unwrap_or_default() - FALL)
        })
    }
}

impl file::Members {
    fn rules(&self, materials: &Map<Material>, report: &mut Report) -> Option<Vec<rules::Fixture>> {
        let usual = find(materials, "material", &self.material, report)?;
        if usual.stone.is_some() {
            return report
                .fail(&self.material.span, "a level gives its stonework as `arches` or `blocks`");
        }
        let own = Material {
            stroke: self.stroke.unwrap_or(usual.stroke),
            blocked: self.blocked.unwrap_or(usual.blocked),
            ..usual.clone()
        };
        let material = own.rules(&lower(&self.material));
        Some(
            self.joints
                .windows(2)
                .map(|pair| {
                    filled!(rules::Fixture {
                        material: material.clone(),
                        ends: [0, 1].map(|end| pair[end].value as usize),
                    })
                })
                .collect(),
        )
    }
}

impl file::Traffic {
    fn rules(
        &self,
        vehicles: &Map<Rc<Vehicle>>,
        report: &mut Report,
    ) -> Option<(rules::Traffic, Vec<Rc<Vehicle>>)> {
        let leader = find(vehicles, "vehicle", &self.vehicle, report)?;
        if leader.spec.wheels.is_empty() {
            return report
                .fail(&self.vehicle.span, "this has no wheels, so it belongs under `boats`");
        }
        let (mut units, train) = Vehicle::train(leader, vehicles);
        units[0].mass = self.mass.unwrap_or(units[0].mass);
        let (speed, ride) =
            (self.speed.unwrap_or(leader.spec.speed), self.ridden.then(|| leader.ride(&units)));
        Some((
            filled!(rules::Traffic {
                start: self.start.into(),
                goal: self.goal,
                at: self.at,
                speed,
                ride,
                units
            }),
            train,
        ))
    }
}

impl file::Boat {
    fn rules(
        &self,
        vehicles: &Map<Rc<Vehicle>>,
        report: &mut Report,
    ) -> Option<(rules::Boat, (Rc<Vehicle>, f64))> {
        let vessel = find(vehicles, "vehicle", &self.vehicle, report)?;
        let outline = outline(&vessel.spec.hull).moved(Vec2::new(self.x, 0.0));
        Some((
            filled!(rules::Boat { outline, at: self.at, seconds: self.seconds }),
            (vessel.clone(), self.x),
        ))
    }
}
