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
//! operand     = ( "-" | function ) operand | "(" conditional ")" | literal | name
//! ```

use crate::expression::{Expression, Function, Node, Operator};
use crate::token::tokenize;

const COMPARISONS: [(&str, Operator); 7] = [
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
    ("contains", Operator::Contains),
];

/// The type of a value. Its user may have more of them than the language has.
pub trait Kind: Copy + PartialEq {
    /// True or false.
    const BOOL: Self;
    /// A number.
    const NUMBER: Self;
    /// A text.
    const TEXT: Self;

    /// What messages call it, such as "a number".
    fn name(self) -> &'static str;

    /// Whether `count` can be asked of it.
    fn is_list(self) -> bool;
}

/// The names that a binding may use. Errors are messages for its author.
pub trait Vocabulary {
    /// Stands for one name in an [`Expression`].
    type Name;
    /// The types that its names have.
    type Kind: Kind;

    /// Finds a name, which is given in lower case.
    fn look_up(&self, name: &str) -> Result<(Self::Name, Self::Kind), String>;

    /// Refuses to compare a name with a text that it never is.
    fn check_can_be(&self, _name: &Self::Name, _text: &str) -> Result<(), String> {
        Ok(())
    }
}

/// An expression, and the type of its value.
#[derive(Debug)]
pub struct Typed<N, K> {
    /// What was read.
    pub expression: Expression<N>,
    /// The type that it always has.
    pub kind: K,
}

type Parsed<V> = Result<Typed<<V as Vocabulary>::Name, <V as Vocabulary>::Kind>, String>;

impl<N, K: Kind> Typed<N, K> {
    fn new(root: Node<N>, kind: K) -> Self {
        Self { expression: Expression { root }, kind }
    }

    /// The expression, if it has the type that the operator spelt `symbol` needs.
    fn require(self, wanted: K, symbol: &str) -> Result<Node<N>, String> {
        if self.kind == wanted {
            Ok(self.expression.root)
        } else {
            Err(format!("`{symbol}` needs {}, but is given {}", wanted.name(), self.kind.name()))
        }
    }
}

/// Reads a binding, with or without its `$`. The error is a message for its author.
pub fn parse<V: Vocabulary>(text: &str, vocabulary: &V) -> Parsed<V> {
    let mut parser = Parser { vocabulary, tokens: tokenize(text)?, position: 0 };
    let typed = parser.conditional()?;
    if let Some(extra) = parser.peek() {
        return Err(format!(
            "`{extra}` is out of place in this binding; \
             the operators are == != < <= > >= and or not + - * /"
        ));
    }
    Ok(typed)
}

struct Parser<'a, V> {
    vocabulary: &'a V,
    tokens: Vec<&'a str>,
    /// The index of the next token.
    position: usize,
}

impl<'a, V: Vocabulary> Parser<'a, V> {
    fn conditional(&mut self) -> Parsed<V> {
        let condition = self.disjunction()?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let if_true = self.conditional()?;
        self.expect(":")?;
        let if_false = self.conditional()?.require(if_true.kind, ":")?;
        let expression = Node::Conditional {
            condition: Box::new(condition.require(Kind::BOOL, "?")?),
            if_true: Box::new(if_true.expression.root),
            if_false: Box::new(if_false),
        };
        Ok(Typed::new(expression, if_true.kind))
    }

    fn disjunction(&mut self) -> Parsed<V> {
        self.left_associative(&[("or", Operator::Or)], Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed<V> {
        self.left_associative(&[("and", Operator::And)], Self::negation)
    }

    fn negation(&mut self) -> Parsed<V> {
        if !self.eat("not") {
            return self.comparison();
        }
        let inner = self.negation()?.require(Kind::BOOL, "not")?;
        Ok(Typed::new(Node::Not(Box::new(inner)), Kind::BOOL))
    }

    fn comparison(&mut self) -> Parsed<V> {
        self.left_associative(&COMPARISONS, Self::sum)
    }

    fn sum(&mut self) -> Parsed<V> {
        self.left_associative(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<V> {
        self.left_associative(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::operand)
    }

    /// Parses `side { operator side }`.
    fn left_associative(
        &mut self,
        operators: &[(&str, Operator)],
        side: fn(&mut Self) -> Parsed<V>,
    ) -> Parsed<V> {
        let mut so_far = side(self)?;
        while let Some(&(symbol, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol))
        {
            let wanted = operand_type(operator, so_far.kind);
            let left = so_far.require(wanted, symbol)?;
            let right = side(self)?.require(wanted, symbol)?;
            if matches!(operator, Operator::Equal | Operator::NotEqual) {
                self.check_can_be_equal(&left, &right)?;
            }
            so_far = Typed::new(Node::binary(operator, left, right), result_type(operator));
        }
        Ok(so_far)
    }

    fn operand(&mut self) -> Parsed<V> {
        let token = self.peek().ok_or("this binding ends where a value should be")?;
        self.position += 1;
        match token {
            "(" => {
                let inner = self.conditional()?;
                self.expect(")")?;
                Ok(inner)
            }
            "-" => {
                let zero = Node::Number(0.0);
                let inner = self.operand()?.require(Kind::NUMBER, "-")?;
                Ok(Typed::new(Node::binary(Operator::Subtract, zero, inner), Kind::NUMBER))
            }
            "round" => self.call(Function::Round, "round"),
            "abs" => self.call(Function::Abs, "abs"),
            "sin" => self.call(Function::Sin, "sin"),
            "cos" => self.call(Function::Cos, "cos"),
            "count" => {
                let list = self.operand()?;
                if !list.kind.is_list() {
                    return Err(format!("`count` needs a list, but is given {}", list.kind.name()));
                }
                Ok(Typed::new(Node::Count(Box::new(list.expression.root)), Kind::NUMBER))
            }
            "true" => Ok(Typed::new(Node::Bool(true), Kind::BOOL)),
            "false" => Ok(Typed::new(Node::Bool(false), Kind::BOOL)),
            _ if token.starts_with(['\'', '"']) => {
                Ok(Typed::new(Node::Text(token[1..token.len() - 1].into()), Kind::TEXT))
            }
            _ if token.starts_with(char::is_alphabetic) => {
                let (name, kind) = self.vocabulary.look_up(&token.to_lowercase())?;
                Ok(Typed::new(Node::Name(name), kind))
            }
            _ => number(token),
        }
    }

    fn call(&mut self, function: Function, name: &str) -> Parsed<V> {
        let inner = self.operand()?.require(Kind::NUMBER, name)?;
        Ok(Typed::new(Node::Call(function, Box::new(inner)), Kind::NUMBER))
    }

    /// Refuses to compare a value that is always one of a few words with any other word.
    fn check_can_be_equal(
        &self,
        left: &Node<V::Name>,
        right: &Node<V::Name>,
    ) -> Result<(), String> {
        if let (Node::Name(name), other) | (other, Node::Name(name)) = (left, right) {
            for text in other.possible_texts() {
                self.vocabulary.check_can_be(name, text)?;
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
fn operand_type<K: Kind>(operator: Operator, left: K) -> K {
    match operator {
        Operator::Or | Operator::And => Kind::BOOL,
        Operator::Equal | Operator::NotEqual => left,
        Operator::Contains => Kind::TEXT,
        _ => Kind::NUMBER,
    }
}

fn result_type<K: Kind>(operator: Operator) -> K {
    match operator {
        Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide => Kind::NUMBER,
        _ => Kind::BOOL,
    }
}

fn number<N, K: Kind>(token: &str) -> Result<Typed<N, K>, String> {
    match token.parse() {
        Ok(number) => Ok(Typed::new(Node::Number(number), Kind::NUMBER)),
        Err(_) if token != "," && token.contains(',') => {
            Err(format!("comma in `{token}`; write a decimal point, like 1.5"))
        }
        Err(_) => Err(format!("`{token}` is not a value")),
    }
}
