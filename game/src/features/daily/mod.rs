//! The daily bridge: today's level, the streak of days won, and a result to paste.

#[cfg(test)]
mod tests;

use super::common::{Consultation, Context, Outbox, Request, SessionEvent, Takes, Value, Verb};
use crate::content::{DailyLevel, Level};
use skewback_engineer::{Brief, DAILY_TRIES, Date, Watcher};
use skewback_ui::{Argument, Clipboard};
use std::rc::Rc;

const STARS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Play,
    Stop,
    Copy,
}

pub(crate) const VERBS: &[Verb<Command>] = &[Verb {
    name: "daily",
    takes: Takes::OneOf("play|stop|copy"),
    doc: "Go to today's level once it has been made, stop making it, or copy its result as text.",
    parse: |word| match word {
        "play" => Some(Command::Play),
        "copy" => Some(Command::Copy),
        _ => Some(Command::Stop),
    },
}];

pub(crate) const VALUES: &[Value<Daily>] = &[
    Value::bool("level.daily", "Whether the level is a daily bridge.", |_, cx| {
        cx.level.daily.is_some()
    }),
    Value::text("daily.date", "Today in UTC, as `YYYY-MM-DD`.", |_, cx| today(cx).to_string()),
    Value::bool("daily.won", "Whether today's has been won.", |_, cx| {
        cx.saves.has_won_day(today(cx))
    }),
    Value::number(
        "daily.streak",
        "How many days running have been won, up to today or yesterday.",
        |_, cx| streak(cx) as f64,
    ),
    Value::bool("daily.making", "Whether today's is being made.", |daily, _| daily.is_working()),
    Value::number("daily.progress", "About how far that has got, from 0 to 1.", |daily, _| {
        daily.job.as_ref().map_or(0.0, Consultation::share_done)
    }),
];

#[derive(Default)]
pub(crate) struct Daily {
    job: Option<Consultation<DailyLevel>>,
    /// The last that was made.
    level: Option<Rc<Level>>,
}

impl Daily {
    pub(crate) fn execute(
        &mut self,
        command: Command,
        clipboard: &mut dyn Clipboard,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        match command {
            Command::Play => self.play(cx, outbox),
            Command::Stop => self.job = None,
            Command::Copy => {
                if let Some(text) = result_text(cx) {
                    clipboard.write(&text);
                    outbox.say("daily-copied");
                }
            }
        }
    }

    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::ResultRecorded { .. } => {
                if let Some(daily) = &cx.level.daily {
                    outbox.push(Request::RecordDay(daily.date));
                }
            }
            // The player has gone on to something else, and must not be pulled away from it.
            SessionEvent::LevelRefreshed | SessionEvent::Edited => self.job = None,
            _ => {}
        }
    }

    pub(crate) fn update(&mut self, outbox: &mut Outbox) {
        let Some(made) = Consultation::take_ending(&mut self.job) else { return };
        self.level = made.and_then(|made| made.level()).map(Rc::new);
        match &self.level {
            Some(level) => outbox.push(Request::EnterLevel(level.clone())),
            None => outbox.say("daily-failed"),
        }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.job.is_some()
    }

    fn play(&mut self, cx: &Context, outbox: &mut Outbox) {
        let date = today(cx);
        if let Some(level) = self.level.as_ref().filter(|level| level.id == DailyLevel::id_on(date))
        {
            outbox.push(Request::EnterLevel(level.clone()));
        } else if self.job.is_none() {
            // The player is waiting, so it takes the window's core as well.
            let make = move |brief: Brief, watcher: &dyn Watcher| {
                DailyLevel::make(date, brief.threads + 1, watcher)
            };
            self.job = Some(Consultation::start(DAILY_TRIES, cx, make));
        }
    }
}

fn today(cx: &Context) -> Date {
    Date::at_unix_time((cx.services.unix_time)())
}

/// Today's is not missed until today is over.
fn streak(cx: &Context) -> usize {
    let days = std::iter::successors(Some(today(cx)), |day| day.plus_days(-1));
    let open_days = usize::from(!cx.saves.has_won_day(today(cx)));
    days.skip(open_days).take_while(|&day| cx.saves.has_won_day(day)).count()
}

/// It gives nothing of the bridge away.
fn result_text(cx: &Context) -> Option<String> {
    let date = cx.level.daily.as_ref()?.date;
    let best = cx.saves.best(cx.level)?;
    let earned = usize::from(best.stars).min(STARS);
    let stars = "★".repeat(earned) + &"☆".repeat(STARS - earned);
    let standing = if best.helped {
        "helped"
    } else if best.medal {
        "medal"
    } else {
        "own"
    };
    let arguments = [
        ("date", Argument::Text(date.to_string())),
        ("stars", Argument::Text(stars)),
        ("cost", Argument::Number(best.cost.into())),
        ("par", Argument::Number(cx.level.rules.par.into())),
        ("standing", Argument::Text(standing.into())),
        ("streak", Argument::Number(streak(cx) as f64)),
    ];
    Some(cx.catalog().say("daily-result", &arguments))
}
