//! All content, loaded as a whole into one value that never changes. Reloading makes another.

mod definition;
mod fingerprint;
mod level;
mod library;
mod material;
mod names;

mod pointer;
mod script;
mod sound;
mod vehicle;

use skewback_files::{Files, Map, Read, Report, Shape, Source, Table, Value};
use skewback_render::{SHADER_NAMES, ShaderError, Shaders};
use skewback_rules::Action;
use skewback_ui::{Interface, Manifest};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use definition::{Definition, items};
pub(crate) use level::{
    BlockLook, Definitions, Lesson, Level, Prompt, RockLook, check_convex, outline,
};
pub(crate) use library::{EMBEDDED, KINDS, Library, built_in_key};
pub(crate) use material::{Material, Texture};
pub(crate) use pointer::{ButtonUse, PointerMap};
pub(crate) use script::read_actions;
pub(crate) use vehicle::Vehicle;

/// Gives all that content may bind to and send, for these files and these materials' ids.
pub(crate) type DescribeGame = fn(&Files, &[&str]) -> Manifest;

#[derive(Clone)]
pub(crate) struct Content {
    /// In campaign order, and never empty.
    pub(crate) levels: Vec<Rc<Level>>,
    pub(crate) definitions: Definitions,
    pub(crate) solutions: BTreeMap<String, Vec<Action>>,
    pub(crate) interface: Rc<Interface>,
    pub(crate) pointer: PointerMap,
    pub(crate) sounds: Map<Arc<skewback_sound::Patch>>,
    pub(crate) shaders: Shaders,
    shader_sources: Vec<Arc<Source>>,
}

impl Content {
    /// Returns nothing if the report, which may already hold faults of reading, ends up with any error.
    pub(crate) fn load(
        files: &Files,
        manifest: DescribeGame,
        earlier: Option<&Self>,
        report: &mut Report,
    ) -> Option<Self> {
        let [materials, vehicles] = ["materials", "vehicles"].map(|kind| {
            Files::merge(&files.in_order(kind), report).unwrap_or_else(|| {
                Value::table(Table::default(), &Source::new(kind, "", 0).start())
            })
        });
        let definitions = Definitions::read(
            materials,
            vehicles,
            Some(files.layered("biomes").map(|(name, _)| name.to_owned()).collect()),
            report,
        );
        let (materials, vehicles) = (&definitions.materials, &definitions.vehicles);
        let mut levels =
            Vec::from_iter(files.topmost("levels").filter_map(|(id, source)| {
                Level::load(id, source, &definitions, report).map(Rc::new)
            }));
        levels.sort_by(|a, b| (a.chapter, a.order, &a.id).cmp(&(b.chapter, b.order, &b.id)));
        let solutions = files
            .topmost("solutions")
            .map(|(id, source)| (id.to_owned(), read_actions(source, report)))
            .collect();

        for (_, source) in
            files.topmost("solutions").filter(|(_, source)| source.start().layer() > 0)
        {
            script::check_materials(source, materials, report);
        }

        let pointer = PointerMap::load(files, report);
        let sounds = sound::load(files, report);
        let named = materials
            .0
            .iter()
            .map(|(_, material)| &material.sound)
            .chain(vehicles.0.iter().map(|(_, vehicle)| &vehicle.spec.sound));
        named.flatten().for_each(|name| _ = level::find(&sounds, "sound", name, report));
        let interface = Interface::load(
            files,
            &manifest(files, &materials.names().collect::<Vec<_>>()),
            earlier.map(|earlier| &*earlier.interface),
            report,
        );
        if let Some(theme) = interface.as_ref().map(|interface| interface.theme("", "")) {
            let parts = vehicles
                .0
                .iter()
                .flat_map(|(_, vehicle)| vehicle.parts.iter().map(|part| &part.color));
            for color in materials.0.iter().map(|(_, material)| &material.color).chain(parts) {
                theme.resolve_color(color, &color.span, report);
            }
        }

        for (name, source) in
            files.topmost("shaders").filter(|(name, _)| !SHADER_NAMES.contains(name))
        {
            report.unknown::<()>(&source.start(), "shader", name, SHADER_NAMES);
        }
        let find = |name| {
            files
                .topmost("shaders")
                .find(|(found, _)| *found == name)
                .map(|(_, source)| source.clone())
        };
        let sources = SHADER_NAMES.map(|name| {
            find(name).unwrap_or_else(|| Source::new(format!("shaders/{name}.wgsl"), "", 0))
        });
        let shaders =
            Shaders::new(sources.each_ref().map(|source| source.text.as_str())).map_err(|errors| {
                errors.iter().for_each(|error| report_shader(&sources, error, report))
            });

        if !report.has_errors() && (levels.is_empty() || interface.is_none()) {
            report.error(
                &Source::new("content", "", 0).start(),
                "the game needs a level and the theme `default`",
            );
        }
        report.sort();
        let interface = Rc::new(interface?);
        let pointer = pointer?;
        let shaders = shaders.ok()?;
        (!report.has_errors()).then(|| Self {
            levels,
            definitions,
            solutions,
            interface,
            pointer,
            sounds,
            shaders,
            shader_sources: sources.into(),
        })
    }

    /// For a start with no last good content: all but the files at fault, and those that need them.
    pub(crate) fn salvage(files: &Files, manifest: DescribeGame, report: &Report) -> Option<Self> {
        let (mut files, mut report) = (files.clone(), report.clone());
        loop {
            let has_dropped = files.drop_faulty(&std::mem::take(&mut report));
            let content = Self::load(&files, manifest, None, &mut report);
            if content.is_some() || !has_dropped {
                return content;
            }
        }
    }

    pub(crate) fn read(
        library: &Library,
        manifest: DescribeGame,
        report: &mut Report,
    ) -> Option<Self> {
        Self::load(&library.read(report), manifest, None, report)
    }

    pub(crate) fn level(&self, id: &str) -> Option<&Rc<Level>> {
        self.levels.iter().find(|level| level.id == id)
    }

    /// With a level added or replaced ahead of the reload that will bring it.
    pub(crate) fn with_level(&self, level: Rc<Level>) -> Self {
        let mut levels = self.levels.clone();
        match levels.iter_mut().find(|known| known.id == level.id) {
            Some(known) => *known = level,
            None => levels.push(level),
        }
        Self { levels, ..self.clone() }
    }

    /// With another content's widgets, themes, texts, keys and pointer.
    pub(crate) fn with_interface_of(&self, other: &Self) -> Self {
        Self { interface: other.interface.clone(), pointer: other.pointer.clone(), ..self.clone() }
    }

    /// For a shader that is valid on its own, but that the adapter refuses.
    pub(crate) fn report_shader(&self, error: &ShaderError, report: &mut Report) {
        report_shader(&self.shader_sources, error, report);
    }
}

fn report_shader(sources: &[Arc<Source>], error: &ShaderError, report: &mut Report) {
    report.error(&sources[error.shader].span(error.range.clone()), &error.message);
}

/// The shape of the TOML files in each folder.
pub(crate) fn file_shapes() -> Vec<(&'static str, Shape)> {
    let own = [
        ("levels", level::LevelFile::shape()),
        ("materials", Map::<Material>::shape()),
        ("vehicles", Map::<vehicle::VehicleSpec>::shape()),
        ("sounds", Map::<sound::SoundSpec>::shape()),
    ];
    let pointer = ("pointer", pointer::PointerFile::shape());
    own.into_iter().chain(skewback_ui::file_shapes()).chain([pointer]).collect()
}
