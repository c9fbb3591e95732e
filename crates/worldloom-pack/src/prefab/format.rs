//! A prefab file as it is written. Strings are borrowed from its text, which can be many megabytes long.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct File<'a> {
    pub version: i32,
    #[serde(default = "first_block_id_version")]
    pub block_id_version: i32,
    #[serde(borrow)]
    pub world_version: Option<&'a RawValue>,
    /// An older name for it.
    #[serde(borrow)]
    pub worldver: Option<&'a RawValue>,
    pub anchor_x: i32,
    pub anchor_y: i32,
    pub anchor_z: i32,
    #[serde(default, borrow)]
    pub blocks: Vec<Block<'a>>,
    #[serde(default, borrow)]
    pub fluids: Vec<Fluid<'a>>,
    #[serde(default, borrow)]
    pub entities: Vec<&'a RawValue>,
}

fn first_block_id_version() -> i32 {
    8
}

#[derive(Deserialize)]
#[serde(expecting = "a block")]
pub struct Block<'a> {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    #[serde(borrow)]
    pub name: Cow<'a, str>,
    #[serde(default)]
    pub rotation: i32,
    #[serde(default)]
    pub support: i32,
    #[serde(default)]
    pub filler: i32,
    #[serde(borrow)]
    pub components: Option<&'a RawValue>,
    /// What versions 1 and 2 have in place of `components`.
    #[serde(borrow)]
    pub state: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(expecting = "a fluid")]
pub struct Fluid<'a> {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    #[serde(borrow)]
    pub name: Cow<'a, str>,
    pub level: i32,
}
