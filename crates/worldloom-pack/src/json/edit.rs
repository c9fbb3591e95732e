//! Changing a tree. What is added takes the span of the object that it is added to.

use super::{Json, Member, Value};
use crate::Span;

impl Json {
    /// A tree that the author did not write, all of which points at `span`.
    pub(crate) fn made(value: serde_json::Value, span: Span) -> Self {
        use serde_json::Value as Plain;
        let member = |(key, value)| Member { key, key_span: span, value: Self::made(value, span) };
        let value = match value {
            Plain::Null => Value::Null,
            Plain::Bool(value) => Value::Bool(value),
            Plain::Number(number) => Value::Number(number.to_string()),
            Plain::String(text) => Value::String(text),
            Plain::Array(items) => Value::Array(items.into_iter().map(|item| Self::made(item, span)).collect()),
            Plain::Object(members) => Value::Object(members.into_iter().map(member).collect()),
        };
        Self::new(value, span)
    }

    /// The value that [`get`](Self::get) gives.
    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Json> {
        let Value::Object(members) = &mut self.value else { return None };
        let mut matches = members.iter_mut().filter(|member| member.key == key);
        if key == "Type" { matches.next() } else { matches.next_back() }.map(|member| &mut member.value)
    }

    /// The elements of an array, or the values of an object.
    pub(crate) fn children_mut(&mut self) -> Vec<&mut Json> {
        match &mut self.value {
            Value::Array(items) => items.iter_mut().collect(),
            Value::Object(members) => members.iter_mut().map(|member| &mut member.value).collect(),
            _ => Vec::new(),
        }
    }

    /// Gives a key of an object this value.
    pub(crate) fn put(&mut self, key: &str, value: Json) {
        if let Some(old) = self.get_mut(key) {
            *old = value;
        } else if let Value::Object(members) = &mut self.value {
            members.push(Member { key: key.to_owned(), key_span: value.span, value });
        }
    }

    pub(crate) fn set(&mut self, key: &str, value: impl Into<serde_json::Value>) {
        self.put(key, Self::made(value.into(), self.span));
    }

    pub(crate) fn with(mut self, key: &str, value: Json) -> Self {
        self.put(key, value);
        self
    }

    /// Removes a key, duplicates included, and returns the value that counted.
    pub(crate) fn take(&mut self, key: &str) -> Option<Json> {
        let Value::Object(members) = &mut self.value else { return None };
        members.extract_if(.., |member| member.key == key).last().map(|member| member.value)
    }

    /// Puts another tree in this one's place, made from it. The label stays with the place.
    pub(crate) fn replace_with(&mut self, make: impl FnOnce(Json) -> Json) {
        let old = Self::new(std::mem::replace(&mut self.value, Value::Null), self.span);
        *self = Self { label: self.label.take(), ..make(old) };
    }
}
