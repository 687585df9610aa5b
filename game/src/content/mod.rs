//! All content, in one value that never changes. Reloading makes another, from many of the same parts.

mod assets;
mod chapters;
mod conflicts;
mod daily;
mod definition;
mod fingerprint;
pub(crate) mod install;
mod level;
mod library;
mod loader;
mod material;
mod mods;
mod names;
mod outline;
mod pointer;
mod rewards;
mod script;
mod shader;
mod sound;
mod study;
#[cfg(test)]
mod tests;
mod vehicle;

use assets::AssetMemos;
use shader::{ShaderMemos, ShaderSet};
use skewback_files::{Files, Map, Memo, Read, Report, Same, Severity, Shape, Source, Table, Value};
use skewback_render::Typeface;
use skewback_rules::Action;
use skewback_ui::{Interface, Manifest};
use sound::{SoundMemos, Sounds};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use chapters::{Chapter, PLAYGROUNDS};
pub(crate) use daily::DailyLevel;
pub(crate) use definition::{Definition, items, to_toml};
pub(crate) use level::{BlockLook, Definitions, Lesson, Level, Prompt, RockLook};
pub(crate) use library::{
    EMBEDDED, KINDS, Library, built_in_key, embedded_text, kind_names, path_of,
};
pub(crate) use loader::{Loaded, Loader};
pub(crate) use material::{Material, Texture};
pub(crate) use mods::{Mod, ModChoices, installed, looks_like_mod};
pub(crate) use outline::{check_convex, outline};
pub(crate) use pointer::{ButtonUse, PointerMap, StickUse};
pub(crate) use rewards::{Needs, Paint};
pub(crate) use script::read_actions;
pub(crate) use sound::sound_ids;
pub(crate) use study::{StudiedDesign, Study};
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
    pub(crate) chapters: Vec<Chapter>,
    /// The ids of the game's own levels, whether or not a mod has replaced them.
    own_levels: Rc<BTreeSet<String>>,
    pub(crate) paints: Rc<Map<Paint>>,
    /// The installed mods that the chapters were named after.
    mods: Rc<[Mod]>,
    /// The materials, vehicles and biomes that levels may name.
    pub(crate) definitions: Rc<Definitions>,
    /// The actions that solve a level, by the level's id.
    pub(crate) solutions: Rc<Solutions>,
    /// The Engineer's designs, likewise.
    pub(crate) studies: Rc<Studies>,
    /// The widgets, themes, texts, keys and images.
    pub(crate) interface: Rc<Interface>,
    /// What the pointer's buttons and wheel do over the scene.
    pub(crate) pointer: PointerMap,
    pub(crate) sounds: Sounds,
    /// The fonts, by id.
    pub(crate) typefaces: BTreeMap<String, Typeface>,
    pub(crate) shaders: ShaderSet,
}

type Solutions = BTreeMap<String, Vec<Action>>;
type Studies = BTreeMap<String, Study>;
type Sources = Vec<Arc<Source>>;
type LevelMemo = Memo<(Arc<Source>, Same<Definitions>), Option<Rc<Level>>>;

/// The parts of the last load, which the next takes over where their files are the same.
#[derive(Clone, Default)]
pub(crate) struct Memos {
    /// From the materials and vehicles, and the names of the biomes.
    definitions: Memo<(Sources, Vec<String>), Rc<Definitions>>,
    levels: BTreeMap<String, LevelMemo>,
    solutions: Memo<(Sources, Same<Definitions>, Vec<String>), Rc<Solutions>>,
    studies: Memo<Sources, Rc<Studies>>,
    sounds: SoundMemos,
    typefaces: AssetMemos<Typeface>,
    shaders: ShaderMemos,
    interface: Option<Rc<Interface>>,
}

impl Content {
    /// Returns nothing if the report ends up with any error, including one that it already held.
    pub(crate) fn load(
        files: &Files,
        describe_game: DescribeGame,
        memos: &mut Memos,
        report: &mut Report,
    ) -> Option<Self> {
        let definitions = load_definitions(files, memos, report);
        let mut levels = load_levels(files, &definitions, &mut memos.levels, report);
        let with_own =
            levels.iter().filter(|level| !Rc::ptr_eq(&level.materials, &definitions.materials));
        let with_own = with_own.map(|level| level.id.clone()).collect();
        let inputs = (files.in_order("solutions"), Same(definitions.clone()), with_own);
        let solutions = memos.solutions.get(inputs, report, |(_, _, with_own), report| {
            Rc::new(script::load_solutions(files, &definitions.materials, with_own, report))
        });
        let studies = memos.studies.get(files.in_order("studies"), report, |_, report| {
            Rc::new(study::load(files, report))
        });
        let pointer = PointerMap::load(files, report);
        let paints = rewards::load_paints(files, report);
        let sounds = sound::load(files, &mut memos.sounds, report);
        check_sound_names(&definitions, &levels, &sound_ids(files), report);
        let typefaces = assets::load(files, "fonts", Typeface::new, &mut memos.typefaces, report);

        let material_ids: Vec<&str> = definitions.materials.names().collect();
        let manifest = describe_game(files, &material_ids);
        let interface =
            Interface::load(files, &manifest, memos.interface.as_deref(), report).map(Rc::new);
        if let Some(interface) = &interface {
            check_looks(&definitions, interface, report);
            let prompts = levels.iter().flat_map(|level| &level.prompts);
            for action in prompts.filter_map(|prompt| prompt.key_for.as_ref()) {
                // A mod that takes a key's action away is not at fault in the game's own levels.
                if action.span.layer() != library::BUILT_IN_RANK {
                    interface.check_has_key(action, report);
                }
            }
            for (_, paint) in &paints.0 {
                interface.theme("", "").resolve_color(&paint.color, &paint.color.span, report);
            }
            memos.interface = Some(interface.clone());
        }
        let shaders = ShaderSet::load(files, interface.as_deref(), &mut memos.shaders, report);

        if !report.has_errors() && (levels.is_empty() || interface.is_none() || shaders.is_none()) {
            let whole = Source::new("content", "", 0).start();
            report.error(&whole, "the game needs a level, its shaders and the theme `default`");
        }
        report.sort();
        if report.has_errors() {
            return None;
        }
        let own_levels = own_levels(files);
        Some(Self {
            chapters: chapters::arrange(&mut levels, &own_levels, &[]),
            own_levels: Rc::new(own_levels),
            paints: Rc::new(paints),
            mods: Rc::default(),
            levels,
            definitions,
            solutions,
            studies,
            interface: interface?,
            pointer: pointer?,
            sounds,
            typefaces: typefaces.into_iter().map(|(id, (_, typeface))| (id, typeface)).collect(),
            shaders: shaders?,
        })
    }

    /// Reads a library's files and loads them, whole or not at all.
    pub(crate) fn read(
        library: &Library,
        describe_game: DescribeGame,
        report: &mut Report,
    ) -> Option<Self> {
        let files = library.read(report);
        Self::load(&files, describe_game, &mut Memos::default(), report)
    }

    /// Sorts the levels afresh, and lists those of installed mods under their names.
    pub(crate) fn arrange(&mut self, mods: &[Mod]) {
        self.mods = mods.into();
        self.chapters = chapters::arrange(&mut self.levels, &self.own_levels, mods);
    }

    /// Whether the game itself has a level of this id.
    pub(crate) fn is_games_own(&self, level: &str) -> bool {
        self.own_levels.contains(level)
    }

    /// The chapter that a level is listed in.
    pub(crate) fn chapter_of(&self, level: &str) -> Option<&Chapter> {
        let index = self.levels.iter().position(|known| known.id == level)?;
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index))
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
        let chapters = chapters::arrange(&mut levels, &self.own_levels, &self.mods);
        Self { levels, chapters, ..self.clone() }
    }

    /// A copy with another content's widgets, themes, texts, keys, images, pointer and shaders.
    pub(crate) fn with_interface_of(&self, other: &Self) -> Self {
        let Self { interface, pointer, shaders, .. } = other.clone();
        Self { interface, pointer, shaders, ..self.clone() }
    }
}

fn own_levels(files: &Files) -> BTreeSet<String> {
    let is_built_in = |source: &Arc<Source>| source.start().layer() == library::BUILT_IN_RANK;
    let own = files.layered("levels").filter(|(_, sources)| sources.iter().any(is_built_in));
    own.map(|(id, _)| id.to_owned()).collect()
}

fn load_definitions(files: &Files, memos: &mut Memos, report: &mut Report) -> Rc<Definitions> {
    let sources = [files.in_order("materials"), files.in_order("vehicles")].concat();
    let biomes = files.layered("biomes").map(|(name, _)| name.to_owned()).collect();
    memos.definitions.get((sources, biomes), report, |(_, biomes), report| {
        let mut materials = merge_or_empty(files, "materials", report);
        material::part_from_namesakes(&mut materials);
        let vehicles = merge_or_empty(files, "vehicles", report);
        Rc::new(Definitions::read(materials, vehicles, Some(biomes.clone()), report))
    })
}

/// Every file of a kind, merged into one table.
fn merge_or_empty(files: &Files, kind: &str, report: &mut Report) -> Value {
    match Files::merge(&files.in_order(kind), report) {
        Some(merged) => merged,
        None => Value::table(Table::default(), &Source::new(kind, "", 0).start()),
    }
}

/// The levels that load.
fn load_levels(
    files: &Files,
    definitions: &Rc<Definitions>,
    memos: &mut BTreeMap<String, LevelMemo>,
    report: &mut Report,
) -> Vec<Rc<Level>> {
    let mut earlier = std::mem::take(memos);
    let mut levels = Vec::new();
    let mut offers = 0;
    for (id, source) in files.topmost("levels") {
        let memo = memos.entry(id.to_owned()).or_insert(earlier.remove(id).unwrap_or_default());
        let level = memo.get((source.clone(), Same(definitions.clone())), report, |_, report| {
            Level::load(id, source, definitions, report).map(Rc::new)
        });
        if let Some(level) = level {
            offers += level.rules.materials.len();
            if offers > MAX_OFFERS {
                let message = format!(
                    "with this one, the levels offer more than {MAX_OFFERS} materials between \
                     them; a `sandbox` offers every one"
                );
                report.error(&source.start(), message);
                break;
            }
            levels.push(level);
        }
    }
    levels
}

/// Reports the sounds that are named, but that do not exist. A level that a friend has shared may
/// name some that only they have, so there it is a warning.
fn check_sound_names(
    definitions: &Definitions,
    levels: &[Rc<Level>],
    ids: &[String],
    report: &mut Report,
) {
    let is_unknown =
        |name: &&skewback_files::At<String>| ids.binary_search(&names::normalize(name)).is_err();
    let of_materials = definitions.materials.0.iter().map(|(_, material)| &material.sound);
    let of_vehicles = definitions.vehicles.0.iter().map(|(_, vehicle)| &vehicle.spec.sound);
    for name in of_materials.chain(of_vehicles).flatten().filter(is_unknown) {
        report.unknown::<()>(&name.span, "sound", name, ids);
    }
    let events = levels.iter().flat_map(|level| &level.events);
    for name in events.filter_map(|event| event.sound.as_ref()).filter(is_unknown) {
        let hint = report.hint(Severity::Warning, name, ids);
        report.warning(&name.span, format!("unknown sound `{}`{hint}", name.value));
    }
}

/// Reports the colours and images of materials and vehicles that the interface lacks.
fn check_looks(definitions: &Definitions, interface: &Interface, report: &mut Report) {
    let theme = interface.theme("", "");
    let mut images = Vec::new();
    for (_, material) in &definitions.materials.0 {
        theme.resolve_color(&material.color, &material.color.span, report);
        images.push(&material.image);
    }
    for (_, vehicle) in &definitions.vehicles.0 {
        for part in &vehicle.parts {
            theme.resolve_color(&part.color, &part.color.span, report);
        }
        images.extend([&vehicle.spec.image, &vehicle.spec.wheel_image]);
    }
    for name in images.into_iter().flatten() {
        interface.check_image(name, report);
    }
}

/// Every key that a level may have.
pub(crate) fn level_shape() -> Shape {
    level::LevelFile::shape()
}

/// Each folder of TOML files, with the shape of the files in it, and last `mod` for the manifest.
pub(crate) fn file_shapes() -> Vec<(&'static str, Shape)> {
    let mut shapes = vec![
        ("levels", level_shape()),
        ("materials", Map::<Material>::shape()),
        ("vehicles", Map::<vehicle::VehicleSpec>::shape()),
        ("sounds", Map::<sound::SoundSpec>::shape()),
        ("studies", study::StudyFile::shape()),
        ("paints", Map::<Paint>::shape()),
    ];
    shapes.extend(skewback_ui::file_shapes());
    shapes.push(("pointer", pointer::PointerFile::shape()));
    shapes.push(("mod", mods::ModFile::shape()));
    shapes
}
