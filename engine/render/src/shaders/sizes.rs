//! Bounds a shader's arrays and structures from its tokens alone.
//!
//! naga spells a constant out, element by element, wherever it is used. So a short text such as
//! `array<f32, 500000000>()[0]` would fill the memory before there was a module to look at.

use super::Fault;
use super::tokens::Token;
use std::collections::BTreeMap;

/// At the top of a shader. It also bounds each chain of calls, aliases or constants.
pub(super) const MAX_DECLARATIONS: usize = 256;
/// The numbers, vectors and matrices in one array or structure, with those inside it.
pub(super) const MAX_ELEMENTS: u64 = 1024;
/// Arrays and structures inside one another.
pub(super) const MAX_LEVELS: usize = 8;
/// The elements of arrays and structures, added up over every mention of one.
pub(super) const MAX_MENTIONED: u64 = 100_000;
/// The bound on a number of which nothing is known.
const ANY_NUMBER: u64 = u64::MAX;

const DECLARING_WORDS: [&str; 5] = ["alias", "const", "let", "override", "var"];

/// Bounds on the elements of a value or a type: of the whole, then of any part, then of any part
/// of that. It is empty for a number, a vector or a matrix.
#[derive(Clone, Default, PartialEq)]
struct Size {
    levels: Vec<u64>,
}

impl Size {
    fn elements(&self) -> u64 {
        self.levels.first().copied().unwrap_or(1)
    }

    fn widen(&mut self, other: &Self) {
        self.levels.resize(self.levels.len().max(other.levels.len()), 0);
        for (own, other) in self.levels.iter_mut().zip(&other.levels) {
            *own = (*own).max(*other);
        }
    }

    /// The size of what an index or a member's name picks out.
    fn of_part(&self) -> Self {
        Self { levels: self.levels.iter().skip(1).copied().collect() }
    }

    /// The size of a whole with this many elements, whose largest part is `self`.
    fn of_whole(mut self, elements: u64, place: &Token) -> Result<Self, Fault> {
        self.levels.insert(0, elements);
        let message = if elements > MAX_ELEMENTS {
            format!("an array or a structure may hold {MAX_ELEMENTS} elements in all")
        } else if self.levels.len() > MAX_LEVELS {
            format!("arrays and structures are nested more than {MAX_LEVELS} deep")
        } else {
            return Ok(self);
        };
        Err(Fault::new(place.range(), message))
    }
}

/// The most that a name may stand for.
#[derive(Clone, Default, PartialEq)]
struct Bound {
    size: Size,
    /// Its magnitude, should it be the length of an array.
    number: u64,
}

impl Bound {
    fn widen(&mut self, other: &Self) {
        self.size.widen(&other.size);
        self.number = self.number.max(other.number);
    }
}

#[derive(Default)]
struct Measurer<'a> {
    globals: BTreeMap<&'a str, Bound>,
    /// Those of the function being read. A name that is declared twice takes the larger bound.
    locals: BTreeMap<&'a str, Bound>,
    mentioned: u64,
}

/// Refuses a shader with too many declarations, or with values that are too large.
pub(super) fn check(tokens: &[Token]) -> Result<(), Fault> {
    let declarations: Vec<&[Token]> = statements(tokens).filter(|all| all.len() > 1).collect();
    if let Some(extra) = declarations.get(MAX_DECLARATIONS) {
        let message = format!(
            "a shader may declare {MAX_DECLARATIONS} functions, types, constants and variables \
             outside its functions"
        );
        return Err(Fault::new(extra[0].range(), message));
    }
    // A name may be used above its declaration, so this repeats until no bound grows. Those that
    // never settle are in a cycle, which naga refuses before it works anything out.
    let mut measurer = Measurer::default();
    for _ in 0..=declarations.len() {
        let before = measurer.globals.clone();
        measurer.mentioned = 0;
        for declaration in &declarations {
            measurer.locals.clear();
            if let Some((name, bound)) = measurer.statement(declaration)? {
                measurer.globals.entry(name).or_default().widen(&bound);
            }
        }
        if measurer.globals == before {
            break;
        }
    }
    Ok(())
}

impl<'a> Measurer<'a> {
    /// Measures a statement, and returns what it declares.
    fn statement(&mut self, tokens: &[Token<'a>]) -> Result<Option<(&'a str, Bound)>, Fault> {
        if let [.., keyword, name, members] = tokens
            && keyword.text == "struct"
        {
            let size = self.list(&members.inside, name)?;
            return Ok(Some((name.text, Bound { size, number: 0 })));
        }
        let size = self.largest(tokens)?;
        let Some(name) = declared_name(tokens) else { return Ok(None) };
        let number = match tokens.iter().position(|token| token.text == "=") {
            Some(equals) => self.number(&tokens[equals + 1..]),
            None => ANY_NUMBER,
        };
        Ok(Some((name, Bound { size, number })))
    }

    fn block(&mut self, tokens: &[Token<'a>]) -> Result<(), Fault> {
        for statement in statements(tokens) {
            if let Some((name, bound)) = self.statement(statement)? {
                self.locals.entry(name).or_default().widen(&bound);
            }
        }
        Ok(())
    }

    /// The size of an expression or a type. No operator makes a value larger than its operands.
    fn largest(&mut self, mut tokens: &[Token<'a>]) -> Result<Size, Fault> {
        let mut largest = Size::default();
        while let Some(first) = tokens.split_off_first() {
            let mut size = self.operand(first, &mut tokens)?;
            self.count_mention(&size, first)?;
            let takes_suffixes = first.is_word() || first.text == "(";
            while takes_suffixes && let Some(suffix) = tokens.first() {
                match suffix.text {
                    "(" => tokens = &tokens[1..],
                    "[" => (size, tokens) = (size.of_part(), &tokens[1..]),
                    "." => (size, tokens) = (size.of_part(), tokens.get(2..).unwrap_or_default()),
                    _ => break,
                }
                self.largest(&suffix.inside)?;
            }
            largest.widen(&size);
        }
        Ok(largest)
    }

    /// The size of what begins with `first`. Takes whatever else belongs to it from `rest`.
    fn operand(&mut self, first: &Token<'a>, rest: &mut &[Token<'a>]) -> Result<Size, Fault> {
        let next = rest.first();
        match (first.text, next.map(|next| next.text)) {
            ("array", Some("<")) => self.array_type(first, rest),
            ("array", Some("(")) => {
                let items = &rest[0].inside;
                *rest = &rest[1..];
                self.list(items, first)
            }
            // The head of a `for` declares its counter.
            ("for", Some("(")) => {
                self.block(&rest[0].inside)?;
                *rest = &rest[1..];
                Ok(Size::default())
            }
            ("@", Some(_)) => {
                *rest = &rest[1..];
                if let Some(arguments) = rest.first().filter(|token| token.text == "(") {
                    self.largest(&arguments.inside)?;
                    *rest = &rest[1..];
                }
                Ok(Size::default())
            }
            ("{", _) => self.block(&first.inside).map(|()| Size::default()),
            ("(" | "[", _) => self.largest(&first.inside),
            (_, Some(":")) => Ok(Size::default()),
            (name, _) => Ok(self.bound_of(name).size),
        }
    }

    /// Takes `<TYPE, LENGTH>` from `rest`.
    fn array_type(&mut self, array: &Token, rest: &mut &[Token<'a>]) -> Result<Size, Fault> {
        let Some(end) = template_end(rest) else { return Ok(Size::default()) };
        let arguments = comma_separated(&rest[1..end]);
        *rest = &rest[end + 1..];
        let mut element = Size::default();
        for argument in &arguments {
            element.widen(&self.largest(argument)?);
        }
        let length = arguments.get(1).map_or(1, |length| self.number(length));
        if length == ANY_NUMBER {
            let message = "write this array's length with only whole numbers, `+`, `-`, `*`, \
                           and constants that are written so too";
            return Err(Fault::new(array.range(), message));
        }
        let elements = length.saturating_mul(element.elements());
        element.of_whole(elements, array)
    }

    /// The size of the whole that some items or members make.
    fn list(&mut self, tokens: &[Token<'a>], place: &Token) -> Result<Size, Fault> {
        let mut largest = Size::default();
        let mut elements = 0;
        for item in comma_separated(tokens) {
            let size = self.largest(item)?;
            elements += size.elements();
            largest.widen(&size);
        }
        largest.of_whole(elements, place)
    }

    fn count_mention(&mut self, size: &Size, place: &Token) -> Result<(), Fault> {
        self.mentioned += size.levels.first().unwrap_or(&0);
        if self.mentioned <= MAX_MENTIONED {
            return Ok(());
        }
        let message = format!(
            "the arrays and structures named so far come to more than {MAX_MENTIONED} elements; \
             read a large one in a function, and call that"
        );
        Err(Fault::new(place.range(), message))
    }

    /// A bound on the magnitude of a sum of products.
    fn number(&self, tokens: &[Token]) -> u64 {
        let mut sum = 0_u64;
        let terms = tokens.split(|token| matches!(token.text, "+" | "-" | ";"));
        for term in terms.filter(|term| !term.is_empty()) {
            let mut product = 1_u64;
            for factor in term.split(|token| token.text == "*") {
                product = product.saturating_mul(self.factor(factor));
            }
            sum = sum.saturating_add(product);
        }
        sum
    }

    fn factor(&self, tokens: &[Token]) -> u64 {
        match tokens {
            [group] if group.text == "(" => self.number(&group.inside),
            [word] if word.text.starts_with(|first: char| first.is_ascii_digit()) => {
                whole_number(word.text).unwrap_or(ANY_NUMBER)
            }
            [name] if name.is_word() => self.bound_of(name.text).number,
            _ => ANY_NUMBER,
        }
    }

    fn bound_of(&self, name: &str) -> Bound {
        let mut bound = self.globals.get(name).cloned().unwrap_or_default();
        if let Some(local) = self.locals.get(name) {
            bound.widen(local);
        }
        bound
    }
}

fn whole_number(text: &str) -> Option<u64> {
    let digits = text.trim_end_matches(['i', 'u']).to_lowercase();
    match digits.strip_prefix("0x") {
        Some(hexadecimal) => u64::from_str_radix(hexadecimal, 16).ok(),
        None => digits.parse().ok(),
    }
}

fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split_inclusive(|token| matches!(token.text, ";" | "{"))
}

/// The `x` of `const x = 1;` or of `var<private> x: f32;`.
fn declared_name<'a>(statement: &[Token<'a>]) -> Option<&'a str> {
    let keyword = statement.iter().position(|token| DECLARING_WORDS.contains(&token.text))?;
    let rest = &statement[keyword + 1..];
    let name = if rest.first()?.text == "<" { template_end(rest)? + 1 } else { 0 };
    Some(rest.get(name)?.text)
}

/// The index of the `>` that closes the `<` at the start.
fn template_end(tokens: &[Token]) -> Option<usize> {
    let mut open = 0;
    tokens.iter().position(|token| {
        open += i32::from(token.text == "<") - i32::from(token.text == ">");
        open == 0
    })
}

/// Splits at each comma but those in the template of an `array`.
fn comma_separated<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut index = 0;
    while index < tokens.len() {
        match &tokens[index..] {
            [comma, ..] if comma.text == "," => {
                items.push(&tokens[start..index]);
                start = index + 1;
            }
            [array, open, ..] if array.text == "array" && open.text == "<" => {
                index += template_end(&tokens[index + 1..]).unwrap_or(0);
            }
            _ => {}
        }
        index += 1;
    }
    if start < tokens.len() {
        items.push(&tokens[start..]);
    }
    items
}
