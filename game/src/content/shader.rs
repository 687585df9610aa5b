//! Finds and compiles the renderer's shaders, and places their faults in their files.

use skewback_files::{Files, Report, Source};
use skewback_render::{SHADER_NAMES, ShaderError, Shaders};
use std::sync::Arc;

/// The file of each shader, in the order of [`SHADER_NAMES`].
#[derive(Clone)]
pub(super) struct ShaderSources {
    sources: [Arc<Source>; SHADER_NAMES.len()],
}

impl ShaderSources {
    /// Takes the topmost file of each shader, and reports the files that are named after none.
    pub(super) fn find(files: &Files, report: &mut Report) -> Self {
        for (name, source) in files.topmost("shaders") {
            if !SHADER_NAMES.contains(&name) {
                report.unknown::<()>(&source.start(), "shader", name, SHADER_NAMES);
            }
        }
        Self { sources: SHADER_NAMES.map(|name| source_or_empty(files, name)) }
    }

    /// Compiles every shader, or reports why not.
    pub(super) fn compile(&self, report: &mut Report) -> Option<Shaders> {
        let texts = self.sources.each_ref().map(|source| source.text.as_str());
        match Shaders::new(texts) {
            Ok(shaders) => Some(shaders),
            Err(errors) => {
                for error in &errors {
                    self.report_error(error, report);
                }
                None
            }
        }
    }

    /// Reports an error at its place in its shader's file.
    pub(super) fn report_error(&self, error: &ShaderError, report: &mut Report) {
        let span = self.sources[error.shader].span(error.range.clone());
        report.error(&span, &error.message);
    }
}

fn source_or_empty(files: &Files, name: &str) -> Arc<Source> {
    match files.topmost("shaders").find(|(found, _)| *found == name) {
        Some((_, source)) => source.clone(),
        None => Source::new(format!("shaders/{name}.wgsl"), "", 0),
    }
}
