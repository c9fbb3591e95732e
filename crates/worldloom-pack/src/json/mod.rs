//! JSON as the game sees it: with positions, duplicate keys and the text of each number.

mod edit;
mod mend;
mod parse;
mod refusals;
mod write;

use std::sync::Arc;

pub(crate) use parse::{parse_leniently, standardise_prefab};
pub(crate) use refusals::refusal_to_skip;

use crate::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Json {
    pub value: Value,
    pub span: Span,
    /// The name that this element had in an object of named entries.
    pub label: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// As written, since the game tells `2` from `2.0`.
    Number(String),
    String(String),
    Array(Vec<Json>),
    Object(Vec<Member>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub key: String,
    pub key_span: Span,
    pub value: Json,
}

impl Json {
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, span, label: None }
    }

    /// The members of an object; none for any other value.
    pub fn members(&self) -> &[Member] {
        if let Value::Object(members) = &self.value { members } else { &[] }
    }

    /// The elements of an array; none for any other value.
    pub fn items(&self) -> &[Json] {
        if let Value::Array(items) = &self.value { items } else { &[] }
    }

    /// The value of a key. Of duplicates the last wins, except for `Type`.
    pub fn get(&self, key: &str) -> Option<&Json> {
        let mut matches = self.members().iter().filter(|member| member.key == key);
        if key == "Type" { matches.next() } else { matches.next_back() }.map(|member| &member.value)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::String(text) = &self.value { Some(text) } else { None }
    }

    pub fn as_f64(&self) -> Option<f64> {
        if let Value::Number(text) = &self.value { text.parse().ok() } else { None }
    }

    /// A number that is written as digits alone.
    pub fn as_i64(&self) -> Option<i64> {
        if let Value::Number(text) = &self.value { text.parse().ok() } else { None }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    /// The `Type` of an object.
    pub fn type_name(&self) -> Option<&str> {
        self.get("Type")?.as_str()
    }

    /// What kind of value this is, for messages.
    pub fn kind(&self) -> &'static str {
        match self.value {
            Value::Null => "`null`",
            Value::Bool(_) => "a boolean",
            Value::Number(_) => "a number",
            Value::String(_) => "a string",
            Value::Array(_) => "an array",
            Value::Object(_) => "an object",
        }
    }

    /// The element or member that holds `span`, with its index or key.
    pub(crate) fn child_around(&self, span: Span) -> Option<(String, &Json)> {
        if let Some(index) = self.items().iter().position(|item| item.span.contains(span)) {
            return Some((index.to_string(), &self.items()[index]));
        }
        let holds = |member: &&Member| Span { start: member.key_span.start, end: member.value.span.end }.contains(span);
        self.members().iter().find(holds).map(|member| (member.key.clone(), &member.value))
    }
}
