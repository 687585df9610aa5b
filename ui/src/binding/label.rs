//! What a widget says: a message from the catalog, or words of its own.

use super::{Binding, Context, Expression, Scope, Template};
use crate::{Argument, Datum};
use skewback_files::{At, Map, Report, Severity};
use std::sync::Arc;

/// What a widget says. Whatever a binding brings in is shown as it is, and never read as a key.
#[derive(Clone, Debug)]
pub(crate) enum Label {
    /// A text key, with a binding for each named variable of its message.
    Message { key: String, arguments: Vec<(String, Expression)> },
    /// Words that are the same in every language.
    Literal(Template),
}

impl Label {
    /// Compiles a label. `arguments` gives the variables of its message, if it is a text key.
    pub(crate) fn parse(
        text: &At<String>,
        arguments: &Map<At<Binding>>,
        scope: &Scope,
        report: &mut Report,
    ) -> Option<Self> {
        if is_text_key(text) {
            Self::message(text, arguments, scope, report)
        } else {
            Self::literal(text, scope, report)
        }
    }

    /// Its words at this moment, in the context's language.
    pub(crate) fn text(&self, context: Context) -> Arc<str> {
        match self {
            Self::Message { key, arguments } => {
                let values: Vec<(&str, Argument)> = arguments
                    .iter()
                    .map(|(name, binding)| (name.as_str(), to_argument(binding.evaluate(context))))
                    .collect();
                let key_names = &context.ui_state.key_names;
                let said = context.catalog.try_say_with_keys(key, &values, key_names);
                said.unwrap_or_else(|| key.clone()).into()
            }
            Self::Literal(template) => {
                let show = |expression: &Expression| match expression.evaluate(context) {
                    Datum::Number(number) => context.catalog.number(number),
                    other => other.to_string(),
                };
                template.fill_with(show, "").into()
            }
        }
    }

    fn message(
        text: &At<String>,
        bindings: &Map<At<Binding>>,
        scope: &Scope,
        report: &mut Report,
    ) -> Option<Self> {
        let At { value: key, span } = text;
        let Some(variables) = scope.catalogs.iter().find_map(|catalog| catalog.variables(key))
        else {
            let known = scope.catalogs.iter().flat_map(|catalog| catalog.keys());
            let hint = report.hint(Severity::Error, key, known);
            let message =
                format!("unknown text key `{key}` (for the word itself, write \"$'{key}'\"){hint}");
            return report.fail(span, message);
        };
        for variable in variables {
            if bindings.get(variable).is_none() {
                let message = format!(
                    "`{key}` uses ${variable}; give it with `args = {{ {variable} = \"...\" }}`"
                );
                report.error(span, message);
            }
        }
        let mut arguments = Vec::new();
        for (name, binding) in &bindings.0 {
            if let Some(expression) = scope.bind(Some(binding), &[], report) {
                arguments.push((name.value.clone(), expression));
            }
        }
        Some(Self::Message { key: key.clone(), arguments })
    }

    /// Also warns of a value's name among the words, where its braces were probably forgotten.
    fn literal(text: &At<String>, scope: &Scope, report: &mut Report) -> Option<Self> {
        let template = Template::parse(text, scope, report)?;
        let plain = template.fill_with(|_| String::new(), "");
        let mut words = plain.split_whitespace().map(|word| word.trim_start_matches('$'));
        // A name with no dot, such as `mode`, is also an ordinary word.
        let is_value_name = |word: &&str| {
            word.contains('.') && scope.manifest.values.iter().any(|value| value.name == *word)
        };
        if let Some(name) = words.find(is_value_name) {
            let message = format!("this shows as it is written; for its value, write {{{name}}}");
            report.warning(&text.span, message);
        }
        Some(Self::Literal(template))
    }
}

/// A lower-case word, or several joined by hyphens, is a text key. Anything else stands for itself.
fn is_text_key(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_lowercase())
        && text.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_'))
}

fn to_argument(datum: Datum) -> Argument {
    match datum {
        Datum::Number(number) => Argument::Number(number),
        other => Argument::Text(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::{Fixture, located, messages};

    /// What a label says, and then whatever was reported of it.
    fn said(text: &str, price: Option<&str>) -> Vec<String> {
        let fixture = Fixture::new();
        let scope = Scope { catalogs: &[&fixture.catalog], ..fixture.scope() };
        let mut arguments = Map::default();
        if let Some(price) = price {
            let binding = At { value: Binding(price.to_owned()), span: located(price).span };
            arguments.0.push((located("price"), binding));
        }
        let mut report = Report::default();
        let label = Label::parse(&located(text), &arguments, &scope, &mut report);
        let words = label.map(|label| label.text(fixture.context())).unwrap_or_default();
        [vec![words.to_string()], messages(&report)].concat()
    }

    #[test]
    fn a_lower_case_word_is_a_key_and_anything_else_is_itself() {
        assert_eq!(said("build", None), ["Build it"]);
        assert_eq!(said("Build", None), ["Build"]);
        assert_eq!(said("build mode", None), ["build mode"]);
    }

    #[test]
    fn a_bound_text_is_never_read_as_a_key() {
        assert_eq!(said("$mode", None), ["build"]);
    }

    #[test]
    fn numbers_take_the_separators_of_the_language() {
        assert_eq!(said("{design.cost} in all", None), ["1,234.5 in all"]);
        assert_eq!(said("price", Some("design.cost")), ["Costs 1,234.5"]);
    }

    #[test]
    fn each_mistake_is_explained() {
        assert_eq!(
            said("biuld", None)[1],
            "unknown text key `biuld` (for the word itself, write \"$'biuld'\"); \
             did you mean `build`?"
        );
        assert_eq!(
            said("price", None)[1],
            "`price` uses $price; give it with `args = { price = \"...\" }`"
        );
        assert_eq!(
            said("Cost: $design.cost", None)[1],
            "this shows as it is written; for its value, write {design.cost}"
        );
    }
}
