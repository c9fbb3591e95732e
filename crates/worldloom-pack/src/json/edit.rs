//! Changing a tree. What is added takes the place of the object that it is added to.

use super::{Json, Member, Value};

impl Json {
    /// The value that [`get`](Self::get) gives.
    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Json> {
        let Value::Object(members) = &mut self.value else { return None };
        members.iter_mut().rfind(|member| member.key == key).map(|member| &mut member.value)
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
    pub(crate) fn set(&mut self, key: &str, value: Value) {
        if let Some(old) = self.get_mut(key) {
            old.value = value;
        } else if let Value::Object(members) = &mut self.value {
            members.push(Member { key: key.to_owned(), key_span: self.span, value: Json::new(value, self.span) });
        }
    }
}
