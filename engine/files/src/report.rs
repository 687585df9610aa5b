//! Errors and warnings, each with its place in a file.

use crate::{Span, did_you_mean};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

/// For each severity. Past this many, more say nothing new and only slow the reload.
const MAX_DIAGNOSTICS: usize = 200;
/// How much of a long line is kept on each side of the fault.
const EXCERPT_BYTES: usize = 100;
const MAX_MESSAGE_CHARS: usize = 400;

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The content cannot be used as it is.
    Error,
    /// The content works, but probably not as its author meant.
    Warning,
}

/// One fault, and where it is. It displays as a compiler would show it, with the source line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it is an error or a warning.
    pub severity: Severity,
    /// The file's path, as the user would know it.
    pub file: String,
    /// The line of the fault, counted from 1.
    pub line: usize,
    /// The column of the fault, in characters, counted from 1.
    pub column: usize,
    /// What is wrong, in English.
    pub message: String,
    /// The text of the line, or of a long one the part around the fault.
    pub source_line: String,
    /// The bytes of the file that are at fault.
    range: Range<usize>,
    /// The bytes of `source_line` to underline.
    marked: Range<usize>,
    is_syntax: bool,
}

/// Everything found wrong in one reading.
///
/// Readers add to it and carry on, so that all faults show at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    /// The name of each file with an error, however many errors there are.
    faulty_files: BTreeSet<String>,
}

impl Report {
    /// Adds an error, unless the same one is already there.
    pub fn error(&mut self, span: &Span, message: impl fmt::Display) {
        self.add(Severity::Error, span, message);
    }

    /// Adds an error that sorts before the others.
    pub(crate) fn syntax_error(&mut self, span: &Span, message: impl fmt::Display) {
        if let Some(error) = self.add(Severity::Error, span, message) {
            error.is_syntax = true;
        }
    }

    /// Adds a warning, unless the same one is already there.
    pub fn warning(&mut self, span: &Span, message: impl fmt::Display) {
        self.add(Severity::Warning, span, message);
    }

    /// Adds an error and returns `None`, for a reader that has nothing to return because of it.
    pub fn fail<T>(&mut self, span: &Span, message: impl fmt::Display) -> Option<T> {
        self.error(span, message);
        None
    }

    /// Fails with a name that is not among those known, and the likeliest one meant.
    ///
    /// `what` is the sort of name, such as "key" or "style".
    pub fn unknown<T>(
        &mut self,
        span: &Span,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item: AsRef<str>>,
    ) -> Option<T> {
        let hint = self.hint(Severity::Error, name, known);
        self.fail(span, format_args!("unknown {what} `{name}`{hint}"))
    }

    /// As [`did_you_mean`], but with no search once the report has no room for such a fault.
    pub fn hint(
        &self,
        severity: Severity,
        name: &str,
        known: impl IntoIterator<Item: AsRef<str>>,
    ) -> String {
        if self.is_full(severity) { String::new() } else { did_you_mean(name, known) }
    }

    /// Adds what another report holds, but for what is already there.
    pub fn extend(&mut self, other: &Self) {
        self.faulty_files.extend(other.faulty_files.iter().cloned());
        for fault in &other.diagnostics {
            if !self.is_full(fault.severity) && !self.diagnostics.contains(fault) {
                self.diagnostics.push(fault.clone());
            }
        }
    }

    /// Whether it holds neither an error nor a warning.
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    /// The diagnostics of one severity.
    pub fn of(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity)
    }

    /// Whether it holds anything worse than a warning.
    pub fn has_errors(&self) -> bool {
        self.of(Severity::Error).next().is_some()
    }

    /// Sorts by place, but with faults of syntax first, since many of the rest follow from them.
    pub fn sort(&mut self) {
        self.diagnostics
            .sort_by_key(|fault| (!fault.is_syntax, fault.file.clone(), fault.line, fault.column));
    }

    /// Whether a file has an error, even one that there was no room for.
    pub fn has_error_in(&self, file: &str) -> bool {
        self.faulty_files.contains(file)
    }

    fn is_full(&self, severity: Severity) -> bool {
        self.of(severity).count() >= MAX_DIAGNOSTICS
    }

    /// Finding a line takes a pass over the file, so it is done only for a fault that is kept.
    fn add(
        &mut self,
        severity: Severity,
        span: &Span,
        message: impl fmt::Display,
    ) -> Option<&mut Diagnostic> {
        let file = &span.source.name;
        if severity == Severity::Error && !self.has_error_in(file) {
            self.faulty_files.insert(file.clone());
        }
        if self.is_full(severity) {
            return None;
        }
        let message: String = message.to_string().chars().take(MAX_MESSAGE_CHARS).collect();
        let is_same = |other: &Diagnostic| {
            other.range == span.range && other.file == *file && other.message == message
        };
        if self.of(severity).any(is_same) {
            return None;
        }
        self.diagnostics.push(Diagnostic::new(severity, span, message));
        self.diagnostics.last_mut()
    }
}

impl Diagnostic {
    fn new(severity: Severity, span: &Span, message: String) -> Self {
        let line = span.line_text();
        let offset = span.offset_in_line();
        let excerpt_start = line.floor_char_boundary(offset.saturating_sub(EXCERPT_BYTES));
        let excerpt_end = line.ceil_char_boundary(offset + EXCERPT_BYTES);
        let excerpt = &line[excerpt_start..excerpt_end];
        let mark_start = offset - excerpt_start;
        let mark_end = (mark_start + span.range.len()).min(excerpt.len());
        Self {
            severity,
            file: span.source.name.clone(),
            line: span.line(),
            column: line[..offset].chars().count() + 1,
            message,
            source_line: excerpt.to_owned(),
            range: span.range.clone(),
            marked: mark_start..mark_end,
            is_syntax: false,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, message, .. } = self;
        let (level, level_name) = match self.severity {
            Severity::Error => (Level::ERROR, "error"),
            Severity::Warning => (Level::WARNING, "warning"),
        };
        // The renderer counts the column from the excerpt, so it is wrong if the start was cut.
        if self.source_line.trim().is_empty() || *column > EXCERPT_BYTES {
            return write!(f, "{level_name}: {message}\n --> {file}:{line}:{column}");
        }
        let snippet = Snippet::source(&self.source_line)
            .line_start(*line)
            .path(file)
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let group = level.primary_title(message).element(snippet);
        f.write_str(&Renderer::plain().render(&[group]))
    }
}
