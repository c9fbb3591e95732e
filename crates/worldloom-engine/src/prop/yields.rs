//! All that a biome could ever place, told without generating anything.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Body, Kind, Paste, Prop};
use crate::material::{Cell, Provider};
use crate::world::{Biome, World};

#[derive(Clone, Debug, Default)]
pub struct Yields {
    /// The names of the blocks and fluids of its material provider.
    pub terrain: BTreeSet<String>,
    /// Likewise of its props.
    pub props: BTreeSet<String>,
    /// Their paths below the prefab folder.
    pub prefabs: BTreeSet<Arc<str>>,
}

impl World {
    pub fn yields(&self, biome: &Biome) -> Yields {
        let (mut terrain, mut props) = (Found::default(), Found::default());
        terrain.provider(&biome.materials);
        biome.entries.iter().flat_map(|entry| entry.distribution.props()).for_each(|prop| props.prop(prop));
        let names = |cells: FxHashSet<Cell>| {
            let names = cells.into_iter().flat_map(|cell| [self.palette.block(cell), self.palette.fluid(cell)]);
            names.flatten().map(str::to_owned).collect()
        };
        Yields { terrain: names(terrain.cells), props: names(props.cells), prefabs: props.prefabs }
    }
}

#[derive(Default)]
struct Found {
    cells: FxHashSet<Cell>,
    prefabs: BTreeSet<Arc<str>>,
}

impl Found {
    fn provider(&mut self, provider: &Provider) {
        if let Provider::Constant(cell) = provider {
            self.cells.extend(cell);
        }
        provider.members().into_iter().for_each(|member| self.provider(member));
    }

    fn prop(&mut self, prop: &Prop) {
        match &prop.kind {
            Kind::Nothing { .. } => {}
            Kind::Located(_, body) | Kind::Bare(body) => self.body(body),
            Kind::Union { members, .. } | Kind::Queue(members) => members.iter().for_each(|it| self.prop(it)),
            Kind::Weighted(_, choices) => choices.items().for_each(|it| self.prop(it)),
            Kind::Selected(_, bands) => bands.choices.iter().for_each(|it| self.prop(it)),
            Kind::Offset(_, inner) | Kind::RandomlyTurned(.., inner) | Kind::Masked(_, inner) => self.prop(inner),
            Kind::Locator(locator) => self.prop(&locator.prop),
            Kind::Turned(turned) => self.prop(&turned.1),
        }
    }

    fn body(&mut self, body: &Body) {
        match body {
            Body::Box { cell, .. } => self.cells.extend([cell]),
            Body::Column { blocks, .. } => self.cells.extend(blocks.iter().map(|block| block.1)),
            Body::Manual(blocks) => self.cells.extend(blocks.iter().map(|block| block.1)),
            Body::Cluster(cluster) => cluster.children.items().for_each(|child| self.prop(child)),
            Body::Shaped(shaped) => self.provider(&shaped.material),
            Body::Solid(solid) => self.provider(&solid.material),
            Body::Pond(pond) => self.provider(&pond.fill),
            Body::Prefab(paste) => self.paste(paste),
        }
    }

    fn paste(&mut self, paste: &Paste) {
        for stamp in paste.choices.items().flatten() {
            if self.prefabs.insert(stamp.prefab.path.clone()) {
                self.cells.extend(stamp.strokes.iter().map(|stroke| stroke.cell));
            }
        }
        paste.children.iter().for_each(|child| self.paste(&child.paste));
    }
}
