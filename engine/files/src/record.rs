//! Tables with known keys. One declaration gives the struct, its reader and its description.

use crate::{Data, Read, Report, Shape, Table, Value};
use std::ops::RangeInclusive;

/// One key of a record.
#[derive(Clone, Debug)]
pub struct Field {
    /// The key as content writes it, such as `min-width`.
    pub key: String,
    /// What it is for, from its field's doc comment.
    pub doc: &'static str,
    /// What may be written for it.
    pub shape: Shape,
    /// Whether leaving it out is an error.
    pub required: bool,
    /// Its value when left out, as [`Read::written`] gives it.
    pub default: Option<String>,
    /// The limits of its number, or of each number in its list.
    pub range: Option<RangeInclusive<f64>>,
}

/// A struct that is read from a table with known keys. [`record!`](crate::record) implements it.
pub trait Record: Sized {
    /// What schemas and the reference call it.
    const NAME: &'static str;

    /// Takes each of its keys from a table. Returns nothing only after reporting why.
    fn read_fields(fields: &mut Fields) -> Option<Self>;

    /// Describes each of its keys.
    fn fields() -> Vec<Field>;
}

/// A table being read as a record.
pub struct Fields<'a> {
    value: &'a Value,
    table: &'a Table,
    report: &'a mut Report,
    /// If this ends below the number of keys, some of them are unknown.
    keys_taken: usize,
}

impl Fields<'_> {
    /// Reads the key that a Rust field name stands for: `min_width` is `min-width`.
    ///
    /// A faulty value is reported and gives way to the default, so that reading can go on.
    pub fn take<T: Read>(
        &mut self,
        name: &str,
        default: Option<T>,
        range: Option<RangeInclusive<f64>>,
    ) -> Option<T> {
        // Most of a record's keys are absent and its table is small, so a search beats spelling
        // each key out to look it up.
        let Some((key, value)) = self.table.iter().find(|(key, _)| is_key_for(key, name)) else {
            let fallback = default.or_else(T::absent);
            if fallback.is_none() {
                let message = format!("`{}` is missing", name.replace('_', "-"));
                self.report.error(&self.value.span, message);
            }
            return fallback;
        };
        self.keys_taken += 1;
        if let Some(range) = range
            && !check_range(value, key, &range, self.report)
        {
            return default.or_else(T::absent);
        }
        T::read(value, self.report).or(default)
    }
}

fn is_key_for(key: &str, field_name: &str) -> bool {
    let hyphenated = field_name.bytes().map(|byte| if byte == b'_' { b'-' } else { byte });
    key.len() == field_name.len() && key.bytes().eq(hyphenated)
}

/// Reports every number in the value that is out of range. Returns whether all were in range.
fn check_range(value: &Value, key: &str, range: &RangeInclusive<f64>, report: &mut Report) -> bool {
    match &value.data {
        Data::Number(number) if !range.contains(number) => {
            let message =
                format!("`{key}` must be from {} to {}, not {number}", range.start(), range.end());
            report.error(&value.span, message);
            false
        }
        Data::List(items) => {
            let mut all_in_range = true;
            for item in items {
                all_in_range &= check_range(item, key, range, report);
            }
            all_in_range
        }
        _ => true,
    }
}

impl<T: Record> Read for T {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let Some(table) = value.as_table() else {
            return value.expected("a table, in { } or under a [name] heading", report);
        };
        let mut fields = Fields { value, table, report, keys_taken: 0 };
        let record = T::read_fields(&mut fields);
        if fields.keys_taken < table.iter().count() {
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
/// A field is `name: Type`, then optionally `[min, max]` for its numbers and `= default`.
/// Fields after `..` are records whose keys sit in the same table.
#[macro_export]
macro_rules! record {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident as $title:literal {
            $(
                $(#[doc = $doc:literal])*
                $field:ident: $type:ty $([$min:expr, $max:expr])? $(= $default:expr)?,
            )*
            $(.. $part:ident: $part_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $vis struct $name {
            $($(#[doc = $doc])* $vis $field: $type,)*
            $($vis $part: $part_type,)*
        }

        // `None$(.or(Some(x)))?` is `Some(x)` where the field gives an `x`, and `None` elsewhere.
        impl $crate::Record for $name {
            const NAME: &'static str = $title;

            fn read_fields(fields: &mut $crate::Fields) -> Option<Self> {
                $(let $field = fields.take::<$type>(
                    stringify!($field),
                    None$(.or(Some($default)))?,
                    None$(.or(Some($min as f64..=$max as f64)))?,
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
                    range: None$(.or(Some($min as f64..=$max as f64)))?,
                }),*];
                [own, $(<$part_type as $crate::Record>::fields()),*].concat()
            }
        }
    };
}
