//! Typed reading of values.
//!
//! Each type also tells its shape, so that schemas and docs cannot drift from it.

use crate::{Data, Field, Report, Span, Value};

/// An `f32` is clamped to this size, so that sums and products of a few stay finite.
const MAX_F32: f64 = 1e9;

/// A type that content can write.
pub trait Read: Sized {
    /// Reads a value. Returns nothing only after reporting why.
    fn read(value: &Value, report: &mut Report) -> Option<Self>;

    /// What may be written for this type, for schemas and the reference.
    fn shape() -> Shape;

    /// What a key of this type is when it is left out, if it may be.
    fn absent() -> Option<Self> {
        None
    }

    /// The value as TOML and JSON both write it, where that is worth showing as a default.
    fn written(&self) -> Option<String> {
        None
    }
}

/// What may be written for a type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// `true` or `false`.
    Bool,
    /// Any finite number.
    Number,
    /// A whole number that is not negative.
    Whole,
    /// Text, with the name of what it holds, such as "colour".
    Text(&'static str),
    /// One of these words.
    Words(Vec<&'static str>),
    /// A list of any length, with items of this shape.
    List(Box<Shape>),
    /// A list of exactly two items of this shape.
    Pair(Box<Shape>),
    /// A table with any keys, and values of this shape.
    Map(Box<Shape>),
    /// Any one of these shapes.
    Either(Vec<Shape>),
    /// A table with known keys: its name, and its fields on demand, since it may hold itself.
    Record(&'static str, fn() -> Vec<Field>),
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub struct At<T> {
    /// What was read.
    pub value: T,
    /// Where it was written.
    pub span: Span,
}

/// A table whose keys are names that content chooses, in the order written.
#[derive(Clone, Debug)]
pub struct Map<T>(pub Vec<(At<String>, T)>);

impl Value {
    /// Fails with an error that says `what` was expected in place of this value.
    pub fn expected<T>(&self, what: &str, report: &mut Report) -> Option<T> {
        report.fail(&self.span, format!("expected {what}, but found {}", self.describe()))
    }
}

impl<T> std::ops::Deref for At<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Map<T> {
    /// The value under a name.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key.value == name).map(|(_, value)| value)
    }

    /// Every name, in the order written.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}

impl<T> Default for Map<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl Read for bool {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        if let Data::Bool(value) = value.data {
            Some(value)
        } else {
            value.expected("`true` or `false`", report)
        }
    }

    fn shape() -> Shape {
        Shape::Bool
    }

    fn written(&self) -> Option<String> {
        // A switch is understood to be off unless it says otherwise.
        if *self { Some("true".to_owned()) } else { None }
    }
}

impl Read for f64 {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        if let Data::Number(number) = value.data {
            Some(number)
        } else {
            value.expected("a number", report)
        }
    }

    fn written(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn shape() -> Shape {
        Shape::Number
    }
}

impl Read for f32 {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        f64::read(value, report).map(|number| number.clamp(-MAX_F32, MAX_F32) as f32)
    }

    fn written(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn shape() -> Shape {
        Shape::Number
    }
}

impl Read for u32 {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match value.data {
            Data::Number(number) if f64::from(number as u32) == number => Some(number as u32),
            _ => value.expected("a whole number from 0 to 4294967295", report),
        }
    }

    fn shape() -> Shape {
        Shape::Whole
    }

    fn written(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Read for String {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match value.as_text() {
            Some(text) => Some(text.to_owned()),
            None => value.expected("text in quotes", report),
        }
    }

    fn shape() -> Shape {
        Shape::Text("text")
    }
}

impl<T: Read> Read for At<T> {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        Some(Self { value: T::read(value, report)?, span: value.span.clone() })
    }

    fn shape() -> Shape {
        T::shape()
    }
}

impl<T: Read> Read for Option<T> {
    /// A bad optional value is reported and left out, so that its record is still checked.
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        Some(T::read(value, report))
    }

    fn shape() -> Shape {
        T::shape()
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let Data::List(items) = &value.data else {
            return value.expected("a list in [ ]", report);
        };
        // Goes on past a faulty item, so as to report them all.
        let read: Vec<T> = items.iter().filter_map(|item| T::read(item, report)).collect();
        (read.len() == items.len()).then_some(read)
    }

    fn shape() -> Shape {
        Shape::List(Box::new(T::shape()))
    }
}

impl<T: Read> Read for [T; 2] {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            Data::List(items) if items.len() == 2 => Vec::read(value, report)?.try_into().ok(),
            Data::List(items) if items.len() > 2 => value.expected(
                "a pair like [1.5, 2] (a decimal comma would split a number in two)",
                report,
            ),
            _ => value.expected("a pair like [1.5, 2]", report),
        }
    }

    fn shape() -> Shape {
        Shape::Pair(Box::new(T::shape()))
    }

    fn written(&self) -> Option<String> {
        let [first, second] = self;
        Some(format!("[{}, {}]", first.written()?, second.written()?))
    }
}

impl<T: Read> Read for Map<T> {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let Some(table) = value.as_table() else { return value.expected("a table", report) };
        let mut entries = Vec::new();
        for (key, value) in table.iter() {
            if let Some(read) = T::read(value, report) {
                entries.push((key.clone(), read));
            }
        }
        Some(Self(entries))
    }

    fn shape() -> Shape {
        Shape::Map(Box::new(T::shape()))
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}

/// Declares an enum that is written as one of a few words, in any letter case.
#[macro_export]
macro_rules! words {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $($variant:ident = $word:literal),* $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name { $($variant),* }

        impl $crate::Read for $name {
            fn read(value: &$crate::Value, report: &mut $crate::Report) -> Option<Self> {
                let word = <String as $crate::Read>::read(value, report)?;
                match word.trim().to_lowercase().as_str() {
                    $($word => Some(Self::$variant),)*
                    _ => report.unknown(&value.span, "choice", &word, [$($word),*]),
                }
            }

            fn shape() -> $crate::Shape {
                $crate::Shape::Words(vec![$($word),*])
            }

            fn written(&self) -> Option<String> {
                Some(format!("{:?}", [$($word),*][*self as usize]))
            }
        }
    };
}
