//! Tables with known keys. One declaration gives the struct, its reader and its description.

use crate::{Data, Read, Report, Shape, Table, Value};
use std::ops::RangeInclusive;

/// One key of a record.
#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    pub doc: &'static str,
    pub shape: Shape,
    pub required: bool,
    /// As [`Read::written`] gives it.
    pub default: Option<String>,
    /// For numbers, and for the numbers in a list.
    pub range: Option<RangeInclusive<f64>>,
}

/// Implemented by [`record!`](crate::record).
pub trait Record: Sized {
    const NAME: &'static str;
    fn read_fields(fields: &mut Fields) -> Option<Self>;
    fn fields() -> Vec<Field>;
}

/// A table being read as a record.
pub struct Fields<'a> {
    value: &'a Value,
    table: &'a Table,
    report: &'a mut Report,
    found: usize,
}

impl Fields<'_> {
    /// Reads the key that a Rust field name stands for: `min_width` is `min-width`.
    pub fn take<T: Read>(
        &mut self,
        name: &str,
        default: Option<T>,
        range: Option<RangeInclusive<f64>>,
    ) -> Option<T> {
        // Most of a record's keys are absent, and its table is small, so a search beats spelling each one out.
        let dashed = |byte| if byte == b'_' { b'-' } else { byte };
        let is_it = |key: &str| key.len() == name.len() && key.bytes().eq(name.bytes().map(dashed));
        let Some((key, value)) = self.table.iter().find(|(key, _)| is_it(key)) else {
            return default.or_else(T::absent).or_else(|| {
                self.report
                    .fail(&self.value.span, format!("`{}` is missing", name.replace('_', "-")))
            });
        };
        self.found += 1;
        if range.is_some_and(|range| !is_within(value, key, &range, self.report)) {
            return default.or_else(T::absent);
        }
        T::read(value, self.report).or(default)
    }
}

fn is_within(value: &Value, key: &str, range: &RangeInclusive<f64>, report: &mut Report) -> bool {
    match &value.data {
        Data::Number(number) if !range.contains(number) => {
            report.error(
                &value.span,
                format!("`{key}` must be from {} to {}, not {number}", range.start(), range.end()),
            );
            false
        }
        Data::List(items) => {
            items.iter().filter(|item| !is_within(item, key, range, report)).count() == 0
        }
        _ => true,
    }
}

impl<T: Record> Read for T {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let table = value
            .as_table()
            .or_else(|| value.expected("a table, in { } or under a [name] heading", report))?;
        let mut fields = Fields { value, table, report, found: 0 };
        let record = T::read_fields(&mut fields);
        if fields.found < table.iter().count() {
            let known: Vec<String> = T::fields().into_iter().map(|field| field.key).collect();
            for (key, _) in table.iter().filter(|(key, _)| !known.contains(key)) {
                report.unknown::<()>(&key.span, "key", key, &known);
            }
        }
        record
    }

    fn shape() -> Shape {
        Shape::Record(T::NAME, T::fields)
    }
}

/// Declares a struct that reads from a table.
///
/// A field is `name: Type`, then optionally `[least, most]` for its numbers and `= default`.
/// Fields after `..` are records whose keys sit in the same table.
#[macro_export]
macro_rules! record {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident as $title:literal {
            $($(#[doc = $doc:literal])* $field:ident: $type:ty $([$least:expr, $most:expr])? $(= $default:expr)?,)*
            $(.. $part:ident: $part_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $vis struct $name {
            $($(#[doc = $doc])* $vis $field: $type,)*
            $($vis $part: $part_type,)*
        }

        impl $crate::Record for $name {
            const NAME: &'static str = $title;

            fn read_fields(fields: &mut $crate::Fields) -> Option<Self> {
                $(let $field = fields.take::<$type>(
                    stringify!($field),
                    None$(.or(Some($default)))?,
                    None$(.or(Some($least as f64..=$most as f64)))?,
                );)*
                $(let $part = <$part_type as $crate::Record>::read_fields(fields);)*
                Some(Self { $($field: $field?,)* $($part: $part?,)* })
            }

            fn fields() -> Vec<$crate::Field> {
                let own = vec![$($crate::Field {
                    key: stringify!($field).replace('_', "-"),
                    doc: concat!($($doc),*).trim(),
                    shape: <$type as $crate::Read>::shape(),
                    required: <$type as $crate::Read>::absent()$(.or(Some($default)))?.is_none(),
                    default: None$(.or(<$type as $crate::Read>::written(&$default)))?,
                    range: None$(.or(Some($least as f64..=$most as f64)))?,
                }),*];
                [own, $(<$part_type as $crate::Record>::fields()),*].concat()
            }
        }
    };
}
