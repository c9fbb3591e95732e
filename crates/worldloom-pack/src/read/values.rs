//! Reading numbers, strings and lists.

use super::{Field, Reader, Visit};
use crate::spec::ValueSpec;
use crate::{Code, Diagnostic, Json, Value};

/// A number, also one in quotes.
pub(crate) fn loose_number(json: &Json) -> Option<f64> {
    json.as_f64().or_else(|| json.as_str()?.trim().parse().ok().filter(|number: &f64| number.is_finite()))
}

impl Field for bool {
    const VALUE: ValueSpec = ValueSpec::Boolean;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        match json.value {
            Value::Bool(value) => Some(value),
            _ => reader.wrong_kind(json, "`true` or `false`"),
        }
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        Some((*self).into())
    }
}

impl Field for i32 {
    const VALUE: ValueSpec = ValueSpec::Integer;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        let wide = json.as_i64().or_else(|| {
            let whole = loose_number(json).filter(|number| number.fract() == 0.0 && number.abs() <= i32::MAX.into())?;
            reader.respell(json, "a whole number has no point, exponent or quotes", (whole as i64).to_string());
            Some(whole as i64)
        });
        // Quirk: the game reads 64 bits and keeps the low 32 (`pack-json-oddities`).
        wide.map(|wide| wide as i32).or_else(|| reader.wrong_kind(json, "a whole number"))
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        Some((*self).into())
    }

    fn number(&self) -> Option<f64> {
        Some((*self).into())
    }
}

impl Field for f64 {
    const VALUE: ValueSpec = ValueSpec::Number;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        json.as_f64().or_else(|| {
            let number = loose_number(json).or_else(|| reader.wrong_kind(json, "a number"))?;
            reader.respell(json, "a number has no quotes", number.to_string());
            Some(number)
        })
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        Some((*self).into())
    }

    fn number(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Field for f32 {
    const VALUE: ValueSpec = ValueSpec::Float;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        match json.as_str() {
            Some(word @ ("NaN" | "Infinity" | "-Infinity")) => word.parse().ok(),
            _ => f64::read(json, reader).map(|wide| wide as f32),
        }
    }
}

impl Field for String {
    const VALUE: ValueSpec = ValueSpec::Text;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        json.as_str().map(str::to_owned).or_else(|| reader.null_or_wrong_kind(json, "a string"))
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        Some(self.as_str().into())
    }
}

impl<T: Field> Field for Vec<T> {
    const VALUE: ValueSpec = ValueSpec::List(&T::VALUE);

    fn each_node<'a>(&'a self, key: &'static str, visit: &mut Visit<'a, '_>) {
        self.iter().for_each(|item| item.each_node(key, visit));
    }

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        match &json.value {
            Value::Array(items) => Some(items.iter().filter_map(|item| T::read(item, reader)).collect()),
            Value::Object(members) => {
                let error = Diagnostic::error(Code::WrongKind, "expected an array, found an object");
                let help = match members.iter().all(|member| member.value.is_object()) {
                    true => "named entries are shorthand: write an array, or read the file with `--shorthand`",
                    false => "put it in square brackets",
                };
                reader.refuse(json.span, error.help(help));
                None
            }
            _ => reader.null_or_wrong_kind(json, "an array"),
        }
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        self.iter().map(T::to_json).collect()
    }
}

/// A field whose absence means more than a default.
impl<T: Field> Field for Option<T> {
    const VALUE: ValueSpec = T::VALUE;

    fn each_node<'a>(&'a self, key: &'static str, visit: &mut Visit<'a, '_>) {
        self.iter().for_each(|value| value.each_node(key, visit));
    }

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        T::read(json, reader).map(Some)
    }
}

/// A value with a default, whose key means something by being there at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given<T> {
    value: T,
    pub is_given: bool,
}

impl<T> From<T> for Given<T> {
    fn from(default: T) -> Self {
        Self { value: default, is_given: false }
    }
}

impl<T> std::ops::Deref for Given<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Field> Field for Given<T> {
    const VALUE: ValueSpec = T::VALUE;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        T::read(json, reader).map(|value| Self { value, is_given: true })
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        self.value.to_json()
    }
}

/// A value in whose place `null` has a meaning.
#[derive(Clone, Debug)]
pub struct Nullable<T>(pub Option<T>);

impl<T: Default> Default for Nullable<T> {
    fn default() -> Self {
        Self(Some(T::default()))
    }
}

impl<T: Field> Field for Nullable<T> {
    const VALUE: ValueSpec = ValueSpec::Nullable(&T::VALUE);

    fn each_node<'a>(&'a self, key: &'static str, visit: &mut Visit<'a, '_>) {
        self.0.each_node(key, visit);
    }

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        if json.value == Value::Null { Some(Self(None)) } else { Option::read(json, reader).map(Self) }
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        self.0.as_ref()?.to_json()
    }
}
