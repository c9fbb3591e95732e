//! Which of a prefab's entities a tile gets, and where.

use std::sync::Arc;

use worldloom_pack::prefab::PrefabEntity;

use super::Canvas;
use super::stamp::turn;
use crate::chunk::Entity;
use crate::space::{BlockPos, TilePos, block_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entities {
    /// Quirk: one test truncates and another floors, which loses some at negative coordinates. Rotators leave them alone.
    Truncated,
    /// Quirk: all go to the origin of the world, if that is being written.
    AtOrigin,
    /// Those that lie in the space. One that a rotator then puts over the edge of its tile is lost.
    InView,
    /// Adopted: each belongs to the tile in which it ends up.
    InWorld,
}

impl Entities {
    pub fn show_tiles(self) -> bool {
        matches!(self, Self::Truncated | Self::AtOrigin)
    }

    /// Adds those of one column of a prefab.
    pub fn add(self, prefab: &Arc<str>, entities: &[PrefabEntity], at: BlockPos, turns: u8, canvas: &mut Canvas) {
        let tile_of = |[x, _, z]: BlockPos| TilePos::containing(x, z);
        for entity in entities {
            // Quirk: it turns about the anchor's corner, whereas cells turn about its centre (`prefab-entities`).
            let [x, z] = turn([entity.position[0], entity.position[2]], turns);
            let position = [x + f64::from(at[0]), entity.position[1] + f64::from(at[1]), z + f64::from(at[2])];
            let block = block_of(position);
            let entity = Entity {
                position,
                rotation: 0,
                prefab: prefab.clone(),
                index: entity.index,
                json: entity.json.clone(),
            };
            match self {
                Self::Truncated if !canvas.unit.contains(canvas.layers.to_world(position.map(|part| part as i32))) => {}
                Self::Truncated if !canvas.space.contains(block) => return,
                Self::Truncated => canvas.add(entity),
                Self::AtOrigin if canvas.space.contains([0; 3]) => canvas.add(Entity { position: [0.0; 3], ..entity }),
                Self::InView if canvas.space.contains(block) => {
                    let entity = canvas.layers.entity_in_world(entity);
                    if tile_of(block_of(entity.position)) == tile_of(canvas.layers.to_world(block)) {
                        canvas.add(entity);
                    }
                }
                Self::InWorld => canvas.add(canvas.layers.entity_in_world(entity)),
                Self::AtOrigin | Self::InView => {}
            }
        }
    }
}
