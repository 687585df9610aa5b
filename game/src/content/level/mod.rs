//! A level: its rules, and beside them the name and looks that decide no result.

mod check;
mod convert;
mod file;
mod goals;

use super::chapters::LAST_CHAPTER;
use super::daily::Daily;
use super::names::{Named, look_up, normalize};
use super::{Definition, Material, Needs, Vehicle, material, to_toml, vehicle};
use file::ChapterKey;
use goals::{Challenge, Event, Requirement};
use skewback_engineer::TRUSS_LESSON;
use skewback_files::{At, Read, Report, Severity, Source, Value, parse};
use skewback_physics::Vec2;
use skewback_rules::{self as rules, filled};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

pub(super) use file::LevelFile;
pub(crate) use file::{BlockLook, Idea, Lesson, Prompt, RockLook};

/// A route of more metres than this is followed, in a view half as wide.
const LONG_ROUTE: f64 = 80.0;
/// A budget that no bridge will reach.
const SANDBOX_BUDGET: u32 = 1_000_000_000;

/// A level that is ready to be played.
#[derive(Clone)]
pub(crate) struct Level {
    /// The name of its file, in lower case and without the extension.
    pub(crate) id: String,
    /// The name that the player sees, before translation.
    pub(crate) name: String,
    /// The task in one line, before translation.
    pub(crate) goal: String,
    /// The help that the player may ask for, before translation.
    pub(crate) hint: String,
    /// What is told of the place, before translation.
    pub(crate) story: String,
    /// Its page of the notebook, before translation.
    pub(crate) idea: Option<Idea>,
    /// What opens it.
    pub(crate) needs: Needs,
    /// The lessons that are shown one at a time while building.
    pub(crate) prompts: Vec<Prompt>,
    /// For each of the rules' requirements, challenges and events, its words and its sound.
    pub(crate) requirements: Vec<Requirement>,
    pub(crate) challenges: Vec<Challenge>,
    pub(crate) events: Vec<At<Event>>,
    /// Whether its solution takes a turn behind the title.
    pub(crate) on_title: bool,
    /// The number of its chapter, and the name if it gives that instead.
    pub(crate) chapter: u32,
    pub(crate) chapter_name: Option<String>,
    /// Its place in the chapter.
    pub(crate) order: u32,
    /// The id of the biome that recolours the scene, or empty for none.
    pub(crate) biome: String,
    /// Two opposite corners of what must be seen, in metres, if the file gives them.
    pub(crate) view: Option<[Vec2; 2]>,
    /// Metres between the lines of the grid.
    pub(crate) grid: f64,
    /// The width in metres of a view that follows the first vehicle, if the file asks for one.
    pub(crate) follow: Option<f64>,
    /// Whether a test starts in the gauge's colours.
    pub(crate) gauge: bool,
    /// All that decides results.
    pub(crate) rules: Arc<rules::Level>,
    /// The ids of the materials that it is about.
    pub(crate) teaches: Vec<String>,
    /// A daily bridge is no part of the content.
    pub(crate) daily: Option<Rc<Daily>>,
    /// Whether it offers every material, with no budget.
    pub(crate) sandbox: bool,
    /// The TOML that it was made from.
    pub(crate) definition: Definition,
    fingerprint: OnceCell<String>,
    /// All materials by id, whether or not the level offers them.
    pub(crate) materials: Rc<Named<Material>>,
    /// The outlines besides the ground, both solid and not.
    pub(crate) rocks: Vec<Rock>,
    /// How each of the rules' blocks is drawn.
    pub(crate) block_looks: Vec<BlockLook>,
    /// For each of the rules' traffic, the vehicle of each of its units.
    pub(crate) vehicles: Vec<Vec<Rc<Vehicle>>>,
    /// For each of the rules' boats, its vehicle and the x of its middle in metres.
    pub(crate) boats: Vec<(Rc<Vehicle>, f64)>,
}

impl Level {
    /// Parses a level file and reads it.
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
        let written = parse(source, report)?;
        Self::read(id, written, definitions, report)
    }

    /// Reads and checks the table of a level file.
    ///
    /// It carries on past every fault that it can, so the report may hold errors even when a level
    /// is returned.
    pub(crate) fn read(
        id: &str,
        written: Value,
        definitions: &Definitions,
        report: &mut Report,
    ) -> Option<Self> {
        let mut file = LevelFile::read(&written, report)?;
        let with_own = written.get("own").map(|own| definitions.replaced_by(own, report));
        let definitions = with_own.as_ref().unwrap_or(definitions);
        if let Some(biome) = &file.biome {
            definitions.check_biome(biome, report);
        }
        if file.sandbox {
            file.offer_everything(&definitions.materials);
        }
        let offered = file.offered_materials(&definitions.materials, report);
        file.resolve_prompt_materials(&definitions.materials, report);
        if !file.check(&written, report) {
            return None;
        }

        let traffic = file.convert_traffic(&definitions.vehicles, report);
        let boats = file.convert_boats(&definitions.vehicles, report);
        let blocks = file.convert_blocks();
        let fixtures = file.fixtures(&definitions.materials, report);
        let rocks: Vec<Rock> = file.rocks.iter().map(Rock::new).collect();
        let rules = filled!(rules::Level {
            materials: offered,
            traffic: traffic.rules,
            boats: boats.rules,
            blocks: blocks.rules,
            fixtures,
            ..file.base_rules(&rocks)
        });
        let rules = file.add_goals(rules, report)?;

        let is_long = rules
            .traffic
            .first()
            .is_some_and(|first| (first.goal - first.start.x).abs() > LONG_ROUTE);
        let follow = file.follow.or(is_long.then_some(LONG_ROUTE / 2.0));
        let teaches = file.taught_materials(&rules, report);

        let (chapter, chapter_name) = match file.chapter {
            Some(ChapterKey::Number(number)) => (number, None),
            Some(ChapterKey::Name(name)) => (LAST_CHAPTER, Some(name)),
            None => (LAST_CHAPTER, None),
        };
        let level = Self {
            id: id.to_owned(),
            name: file.name,
            goal: file.goal,
            hint: file.hint,
            story: file.story,
            idea: file.idea,
            needs: file.needs,
            prompts: file.prompts,
            requirements: file.require,
            challenges: file.challenges,
            events: file.events,
            on_title: file.on_title,
            chapter,
            chapter_name,
            order: file.order,
            biome: file.biome.map(|biome| normalize(&biome)).unwrap_or_default(),
            view: file.view.map(|corners| corners.map(Vec2::from)),
            grid: file.grid,
            follow,
            gauge: file.gauge,
            rules: Arc::new(rules),
            teaches,
            daily: None,
            sandbox: file.sandbox,
            definition: Definition {
                level: written,
                materials: definitions.written_materials.clone(),
                vehicles: definitions.written_vehicles.clone(),
            },
            fingerprint: OnceCell::new(),
            materials: definitions.materials.clone(),
            rocks,
            block_looks: blocks.looks,
            vehicles: traffic.looks,
            boats: boats.looks,
        };
        level.warn_of_likely_mistakes(&file.traffic, report);
        Some(level)
    }

    /// Whether its vehicles need telling apart, or their routes following.
    pub(crate) fn has_letters(&self) -> bool {
        let traffic = &self.rules.traffic;
        traffic.len() > 1 || traffic.iter().any(|traffic| !traffic.checkpoints.is_empty())
    }

    /// Those that a test on it has met.
    pub(crate) fn challenges_of(
        &self,
        outcome: &rules::Outcome,
    ) -> impl Iterator<Item = &Challenge> {
        outcome.challenges.iter().filter_map(|&index| self.challenges.get(index))
    }

    /// Whether the two have the same name, rules, stars and challenges.
    pub(crate) fn is_same_puzzle(&self, other: &Self) -> bool {
        let written = |level: &Self, key| level.definition.level.get(key).map(to_toml);
        let keys = ["name", "par", "target-load", "challenges"];
        keys.into_iter().all(|key| written(self, key) == written(other, key))
            && self.fingerprint() == other.fingerprint()
    }

    /// A hash that changes with anything that decides a result. It is worked out once.
    pub(crate) fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| self.definition.fingerprint())
    }
}

impl LevelFile {
    /// Makes a sandbox: lifts the budget, and lists all other materials after the level's own.
    fn offer_everything(&mut self, materials: &Named<Material>) {
        let listed: BTreeSet<String> = self.materials.iter().map(|name| normalize(name)).collect();
        for (id, _) in &materials.0 {
            if !listed.contains(&id.value) {
                self.materials.push(id.clone());
            }
        }
        self.budget = SANDBOX_BUDGET;
    }

    fn taught_materials(&self, rules: &rules::Level, report: &mut Report) -> Vec<String> {
        let is_known = |id: &String| id == TRUSS_LESSON || rules.material(id).is_some();
        for name in self.teaches.iter().filter(|name| !is_known(&normalize(name))) {
            let offered = rules.materials.iter().map(|material| &material.id);
            let hint = report.hint(Severity::Warning, name, offered);
            report.warning(&name.span, format!("`{}` is not on offer{hint}", name.value));
        }
        let ids = self.teaches.iter().map(|name| normalize(name));
        ids.filter(is_known).collect()
    }

    /// Turns the names of materials in prompts into ids, and reports those that are unknown.
    fn resolve_prompt_materials(&mut self, materials: &Named<Material>, report: &mut Report) {
        for prompt in &mut self.prompts {
            if let Some(name) = &mut prompt.material {
                name.value = normalize(name);
                look_up(materials, "material", name, report);
            }
        }
    }
}

/// An outline of land besides the ground.
#[derive(Clone)]
pub(crate) struct Rock {
    /// Its corners in metres, clockwise, with the first again at the end.
    pub(crate) line: Vec<Vec2>,
    /// How it is drawn.
    pub(crate) look: RockLook,
    /// Whether things strike it. One that is not solid stands beside the road.
    pub(crate) solid: bool,
}

impl Rock {
    fn new(rock: &file::Rock) -> Self {
        let mut line: Vec<Vec2> = rock.points.iter().map(|&point| point.into()).collect();
        if let Some(&first) = line.first() {
            line.push(first);
        }
        // The shoelace formula, 2A = Σ pᵢ × pᵢ₊₁, is positive where the corners run anticlockwise.
        let twice_area: f64 = line.windows(2).map(|edge| edge[0].cross(edge[1])).sum();
        if twice_area > 0.0 {
            line.reverse();
        }
        Self { line, look: rock.look, solid: rock.solid }
    }
}

/// All that levels may name.
#[derive(Clone)]
pub(crate) struct Definitions {
    /// The materials, by id.
    pub(crate) materials: Rc<Named<Material>>,
    /// The vehicles and boats, by id.
    pub(crate) vehicles: Rc<Named<Rc<Vehicle>>>,
    /// The ids of the biomes. With no list, a level may name any biome.
    pub(crate) biomes: Option<Vec<String>>,
    written_materials: Arc<Value>,
    written_vehicles: Arc<Value>,
}

impl Definitions {
    /// Reads and checks a table of materials and a table of vehicles.
    pub(crate) fn read(
        materials: Value,
        vehicles: Value,
        biomes: Option<Vec<String>>,
        report: &mut Report,
    ) -> Self {
        Self {
            materials: Rc::new(material::load(&materials, report)),
            vehicles: Rc::new(vehicle::load(&vehicles, report)),
            biomes,
            written_materials: Arc::new(materials),
            written_vehicles: Arc::new(vehicles),
        }
    }

    /// These, but with the materials or the vehicles that a level brings in their place.
    fn replaced_by(&self, own: &Value, report: &mut Report) -> Self {
        let mut definitions = self.clone();
        if let Some(materials) = own.get("materials") {
            definitions.materials = Rc::new(material::load(materials, report));
            definitions.written_materials = Arc::new(materials.clone());
        }
        if let Some(vehicles) = own.get("vehicles") {
            definitions.vehicles = Rc::new(vehicle::load(vehicles, report));
            definitions.written_vehicles = Arc::new(vehicles.clone());
        }
        definitions
    }

    fn check_biome(&self, name: &At<String>, report: &mut Report) {
        if let Some(known) = &self.biomes
            && !known.contains(&normalize(name))
        {
            report.unknown::<()>(&name.span, "biome", name, known);
        }
    }
}
