//! Which of a level's prompts is on show.

use super::{Game, Tool};
use crate::content::{Lesson, Prompt};
use crate::features::common::ModeName;
use crate::wording::translated;

impl Game {
    fn has_learnt(&self, prompt: &Prompt) -> bool {
        let (design, material) =
            (self.stage.session.design(), prompt.material.as_ref().map(|name| name.value.as_str()));
        let built = design
            .members()
            .filter(|member| material.is_none_or(|material| *member.material == *material));
        let is_used = |lesson| match lesson {
            Lesson::Arc => self.rest.editor.tool == Tool::Arc,
            Lesson::Move => self.rest.editor.tool == Tool::Move,
            Lesson::Erase => self.rest.editor.tool == Tool::Erase,
            Lesson::Change => self.rest.editor.tool == Tool::Change,
            Lesson::Select => self.rest.editor.tool == Tool::Select,
            Lesson::Paste => self.rest.editor.tool == Tool::Paste,
            Lesson::Mirror => design.mirror().is_some(),
            Lesson::Forecast => self.wants_forecast(),
        };
        let conditions = [
            (prompt.members > 0).then(|| built.count() >= prompt.members as usize),
            material.filter(|_| prompt.members == 0).map(|material| material == self.rest.material),
            prompt.tool.map(is_used),
            prompt.tested.then(|| self.stage.session.last_outcome().is_some()),
        ];
        conditions.into_iter().flatten().reduce(|all, one| all && one) == Some(true)
    }

    pub(super) fn update_teaching(&mut self) {
        let learnt = self
            .stage
            .level
            .prompts
            .iter()
            .enumerate()
            .skip(self.rest.taught)
            .rfind(|(_, prompt)| self.has_learnt(prompt));
        self.rest.taught = learnt.map_or(self.rest.taught, |(last, _)| last + 1);
    }

    /// With its number, from 1.
    pub(crate) fn prompt(&self) -> Option<(usize, &Prompt)> {
        let is_wanted = self.mode() == ModeName::Build
            && !self.stage.saves.settings().no_prompts
            && self.stage.saves.any_best(&self.stage.level.id).is_none();
        self.stage
            .level
            .prompts
            .get(self.rest.taught)
            .filter(|_| is_wanted)
            .map(|prompt| (self.rest.taught + 1, prompt))
    }

    pub(super) fn prompt_text(&self) -> Option<String> {
        let (number, prompt) = self.prompt()?;
        Some(translated(
            self.catalog(),
            "prompt",
            &format!("{}-{number}", self.stage.level.id),
            &prompt.text,
        ))
    }
}
