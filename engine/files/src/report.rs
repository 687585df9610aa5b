use crate::Span;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::fmt;

/// Past this many, more say nothing new and only slow the reload.
const MOST_DIAGNOSTICS: usize = 200;
/// Characters of a long line that are kept on each side of the fault.
const EXCERPT: usize = 100;
const MOST_CHOICES: usize = 16;
/// Words that people bring from elsewhere, each with what they are likely to mean by it.
const GUESSES: [(&str, &str); 8] = [
    ("background", "fill"),
    ("background-color", "fill"),
    ("font-size", "font"),
    ("border-radius", "radius"),
    ("onclick", "action"),
    ("on-click", "action"),
    ("test", "run"),
    ("editor", "site"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// Both counted from 1, the column in characters.
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub source_line: String,
    marked: std::ops::Range<usize>,
    is_syntax: bool,
}

/// Everything found wrong in one reading. Readers add to it and carry on, so that all faults show at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn error(&mut self, span: &Span, message: impl fmt::Display) {
        self.add(Severity::Error, false, span, message);
    }

    pub(crate) fn syntax_error(&mut self, span: &Span, message: impl fmt::Display) {
        self.add(Severity::Error, true, span, message);
    }

    pub fn warning(&mut self, span: &Span, message: impl fmt::Display) {
        self.add(Severity::Warning, false, span, message);
    }

    /// Reports an error, for a reader that has nothing to return because of it.
    pub fn fail<T>(&mut self, span: &Span, message: impl fmt::Display) -> Option<T> {
        self.error(span, message);
        None
    }

    /// Reports a name that is not among those known, and the likeliest one meant.
    pub fn unknown<T>(
        &mut self,
        span: &Span,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item: AsRef<str>>,
    ) -> Option<T> {
        if self.of(Severity::Error).count() >= MOST_DIAGNOSTICS {
            return None;
        }
        self.fail(span, format_args!("unknown {what} `{name}`{}", did_you_mean(name, known)))
    }

    fn add(
        &mut self,
        severity: Severity,
        is_syntax: bool,
        span: &Span,
        message: impl fmt::Display,
    ) {
        if self.of(severity).count() >= MOST_DIAGNOSTICS {
            return;
        }
        let (line, offset) = span.in_line();
        let from = line.floor_char_boundary(offset.saturating_sub(EXCERPT));
        let shown = &line[from..line.ceil_char_boundary(offset + EXCERPT)];
        let diagnostic = Diagnostic {
            severity,
            file: span.source.name.clone(),
            line: span.line(),
            column: line[..offset].chars().count() + 1,
            message: message.to_string().chars().take(4 * EXCERPT).collect(),
            source_line: shown.to_owned(),
            marked: offset - from..(offset - from + span.range.len()).min(shown.len()),
            is_syntax,
        };
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn of(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity)
    }

    pub fn has_errors(&self) -> bool {
        self.of(Severity::Error).next().is_some()
    }

    /// By place, but with faults of syntax first, since many of the rest only follow from them.
    pub fn sort(&mut self) {
        self.diagnostics
            .sort_by_key(|fault| (!fault.is_syntax, fault.file.clone(), fault.line, fault.column));
    }
}

impl fmt::Display for Diagnostic {
    /// As a compiler would show it, with the source line.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        if self.source_line.trim().is_empty() || self.column > EXCERPT {
            let word = if self.severity == Severity::Error { "error" } else { "warning" };
            return write!(
                f,
                "{word}: {}\n --> {}:{}:{}",
                self.message, self.file, self.line, self.column
            );
        }
        let snippet = Snippet::source(&self.source_line).line_start(self.line).path(&self.file);
        let group = level
            .primary_title(&self.message)
            .element(snippet.annotation(AnnotationKind::Primary.span(self.marked.clone())));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// "; did you mean `x`?" for a near miss, the choices when they are few, or nothing.
pub fn did_you_mean(name: &str, known: impl IntoIterator<Item: AsRef<str>>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(name, &known) {
        Some(nearest) => format!("; did you mean `{nearest}`?"),
        None if (1..=MOST_CHOICES).contains(&known.len()) => {
            format!(
                "; expected {}",
                known
                    .iter()
                    .map(|other| format!("`{}`", other.as_ref()))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        _ => String::new(),
    }
}

pub(crate) fn nearest<'a>(name: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let wanted: String = name.chars().take(EXCERPT).flat_map(char::to_lowercase).collect();
    let mut known = known.iter().map(AsRef::as_ref);
    let (distance, nearest) =
        known.clone().map(|other| (strsim::damerau_levenshtein(&wanted, other), other)).min()?;
    known
        .find(|&other| GUESSES.contains(&(&wanted, other)))
        .or((distance <= wanted.len().div_ceil(3)).then_some(nearest))
}
