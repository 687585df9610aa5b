//! The command line. `docs/command-line.md` describes it.

mod analyze;
mod arguments;
mod audit;
mod bench;
mod board;
mod check;
mod daily;
mod init;
mod install;
mod levels;
mod loading;
mod mods;
mod output;
mod play;
mod replays;
mod run;
mod schema;
mod shot;
mod solve;
mod strays;
mod timekeeper;

use crate::platform::dialog;
use arguments::{Arguments, Command, Common, Play};
use clap::Parser;
use output::{CommandResult, Failure, Output};
use std::path::Path;
use std::process::ExitCode;

/// Runs the command that the program's arguments name, and prints its result.
pub(crate) fn main() -> ExitCode {
    let Arguments { common, play, command } = parse_arguments();
    let wants_dialog = command.is_none() && (play.dialogs || dialog::has_no_terminal());
    let result = dispatch(command, &common, play);
    if common.json {
        output::print_json(&result);
    } else {
        output::print_text(&result);
    }
    if wants_dialog && let Some(text) = output::error_text(&result) {
        dialog::show_error(&text);
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Ends the program if the arguments are wrong, or ask only for help or the version.
fn parse_arguments() -> Arguments {
    let error = match Arguments::try_parse() {
        Ok(arguments) => return arguments,
        Err(error) => error,
    };
    let wants_json = std::env::args_os().any(|argument| argument == "--json");
    if error.use_stderr() && wants_json {
        let usage = error.to_string();
        let first_line = usage.lines().next().unwrap_or_default();
        output::print_json(&Err(first_line.into()));
    }
    error.exit()
}

fn dispatch(command: Option<Command>, common: &Common, play: Play) -> CommandResult {
    let Some(command) = command else { return play::play(common, play) };
    match command {
        Command::Bench(arguments) => bench::bench(&arguments),
        Command::Completions { shell } => Ok(install::completions(shell)),
        Command::Desktop { folder } => install::desktop(folder),
        Command::Levels => levels::levels(common),
        Command::Run(arguments) => run::run(common, &arguments),
        Command::Solve(arguments) => solve::solve(common, &arguments),
        Command::Audit(arguments) => audit::audit(common, &arguments),
        Command::Daily { date, out } => daily::daily(date, out.as_deref()),
        Command::Verify { replay } => replays::verify(common, &replay),
        Command::Board { folder } => board::board(common, &folder),
        Command::Film(arguments) => replays::film(common, &arguments),
        Command::Shot(arguments) => shot::shot(common, &arguments),
        Command::Init { folder, starter } => init::init(&folder, starter),
        Command::Check { path } => check::check(common, path.as_deref()),
        Command::Pack { folder, out } => mods::pack(common, &folder, &out),
        Command::Mods { change } => mods::mods(common, change),
        Command::Schema { folder } => schema::schema(folder.as_deref()),
        Command::Analyze(arguments) => analyze::analyze(&arguments),
    }
}

/// Replaces a file whole or not at all.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    skewback_files::write_atomically(path, bytes, false)
        .map_err(|error| format!("{} cannot be written: {error}", path.display()).into())
}
