//! The Engineer at the player's side: its mark and medal, its designs, hints, and trimming.

mod hints;
mod portfolio;
#[cfg(test)]
mod tests;
mod trimming;
mod values;

use super::common::{Context, Demonstration, ModeName, Outbox, Request, SessionEvent, Takes, Verb};
use crate::view::AdviceView;
use hints::{Hints, Step};
use portfolio::Portfolio;
use skewback_engineer::Form;
use skewback_rules::Action;
use trimming::Trimming;

pub(crate) use values::VALUES;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Study,
    StopStudying,
    Hint(Step),
    PlaceGhosts,
    Watch(Form),
    Trim,
    ApplyTrim,
    StopTrimming,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "engineer",
        takes: Takes::OneOf("study|stop"),
        doc: "Have the Engineer study the level, if it has not, or stop it.",
        parse: |word| Some(if word == "stop" { Command::StopStudying } else { Command::Study }),
    },
    Verb {
        name: "engineer-hint",
        takes: Takes::OneOf("sentence|members|bridge|place|off"),
        doc: "Ask it for a sentence, the next few members or a whole bridge; build what it shows; or put that away.",
        parse: |word| match word {
            "sentence" => Some(Command::Hint(Step::Sentence)),
            "members" => Some(Command::Hint(Step::Members)),
            "bridge" => Some(Command::Hint(Step::Bridge)),
            "place" => Some(Command::PlaceGhosts),
            _ => Some(Command::Hint(Step::None)),
        },
    },
    Verb {
        name: "engineer-watch",
        takes: Takes::Text("FORM"),
        doc: "Watch one of its designs, once the level has been won.",
        parse: |form| Form::from_id(&form.trim().to_lowercase()).map(Command::Watch),
    },
    Verb {
        name: "trim",
        takes: Takes::OneOf("start|apply|stop"),
        doc: "Have it look for savings in a bridge that has crossed, make them, or put them away.",
        parse: |word| match word {
            "start" => Some(Command::Trim),
            "apply" => Some(Command::ApplyTrim),
            _ => Some(Command::StopTrimming),
        },
    },
];

#[derive(Default)]
pub(crate) struct Engineer {
    portfolio: Portfolio,
    hints: Hints,
    trimming: Trimming,
    demonstration: Option<Demonstration>,
}

impl Engineer {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        if !is_at_hand(cx) {
            return;
        }
        match command {
            Command::Study => self.portfolio.study(cx),
            Command::StopStudying => {
                self.portfolio.stop();
                self.hints.forget_question();
            }
            Command::Hint(Step::None) => self.hints.put_away(),
            Command::Hint(step) => {
                self.portfolio.study(cx);
                self.hints.ask(step);
            }
            Command::PlaceGhosts => self.hints.place(cx, outbox),
            Command::Watch(form) => self.watch(form, cx, outbox),
            Command::Trim => self.trimming.start(cx, outbox),
            Command::ApplyTrim => self.trimming.apply(outbox),
            Command::StopTrimming => self.trimming = Trimming::default(),
        }
        self.update(cx, outbox);
    }

    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context) {
        match event {
            SessionEvent::LevelOpened | SessionEvent::LevelRefreshed => self.follow_level(cx),
            SessionEvent::Edited => {
                self.trimming = Trimming::default();
                self.hints.follow_bridge(cx);
            }
            // The mark is then ready by the time that there is a result to set beside it.
            SessionEvent::TestStarted if cx.services.jobs.spare_threads() > 0 && is_at_hand(cx) => {
                self.portfolio.study_unasked(cx)
            }
            _ => {}
        }
    }

    /// Takes the answers that jobs have found.
    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        self.portfolio.update(cx);
        if let Some(designs) = self.portfolio.designs() {
            self.hints.answer(self.portfolio.sound().into_iter().chain(designs), cx, outbox);
        }
        self.trimming.update(cx, outbox);
        self.demonstration.take_if(|demonstration| demonstration.update(cx, outbox));
        if let Some(best) = cx.saves.best(cx.level)
            && !best.medal
            && ((!best.helped && self.earns_medal(best.cost, cx)) || self.last_test_earns_medal(cx))
        {
            outbox.push(Request::AwardMedal);
        }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.portfolio.share_done().is_some()
            || self.trimming.share_done().is_some()
            || self.demonstration.is_some()
    }

    pub(crate) fn has_ghosts(&self) -> bool {
        self.hints.ghost_count() > 0
    }

    pub(crate) fn advice_view(&self) -> AdviceView<'_> {
        AdviceView { ghosts: self.hints.geometry(), cuts: self.trimming.marks() }
    }

    fn follow_level(&mut self, cx: &Context) {
        if self.portfolio.follow(cx) {
            *self = Self { portfolio: std::mem::take(&mut self.portfolio), ..Self::default() };
        }
    }

    /// Among given joints there may be nothing cheaper than the mark, so there it need only be met.
    fn earns_medal(&self, cost: u32, cx: &Context) -> bool {
        self.portfolio
            .mark()
            .is_some_and(|mark| cost < mark || (cost == mark && !cx.level.rules.free))
    }

    fn last_test_earns_medal(&self, cx: &Context) -> bool {
        let win = cx.session.last_outcome().filter(|outcome| outcome.is_win());
        !cx.was_helped && win.is_some_and(|win| self.earns_medal(win.cost, cx))
    }

    fn watch(&mut self, form: Form, cx: &Context, outbox: &mut Outbox) {
        if cx.saves.best(cx.level).is_some()
            && let Some(design) = self.portfolio.design(form)
        {
            outbox.apply(Action::Stop);
            self.demonstration = Some(Demonstration::start(design.actions(&cx.level.rules), cx));
        }
    }
}

/// Whether there is something to design, and a result would be kept.
fn is_at_hand(cx: &Context) -> bool {
    !cx.level.sandbox
        && !cx.is_guest()
        && !cx.level.rules.materials.is_empty()
        && cx.mode != ModeName::LevelEditor
}
