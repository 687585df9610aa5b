//! All content, loaded as a whole into one value that never changes. Reloading makes another.

mod definition;
mod fingerprint;
mod level;
mod library;
mod material;
mod names;
mod outline;
mod pointer;
mod script;
mod shader;
mod sound;
#[cfg(test)]
mod tests;
mod vehicle;

use names::{Named, look_up};
use shader::ShaderSources;
use skewback_files::{Files, Map, Read, Report, Severity, Shape, Source, Table, Value};
use skewback_render::{ShaderError, Shaders};
use skewback_rules::Action;
use skewback_sound::Patch;
use skewback_ui::{Interface, Manifest};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use definition::{Definition, items, to_toml};
pub(crate) use level::{BlockLook, Definitions, Lesson, Level, Prompt, RockLook};
pub(crate) use library::{EMBEDDED, KINDS, Library, built_in_key, embedded_text};
pub(crate) use material::{Material, Texture};
pub(crate) use outline::{check_convex, outline};
pub(crate) use pointer::{ButtonUse, PointerMap};
pub(crate) use script::read_actions;
pub(crate) use vehicle::Vehicle;

/// The materials that all levels offer, added up. Each level holds a copy of its own, so a few
/// lines of `sandbox = true` would otherwise multiply a long list of them.
const MAX_OFFERS: usize = 200_000;

/// Gives all that content may bind to and send, for these files and these materials' ids.
pub(crate) type DescribeGame = fn(&Files, &[&str]) -> Manifest;

/// Everything that the game reads from content folders, checked and ready for use.
#[derive(Clone)]
pub(crate) struct Content {
    /// The levels in campaign order. There is always at least one.
    pub(crate) levels: Vec<Rc<Level>>,
    /// The materials, vehicles and biomes that levels may name.
    pub(crate) definitions: Definitions,
    /// The actions that solve a level, by the level's id.
    pub(crate) solutions: BTreeMap<String, Vec<Action>>,
    /// The widgets, themes, texts and keys.
    pub(crate) interface: Rc<Interface>,
    /// What the pointer's buttons and wheel do over the scene.
    pub(crate) pointer: PointerMap,
    /// The sounds, by id.
    pub(crate) sounds: Named<Arc<Patch>>,
    /// The renderer's shaders, compiled.
    pub(crate) shaders: Shaders,
    shader_sources: ShaderSources,
}

impl Content {
    /// Loads content from files, reusing what is unchanged in the `earlier` interface.
    ///
    /// Returns nothing if the report ends up with any error, including one that it already held.
    pub(crate) fn load(
        files: &Files,
        describe_game: DescribeGame,
        earlier: Option<&Self>,
        report: &mut Report,
    ) -> Option<Self> {
        let definitions = load_definitions(files, report);
        let levels = load_levels(files, &definitions, report);
        let solutions = script::load_solutions(files, &definitions.materials, report);
        let pointer = PointerMap::load(files, report);
        let sounds = sound::load(files, report);
        check_sound_names(&definitions, &sounds, report);
        warn_of_unknown_event_sounds(&levels, &sounds, report);

        let material_ids: Vec<&str> = definitions.materials.names().collect();
        let manifest = describe_game(files, &material_ids);
        let earlier_interface = earlier.map(|earlier| &*earlier.interface);
        let interface = Interface::load(files, &manifest, earlier_interface, report);
        if let Some(interface) = &interface {
            check_colors(&definitions, interface, report);
        }

        let shader_sources = ShaderSources::find(files, report);
        let shaders = shader_sources.compile(report);

        if !report.has_errors() && (levels.is_empty() || interface.is_none()) {
            let whole = Source::new("content", "", 0).start();
            report.error(&whole, "the game needs a level and the theme `default`");
        }
        report.sort();
        if report.has_errors() {
            return None;
        }
        Some(Self {
            levels,
            definitions,
            solutions,
            interface: Rc::new(interface?),
            pointer: pointer?,
            sounds,
            shaders: shaders?,
            shader_sources,
        })
    }

    /// Loads all but the files at fault in a report, and those that need them. This is for a start,
    /// which has no last good content to keep.
    pub(crate) fn salvage(
        files: &Files,
        describe_game: DescribeGame,
        report: &Report,
    ) -> Option<Self> {
        let mut files = files.clone();
        let mut report = report.clone();
        loop {
            let has_dropped = files.drop_faulty(&report);
            report = Report::default();
            let content = Self::load(&files, describe_game, None, &mut report);
            if content.is_some() || !has_dropped {
                return content;
            }
        }
    }

    /// Reads a library's files and loads them.
    pub(crate) fn read(
        library: &Library,
        describe_game: DescribeGame,
        report: &mut Report,
    ) -> Option<Self> {
        let files = library.read(report);
        Self::load(&files, describe_game, None, report)
    }

    /// The level with this id.
    pub(crate) fn level(&self, id: &str) -> Option<&Rc<Level>> {
        self.levels.iter().find(|level| level.id == id)
    }

    /// A copy with a level added or replaced, ahead of the reload that will bring it.
    pub(crate) fn with_level(&self, level: Rc<Level>) -> Self {
        let mut levels = self.levels.clone();
        match levels.iter_mut().find(|known| known.id == level.id) {
            Some(known) => *known = level,
            None => levels.push(level),
        }
        Self { levels, ..self.clone() }
    }

    /// A copy with another content's widgets, themes, texts, keys and pointer.
    pub(crate) fn with_interface_of(&self, other: &Self) -> Self {
        Self { interface: other.interface.clone(), pointer: other.pointer.clone(), ..self.clone() }
    }

    /// Reports a shader that has passed every check, but that the adapter refuses.
    pub(crate) fn report_shader(&self, error: &ShaderError, report: &mut Report) {
        self.shader_sources.report_error(error, report);
    }
}

fn load_definitions(files: &Files, report: &mut Report) -> Definitions {
    let mut materials = merge_or_empty(files, "materials", report);
    material::part_from_namesakes(&mut materials);
    let vehicles = merge_or_empty(files, "vehicles", report);
    let biomes = files.layered("biomes").map(|(name, _)| name.to_owned()).collect();
    Definitions::read(materials, vehicles, Some(biomes), report)
}

/// Every file of a kind, merged into one table.
fn merge_or_empty(files: &Files, kind: &str, report: &mut Report) -> Value {
    match Files::merge(&files.in_order(kind), report) {
        Some(merged) => merged,
        None => Value::table(Table::default(), &Source::new(kind, "", 0).start()),
    }
}

/// The levels that load, in campaign order.
fn load_levels(files: &Files, definitions: &Definitions, report: &mut Report) -> Vec<Rc<Level>> {
    let mut levels = Vec::new();
    let mut offers = 0;
    for (id, source) in files.topmost("levels") {
        if let Some(level) = Level::load(id, source, definitions, report) {
            offers += level.rules.materials.len();
            if offers > MAX_OFFERS {
                let message = format!(
                    "with this one, the levels offer more than {MAX_OFFERS} materials between \
                     them; a `sandbox` offers every one"
                );
                report.error(&source.start(), message);
                break;
            }
            levels.push(Rc::new(level));
        }
    }
    levels.sort_by(|a, b| (a.chapter, a.order, &a.id).cmp(&(b.chapter, b.order, &b.id)));
    levels
}

/// Reports the sounds that materials and vehicles name, but that do not exist.
fn check_sound_names(definitions: &Definitions, sounds: &Named<Arc<Patch>>, report: &mut Report) {
    for (_, material) in &definitions.materials.0 {
        if let Some(name) = &material.sound {
            look_up(sounds, "sound", name, report);
        }
    }
    for (_, vehicle) in &definitions.vehicles.0 {
        if let Some(name) = &vehicle.spec.sound {
            look_up(sounds, "sound", name, report);
        }
    }
}

/// A level that a friend has shared may name sounds that only they have, and is then silent.
fn warn_of_unknown_event_sounds(
    levels: &[Rc<Level>],
    sounds: &Named<Arc<Patch>>,
    report: &mut Report,
) {
    let events = levels.iter().flat_map(|level| &level.events);
    for name in events.filter_map(|event| event.sound.as_ref()) {
        if sounds.get(&names::normalize(name)).is_none() {
            let hint = report.hint(Severity::Warning, name, sounds.names());
            report.warning(&name.span, format!("unknown sound `{}`{hint}", name.value));
        }
    }
}

/// Reports the colours of materials and vehicles that the default theme cannot resolve.
fn check_colors(definitions: &Definitions, interface: &Interface, report: &mut Report) {
    let theme = interface.theme("", "");
    for (_, material) in &definitions.materials.0 {
        theme.resolve_color(&material.color, &material.color.span, report);
    }
    for (_, vehicle) in &definitions.vehicles.0 {
        for part in &vehicle.parts {
            theme.resolve_color(&part.color, &part.color.span, report);
        }
    }
}

/// Every key that a level may have.
pub(crate) fn level_shape() -> Shape {
    level::LevelFile::shape()
}

/// Each folder of TOML files, with the shape of the files in it.
pub(crate) fn file_shapes() -> Vec<(&'static str, Shape)> {
    let mut shapes = vec![
        ("levels", level_shape()),
        ("materials", Map::<Material>::shape()),
        ("vehicles", Map::<vehicle::VehicleSpec>::shape()),
        ("sounds", Map::<sound::SoundSpec>::shape()),
    ];
    shapes.extend(skewback_ui::file_shapes());
    shapes.push(("pointer", pointer::PointerFile::shape()));
    shapes
}
