//! Splits the text of a binding into tokens.

/// The most parts of a binding. It keeps parsing and evaluating, which both recurse, well inside
/// the stack.
pub const MAX_TOKENS: usize = 200;

/// A binding with one space between its parts, however it was spaced.
pub fn normalize(text: &str) -> String {
    tokenize(text).map_or_else(|_| text.to_owned(), |tokens| tokens.join(" "))
}

/// Splits a binding, with or without its `$`. A quoted text keeps its quotes.
pub(crate) fn tokenize(text: &str) -> Result<Vec<&str>, String> {
    let mut tokens = Vec::new();
    let text = text.trim();
    let mut rest = text.strip_prefix('$').unwrap_or(text).trim_start();
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(first, rest)?);
        tokens.push(token);
        if tokens.len() > MAX_TOKENS {
            return Err(format!("a binding may have at most {MAX_TOKENS} parts"));
        }
        rest = after.trim_start();
    }
    Ok(tokens)
}

/// The length in bytes of the token that begins `text` with the character `first`.
fn token_length(first: char, text: &str) -> Result<usize, String> {
    let length_while =
        |belongs: fn(char) -> bool| text.find(|letter| !belongs(letter)).unwrap_or(text.len());
    match first {
        '\'' | '"' => match text[1..].find(first) {
            Some(length_inside) => Ok(length_inside + 2),
            None => Err("a quote in this binding is never closed".to_owned()),
        },
        '‘' | '’' | '“' | '”' => {
            Err(format!("curly quote {first} found; a binding needs straight quotes, like 'this'"))
        }
        // A comma stays in its number, so that the parser can say what is wrong with it.
        '0'..='9' => Ok(length_while(|letter| letter.is_ascii_digit() || ".,".contains(letter))),
        _ if first.is_alphabetic() => {
            Ok(length_while(|letter| letter.is_alphanumeric() || "._-".contains(letter)))
        }
        '=' | '!' | '<' | '>' if text[1..].starts_with('=') => Ok(2),
        _ => Ok(first.len_utf8()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_need_no_spaces_between_them() {
        assert_eq!(tokenize("(1.5*é)>=2").unwrap(), ["(", "1.5", "*", "é", ")", ">=", "2"]);
    }

    #[test]
    fn a_hyphen_belongs_to_a_name_but_not_to_a_number() {
        assert_eq!(tokenize("level.free-joints").unwrap(), ["level.free-joints"]);
        assert_eq!(tokenize("3-1").unwrap(), ["3", "-", "1"]);
    }

    #[test]
    fn a_quoted_text_is_one_token_and_may_hold_the_other_quote() {
        assert_eq!(tokenize(r#""it's so" '' 'a'"#).unwrap(), [r#""it's so""#, "''", "'a'"]);
    }
}
