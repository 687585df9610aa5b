//! Reads an expression and checks its types in one pass, by recursive descent.
//!
//! From the loosest binding to the tightest:
//!
//! ```text
//! conditional = disjunction [ "?" conditional ":" conditional ]
//! disjunction = conjunction { "or" conjunction }
//! conjunction = negation { "and" negation }
//! negation    = "not" negation | comparison
//! comparison  = sum { ( "==" | "!=" | "<" | "<=" | ">" | ">=" | "contains" ) sum }
//! sum         = product { ( "+" | "-" ) product }
//! product     = operand { ( "*" | "/" ) operand }
//! operand     = ( "-" | "round" | "count" ) operand | "(" conditional ")" | literal | name
//! ```

use super::Scope;
use super::expression::{Expression, Operator};
use super::token::tokenize;
use crate::{Datum, Type};
use skewback_files::did_you_mean;

const COMPARISONS: [(&str, Operator); 7] = [
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
    ("contains", Operator::Contains),
];

/// An expression, and the type of its value.
#[derive(Debug)]
pub(crate) struct Typed {
    pub(crate) expression: Expression,
    pub(crate) kind: Type,
}

impl Typed {
    pub(super) fn new(expression: Expression, kind: Type) -> Self {
        Self { expression, kind }
    }

    /// The expression, if it has the type that the operator spelt `symbol` needs.
    fn require(self, wanted: Type, symbol: &str) -> Result<Expression, String> {
        if self.kind == wanted {
            Ok(self.expression)
        } else {
            Err(format!("`{symbol}` needs {}, but is given {}", wanted.name(), self.kind.name()))
        }
    }
}

impl Scope<'_> {
    /// Parses a binding, with or without its `$`. The error is a message for its author.
    pub(crate) fn parse(&self, text: &str) -> Result<Typed, String> {
        let text = text.trim();
        let tokens = tokenize(text.strip_prefix('$').unwrap_or(text))?;
        let mut parser = Parser { scope: self, tokens, position: 0 };
        let typed = parser.conditional()?;
        if let Some(extra) = parser.peek() {
            return Err(format!(
                "`{extra}` is out of place in this binding; \
                 the operators are == != < <= > >= and or not + - * /"
            ));
        }
        Ok(typed)
    }
}

struct Parser<'a> {
    scope: &'a Scope<'a>,
    tokens: Vec<&'a str>,
    /// The index of the next token.
    position: usize,
}

impl<'a> Parser<'a> {
    fn conditional(&mut self) -> Result<Typed, String> {
        let condition = self.disjunction()?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let if_true = self.conditional()?;
        self.expect(":")?;
        let if_false = self.conditional()?.require(if_true.kind, ":")?;
        let expression = Expression::Conditional {
            condition: Box::new(condition.require(Type::Bool, "?")?),
            if_true: Box::new(if_true.expression),
            if_false: Box::new(if_false),
        };
        Ok(Typed::new(expression, if_true.kind))
    }

    fn disjunction(&mut self) -> Result<Typed, String> {
        self.left_associative(&[("or", Operator::Or)], Self::conjunction)
    }

    fn conjunction(&mut self) -> Result<Typed, String> {
        self.left_associative(&[("and", Operator::And)], Self::negation)
    }

    fn negation(&mut self) -> Result<Typed, String> {
        if !self.eat("not") {
            return self.comparison();
        }
        let inner = self.negation()?.require(Type::Bool, "not")?;
        Ok(Typed::new(Expression::Not(Box::new(inner)), Type::Bool))
    }

    fn comparison(&mut self) -> Result<Typed, String> {
        self.left_associative(&COMPARISONS, Self::sum)
    }

    fn sum(&mut self) -> Result<Typed, String> {
        self.left_associative(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Typed, String> {
        self.left_associative(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::operand)
    }

    /// Parses `side { operator side }`.
    fn left_associative(
        &mut self,
        operators: &[(&str, Operator)],
        side: fn(&mut Self) -> Result<Typed, String>,
    ) -> Result<Typed, String> {
        let mut so_far = side(self)?;
        while let Some(&(symbol, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol))
        {
            let wanted = operand_type(operator, so_far.kind);
            let left = so_far.require(wanted, symbol)?;
            let right = side(self)?.require(wanted, symbol)?;
            if matches!(operator, Operator::Equal | Operator::NotEqual) {
                self.check_can_be_equal(&left, &right)?;
            }
            so_far = Typed::new(Expression::binary(operator, left, right), result_type(operator));
        }
        Ok(so_far)
    }

    fn operand(&mut self) -> Result<Typed, String> {
        let token = self.peek().ok_or("this binding ends where a value should be")?;
        self.position += 1;
        match token {
            "(" => {
                let inner = self.conditional()?;
                self.expect(")")?;
                Ok(inner)
            }
            "-" => {
                let zero = Expression::Constant(Datum::Number(0.0));
                let inner = self.operand()?.require(Type::Number, "-")?;
                Ok(Typed::new(Expression::binary(Operator::Subtract, zero, inner), Type::Number))
            }
            "round" => {
                let inner = self.operand()?.require(Type::Number, "round")?;
                Ok(Typed::new(Expression::Round(Box::new(inner)), Type::Number))
            }
            "count" => {
                let list = self.operand()?;
                if !matches!(list.kind, Type::List(_)) {
                    return Err(format!("`count` needs a list, but is given {}", list.kind.name()));
                }
                Ok(Typed::new(Expression::Count(Box::new(list.expression)), Type::Number))
            }
            "true" => Ok(constant(Datum::Bool(true), Type::Bool)),
            "false" => Ok(constant(Datum::Bool(false), Type::Bool)),
            _ if token.starts_with(['\'', '"']) => {
                Ok(constant(Datum::text(&token[1..token.len() - 1]), Type::Text))
            }
            _ if token.starts_with(char::is_alphabetic) => self.scope.look_up(token),
            _ => number(token),
        }
    }

    /// Refuses to compare a value that is always one of a few words with any other word.
    fn check_can_be_equal(&self, left: &Expression, right: &Expression) -> Result<(), String> {
        let ((Expression::Game(index), other) | (other, Expression::Game(index))) = (left, right)
        else {
            return Ok(());
        };
        let manifest = self.scope.manifest;
        let name = manifest.values[*index].name;
        let Some(&(_, words)) = manifest.words.iter().find(|(value, _)| *value == name) else {
            return Ok(());
        };
        for text in other.possible_texts() {
            if !words.contains(&text) {
                return Err(format!("`{name}` is never '{text}'{}", did_you_mean(text, words)));
            }
        }
        Ok(())
    }

    fn peek(&self) -> Option<&'a str> {
        self.tokens.get(self.position).copied()
    }

    /// Steps over the next token if it is this one, in any letter case.
    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek().is_some_and(|next| next.eq_ignore_ascii_case(token));
        if is_next {
            self.position += 1;
        }
        is_next
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(format!("this binding lacks a `{token}`")) }
    }
}

/// The type that both sides of an operator must have, given that of its left side.
fn operand_type(operator: Operator, left: Type) -> Type {
    match operator {
        Operator::Or | Operator::And => Type::Bool,
        Operator::Equal | Operator::NotEqual => left,
        Operator::Contains => Type::Text,
        _ => Type::Number,
    }
}

fn result_type(operator: Operator) -> Type {
    match operator {
        Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide => Type::Number,
        _ => Type::Bool,
    }
}

fn constant(datum: Datum, kind: Type) -> Typed {
    Typed::new(Expression::Constant(datum), kind)
}

fn number(token: &str) -> Result<Typed, String> {
    match token.parse() {
        Ok(number) => Ok(constant(Datum::Number(number), Type::Number)),
        Err(_) if token != "," && token.contains(',') => {
            Err(format!("comma in `{token}`; write a decimal point, like 1.5"))
        }
        Err(_) => Err(format!("`{token}` is not a value")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::Fixture;
    use crate::binding::token::MAX_TOKENS;

    #[track_caller]
    fn assert_values(cases: &[(&str, &str)]) {
        let fixture = Fixture::new();
        for (binding, expected) in cases {
            assert_eq!(fixture.evaluate(binding).to_string(), *expected, "{binding}");
        }
    }

    #[track_caller]
    fn assert_errors(cases: &[(&str, &str)]) {
        let fixture = Fixture::new();
        for (binding, expected) in cases {
            assert_eq!(fixture.scope().parse(binding).unwrap_err(), *expected, "{binding}");
        }
    }

    #[test]
    fn literals_are_read_with_or_without_a_dollar() {
        assert_values(&[("1.5", "1.5"), (" $true ", "true"), ("'a b'", "a b"), ("\"é\"", "é")]);
    }

    #[test]
    fn each_level_binds_tighter_than_the_one_before() {
        assert_values(&[
            ("false or true ? 1 : 2", "1"),
            ("true or true and false", "true"),
            ("not false and false", "false"),
            ("not 1 == 2", "true"),
            ("3 == 1 + 2", "true"),
            ("1 + 2 * 3", "7"),
            ("round 1.4 * 2", "2"),
            ("-1 + 2", "1"),
            ("(1 + 2) * 3", "9"),
        ]);
    }

    #[test]
    fn operators_group_to_the_left_and_conditionals_to_the_right() {
        assert_values(&[
            ("8 - 4 - 2", "2"),
            ("8 / 4 / 2", "1"),
            ("1 < 2 == true", "true"),
            ("false ? 1 : true ? 2 : 3", "2"),
            ("true ? false ? 1 : 2 : 3", "2"),
            ("not not true", "true"),
            ("1 - -1", "2"),
        ]);
    }

    #[test]
    fn operators_and_names_may_be_in_any_case() {
        assert_values(&[("NOT false AND Design.Cost > 1", "true")]);
    }

    #[test]
    fn an_expression_has_the_type_of_its_result() {
        let cases = [
            ("design.cost / 2", Type::Number),
            ("count levels", Type::Number),
            ("design.cost < 2", Type::Bool),
            ("mode contains 'u'", Type::Bool),
            ("true ? mode : 'none'", Type::Text),
        ];
        let fixture = Fixture::new();
        for (binding, kind) in cases {
            assert_eq!(fixture.scope().parse(binding).unwrap().kind, kind, "{binding}");
        }
    }

    #[test]
    fn a_wrong_type_names_the_operator_and_both_types() {
        assert_errors(&[
            ("mode + 1", "`+` needs a number, but is given text"),
            ("1 < 'a'", "`<` needs a number, but is given text"),
            ("1 == 'a'", "`==` needs a number, but is given text"),
            ("1 and true", "`and` needs true or false, but is given a number"),
            ("not 1", "`not` needs true or false, but is given a number"),
            ("levels contains 'a'", "`contains` needs text, but is given a list"),
            ("1 ? 2 : 3", "`?` needs true or false, but is given a number"),
            ("true ? 2 : 'a'", "`:` needs a number, but is given text"),
            ("-true", "`-` needs a number, but is given true or false"),
            ("round mode", "`round` needs a number, but is given text"),
            ("count mode", "`count` needs a list, but is given text"),
        ]);
    }

    #[test]
    fn bad_syntax_is_explained() {
        assert_errors(&[
            ("", "this binding ends where a value should be"),
            ("1 +", "this binding ends where a value should be"),
            ("(1", "this binding lacks a `)`"),
            ("true ? 1", "this binding lacks a `:`"),
            ("'a", "a quote in this binding is never closed"),
            ("‘a’", "curly quote ‘ found; a binding needs straight quotes, like 'this'"),
            ("1,5", "comma in `1,5`; write a decimal point, like 1.5"),
            (",", "`,` is not a value"),
            ("1.2.3", "`1.2.3` is not a value"),
            (
                "1 = 1",
                "`=` is out of place in this binding; \
                 the operators are == != < <= > >= and or not + - * /",
            ),
        ]);
    }

    #[test]
    fn a_value_with_few_words_is_compared_only_with_those() {
        assert_values(&[("mode == 'build'", "true"), ("state.tab == 'anything'", "false")]);
        let message = "`mode` is never 'biuld'; did you mean `build`?";
        assert_errors(&[
            ("mode == 'biuld'", message),
            ("'biuld' != mode", message),
            ("mode == (true ? 'run' : 'biuld')", message),
        ]);
    }

    #[test]
    fn the_deepest_binding_fits_the_stack_and_a_deeper_one_is_refused() {
        assert_errors(&[
            (&"(".repeat(MAX_TOKENS), "this binding ends where a value should be"),
            (&"(".repeat(MAX_TOKENS + 1), "a binding may have at most 200 parts"),
        ]);
    }
}
