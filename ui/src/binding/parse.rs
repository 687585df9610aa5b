//! Reads an expression and checks its types in one pass.

use super::expression::{Expression, Memory, Operator};
use crate::{Catalog, Datum, Manifest, Type};
use skewback_files::{At, Read, Report, Shape, Value, did_you_mean};
use std::collections::BTreeSet;

/// Keeps parsing and evaluating, which both recurse, well inside the stack.
const MOST_TOKENS: usize = 200;

/// From the loosest to the tightest. `not` sits between the second and the third.
const OPERATORS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        ("<=", Operator::AtMost),
        (">", Operator::Greater),
        (">=", Operator::AtLeast),
        ("contains", Operator::Contains),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide)],
];

/// An expression as written. A bare `true` or `3` is one too.
#[derive(Clone, Debug)]
pub(crate) struct Binding(pub(crate) String);

impl Read for Binding {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            skewback_files::Data::Bool(constant) => Some(Self(constant.to_string())),
            skewback_files::Data::Number(constant) => Some(Self(constant.to_string())),
            _ => value
                .as_text()
                .map(|text| Self(text.to_owned()))
                .or_else(|| value.expected("a binding in quotes", report)),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Text("binding"), Shape::Bool, Shape::Number])
    }
}

/// The names that a binding may use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) manifest: &'a Manifest,
    pub(crate) memory: &'a Memory,
    pub(crate) windows: &'a BTreeSet<String>,
    /// A text key must be in one of these.
    pub(crate) catalogs: &'a [&'a Catalog],
    pub(crate) item: &'static [(&'static str, Type)],
}

type Typed = (Expression, Type);

impl Scope<'_> {
    pub(crate) fn parse(&self, text: &str) -> Result<Typed, String> {
        let text = text.trim();
        let mut parser = Parser {
            scope: self,
            tokens: tokens(text.strip_prefix('$').unwrap_or(text))?,
            next: 0,
        };
        let typed = parser.choice()?;
        parser.tokens.get(parser.next).map_or(Ok(typed), |extra| {
            Err(format!(
                "`{extra}` is out of place in this binding; the operators are == != < <= > >= and or not + - * /"
            ))
        })
    }

    /// A binding that must be of one of the `wanted` types, or of any if there are none.
    pub(crate) fn bind(
        &self,
        binding: Option<&At<Binding>>,
        wanted: &[Type],
        report: &mut Report,
    ) -> Option<Expression> {
        let binding = binding?;
        match self.parse(&binding.0) {
            Ok((expression, kind)) if wanted.is_empty() || wanted.contains(&kind) => {
                Some(expression)
            }
            Ok((_, kind)) => report.fail(
                &binding.span,
                format!(
                    "`{}` is {}, but {} is needed here",
                    binding.0,
                    kind.name(),
                    wanted[0].name()
                ),
            ),
            Err(message) => report.fail(&binding.span, message),
        }
    }

    fn names(&self) -> impl Iterator<Item = (String, Typed)> {
        let game = self
            .manifest
            .values
            .iter()
            .enumerate()
            .map(|(index, spec)| (spec.name.to_owned(), (Expression::Game(index), spec.kind)));
        let item = self.item.iter().enumerate().map(|(index, (name, kind))| {
            (format!("item.{name}"), (Expression::Item(index), *kind))
        });
        let state = self.memory.state.iter().map(|(name, datum)| {
            let kind = match datum {
                Datum::Bool(_) => Type::Bool,
                Datum::Number(_) => Type::Number,
                _ => Type::Text,
            };
            (format!("state.{name}"), (Expression::State(name.clone()), kind))
        });
        let open = self
            .windows
            .iter()
            .map(|id| (format!("open.{id}"), (Expression::Open(id.clone()), Type::Bool)));
        item.chain(state).chain(open).chain(game)
    }

    fn look_up(&self, name: &str) -> Result<Typed, String> {
        let name = name.to_lowercase();
        if let Some(index) = self.manifest.values.iter().position(|spec| spec.name == name) {
            return Ok((Expression::Game(index), self.manifest.values[index].kind));
        }
        self.names().find(|(known, _)| *known == name).map(|(_, typed)| typed).ok_or_else(|| {
            if name.starts_with("item.") && self.item.is_empty() {
                return format!("`{name}` only has a meaning inside a container with `each`");
            }
            if self.names().any(|(known, _)| {
                name.starts_with(&format!("{known}-")) && name[known.len()..].contains('.')
            }) {
                return format!(
                    "unknown binding `{name}`; to subtract, put spaces around the minus"
                );
            }
            format!(
                "unknown binding `{name}`{}",
                did_you_mean(&name, self.names().map(|(known, _)| known))
            )
        })
    }
}

fn tokens(text: &str) -> Result<Vec<&str>, String> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let end_of = |inside: &dyn Fn(char) -> bool| {
            rest.find(|letter| !inside(letter)).unwrap_or(rest.len())
        };
        let length = match first {
            '\'' | '"' => {
                rest[1..].find(first).ok_or("a quote in this binding is never closed")? + 2
            }
            '‘' | '’' | '“' | '”' => {
                return Err(format!(
                    "curly quote {first} found; a binding needs straight quotes, like 'this'"
                ));
            }
            '0'..='9' => end_of(&|letter| letter.is_ascii_digit() || ".,".contains(letter)),
            _ if first.is_alphabetic() => {
                end_of(&|letter| letter.is_alphanumeric() || "._-".contains(letter))
            }
            '=' | '!' | '<' | '>' if rest[1..].starts_with('=') => 2,
            _ => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
        if tokens.len() > MOST_TOKENS {
            return Err(format!("a binding may have at most {MOST_TOKENS} parts"));
        }
    }
    Ok(tokens)
}

struct Parser<'a> {
    scope: &'a Scope<'a>,
    tokens: Vec<&'a str>,
    next: usize,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let found = self.tokens.get(self.next).is_some_and(|next| next.eq_ignore_ascii_case(token));
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(format!("this binding lacks a `{token}`")) }
    }

    fn choice(&mut self) -> Result<Typed, String> {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let (yes, kind) = self.choice()?;
        self.expect(":")?;
        let no = of_type(self.choice()?, kind, ":")?;
        Ok((Expression::Choose(Box::new([of_type(condition, Type::Bool, "?")?, yes, no])), kind))
    }

    fn binary(&mut self, level: usize) -> Result<Typed, String> {
        if level == 2 && self.eat("not") {
            return Ok((
                Expression::Not(Box::new(of_type(self.binary(level)?, Type::Bool, "not")?)),
                Type::Bool,
            ));
        }
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(&(word, operator)) = operators.iter().find(|(word, _)| self.eat(word)) {
            let takes = match operator {
                Operator::Or | Operator::And => Type::Bool,
                Operator::Equal | Operator::Unequal => left.1,
                Operator::Contains => Type::Text,
                _ => Type::Number,
            };
            let sides =
                [of_type(left, takes, word)?, of_type(self.binary(level + 1)?, takes, word)?];
            if matches!(operator, Operator::Equal | Operator::Unequal) {
                self.check_word(&sides)?;
            }
            left = (
                Expression::Binary(operator, Box::new(sides)),
                if level <= 2 { Type::Bool } else { Type::Number },
            );
        }
        Ok(left)
    }

    fn check_word(&self, sides: &[Expression; 2]) -> Result<(), String> {
        let ([Expression::Game(index), other] | [other, Expression::Game(index)]) = sides else {
            return Ok(());
        };
        let (manifest, texts) = (self.scope.manifest, other.possible_texts());
        let known = manifest.words.iter().find(|(name, _)| *name == manifest.values[*index].name);
        match known.and_then(|&(name, words)| {
            Some((name, words, texts.iter().find(|text| !words.contains(text))?))
        }) {
            Some((name, words, text)) => {
                Err(format!("`{name}` is never '{text}'{}", did_you_mean(text, words)))
            }
            None => Ok(()),
        }
    }

    fn operand(&mut self) -> Result<Typed, String> {
        let token =
            *self.tokens.get(self.next).ok_or("this binding ends where a value should be")?;
        self.next += 1;
        let constant = |datum, kind| Ok((Expression::Constant(datum), kind));
        match token {
            "true" | "false" => constant(Datum::Bool(token == "true"), Type::Bool),
            "(" => self.choice().and_then(|inner| self.expect(")").map(|()| inner)),
            "-" => {
                let sides = [
                    Expression::Constant(Datum::Number(0.0)),
                    of_type(self.operand()?, Type::Number, "-")?,
                ];
                Ok((Expression::Binary(Operator::Subtract, Box::new(sides)), Type::Number))
            }
            "round" => Ok((
                Expression::Round(Box::new(of_type(self.operand()?, Type::Number, "round")?)),
                Type::Number,
            )),
            "count" => match self.operand()? {
                (list, Type::List(_)) => Ok((Expression::Count(Box::new(list)), Type::Number)),
                (_, kind) => Err(format!("`count` needs a list, but is given {}", kind.name())),
            },
            _ if token.starts_with(['\'', '"']) => {
                constant(Datum::text(&token[1..token.len() - 1]), Type::Text)
            }
            _ if token.starts_with(char::is_alphabetic) => self.scope.look_up(token),
            _ if token.len() > 1 && token.contains(',') => {
                Err(format!("comma in `{token}`; write a decimal point, like 1.5"))
            }
            _ => constant(
                Datum::Number(token.parse().map_err(|_| format!("`{token}` is not a value"))?),
                Type::Number,
            ),
        }
    }
}

fn of_type((expression, kind): Typed, wanted: Type, word: &str) -> Result<Expression, String> {
    if kind == wanted {
        Ok(expression)
    } else {
        Err(format!("`{word}` needs {}, but is given {}", wanted.name(), kind.name()))
    }
}
