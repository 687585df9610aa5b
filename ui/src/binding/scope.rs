//! Bindings as content writes them, and the names that they may use.

use super::expression::Name;
use super::{Expression, Typed, UiState};
use crate::{Catalog, Datum, Manifest, Type};
use skewback_binding::Vocabulary;
use skewback_files::{At, Data, Read, Report, Shape, Span, Value, did_you_mean};
use std::collections::BTreeSet;

/// An expression as written. A bare `true` or `3` is one too.
#[derive(Clone, Debug)]
pub(crate) struct Binding(pub(crate) String);

impl Binding {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl Read for Binding {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            Data::Bool(constant) => Some(Self(constant.to_string())),
            Data::Number(constant) => Some(Self(constant.to_string())),
            Data::Text(text) => Some(Self(text.clone())),
            _ => value.expected("a binding in quotes", report),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Text("binding"), Shape::Bool, Shape::Number])
    }
}

/// The names that a binding may use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    /// Gives the game's values and actions.
    pub(crate) manifest: &'a Manifest,
    /// Gives `state.NAME`, each with the type that it starts as.
    pub(crate) ui_state: &'a UiState,
    /// Gives `open.WINDOW`.
    pub(crate) windows: &'a BTreeSet<String>,
    /// A text key must be in one of these.
    pub(crate) catalogs: &'a [&'a Catalog],
    /// Gives `item.NAME`: the fields of the rows of the nearest `each`.
    pub(crate) item: &'static [(&'static str, Type)],
}

impl Scope<'_> {
    /// Compiles a binding, if one was written, as [`Self::bind_text`] does.
    pub(crate) fn bind(
        &self,
        binding: Option<&At<Binding>>,
        wanted: &[Type],
        report: &mut Report,
    ) -> Option<Expression> {
        let binding = binding?;
        self.bind_text(binding.as_str(), &binding.span, wanted, report)
    }

    /// Compiles a binding that must be of one of the `wanted` types, or of any if there are none.
    pub(crate) fn bind_text(
        &self,
        text: &str,
        span: &Span,
        wanted: &[Type],
        report: &mut Report,
    ) -> Option<Expression> {
        let typed = match self.parse(text) {
            Ok(typed) => typed,
            Err(message) => return report.fail(span, message),
        };
        if let Some(usual) = wanted.first()
            && !wanted.contains(&typed.kind)
        {
            let message =
                format!("`{text}` is {}, but {} is needed here", typed.kind.name(), usual.name());
            return report.fail(span, message);
        }
        Some(typed.expression)
    }

    /// Parses a binding, with or without its `$`. The error is a message for its author.
    pub(crate) fn parse(&self, text: &str) -> Result<Typed, String> {
        let typed = skewback_binding::parse(text, self)?;
        Ok(Typed { expression: Expression(typed.expression), kind: typed.kind })
    }

    /// The names that content itself brings into scope, with what each stands for.
    fn content_names(&self) -> impl Iterator<Item = (String, (Name, Type))> {
        let fields = self
            .item
            .iter()
            .enumerate()
            .map(|(index, &(name, kind))| (format!("item.{name}"), (Name::Item(index), kind)));
        let state = self.ui_state.values.iter().map(|(name, datum)| {
            (format!("state.{name}"), (Name::State(name.clone()), state_type(datum)))
        });
        let windows = self
            .windows
            .iter()
            .map(|id| (format!("open.{id}"), (Name::Open(id.clone()), Type::Bool)));
        fields.chain(state).chain(windows)
    }

    fn explain_unknown(&self, name: &str) -> String {
        if name.starts_with("item.") && self.item.is_empty() {
            return format!("`{name}` only has a meaning inside a container with `each`");
        }
        let mut known: Vec<String> = self.content_names().map(|(known, _)| known).collect();
        known.extend(self.manifest.values.iter().map(|spec| spec.name.to_owned()));
        // Names may hold hyphens, so `a.b-c.d` is read as one.
        let is_subtraction = known
            .iter()
            .filter_map(|known| name.strip_prefix(known))
            .any(|rest| rest.starts_with('-') && rest.contains('.'));
        if is_subtraction {
            return format!("unknown binding `{name}`; to subtract, put spaces around the minus");
        }
        format!("unknown binding `{name}`{}", did_you_mean(name, known))
    }
}

impl Vocabulary for Scope<'_> {
    type Name = Name;
    type Kind = Type;

    fn look_up(&self, name: &str) -> Result<(Name, Type), String> {
        let values = &self.manifest.values;
        if let Some(index) = values.iter().position(|spec| spec.name == name) {
            return Ok((Name::Game(index), values[index].kind));
        }
        match self.content_names().find(|(known, _)| known == name) {
            Some((_, found)) => Ok(found),
            None => Err(self.explain_unknown(name)),
        }
    }

    fn check_can_be(&self, name: &Name, text: &str) -> Result<(), String> {
        let &Name::Game(index) = name else { return Ok(()) };
        let name = self.manifest.values[index].name;
        match self.manifest.words.iter().find(|(value, _)| *value == name) {
            Some(&(_, words)) if !words.contains(&text) => {
                Err(format!("`{name}` is never '{text}'{}", did_you_mean(text, words)))
            }
            _ => Ok(()),
        }
    }
}

fn state_type(datum: &Datum) -> Type {
    match datum {
        Datum::Bool(_) => Type::Bool,
        Datum::Number(_) => Type::Number,
        _ => Type::Text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::{Fixture, LEVEL_FIELDS, located, messages};

    #[test]
    fn names_come_from_the_game_the_state_and_the_windows() {
        let fixture = Fixture::new();
        assert_eq!(fixture.evaluate("design.cost"), Datum::Number(1234.5));
        assert_eq!(fixture.evaluate("state.tab"), Datum::text("one"));
        assert_eq!(fixture.evaluate("state.shown and not open.settings"), Datum::Bool(true));
    }

    #[test]
    fn a_row_is_named_only_inside_an_each() {
        let fixture = Fixture::new();
        assert_eq!(
            fixture.scope().parse("item.stars").unwrap_err(),
            "`item.stars` only has a meaning inside a container with `each`"
        );

        let typed = Scope { item: LEVEL_FIELDS, ..fixture.scope() }.parse("item.stars").unwrap();
        let row = [Datum::text("first"), Datum::Number(3.0)];
        let mut context = fixture.context();
        context.item = &row;
        assert_eq!(typed.kind, Type::Number);
        assert_eq!(typed.expression.evaluate(context), Datum::Number(3.0));
    }

    #[test]
    fn an_unknown_name_gets_a_hint() {
        let fixture = Fixture::new();
        let error = |binding| fixture.scope().parse(binding).unwrap_err();
        assert_eq!(error("state.tba"), "unknown binding `state.tba`; did you mean `state.tab`?");
        assert_eq!(
            error("design.cost-design.cost"),
            "unknown binding `design.cost-design.cost`; to subtract, put spaces around the minus"
        );
    }

    #[test]
    fn a_binding_must_have_one_of_the_wanted_types() {
        let fixture = Fixture::new();
        let scope = fixture.scope();
        let span = located("mode").span;
        let mut report = Report::default();
        assert!(scope.bind_text("mode", &span, &[], &mut report).is_some());
        assert!(scope.bind_text("mode", &span, &[Type::Color, Type::Text], &mut report).is_some());
        assert!(scope.bind_text("mode", &span, &[Type::Bool], &mut report).is_none());
        assert_eq!(messages(&report), ["`mode` is text, but true or false is needed here"]);
    }
}
