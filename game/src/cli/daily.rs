//! `skewback daily`: writes a day's level.

use super::{CommandResult, Output};
use crate::content::DailyLevel;
use crate::platform::{cores, unix_time};
use serde_json::json;
use skewback_engineer::{Date, Twist};
use skewback_rules::Action;
use std::path::Path;

pub(super) fn daily(date: Option<Date>, out: Option<&Path>) -> CommandResult {
    let date = date.unwrap_or_else(|| Date::at_unix_time(unix_time()));
    let failure = || format!("no level could be made for {date}");
    let daily = DailyLevel::make(date, cores(), &|| true).ok_or_else(failure)?;
    let level = daily.level().ok_or_else(failure)?;
    let json = json!({
        "date": date.to_string(),
        "twist": Twist::on(date).id(),
        "par": level.rules.par,
        "budget": level.rules.budget,
        "level": daily.text,
        "solution": daily.solution().map(Action::to_string).collect::<Vec<_>>(),
    });
    let Some(path) = out else {
        return Ok(Output { json, text: daily.text.trim_end().to_owned() });
    };
    super::write(path, daily.text.as_bytes())?;
    Ok(Output {
        json,
        text: format!(
            "Wrote {}. {}, with a par of {}.",
            path.display(),
            level.goal,
            level.rules.par
        ),
    })
}
