//! The words of one language, from Fluent files.

mod key_names;
mod number;
mod parse;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use number::Separators;
use parse::Message;
use skewback_files::{At, Report, Severity, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// How many references are followed from one message. Fluent itself gives up after this many.
const MAX_REFERENCES: usize = 100;

/// The value of one of a message's variables.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument {
    /// A number, which is shown with the language's separators and may choose a plural.
    Number(f64),
    /// Text, which is shown as it is.
    Text(String),
}

/// The messages of one language, by key.
pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Terms are here too, under their names with the hyphen.
    messages: BTreeMap<String, Message>,
    /// Says whatever this language has not translated.
    fallback: Option<Rc<Catalog>>,
    separators: Separators,
    is_right_to_left: bool,
    /// What each mod's own file says for the keys of other content, by its layer.
    by_layer: BTreeMap<(usize, String), String>,
    /// The keys that only a mod has.
    pub(crate) added: Vec<At<String>>,
}

impl Catalog {
    /// Loads a language's files, the lowest layer first, and checks them against the fallback.
    pub(crate) fn load(
        language: &str,
        sources: &[Arc<Source>],
        fallback: Option<Rc<Self>>,
        report: &mut Report,
    ) -> Self {
        let tag = parse_language(language, sources, report);
        let mut bundle = FluentBundle::new(vec![tag.clone()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number::format_value));
        bundle.add_builtins().ok();
        bundle.add_function("KEY", key_names::mark).ok();

        let mut messages = BTreeMap::new();
        let mut built_in = BTreeSet::new();
        let mut by_layer = BTreeMap::new();
        for source in sources {
            if let Some(resource) = parse::parse(source, &mut messages, report) {
                bundle.add_resource_overriding(resource);
            }
            if source.layer == 0 {
                built_in.extend(messages.keys().cloned());
                continue;
            }
            for (key, message) in &messages {
                if key.starts_with("content-")
                    && Arc::ptr_eq(&message.span.source, source)
                    && let Some(pattern) = bundle.get_message(key).and_then(|found| found.value())
                {
                    let text = bundle.format_pattern(pattern, None, &mut Vec::new());
                    by_layer.insert((source.layer, key.clone()), text.into_owned());
                }
            }
        }
        let added = messages
            .iter()
            .filter(|(key, _)| !built_in.contains(*key))
            .map(|(key, message)| At { value: key.clone(), span: message.span.clone() })
            .collect();

        let separators = Separators::usual_in(&tag);
        let is_right_to_left = tag.character_direction() == CharacterDirection::RTL;
        let mut catalog =
            Self { bundle, messages, fallback, separators, is_right_to_left, by_layer, added };
        if catalog.messages.contains_key("number-group") {
            catalog.separators.group = catalog.say("number-group", &[]);
        }
        if catalog.messages.contains_key("number-decimal") {
            catalog.separators.decimal = catalog.say("number-decimal", &[]);
        }
        catalog.check(report);
        catalog
    }

    /// The keys that this language itself has, sorted. A term's begins with a hyphen.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// The message in this language, or else in English, or else its key.
    pub fn say(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.try_say(key, arguments).unwrap_or_else(|| key.to_owned())
    }

    /// The message in this language, or else in English, if either has it.
    pub fn try_say(&self, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        self.try_say_with_keys(key, arguments, &BTreeMap::new())
    }

    /// The same, given the key that each binding has.
    pub(crate) fn try_say_with_keys(
        &self,
        key: &str,
        arguments: &[(&str, Argument)],
        key_names: &BTreeMap<String, String>,
    ) -> Option<String> {
        let text = self.format(key, arguments)?;
        Some(key_names::fill_in(self.separators.fill_in(&text), key_names))
    }

    /// Its numbers have placeholders, so that even an English text gets this language's separators.
    fn format(&self, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return self.fallback.as_ref()?.format(key, arguments);
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, argument.to_fluent())).collect();
        // Fluent shows the name of whatever it cannot resolve, which is all that can be done here.
        let mut ignored_errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut ignored_errors);
        Some(text.into_owned())
    }

    /// What one mod says for a key that begins with `content-`, whatever a later mod says for it.
    pub fn said_by(&self, layer: usize, key: &str) -> Option<&str> {
        match self.by_layer.get(&(layer, key.to_owned())) {
            Some(text) => Some(text),
            None => self.fallback.as_ref()?.said_by(layer, key),
        }
    }

    /// Whether the language runs from right to left, and so has its layout mirrored.
    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// What it writes between thousands.
    pub fn group_separator(&self) -> &str {
        &self.separators.group
    }

    /// A number as this language writes it.
    pub(crate) fn number(&self, value: f64) -> String {
        self.separators.fill_in(&number::format(&number::sanitize(value).into()))
    }

    /// The variables that a message needs, if there is such a message.
    pub(crate) fn variables(&self, key: &str) -> Option<BTreeSet<&str>> {
        let own = &self.messages.get(key)?.variables;
        let mut variables: BTreeSet<&str> = own.iter().map(String::as_str).collect();
        for reference in self.reachable_from(key) {
            // A term cannot see the variables of the message that uses it.
            if !is_term(reference)
                && let Some(message) = self.messages.get(reference)
            {
                variables.extend(message.variables.iter().map(String::as_str));
            }
        }
        Some(variables)
    }

    /// The keys that a message refers to, directly or through others.
    fn reachable_from(&self, key: &str) -> BTreeSet<&str> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<&String> = self.references(key).iter().collect();
        while reached.len() < MAX_REFERENCES
            && let Some(next) = waiting.pop()
        {
            if reached.insert(next.as_str()) {
                waiting.extend(self.references(next));
            }
        }
        reached
    }

    fn references(&self, key: &str) -> &[String] {
        self.messages.get(key).map_or(&[], |message| &message.references)
    }

    fn check(&self, report: &mut Report) {
        for (key, message) in &self.messages {
            for reference in &message.references {
                if !self.messages.contains_key(reference) {
                    report.unknown::<()>(&message.span, "text key", reference, self.keys());
                }
            }
            if self.reachable_from(key).contains(key.as_str()) {
                report.error(&message.span, format!("`{key}` refers to itself, in a cycle"));
            }
            if let Some(english) = &self.fallback
                && !is_term(key)
            {
                check_translation(key, message, english, report);
            }
        }
    }
}

impl Argument {
    fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Number(value) => number::sanitize(*value).into(),
            Self::Text(text) => text.as_str().into(),
        }
    }
}

fn parse_language(name: &str, sources: &[Arc<Source>], report: &mut Report) -> LanguageIdentifier {
    if let Ok(language) = name.parse() {
        return language;
    }
    for source in sources {
        report.error(&source.start(), "name this file by its language's code, like `de.ftl`");
    }
    LanguageIdentifier::default()
}

/// Warns of a key or a variable that the English lacks, since nothing will ever use or give it.
fn check_translation(key: &str, translation: &Message, english: &Catalog, report: &mut Report) {
    let span = &translation.span;
    let Some(known) = english.variables(key) else {
        // The English for these is in the files of levels, materials and the like.
        if !key.starts_with("content-") {
            let hint = report.hint(Severity::Warning, key, english.keys());
            report.warning(span, format!("there is no English text for `{key}`{hint}"));
        }
        return;
    };
    for variable in &translation.variables {
        if !known.contains(variable.as_str()) {
            let hint = report.hint(Severity::Warning, variable, &known);
            report.warning(span, format!("the English `{key}` has no variable ${variable}{hint}"));
        }
    }
}

fn is_term(key: &str) -> bool {
    key.starts_with('-')
}

#[cfg(test)]
mod tests {
    use super::*;
    use skewback_files::Severity;

    const ENGLISH: &str = "\
number-group = ,
number-decimal = .
-game = Skewback { $edition }
test = Test
price = Costs { $price }
offer = { -game }: { price } for { $name }
members = { $count ->
    [one] One member
   *[other] { $count } members
}
";

    /// Each text is a layer over the one before.
    fn load(language: &str, texts: &[&str], report: &mut Report) -> Catalog {
        let sources: Vec<_> = texts
            .iter()
            .enumerate()
            .map(|(layer, text)| Source::new(format!("{language}.ftl"), text, layer))
            .collect();
        let fallback = if language == "en" { None } else { Some(Rc::new(english())) };
        Catalog::load(language, &sources, fallback, report)
    }

    fn english() -> Catalog {
        let mut report = Report::default();
        let catalog = load("en", &[ENGLISH], &mut report);
        assert_eq!(report, Report::default());
        catalog
    }

    /// The faults of one file, each after its line number.
    fn faults(language: &str, text: &str, severity: Severity) -> Vec<String> {
        let mut report = Report::default();
        load(language, &[text], &mut report);
        report.of(severity).map(|fault| format!("{}: {}", fault.line, fault.message)).collect()
    }

    #[test]
    fn a_message_comes_from_the_language_then_english_then_its_key() {
        let french = load("fr", &["test = Essai"], &mut Report::default());
        let price = [("price", Argument::Text("a lot".to_owned()))];
        assert_eq!(french.say("test", &[]), "Essai");
        assert_eq!(french.say("price", &price), "Costs a lot");
        assert_eq!(french.say("nothing", &[]), "nothing");
        assert_eq!(french.try_say("nothing", &[]), None);
    }

    #[test]
    fn a_mod_replaces_messages_and_its_new_keys_are_noted() {
        let mut report = Report::default();
        let catalog = load("en", &[ENGLISH, "test = Try\nextra = More"], &mut report);
        let added: Vec<&str> = catalog.added.iter().map(|key| key.as_str()).collect();
        assert_eq!(catalog.say("test", &[]), "Try");
        assert_eq!(added, ["extra"]);
        assert_eq!(report, Report::default());
    }

    #[test]
    fn any_number_chooses_a_plural() {
        let members = |count| english().say("members", &[("count", Argument::Number(count))]);
        assert_eq!(members(1.0), "One member");
        assert_eq!(members(1200.0), "1,200 members");
        assert_eq!(members(1e300), "1,000,000,000,000 members");
        assert_eq!(members(f64::NAN), "0 members");
    }

    #[test]
    fn a_language_has_its_own_separators() {
        let text = "number-group = .\nnumber-decimal = ,\nprice = { $price }, ca.";
        let german = load("de", &[text], &mut Report::default());
        assert_eq!(german.number(1234.5), "1.234,5");
        assert_eq!(german.say("price", &[("price", Argument::Number(1234.5))]), "1.234,5, ca.");
    }

    #[test]
    fn variables_include_those_of_other_messages_but_not_of_terms() {
        let english = english();
        assert_eq!(english.variables("offer"), Some(BTreeSet::from(["name", "price"])));
        assert_eq!(english.variables("members"), Some(BTreeSet::from(["count"])));
        assert_eq!(english.variables("nothing"), None);
    }

    #[test]
    fn each_error_is_located() {
        let too_deep = format!("a = 1\nb = {}", "{".repeat(10_000));
        let cases = [
            ("test = 1\nb = { tset }", "2: unknown text key `tset`; did you mean `test`?"),
            ("a = 1\nb = { b }", "2: `b` refers to itself, in a cycle"),
            ("a = 1\na = 2", "2: `a` is given twice in this file"),
            (too_deep.as_str(), "2: nested more than 32 deep"),
        ];
        for (text, expected) in cases {
            assert_eq!(faults("en", text, Severity::Error), [expected]);
        }
    }

    #[test]
    fn a_cycle_through_several_messages_is_found() {
        assert_eq!(faults("en", "a = { b }\nb = { a }\nc = { a }", Severity::Error).len(), 2);
    }

    #[test]
    fn a_syntax_error_leaves_the_other_messages_usable() {
        let mut report = Report::default();
        let catalog = load("en", &["a = 1\nb 2\nc = 3"], &mut report);
        let lines: Vec<usize> = report.of(Severity::Error).map(|error| error.line).collect();
        assert_eq!(lines, [2]);
        assert_eq!(catalog.say("c", &[]), "3");
    }

    #[test]
    fn brackets_left_open_do_not_add_up_across_messages() {
        let text: String = (0..40).map(|count| format!("sad{count} = :(\n")).collect();
        assert_eq!(faults("en", &text, Severity::Error), [""; 0]);
    }

    #[test]
    fn a_file_must_be_named_for_a_language() {
        assert_eq!(
            faults("my words", "", Severity::Error),
            ["1: name this file by its language's code, like `de.ftl`"]
        );
    }

    #[test]
    fn a_translation_is_held_against_the_english() {
        let text = "price = { $prize }\ntset = Essai\ncontent-level-a = Pont\n-own = Terme";
        assert_eq!(
            faults("fr", text, Severity::Warning),
            [
                "1: the English `price` has no variable $prize; did you mean `price`?",
                "2: there is no English text for `tset`; did you mean `test`?",
            ]
        );
    }
}
