//! What a command gives back, and how that is printed.

use crate::app::diagnostics_json;
use crate::features::common::is_steering;
use serde_json::{Value, json};
use skewback_files::{Report, Severity};
use std::io::Write;

/// How a command ended.
pub(super) type CommandResult = Result<Output, Failure>;

/// What a command prints.
pub(super) struct Output {
    /// What is printed with `--json`.
    pub(super) json: Value,
    /// What is printed without it.
    pub(super) text: String,
}

/// Why a command ends with the exit status 1.
pub(super) enum Failure {
    /// Faults in files.
    Report(Report),
    /// Any other fault, in words.
    Message(String),
    /// The command did its job, and the answer is no.
    Verdict(Output),
}

impl<T: std::fmt::Display> From<T> for Failure {
    fn from(message: T) -> Self {
        Self::Message(message.to_string())
    }
}

/// Prints a result as one line of JSON on standard output, even if it is a fault.
pub(super) fn print_json(result: &CommandResult) {
    let line = match result {
        Ok(output) | Err(Failure::Verdict(output)) => output.json.to_string(),
        Err(Failure::Report(report)) => report_json(report).to_string(),
        Err(Failure::Message(message)) => message_json(message).to_string(),
    };
    print(&line);
}

/// Prints a result in words. Faults go to standard error.
pub(super) fn print_text(result: &CommandResult) {
    if let Ok(output) | Err(Failure::Verdict(output)) = result {
        print(&harmless(&output.text));
    } else if let Some(text) = error_text(result) {
        eprintln!("{text}");
    }
}

/// Why a command could not do its job.
pub(super) fn error_text(result: &CommandResult) -> Option<String> {
    match result {
        Ok(_) | Err(Failure::Verdict(_)) => None,
        Err(Failure::Report(report)) => Some(harmless(&report_text(report))),
        Err(Failure::Message(message)) => Some(format!("error: {}", harmless(message))),
    }
}

/// Names and paths come from strangers' files, so whatever would steer a terminal is spelt out.
fn harmless(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// The same for a name, which may not begin a line of its own either.
pub(super) fn one_line(name: &str) -> String {
    let mut line = String::new();
    for letter in name.chars() {
        if is_steering(letter) && letter != '\t' {
            line.extend(letter.escape_unicode());
        } else {
            line.push(letter);
        }
    }
    line
}

/// A reader that has gone away, as `head` does, is no fault.
fn print(text: &str) {
    if !text.is_empty() {
        writeln!(std::io::stdout(), "{text}").ok();
    }
}

fn message_json(message: &str) -> Value {
    json!({"errors": [{"file": null, "line": null, "column": null, "message": message}]})
}

/// A report's errors and warnings, as two lists.
pub(super) fn report_json(report: &Report) -> Value {
    json!({
        "errors": diagnostics_json(report, Severity::Error),
        "warnings": diagnostics_json(report, Severity::Warning),
    })
}

/// A report's warnings, then its errors, and then how many there are of each.
pub(super) fn report_text(report: &Report) -> String {
    let mut text = String::new();
    for fault in report.of(Severity::Warning).chain(report.of(Severity::Error)) {
        text += &format!("{fault}\n\n");
    }
    let errors = counted(report.of(Severity::Error).count(), "error");
    let warnings = counted(report.of(Severity::Warning).count(), "warning");
    format!("{text}{errors}, {warnings}")
}

fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
