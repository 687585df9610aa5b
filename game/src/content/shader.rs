//! Finds and checks the shaders that themes draw with, and places their faults in their files.

use skewback_files::{Files, Memo, Report, Severity, Source};
use skewback_render::{Shader, ShaderError, ShaderRole, Shaders};
use skewback_ui::{Interface, Theme};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A role, and the name of a file.
type Key = (ShaderRole, String);
pub(super) type ShaderMemos = BTreeMap<Key, Memo<Arc<Source>, Option<Shader>>>;

/// Every shader that some theme may use.
#[derive(Clone)]
pub(crate) struct ShaderSet {
    checked: BTreeMap<Key, (Arc<Source>, Shader)>,
    /// Those of a theme that names none, but for the post-process shader.
    usual: Shaders,
}

impl ShaderSet {
    /// A file has the role that it is named after, and each that a theme gives it.
    pub(super) fn load(
        files: &Files,
        interface: Option<&Interface>,
        memos: &mut ShaderMemos,
        report: &mut Report,
    ) -> Option<Self> {
        let sources: BTreeMap<&str, &Arc<Source>> = files.topmost("shaders").collect();
        let mut wanted: BTreeSet<Key> =
            ShaderRole::ALL.iter().map(|&role| (role, role.name().to_owned())).collect();
        for (key, name) in interface.map_or(&[][..], Interface::named_shaders) {
            let role = ShaderRole::ALL.iter().find(|role| role.name() == key);
            wanted.extend(role.map(|&role| (role, name.value.clone())));
            if !name.is_empty() && !sources.contains_key(name.as_str()) {
                let hint = report.hint(Severity::Warning, name, sources.keys());
                report.warning(&name.span, format!("unknown shader `{}`{hint}", name.value));
            }
        }
        for (name, source) in &sources {
            if wanted.iter().all(|(_, used)| used != name) {
                let hint =
                    report.hint(Severity::Warning, name, wanted.iter().map(|(_, used)| used));
                report
                    .warning(&source.start(), format!("no theme names this under [shaders]{hint}"));
            }
        }

        memos.retain(|key, _| wanted.contains(key));
        let mut checked = BTreeMap::new();
        for key in wanted {
            let Some(&source) = sources.get(key.1.as_str()) else { continue };
            let shader = memos.entry(key.clone()).or_default().get(
                source.clone(),
                report,
                |source, report| {
                    Shader::new(key.0, &source.text)
                        .inspect_err(|error| report_in(source, error, report))
                        .ok()
                },
            );
            checked.extend(shader.map(|shader| (key, (source.clone(), shader))));
        }
        let own = |role: ShaderRole| Some(&checked.get(&(role, role.name().to_owned()))?.1);
        let usual = Shaders::of(&[own(ShaderRole::Tile)?, own(ShaderRole::Shape)?])?;
        Some(Self { checked, usual })
    }

    pub(crate) fn of_theme(&self, theme: &Theme) -> Shaders {
        let found = ShaderRole::ALL.iter().filter_map(|&role| self.find(role, theme));
        Shaders::of(&found.map(|(_, shader)| shader).collect::<Vec<_>>())
            .unwrap_or(self.usual.clone())
    }

    /// Reports a theme's shader that has passed every check, but that the adapter refuses.
    pub(crate) fn report_refusal(&self, theme: &Theme, error: &ShaderError, report: &mut Report) {
        if let Some((source, _)) =
            ShaderRole::ALL.get(error.shader).and_then(|&role| self.find(role, theme))
        {
            report_in(source, error, report);
        }
    }

    /// Where a theme names one that is not there, only the post-process pass can be done without.
    fn find(&self, role: ShaderRole, theme: &Theme) -> Option<&(Arc<Source>, Shader)> {
        let named = self.checked.get(&(role, theme.shader(role.name())));
        if named.is_some() || role == ShaderRole::Post {
            return named;
        }
        self.checked.get(&(role, role.name().to_owned()))
    }
}

fn report_in(source: &Arc<Source>, error: &ShaderError, report: &mut Report) {
    report.error(&source.span(error.range.clone()), &error.message);
}
