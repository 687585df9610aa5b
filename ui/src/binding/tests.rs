//! The binding language, with the names and values of a small game.

use super::fixture::Fixture;
use crate::{Datum, Type};
use skewback_binding::MAX_TOKENS;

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

#[test]
fn each_operator_gives_its_result() {
    let cases = [
        ("7 + 2", "9"),
        ("7 - 2", "5"),
        ("7 * 2", "14"),
        ("7 / 2", "3.5"),
        ("round 2.5", "3"),
        ("count levels", "2"),
        ("1 < 2", "true"),
        ("2 < 2", "false"),
        ("2 <= 2", "true"),
        ("3 <= 2", "false"),
        ("3 > 2", "true"),
        ("2 > 2", "false"),
        ("2 >= 2", "true"),
        ("1 >= 2", "false"),
        ("'a' == 'A'", "false"),
        ("'a' != 'A'", "true"),
        ("'Short Span' contains 'SPAN'", "true"),
        ("'Span' contains 'short span'", "false"),
        ("true and false", "false"),
        ("false or true", "true"),
        ("not false", "true"),
    ];
    let fixture = Fixture::new();
    for (binding, expected) in cases {
        assert_eq!(fixture.evaluate(binding).to_string(), expected, "{binding}");
    }
}

#[test]
fn dividing_by_zero_gives_zero() {
    assert_eq!(Fixture::new().evaluate("1 / 0"), Datum::Number(0.0));
    assert_eq!(Fixture::new().evaluate("0 / 0"), Datum::Number(0.0));
}

#[test]
fn a_side_that_cannot_matter_is_not_asked_for() {
    let fixture = Fixture::new();
    fixture.evaluate("false and design.cost > 0");
    fixture.evaluate("true or design.cost > 0");
    fixture.evaluate("true ? 1 : design.cost");
    assert_eq!(fixture.values_read.get(), 0);
    fixture.evaluate("true and design.cost > 0");
    assert_eq!(fixture.values_read.get(), 1);
}

#[test]
fn possible_texts_are_the_literals_in_every_branch() {
    let fixture = Fixture::new();
    let typed = fixture.scope().parse("mode == 'run' ? 'a' : true ? mode : 'b'").unwrap();
    assert_eq!(typed.expression.possible_texts(), ["a", "b"]);
}
