//! Block states and entities: bags of components, which are JSON in a prefab and BSON in a save.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bson::raw::{CString, RawArrayBuf, RawBson, RawBsonRef, RawDocument, RawDocumentBuf};
use bson::spec::BinarySubtype;
use serde_json::{Map, Value, json};
use worldloom_engine::Entity;

use crate::error::refuse;
use crate::{Cause, limits};

/// With `finish`, crops are kept from spreading, as the server keeps those that it generates.
pub fn state(text: &str, finish: bool) -> Result<RawDocumentBuf, Cause> {
    let mut state = object(text)?;
    if !state.contains_key("Components") {
        // The oldest prefabs have one component, with its name as its `Type`.
        let only = state.shift_remove("Type").and_then(|name| Some((name.as_str()?.to_owned(), state.into())));
        state = Map::from_iter([("Components".into(), Map::from_iter(only).into())]);
    }
    if let Some(Value::Object(crop)) = state["Components"].get_mut("FarmingBlock").filter(|_| finish) {
        crop.insert("SpreadRate".into(), json!(0.0));
    }
    document(&state, 0)
}

/// The marker makes the server give each copy of a prefab's entity its own identity.
pub fn entity(entity: &Entity, world_seed: i64) -> Result<RawDocumentBuf, Cause> {
    let mut bag = object(entity.json())?;
    let Some(components) = bag.get_mut("Components").filter(|it| it["Transform"].is_object()) else {
        refuse!("it has no `Transform`");
    };
    let [x, y, z] = entity.position();
    components["Transform"]["Position"] = json!({ "X": x, "Y": y, "Z": z });
    components["FromWorldGen"] = json!({ "WorldGenId": world_seed as i32 });
    for name in ["Transform", "HeadRotation"] {
        if let Some(Value::Object(angles)) = components.get_mut(name).and_then(|it| it.get_mut("Rotation")) {
            turn(angles, entity.rotation());
        }
    }
    document(&bag, 0)
}

/// Adopted: a rotator's quarter turns are added to an entity's angles, which is the true rotation for a yaw alone.
fn turn(angles: &mut Map<String, Value>, rotation: u8) {
    for (key, shift) in [("Yaw", 0), ("Pitch", 2), ("Roll", 4)] {
        let quarters = rotation >> shift & 3;
        if quarters != 0 {
            let angle = angles.get(key).and_then(Value::as_f64).unwrap_or(0.0);
            angles.insert(key.into(), json!(angle + f64::from(quarters) * std::f64::consts::FRAC_PI_2));
        }
    }
}

fn object(text: &str) -> Result<Map<String, Value>, Cause> {
    serde_json::from_str(text).map_err(Cause::new)
}

fn document(members: &Map<String, Value>, depth: usize) -> Result<RawDocumentBuf, Cause> {
    let mut document = RawDocumentBuf::new();
    for (key, value) in members {
        let Ok(key) = CString::try_from(key.as_str()) else { refuse!("BSON cannot hold the key {key:?}") };
        document.append(key, to_bson(value, depth + 1)?);
    }
    check_size(&document)?;
    Ok(document)
}

fn to_bson(value: &Value, depth: usize) -> Result<RawBson, Cause> {
    check_depth(depth)?;
    Ok(match value {
        Value::Null => RawBson::Null,
        Value::Bool(flag) => (*flag).into(),
        Value::String(text) => text.as_str().into(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => i32::try_from(whole).map_or(whole.into(), RawBson::from),
            None => number.as_f64().unwrap_or_default().into(),
        },
        Value::Array(items) => {
            let items: Result<Vec<_>, _> = items.iter().map(|item| to_bson(item, depth + 1)).collect();
            RawArrayBuf::from_iter(items?).into()
        }
        Value::Object(members) => match binary(value) {
            Some(binary) => binary.into(),
            None => document(members, depth)?.into(),
        },
    })
}

fn binary(value: &Value) -> Option<bson::Binary> {
    let subtype = BinarySubtype::from(u8::from_str_radix(value["$type"].as_str()?, 16).ok()?);
    bson::Binary::from_base64(value["$binary"].as_str()?, subtype).ok()
}

/// The way back. The kinds of BSON that prefabs cannot express become `null`.
pub fn read(bag: RawBsonRef) -> Result<Value, Cause> {
    let Some(document) = bag.as_document() else { refuse!("an entry is not a document") };
    check_size(document)?;
    to_json(bag, 0)
}

fn to_json(value: RawBsonRef, depth: usize) -> Result<Value, Cause> {
    check_depth(depth)?;
    Ok(match value {
        RawBsonRef::Boolean(flag) => flag.into(),
        RawBsonRef::String(text) => text.into(),
        RawBsonRef::Int32(number) => number.into(),
        RawBsonRef::Int64(number) => number.into(),
        RawBsonRef::Double(number) => number.into(),
        RawBsonRef::Binary(binary) => binary_json(binary.bytes, binary.subtype),
        RawBsonRef::Array(items) => {
            items.into_iter().map(|item| to_json(item?, depth + 1)).collect::<Result<_, _>>()?
        }
        RawBsonRef::Document(members) => {
            let mut object = Map::new();
            for member in members {
                let (key, value) = member?;
                object.insert(key.as_str().to_owned(), to_json(value, depth + 1)?);
            }
            object.into()
        }
        _ => Value::Null,
    })
}

pub fn binary_json(bytes: &[u8], subtype: BinarySubtype) -> Value {
    json!({ "$binary": BASE64_STANDARD.encode(bytes), "$type": format!("{:02x}", u8::from(subtype)) })
}

fn check_size(document: &RawDocument) -> Result<(), Cause> {
    let size = document.as_bytes().len();
    if size > limits::BAG_BYTES {
        refuse!("a document has {size} bytes, and worldloom's limit is {} MiB", limits::BAG_BYTES >> 20);
    }
    Ok(())
}

fn check_depth(depth: usize) -> Result<(), Cause> {
    if depth > limits::NESTING {
        refuse!("it nests deeper than worldloom's limit of {}", limits::NESTING);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{FRAC_PI_2, PI};

    use super::*;

    #[test]
    fn quarter_turns_are_added_to_the_angles_that_they_concern() {
        let mut angles = object(r#"{"Pitch": 0.25, "Yaw": 1.5}"#).unwrap();
        turn(&mut angles, 1 + 16 * 2);
        assert_eq!(Value::from(angles), json!({ "Pitch": 0.25, "Yaw": 1.5 + FRAC_PI_2, "Roll": PI }));
    }
}
