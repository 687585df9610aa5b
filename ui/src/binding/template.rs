//! Strings with bindings in them: actions, icon names, and what labels say.

use super::{Binding, Context, Expression, Scope};
use crate::{ActionSpec, Argument, Datum};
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

/// Stands for a hole while an action is checked.
const HOLE: &str = "\0";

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

    /// An action string, checked as far as its holes allow.
    pub(crate) fn action(text: &At<String>, scope: &Scope, report: &mut Report) -> Option<Self> {
        let template = Self::parse(text, scope, report)?;
        let outline = template.join(|_| HOLE.to_owned(), HOLE);
        let verb = outline.split(':').next().unwrap_or_default().trim().to_lowercase();
        if verb.contains(HOLE) {
            return Some(template);
        }
        let is_the_games = scope.manifest.actions.iter().any(|spec| spec.verb == verb);
        let own = if is_the_games { Vec::new() } else { scope.own_actions() };
        let specs = || own.iter().chain(&scope.manifest.actions);
        let Some(spec) = specs().find(|spec| spec.verb == verb) else {
            return report.unknown(&text.span, "action", &verb, specs().map(|spec| &spec.verb));
        };
        let given: Vec<&str> =
            outline.splitn(spec.arguments.len().max(1) + 1, ':').skip(1).collect();
        if given.len() != spec.arguments.len() {
            return report.fail(&text.span, format!("this action is written `{}`", spec.form()));
        }
        for (word, (name, allowed)) in
            given.iter().map(|word| word.trim().to_lowercase()).zip(&spec.arguments)
        {
            let wanted = if word.parse::<f64>().is_ok() { ActionSpec::NUMBER } else { &word };
            if !word.contains(HOLE)
                && !allowed.is_empty()
                && !allowed.iter().any(|known| *known == word || known == wanted)
            {
                let what = if name.contains('|') {
                    "choice".to_owned()
                } else {
                    name.to_lowercase().replace('-', " ")
                };
                return report.unknown(&text.span, &what, &word, allowed);
            }
        }
        Some(template)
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

    fn join(&self, bound: impl Fn(&Expression) -> String, value: &str) -> String {
        let parts = self.0.iter().map(|part| match part {
            Part::Plain(text) => text.clone(),
            Part::Bound(expression) => bound(expression),
            Part::Value => value.to_owned(),
        });
        parts.collect()
    }
}

impl ActionSpec {
    /// Among the words allowed, this stands for any number.
    pub const NUMBER: &str = "a number";

    /// As in `level:ID`.
    pub fn form(&self) -> String {
        self.arguments.iter().fold(self.verb.clone(), |form, (name, _)| format!("{form}:{name}"))
    }

    /// The actions that the UI carries out by itself.
    pub fn of_the_ui(windows: &[String], state: &[String]) -> Vec<Self> {
        let spec = |verb: &str, arguments, doc| Self { verb: verb.to_owned(), arguments, doc };
        vec![
            spec("open", vec![("WINDOW", windows.to_vec())], "Open a window or a message box."),
            spec("close", vec![("WINDOW", windows.to_vec())], "Close it."),
            spec(
                "toggle",
                vec![("WINDOW-OR-STATE", [windows, state].concat())],
                "Open or close a window, or flip a true-or-false state.",
            ),
            spec(
                "set",
                vec![("STATE", state.to_vec()), ("VALUE", Vec::new())],
                "Set a value declared under `[state]`.",
            ),
        ]
    }
}

impl Scope<'_> {
    fn own_actions(&self) -> Vec<ActionSpec> {
        let (windows, state) = (
            Vec::from_iter(self.windows.iter().cloned()),
            Vec::from_iter(self.memory.state.keys().cloned()),
        );
        ActionSpec::of_the_ui(&windows, &state)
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
