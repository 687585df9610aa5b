//! Which of a level's prompts is on show.

use crate::content::{Lesson, Prompt};
use crate::features::common::{BuildStatus, Context, ModeName};
use crate::view::ShownPrompt;

#[derive(Default)]
pub(crate) struct Prompts {
    /// How many of the level's prompts are done with.
    done: usize,
}

impl Prompts {
    /// A player who gets ahead of the prompts skips those in between.
    pub(crate) fn update(&mut self, build: &BuildStatus, cx: &Context) {
        for (index, prompt) in cx.level.prompts.iter().enumerate().skip(self.done) {
            if is_done(prompt, build, cx) {
                self.done = index + 1;
            }
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.done = usize::MAX;
    }

    pub(crate) fn shown<'a>(&self, cx: &Context<'a>) -> Option<ShownPrompt<'a>> {
        let is_beaten = cx.saves.any_best(&cx.level.id).is_some();
        if cx.mode != ModeName::Build || cx.settings().no_prompts || is_beaten {
            return None;
        }
        let prompt = cx.level.prompts.get(self.done)?;
        Some(ShownPrompt { number: self.done + 1, prompt })
    }
}

/// Whether all that it asks for has been done. One that asks for nothing stays up.
fn is_done(prompt: &Prompt, build: &BuildStatus, cx: &Context) -> bool {
    let material = prompt.material.as_ref().map(|name| name.value.as_str());
    let mut conditions = Vec::new();
    if prompt.members > 0 {
        let members = cx.session.design().members();
        let counted = members.filter(|member| material.is_none_or(|id| *member.material == *id));
        conditions.push(counted.count() >= prompt.members as usize);
    } else if let Some(material) = material {
        conditions.push(material == build.material);
    }
    if let Some(lesson) = prompt.tool {
        conditions.push(is_in_use(lesson, build, cx));
    }
    if prompt.tested {
        conditions.push(cx.session.last_outcome().is_some());
    }
    !conditions.is_empty() && !conditions.contains(&false)
}

fn is_in_use(lesson: Lesson, build: &BuildStatus, cx: &Context) -> bool {
    match lesson {
        Lesson::Arc => build.tool == "arc",
        Lesson::Move => build.tool == "move",
        Lesson::Erase => build.tool == "erase",
        Lesson::Change => build.tool == "change",
        Lesson::Select => build.tool == "select",
        Lesson::Paste => build.tool == "paste",
        Lesson::Mirror => cx.session.design().mirror().is_some(),
        Lesson::Forecast => cx.settings().forecast == Some(true),
    }
}
