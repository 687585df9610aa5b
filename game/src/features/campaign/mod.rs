//! The levels as a campaign: the title, the map, best results, and the prompts that teach.

mod carry_over;
mod journey;
mod notebook;
mod previews;
mod prompts;
mod showcase;
#[cfg(test)]
mod tests;
mod title_demo;
mod values;

use super::common::{Context, ModeName, Outbox, Request, SessionEvent, Switch, Takes, Verb};
use crate::content::{Level, Needs};
use crate::saves::{Best, StoredDesign};
use carry_over::CarryOver;
use skewback_ui::Argument;
use std::rc::Rc;

pub(crate) use journey::level_to_resume;
pub(crate) use notebook::LivePicture;
pub(crate) use previews::Previews;
pub(crate) use prompts::Prompts;
pub(crate) use title_demo::TitleDemo;
pub(crate) use values::VALUES;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Level(String),
    NextLevel,
    Title(Switch),
    Chapter(String),
    Idea(String),
    Paint(String),
    Prompts(Switch),
    DismissPrompts,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "level",
        takes: Takes::File { name: "LEVEL", folder: "levels" },
        doc: "Go to a level. Each keeps its bridge.",
        parse: |id| Some(Command::Level(id.to_owned())),
    },
    Verb {
        name: "next-level",
        takes: Takes::Nothing,
        doc: "Go to the level after this one.",
        parse: |_| Some(Command::NextLevel),
    },
    Verb {
        name: "title",
        takes: Switch::TAKES,
        doc: "Go to the title screen, or from it to the level.",
        parse: |word| Some(Command::Title(Switch::parse(word))),
    },
    Verb {
        name: "chapter",
        takes: Takes::Text("ID"),
        doc: "Open the map at a chapter.",
        parse: |id| Some(Command::Chapter(id.trim().to_lowercase())),
    },
    Verb {
        name: "idea",
        takes: Takes::Text("LEVEL"),
        doc: "Open the notebook at a level's idea.",
        parse: |id| Some(Command::Idea(id.trim().to_lowercase())),
    },
    Verb {
        name: "vehicle-paint",
        takes: Takes::Text("ID"),
        doc: "Give the vehicles a paint that has been earned, or with any other word their own.",
        parse: |id| Some(Command::Paint(id.trim().to_lowercase())),
    },
    Verb {
        name: "prompts",
        takes: Takes::OneOf("on|off|toggle|dismiss"),
        doc: "Show levels' prompts or not, or put away this level's.",
        parse: |word| match word {
            "dismiss" => Some(Command::DismissPrompts),
            _ => Some(Command::Prompts(Switch::parse(word))),
        },
    },
];

#[derive(Default)]
pub(crate) struct Campaign {
    pub(crate) prompts: Prompts,
    pub(crate) carry_over: CarryOver,
    /// How many of the title's demonstrations have been played to their end.
    pub(crate) demos_played: usize,
    /// The one that the map is open at.
    chapter: String,
    /// The level whose idea the player has turned to.
    idea: String,
    /// The result on show has beaten the level's best.
    is_new_best: bool,
    /// While a win is on show: what had been earned before it, and whether it is the level's first.
    earned_before: Option<Needs>,
    is_first_win: bool,
}

impl Campaign {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::Level(id) => {
                // A file's name may begin or end with a space, which an action cannot carry.
                let untrimmed = || cx.content.levels.iter().find(|level| level.id.trim() == id);
                let Some(level) = cx.content.level(&id).or_else(untrimmed) else { return };
                if journey::is_open(level, journey::earned(cx.content, cx.saves), cx.saves) {
                    outbox.push(Request::EnterLevel(level.clone()));
                } else {
                    say_what_is_needed(level.needs, outbox);
                }
            }
            Command::NextLevel => {
                if let Some(next) = next_level(cx) {
                    outbox.push(Request::EnterLevel(next.clone()));
                }
            }
            Command::Title(switch) => {
                if switch.applied_to(cx.mode == ModeName::Title) {
                    outbox.push(Request::ShowTitle);
                } else {
                    outbox.push(Request::EnterLevel(cx.level.clone()));
                }
            }
            Command::Chapter(chapter) => self.chapter = chapter,
            Command::Idea(level) => self.idea = level,
            Command::Paint(id) => match cx.content.paints.get(&id) {
                Some(paint) if !paint.needs.is_met_by(journey::earned(cx.content, cx.saves)) => {
                    say_what_is_needed(paint.needs, outbox);
                }
                Some(_) => outbox.change_settings(move |saved| saved.paint = id),
                None => outbox.change_settings(|saved| saved.paint.clear()),
            },
            Command::Prompts(switch) => {
                let is_on = switch.applied_to(!cx.settings().no_prompts);
                outbox.change_settings(move |saved| saved.no_prompts = !is_on);
            }
            Command::DismissPrompts => self.prompts.dismiss(),
        }
    }

    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::Accepted => {
                self.is_new_best = false;
                self.earned_before = None;
            }
            SessionEvent::TestEnded(outcome) if outcome.is_win() && !cx.is_guest() => {
                let design = StoredDesign::of(cx.session.design(), &cx.level.rules);
                let best = Best { helped: cx.was_helped, ..Best::of(outcome, cx.level, design) };
                self.earned_before = Some(journey::earned(cx.content, cx.saves));
                self.is_first_win = cx.saves.stars(cx.level) == 0;
                outbox.push(Request::RecordResult(best));
            }
            SessionEvent::ResultRecorded { is_best } => self.is_new_best = *is_best,
            SessionEvent::ContentReplaced(_) => self.carry_over.look_again(),
            SessionEvent::LevelOpened => {
                self.chapter = cx
                    .content
                    .chapter_of(&cx.level.id)
                    .map(|found| found.id.clone())
                    .unwrap_or_default();
                self.prompts = Prompts::default();
                self.idea.clone_from(&cx.level.id);
                self.earned_before = None;
            }
            _ => {}
        }
    }
}

fn say_what_is_needed(needs: Needs, outbox: &mut Outbox) {
    let arguments = vec![
        ("stars", Argument::Number(needs.stars.into())),
        ("medals", Argument::Number(needs.medals.into())),
    ];
    outbox.push(Request::Say { key: "needs", arguments });
}

fn next_level<'a>(cx: &Context<'a>) -> Option<&'a Rc<Level>> {
    let index = cx.content.levels.iter().position(|level| level.id == cx.level.id)?;
    let earned = journey::earned(cx.content, cx.saves);
    cx.content.levels[index + 1..]
        .iter()
        .find(|level| !level.sandbox && journey::is_open(level, earned, cx.saves))
}
