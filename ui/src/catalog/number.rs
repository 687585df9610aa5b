//! Writes numbers with a language's own separators.

use fluent_bundle::FluentValue;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::types::{FluentNumber, FluentNumberStyle};
use unic_langid::LanguageIdentifier;

// Fluent's formatter cannot see the catalog, so it leaves these noncharacters for the separators.
const GROUP_PLACEHOLDER: char = '\u{fdd0}';
const DECIMAL_PLACEHOLDER: char = '\u{fdd1}';

const MINUS_SIGN: char = '−';
const DIGITS_PER_GROUP: usize = 3;
const DEFAULT_DECIMALS: usize = 2;
const MAX_DECIMALS: usize = 9;
const MAX_MAGNITUDE: f64 = 1e12;

/// The languages that write 1.200,5, and those that write 1 200,5. All others are given 1,200.5.
const WITH_POINTS: &str = "az bs ca da de el es eu gl hr id is it mk nl pt ro sl sr tr vi";
const WITH_SPACES: &str =
    "af be bg br cs eo et fi fr hu hy ka kk lt lv nb nn no pl ru sk sq sv uk uz";

/// What a language writes between thousands, and before a fraction.
pub(super) struct Separators {
    pub(super) group: String,
    pub(super) decimal: String,
}

impl Separators {
    /// For a language whose file does not give its own.
    pub(super) fn usual_in(tag: &LanguageIdentifier) -> Self {
        let is_among = |languages: &str| languages.split(' ').any(|code| tag.language == code);
        let (group, decimal) = if is_among(WITH_POINTS) {
            (".", ",")
        } else if is_among(WITH_SPACES) {
            ("\u{a0}", ",")
        } else {
            (",", ".")
        };
        Self { group: group.to_owned(), decimal: decimal.to_owned() }
    }

    /// Replaces the placeholders that [`format`] leaves.
    pub(super) fn fill_in(&self, text: &str) -> String {
        text.replace(GROUP_PLACEHOLDER, &self.group).replace(DECIMAL_PLACEHOLDER, &self.decimal)
    }
}

/// Limits a number's size and rounds it to millionths, since plural rules panic on many digits.
pub(super) fn sanitize(number: f64) -> f64 {
    if !number.is_finite() {
        return 0.0;
    }
    (number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) * 1e6).round() / 1e6
}

/// The formatter for a Fluent bundle. It leaves all but numbers to Fluent.
pub(super) fn format_value<M: MemoizerKind>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(format(number)),
        _ => None,
    }
}

/// Writes a number as its options ask, with placeholders for the separators.
///
/// A percentage gets no sign, since languages differ on where it goes.
pub(super) fn format(FluentNumber { value, options }: &FluentNumber) -> String {
    let is_percent = options.style == FluentNumberStyle::Percent;
    let magnitude = if is_percent { value.abs() * 100.0 } else { value.abs() };
    let default_decimals = if is_percent { 0 } else { DEFAULT_DECIMALS };
    let min_decimals = options.minimum_fraction_digits.unwrap_or(0).min(MAX_DECIMALS);
    let max_decimals = options.maximum_fraction_digits.unwrap_or(default_decimals);
    let max_decimals = max_decimals.clamp(min_decimals, MAX_DECIMALS);

    let digits = format!("{magnitude:.max_decimals$}");
    let (whole, mut fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    while fraction.len() > min_decimals
        && let Some(shorter) = fraction.strip_suffix('0')
    {
        fraction = shorter;
    }

    let mut text = String::new();
    let rounds_to_zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
    if *value < 0.0 && !rounds_to_zero {
        text.push(MINUS_SIGN);
    }
    for (index, digit) in whole.chars().enumerate() {
        let digits_left = whole.len() - index;
        if options.use_grouping && index > 0 && digits_left % DIGITS_PER_GROUP == 0 {
            text.push(GROUP_PLACEHOLDER);
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push(DECIMAL_PLACEHOLDER);
        text.push_str(fraction);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_bundle::types::FluentNumberOptions;

    fn written(value: f64, choose: fn(&mut FluentNumberOptions)) -> String {
        let mut number = FluentNumber::from(value);
        choose(&mut number.options);
        Separators { group: ",".to_owned(), decimal: ".".to_owned() }.fill_in(&format(&number))
    }

    #[test]
    fn a_plain_number_is_grouped_and_has_at_most_two_decimals() {
        let cases = [
            (0.0, "0"),
            (100.0, "100"),
            (1000.0, "1,000"),
            (1234567.891, "1,234,567.89"),
            (0.5, "0.5"),
            (-123456.0, "−123,456"),
            (-0.001, "0"),
        ];
        for (value, expected) in cases {
            assert_eq!(written(value, |_| {}), expected);
        }
    }

    #[test]
    fn options_set_the_decimals_the_grouping_and_the_style() {
        assert_eq!(written(1.5, |options| options.minimum_fraction_digits = Some(3)), "1.500");
        assert_eq!(written(1.26, |options| options.maximum_fraction_digits = Some(1)), "1.3");
        assert_eq!(written(1234.0, |options| options.use_grouping = false), "1234");
        assert_eq!(written(0.257, |options| options.style = FluentNumberStyle::Percent), "26");
    }

    #[test]
    fn absurdly_many_decimals_are_cut() {
        let text = written(1.0, |options| options.minimum_fraction_digits = Some(usize::MAX));
        assert_eq!(text, "1.000000000");
    }
}
