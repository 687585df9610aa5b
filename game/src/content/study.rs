//! The Engineer's designs for a level, worked out ahead of time so that no player waits for them.

use super::Level;
use skewback_engineer::{self as engineer, Form, Proposal};
use skewback_files::{At, Files, Read, Report, parse, record};
use skewback_rules::{Action, End, RULES_VERSION};
use std::collections::BTreeMap;

/// Each design is priced when its level is opened, which must not take long.
const MAX_DESIGNS: usize = 32;
const MAX_MEMBERS: usize = 4000;

record! {
    /// A file under `studies/`, named after its level. `skewback solve --study` writes one.
    pub(super) struct StudyFile as "Study file" {
        /// The level's fingerprint. Once the level has changed, the game works out a study of its own.
        fingerprint: String,
        /// The version of the rules, likewise.
        rules: u32,
        /// The cheapest of each form that wins.
        designs: Vec<WrittenDesign>,
        /// One that earns the third star. Hints lead to it, unless another is more like the player's bridge.
        sound: Option<WrittenDesign>,
    }
}

record! {
    /// One of the Engineer's designs.
    struct WrittenDesign as "Design" {
        /// Such as `warren` or `arch`.
        form: At<String>,
        /// A `load:` action.
        members: At<String>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    fingerprint: String,
    rules: u32,
    pub(crate) designs: Vec<StudiedDesign>,
    pub(crate) sound: Option<StudiedDesign>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudiedDesign {
    pub(crate) form: Form,
    pub(crate) members: Vec<(String, [End; 2])>,
}

impl Study {
    pub(crate) fn of(level: &Level, found: &engineer::Study) -> Self {
        let mut study = Self {
            fingerprint: level.fingerprint().to_owned(),
            rules: RULES_VERSION,
            designs: found.designs.iter().map(StudiedDesign::of).collect(),
            sound: found.sound.as_ref().map(StudiedDesign::of),
        };
        while study.member_count() > MAX_MEMBERS && study.designs.len() > 1 {
            study.designs.pop();
        }
        study
    }

    fn member_count(&self) -> usize {
        self.designs.iter().chain(&self.sound).map(|design| design.members.len()).sum()
    }

    pub(crate) fn holds_on(&self, level: &Level) -> bool {
        self.rules == RULES_VERSION && self.fingerprint == level.fingerprint()
    }

    pub(crate) fn to_text(&self) -> String {
        let Self { fingerprint, rules, designs, sound } = self;
        let mut text = format!("version = 1\nfingerprint = \"{fingerprint}\"\nrules = {rules}\n");
        if let Some(sound) = sound {
            text += &format!("sound = {}\n", sound.to_text());
        }
        let lines: String =
            designs.iter().map(|design| format!("  {},\n", design.to_text())).collect();
        format!("{text}designs = [\n{lines}]\n")
    }
}

impl StudiedDesign {
    fn to_text(&self) -> String {
        let members = toml::Value::from(Action::Load(self.members.clone()).to_string());
        format!("{{ form = \"{}\", members = {members} }}", self.form.id())
    }

    fn of(proposal: &Proposal) -> Self {
        Self { form: proposal.form, members: proposal.members.clone() }
    }

    fn read(written: &WrittenDesign, report: &mut Report) -> Option<Self> {
        let Some(form) = Form::from_id(&super::names::normalize(&written.form)) else {
            let known = Form::ALL.iter().map(|form| form.id());
            return report.unknown(&written.form.span, "form", &written.form, known);
        };
        match written.members.parse() {
            Ok(Action::Load(members)) => Some(Self { form, members }),
            Ok(_) => report.fail(&written.members.span, "this must be a `load:` action"),
            Err(fault) => report.fail(&written.members.span, fault),
        }
    }
}

/// Reads the folder `studies`, by level.
pub(super) fn load(files: &Files, report: &mut Report) -> BTreeMap<String, Study> {
    let mut studies = BTreeMap::new();
    for (id, source) in files.topmost("studies") {
        let Some(file) = parse(source, report).and_then(|file| StudyFile::read(&file, report))
        else {
            continue;
        };
        let written = file.designs.iter().take(MAX_DESIGNS);
        let designs = written.filter_map(|design| StudiedDesign::read(design, report)).collect();
        let sound = file.sound.and_then(|design| StudiedDesign::read(&design, report));
        let study = Study { fingerprint: file.fingerprint, rules: file.rules, designs, sound };
        if study.member_count() > MAX_MEMBERS {
            report.error(&source.start(), format!("a study may have {MAX_MEMBERS} members in all"));
        }
        studies.insert(id.to_owned(), study);
    }
    studies
}
