//! Typed reading of values. Each type also tells its shape, so that schemas and docs cannot drift from it.

use crate::{Data, Field, Report, Span, Value};

pub trait Read: Sized {
    /// Returns nothing only after reporting why.
    fn read(value: &Value, report: &mut Report) -> Option<Self>;

    fn shape() -> Shape;

    /// What a key of this type is when it is left out, if it may be.
    fn absent() -> Option<Self> {
        None
    }

    /// As TOML and JSON both write it, where that is worth showing as a default.
    fn written(&self) -> Option<String> {
        None
    }
}

/// What may be written for a type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    Bool,
    Number,
    Whole,
    /// With the name of what the text holds, such as "colour".
    Text(&'static str),
    Words(Vec<&'static str>),
    List(Box<Shape>),
    Pair(Box<Shape>),
    Map(Box<Shape>),
    Either(Vec<Shape>),
    /// By name, with its fields on demand, since a record may hold itself.
    Record(&'static str, fn() -> Vec<Field>),
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

/// A table whose keys are names that content chooses, in the order written.
#[derive(Clone, Debug)]
pub struct Map<T>(pub Vec<(At<String>, T)>);

impl Value {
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
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key.value == name).map(|(_, value)| value)
    }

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
        self.then(|| self.to_string())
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
        f64::read(value, report).map(|number| number.clamp(-1e9, 1e9) as f32)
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
        value.as_text().map(str::to_owned).or_else(|| value.expected("text in quotes", report))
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
    /// A bad optional value is reported and left out, so that the rest of its record is still checked.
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
        let Data::List(items) = &value.data else { return value.expected("a list in [ ]", report) };
        items.iter().map(|item| T::read(item, report)).collect::<Vec<_>>().into_iter().collect()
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
        Some(format!("[{}, {}]", self[0].written()?, self[1].written()?))
    }
}

impl<T: Read> Read for Map<T> {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let table = value.as_table().or_else(|| value.expected("a table", report))?;
        Some(Self(
            table
                .iter()
                .filter_map(|(key, value)| Some((key.clone(), T::read(value, report)?)))
                .collect(),
        ))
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
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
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
