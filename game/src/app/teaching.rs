//! Which of a level's prompts is on show.

use super::{Game, Tool};
use crate::content::{Lesson, Prompt};
use crate::features::common::ModeName;
use crate::wording::translated;

impl Game {
    fn has_learnt(&self, prompt: &Prompt) -> bool {
        let (design, material) =
            (self.session.design(), prompt.material.as_ref().map(|name| name.value.as_str()));
        let built = design
            .members()
            .filter(|member| material.is_none_or(|material| *member.material == *material));
        let is_used = |lesson| match lesson {
            Lesson::Arc => self.editor.tool == Tool::Arc,
            Lesson::Move => self.editor.tool == Tool::Move,
            Lesson::Erase => self.editor.tool == Tool::Erase,
            Lesson::Change => self.editor.tool == Tool::Change,
            Lesson::Select => self.editor.tool == Tool::Select,
            Lesson::Paste => self.editor.tool == Tool::Paste,
            Lesson::Mirror => design.mirror().is_some(),
            Lesson::Forecast => self.wants_forecast(),
        };
        let conditions = [
            (prompt.members > 0).then(|| built.count() >= prompt.members as usize),
            material.filter(|_| prompt.members == 0).map(|material| material == self.material),
            prompt.tool.map(is_used),
            prompt.tested.then(|| self.session.last_outcome().is_some()),
        ];
        conditions.into_iter().flatten().reduce(|all, one| all && one) == Some(true)
    }

    pub(super) fn update_teaching(&mut self) {
        let learnt = self
            .level
            .prompts
            .iter()
            .enumerate()
            .skip(self.taught)
            .rfind(|(_, prompt)| self.has_learnt(prompt));
        self.taught = learnt.map_or(self.taught, |(last, _)| last + 1);
    }

    /// With its number, from 1.
    pub(crate) fn prompt(&self) -> Option<(usize, &Prompt)> {
        let is_wanted = self.mode() == ModeName::Build
            && !self.saves.settings().no_prompts
            && self.saves.any_best(&self.level.id).is_none();
        self.level
            .prompts
            .get(self.taught)
            .filter(|_| is_wanted)
            .map(|prompt| (self.taught + 1, prompt))
    }

    pub(super) fn prompt_text(&self) -> Option<String> {
        let (number, prompt) = self.prompt()?;
        Some(translated(
            self.catalog(),
            "prompt",
            &format!("{}-{number}", self.level.id),
            &prompt.text,
        ))
    }
}
