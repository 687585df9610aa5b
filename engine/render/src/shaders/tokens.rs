//! Splits WGSL into a tree of tokens, and refuses text that is long or deep enough to overflow the
//! stack of a compiler. Mistakes of syntax are left for naga to report.

use super::Fault;
use std::ops::Range;

pub(super) const MAX_BYTES: usize = 64 << 10;
/// Brackets and blocks inside one another. Each `else` holds the rest of its chain.
pub(super) const MAX_NESTING: usize = 64;
/// Operators and brackets that apply one to the result of another, as in `a + b + c`.
pub(super) const MAX_CHAIN: usize = 128;

const LINE_ENDS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
const SPACES: [char; 4] = [' ', '\t', '\u{200e}', '\u{200f}'];
/// All other symbols are read a character at a time, since `>>` may close two templates.
const PAIRS: [&str; 2] = ["<<", "<="];

/// A word, a number, a symbol, or an opening bracket with all that it holds.
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// The byte offset of `text` in the source.
    start: usize,
    /// What lies between this bracket and the one that closes it.
    pub(super) inside: Vec<Token<'a>>,
}

impl Token<'_> {
    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it is a name, a keyword or a number.
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(is_word_letter)
    }
}

/// The tokens at the top of a shader.
pub(super) fn read(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    if source.len() > MAX_BYTES {
        let message = format!("a shader may be {} KiB long, which ends here", MAX_BYTES >> 10);
        return Err(Fault::new(MAX_BYTES..MAX_BYTES, message));
    }
    let tokens = Lexer { source, offset: 0 }.read_until_closed(0)?;
    longest_chain(&tokens)?;
    Ok(tokens)
}

struct Lexer<'a> {
    source: &'a str,
    offset: usize,
}

impl<'a> Lexer<'a> {
    /// Reads up to the bracket that closes the one last opened, or at the top, to the end.
    fn read_until_closed(&mut self, nesting: usize) -> Result<Vec<Token<'a>>, Fault> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut else_ifs = 0;
        while let Some(mut token) = self.next_token() {
            let previous = tokens.last().map(|previous| previous.text);
            if previous == Some("else") && token.text == "if" {
                else_ifs += 1;
            } else if previous == Some("{") && token.text != "else" {
                else_ifs = 0;
            }
            match token.text {
                ")" | "]" | "}" if nesting > 0 => break,
                "(" | "[" | "{" if nesting + else_ifs >= MAX_NESTING => {
                    let message = format!(
                        "brackets, blocks and `else if`s are nested more than {MAX_NESTING} deep; \
                         use a `switch`, or move some into a function"
                    );
                    return Err(Fault::new(token.range(), message));
                }
                "(" | "[" | "{" => token.inside = self.read_until_closed(nesting + else_ifs + 1)?,
                _ => {}
            }
            tokens.push(token);
        }
        Ok(tokens)
    }

    fn next_token(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.offset;
            let rest = &self.source[start..];
            let first = rest.chars().next()?;
            if is_blank(first) {
                self.offset += first.len_utf8();
            } else if rest.starts_with("//") {
                self.offset += rest.find(LINE_ENDS).unwrap_or(rest.len());
            } else if rest.starts_with("/*") {
                self.offset += block_comment_length(rest.as_bytes());
            } else {
                let text = &rest[..token_length(rest)];
                self.offset += text.len();
                return Some(Token { text, start, inside: Vec::new() });
            }
        }
    }
}

fn is_blank(letter: char) -> bool {
    SPACES.contains(&letter) || LINE_ENDS.contains(&letter)
}

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !(letter.is_ascii() || is_blank(letter))
}

fn word_length(text: &str) -> usize {
    text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len())
}

fn token_length(text: &str) -> usize {
    let word = word_length(text);
    if word == 0 {
        return if PAIRS.iter().any(|pair| text.starts_with(pair)) { 2 } else { 1 };
    }
    match text[word..].strip_prefix('.') {
        Some(fraction) if text.as_bytes()[0].is_ascii_digit() => word + 1 + word_length(fraction),
        _ => word,
    }
}

/// Block comments nest.
fn block_comment_length(text: &[u8]) -> usize {
    let mut depth = 1;
    let mut length = 2;
    while depth > 0 && length < text.len() {
        match &text[length..] {
            [b'/', b'*', ..] => (depth, length) = (depth + 1, length + 2),
            [b'*', b'/', ..] => (depth, length) = (depth - 1, length + 2),
            _ => length += 1,
        }
    }
    length
}

/// No less than the height of the tallest expression among some tokens.
fn longest_chain(tokens: &[Token]) -> Result<usize, Fault> {
    let mut longest = 0;
    let mut operators = 0;
    let mut longest_inside = 0;
    // The comma in `array<f32, 2>` ends no expression.
    let mut open_templates = 0_usize;
    for token in tokens {
        let inside = longest_chain(&token.inside)?;
        match token.text {
            ";" | "{" => (operators, longest_inside, open_templates) = (0, 0, 0),
            "," if open_templates == 0 => (operators, longest_inside) = (0, 0),
            "," | "=" | ":" | "@" => {}
            _ if token.is_word() => {}
            ">" if open_templates > 0 => {
                open_templates -= 1;
                operators += 1;
            }
            symbol => {
                open_templates += usize::from(symbol == "<");
                operators += 1;
                longest_inside = longest_inside.max(inside);
            }
        }
        longest = longest.max(operators + longest_inside);
        if longest > MAX_CHAIN {
            let message = format!(
                "this expression chains more than {MAX_CHAIN} operators and brackets; \
                 give a part of it a name with `let` or `const`"
            );
            return Err(Fault::new(token.range(), message));
        }
    }
    Ok(longest)
}
