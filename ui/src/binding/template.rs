//! Strings with bindings in them: actions, icon names, and labels that are not text keys.

use super::{Context, Expression, Scope};
use skewback_files::{At, Report, Span};

/// Text with `{binding}` holes, or all one binding after a `$`.
#[derive(Clone, Debug)]
pub(crate) struct Template {
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
enum Part {
    Plain(String),
    Bound(Expression),
    /// `{value}`: what the player set the widget to.
    Value,
}

impl Template {
    /// Compiles the bindings in a text. A brace that is never closed stands for itself.
    pub(crate) fn parse(text: &At<String>, scope: &Scope, report: &mut Report) -> Option<Self> {
        if is_one_binding(text) {
            return Some(Self { parts: vec![Part::hole(text, &text.span, scope, report)?] });
        }
        let mut parts = Vec::new();
        let mut rest = text.as_str();
        while let Some((plain, opened)) = rest.split_once('{')
            && let Some((hole, after)) = opened.split_once('}')
        {
            parts.push(Part::Plain(plain.to_owned()));
            parts.push(Part::hole(hole, &text.span, scope, report)?);
            rest = after;
        }
        parts.push(Part::Plain(rest.to_owned()));
        Some(Self { parts })
    }

    /// The whole strings that it may come to, where those are written out.
    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        match self.parts.as_slice() {
            [Part::Plain(text)] => vec![text],
            [Part::Bound(expression)] => expression.possible_texts(),
            _ => Vec::new(),
        }
    }

    /// The text with its bindings evaluated, and with `value` in place of `{value}`.
    pub(crate) fn fill(&self, context: Context, value: &str) -> String {
        self.fill_with(|expression| expression.evaluate(context).to_string(), value)
    }

    /// The text with each binding as `show` gives it, and with `value` in place of `{value}`.
    pub(super) fn fill_with(&self, show: impl Fn(&Expression) -> String, value: &str) -> String {
        let mut text = String::new();
        for part in &self.parts {
            match part {
                Part::Plain(plain) => text.push_str(plain),
                Part::Bound(expression) => text.push_str(&show(expression)),
                Part::Value => text.push_str(value),
            }
        }
        text
    }
}

impl Part {
    fn hole(text: &str, span: &Span, scope: &Scope, report: &mut Report) -> Option<Self> {
        if text.trim() == "value" {
            return Some(Self::Value);
        }
        scope.bind_text(text, span, &[], report).map(Self::Bound)
    }
}

/// Tells `$design.cost` from a price such as `$5` or `${design.cost}`.
fn is_one_binding(text: &str) -> bool {
    let begins_binding = |letter: char| letter.is_alphabetic() || letter == '(' || letter == '\'';
    text.strip_prefix('$').is_some_and(|rest| rest.starts_with(begins_binding))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::{Fixture, located, messages};

    #[test]
    fn holes_are_filled_and_all_else_is_kept() {
        let cases = [
            ("plain", "plain"),
            ("{mode}:{ value }:{1 + 2}", "build:on:3"),
            ("$mode", "build"),
            ("$(1 + 2)", "3"),
            ("$'word'", "word"),
            ("$5", "$5"),
            ("${design.cost}", "$1234.5"),
            ("} {mode} {", "} build {"),
        ];
        let fixture = Fixture::new();
        for (text, filled) in cases {
            let template =
                Template::parse(&located(text), &fixture.scope(), &mut Report::default()).unwrap();
            assert_eq!(template.fill(fixture.context(), "on"), filled);
        }
    }

    #[test]
    fn a_faulty_hole_is_reported() {
        let fixture = Fixture::new();
        let mut report = Report::default();
        assert!(Template::parse(&located("a {mdoe}"), &fixture.scope(), &mut report).is_none());
        assert_eq!(messages(&report), ["unknown binding `mdoe`; did you mean `mode`?"]);
    }
}
