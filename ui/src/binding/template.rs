//! Strings with bindings in them: actions, icon names, and what labels say.

use super::{Binding, Context, Expression, Scope};
use crate::{Argument, Datum};
use skewback_files::{At, Map, Report, did_you_mean};
use std::sync::Arc;

/// Text with `{binding}` holes, or all one binding after a `$`.
#[derive(Clone, Debug)]
pub(crate) struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Plain(String),
    Bound(Expression),
    /// `{value}`: what the player set the widget to.
    Value,
}

impl Template {
    pub(crate) fn parse(text: &At<String>, scope: &Scope, report: &mut Report) -> Option<Self> {
        let mut bound = |source: &str| match source.trim() {
            "value" => Some(Part::Value),
            _ => scope
                .bind(
                    Some(&At { value: Binding(source.to_owned()), span: text.span.clone() }),
                    &[],
                    report,
                )
                .map(Part::Bound),
        };
        if text.starts_with('$')
            && text[1..].starts_with(|letter: char| letter.is_alphabetic() || "('".contains(letter))
        {
            return Some(Self(vec![bound(text)?]));
        }
        let (mut parts, mut rest) = (Vec::new(), text.as_str());
        while let Some((plain, (hole, after))) =
            rest.split_once('{').and_then(|(plain, open)| Some((plain, open.split_once('}')?)))
        {
            parts.extend([Part::Plain(plain.to_owned()), bound(hole)?]);
            rest = after;
        }
        parts.push(Part::Plain(rest.to_owned()));
        Some(Self(parts))
    }

    /// The whole strings that it may come to, where those are written out.
    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        match &self.0[..] {
            [Part::Plain(text)] => vec![text],
            [Part::Bound(expression)] => expression.possible_texts(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn fill(&self, context: Context, value: &str) -> String {
        self.join(|expression| expression.evaluate(context).to_string(), value)
    }

    pub(super) fn join(&self, bound: impl Fn(&Expression) -> String, value: &str) -> String {
        let parts = self.0.iter().map(|part| match part {
            Part::Plain(text) => text.clone(),
            Part::Bound(expression) => bound(expression),
            Part::Value => value.to_owned(),
        });
        parts.collect()
    }
}

/// What a widget says. Whatever a binding brings in is shown as it is, and never read as a key.
#[derive(Clone, Debug)]
pub(crate) enum Label {
    Message { key: String, arguments: Vec<(String, Expression)> },
    Literal(Template),
}

impl Label {
    /// A lower-case word, or several joined by hyphens, is a text key. Anything else stands for itself.
    pub(crate) fn parse(
        text: &At<String>,
        arguments: &Map<At<Binding>>,
        scope: &Scope,
        report: &mut Report,
    ) -> Option<Self> {
        let is_key = text.starts_with(|letter: char| letter.is_ascii_lowercase())
            && text.chars().all(|letter| {
                letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-_".contains(letter)
            });
        if !is_key {
            let template = Template::parse(text, scope, report)?;
            let plain = template.join(|_| String::new(), "");
            let mut words = plain.split_whitespace().map(|word| word.trim_start_matches('$'));
            if let Some(name) = words.find(|word| {
                word.contains('.') && scope.manifest.values.iter().any(|value| value.name == *word)
            }) {
                report.warning(
                    &text.span,
                    format!("this shows as it is written; for its value, write {{{name}}}"),
                );
            }
            return Some(Self::Literal(template));
        }
        let Some(needed) = scope.catalogs.iter().find_map(|catalog| catalog.variables(text)) else {
            let hint = did_you_mean(text, scope.catalogs.iter().flat_map(|catalog| catalog.keys()));
            return report.fail(
                &text.span,
                format!(
                    "unknown text key `{0}` (for the word itself, write \"$'{0}'\"){hint}",
                    text.value
                ),
            );
        };
        for variable in needed.iter().filter(|variable| arguments.get(variable).is_none()) {
            report.error(
                &text.span,
                format!(
                    "`{}` uses ${variable}; give it with `args = {{ {variable} = \"...\" }}`",
                    text.value
                ),
            );
        }
        let arguments = arguments.0.iter().filter_map(|(name, binding)| {
            Some((name.value.clone(), scope.bind(Some(binding), &[], report)?))
        });
        Some(Self::Message { key: text.value.clone(), arguments: arguments.collect() })
    }

    pub(crate) fn say(&self, context: Context) -> Arc<str> {
        match self {
            Self::Message { key, arguments } => {
                let values =
                    arguments.iter().map(|(name, expression)| match expression.evaluate(context) {
                        Datum::Number(number) => (name.as_str(), Argument::Number(number)),
                        other => (name.as_str(), Argument::Text(other.to_string())),
                    });
                context.catalog.say(key, &values.collect::<Vec<_>>()).into()
            }
            Self::Literal(template) => {
                let show = |expression: &Expression| match expression.evaluate(context) {
                    Datum::Number(number) => context.catalog.number(number),
                    other => other.to_string(),
                };
                template.join(show, "").into()
            }
        }
    }
}
