//! The words of one language, from Fluent files.

use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::types::{FluentNumber, FluentNumberStyle};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use skewback_files::{At, Report, Source, Span};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

/// Fluent's formatter cannot see the catalog, so it leaves these noncharacters for the separators.
const GROUP: char = '\u{fdd0}';
const DECIMAL: char = '\u{fdd1}';
/// Fluent's parser recurses into braces and brackets.
const DEEPEST: usize = 32;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument {
    Number(f64),
    Text(String),
}

struct Message {
    span: Span,
    variables: BTreeSet<String>,
    references: Vec<String>,
}

pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Terms are here too, under their names with the hyphen.
    messages: BTreeMap<String, Message>,
    /// Says whatever this language has not translated.
    fallback: Option<Rc<Catalog>>,
    separators: [String; 2],
    /// The keys that only a mod has.
    pub(crate) added: Vec<At<String>>,
}

impl Catalog {
    pub(crate) fn load(
        language: &str,
        sources: &[Arc<Source>],
        fallback: Option<Rc<Self>>,
        report: &mut Report,
    ) -> Self {
        let locale = language.parse().unwrap_or_else(|_| {
            sources.iter().for_each(|source| {
                report
                    .error(&source.start(), "name this file by its language's code, like `de.ftl`")
            });
            unic_langid::LanguageIdentifier::default()
        });
        let mut bundle = FluentBundle::new(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_value));
        bundle.add_builtins().ok();
        let (mut messages, mut built_in) = (BTreeMap::new(), BTreeSet::new());
        for source in sources {
            if let Some(resource) = parse(source, &mut messages, report) {
                bundle.add_resource_overriding(resource);
            }
            built_in.extend(messages.keys().filter(|_| source.layer == 0).cloned());
        }
        let added = messages.iter().filter(|(key, _)| !built_in.contains(*key));
        let added = added
            .map(|(key, message)| At { value: key.clone(), span: message.span.clone() })
            .collect();
        let mut catalog =
            Self { bundle, messages, added, fallback, separators: Default::default() };
        catalog.separators = ["number-group", "number-decimal"].map(|key| catalog.say(key, &[]));
        catalog.check(report);
        catalog
    }

    fn check(&self, report: &mut Report) {
        for (key, message) in &self.messages {
            for reference in message
                .references
                .iter()
                .filter(|reference| !self.messages.contains_key(*reference))
            {
                report.unknown::<()>(&message.span, "text key", reference, self.keys());
            }
            if self.reached_from(key).contains(key.as_str()) {
                report.error(&message.span, format!("`{key}` refers to itself, in a cycle"));
            }
            let Some(original) = self.fallback.as_deref().filter(|_| !key.starts_with('-')) else {
                continue;
            };
            let known = original.variables(key);
            for variable in message.variables.iter().filter(|variable| {
                known.as_ref().is_some_and(|known| !known.contains(variable.as_str()))
            }) {
                let hint = skewback_files::did_you_mean(variable, known.iter().flatten());
                report.warning(
                    &message.span,
                    format!("the English `{key}` has no variable ${variable}{hint}"),
                );
            }
            if known.is_none() && !key.starts_with("content-") {
                let hint = skewback_files::did_you_mean(key, original.keys());
                report
                    .warning(&message.span, format!("there is no English text for `{key}`{hint}"));
            }
        }
    }

    fn reached_from(&self, key: &str) -> BTreeSet<&str> {
        let references = |key: &str| {
            self.messages
                .get(key)
                .into_iter()
                .flat_map(|message| &message.references)
                .map(String::as_str)
        };
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(references(key)));
        // Fluent itself gives up after a hundred placeables.
        while let Some(next) = waiting.pop().filter(|_| reached.len() < 100) {
            if reached.insert(next) {
                waiting.extend(references(next));
            }
        }
        reached
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// The variables that a message needs, if there is such a message.
    pub(crate) fn variables(&self, key: &str) -> Option<BTreeSet<&str>> {
        let own = self.messages.get(key)?;
        let borrowed = self
            .reached_from(key)
            .into_iter()
            .filter(|key| !key.starts_with('-'))
            .filter_map(|key| self.messages.get(key));
        Some(
            borrowed
                .chain([own])
                .flat_map(|message| &message.variables)
                .map(String::as_str)
                .collect(),
        )
    }

    /// The message in this language, or else in English, or else its key.
    pub fn say(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.try_say(key, arguments).unwrap_or_else(|| key.to_owned())
    }

    pub fn try_say(&self, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return self.fallback.as_ref()?.try_say(key, arguments);
        };
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, argument)| match argument {
                Argument::Number(number) => (*name, FluentValue::from(plain(*number))),
                Argument::Text(text) => (*name, FluentValue::from(text.as_str())),
            })
            .collect();
        Some(self.localised(&self.bundle.format_pattern(
            pattern,
            Some(&arguments),
            &mut Vec::new(),
        )))
    }

    pub(crate) fn number(&self, number: f64) -> String {
        self.localised(&format_number(&plain(number).into()))
    }

    fn localised(&self, text: &str) -> String {
        text.replace(GROUP, &self.separators[0]).replace(DECIMAL, &self.separators[1])
    }
}

/// Plural rules panic on numbers with very many digits.
fn plain(number: f64) -> f64 {
    if number.is_finite() { (number.clamp(-1e12, 1e12) * 1e6).round() / 1e6 } else { 0.0 }
}

fn format_value<M: MemoizerKind>(value: &FluentValue, _: &M) -> Option<String> {
    if let FluentValue::Number(number) = value { Some(format_number(number)) } else { None }
}

fn format_number(FluentNumber { value, options }: &FluentNumber) -> String {
    let percent = options.style == FluentNumberStyle::Percent;
    let least = options.minimum_fraction_digits.unwrap_or(0).min(9);
    let most =
        options.maximum_fraction_digits.unwrap_or(if percent { 0 } else { 2 }).clamp(least, 9);
    let digits = format!("{:.most$}", value.abs() * if percent { 100.0 } else { 1.0 });
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let mut text =
        String::from(if *value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)) {
            "−"
        } else {
            ""
        });
    for (index, digit) in whole.chars().enumerate() {
        text.extend(
            (options.use_grouping && index > 0 && (whole.len() - index) % 3 == 0).then_some(GROUP),
        );
        text.push(digit);
    }
    let kept = fraction.trim_end_matches('0').len().max(least.min(fraction.len()));
    text.extend((kept > 0).then_some(DECIMAL).into_iter().chain(fraction[..kept].chars()));
    text
}

fn parse(
    source: &Arc<Source>,
    messages: &mut BTreeMap<String, Message>,
    report: &mut Report,
) -> Option<FluentResource> {
    let mut depth = 0_usize;
    for (place, bracket) in source.text.match_indices(['{', '}', '(', ')', '\n']) {
        let starts_entry =
            bracket == "\n" && source.text[place + 1..].starts_with(char::is_alphabetic);
        depth = if starts_entry {
            0
        } else if "{(".contains(bracket) {
            depth + 1
        } else {
            depth.saturating_sub(usize::from(bracket == "}" || bracket == ")"))
        };
        if depth > DEEPEST {
            return report
                .fail(&source.span(place..place + 1), format!("nested more than {DEEPEST} deep"));
        }
    }
    let resource =
        FluentResource::try_new(source.text.clone()).unwrap_or_else(|(resource, errors)| {
            errors
                .iter()
                .for_each(|error| report.error(&source.span(error.pos.clone()), &error.kind));
            resource
        });
    for entry in resource.entries() {
        let (prefix, name, pattern) = match entry {
            Entry::Message(message) => ("", message.id.name, message.value.as_ref()),
            Entry::Term(term) => ("-", term.id.name, Some(&term.value)),
            _ => continue,
        };
        let start = name.as_ptr().addr() - resource.source().as_ptr().addr();
        let mut message = Message {
            span: source.span(start..start + name.len()),
            variables: BTreeSet::new(),
            references: Vec::new(),
        };
        pattern.into_iter().for_each(|pattern| message.note_pattern(pattern));
        let span = message.span.clone();
        if messages
            .insert(format!("{prefix}{name}"), message)
            .is_some_and(|earlier| Arc::ptr_eq(&earlier.span.source, source))
        {
            report.error(&span, format!("`{name}` is given twice in this file"));
        }
    }
    Some(resource)
}

impl Message {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                variants.iter().for_each(|variant| self.note_pattern(&variant.value));
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.extend([id.name.to_owned()])
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.push(id.name.to_owned())
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.push(format!("-{}", id.name))
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|inner| self.note_inline(inner))
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            _ => {}
        }
    }
}
