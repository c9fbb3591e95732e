//! What the prefab files of a prop hold.

use worldloom_pack::model::{PrefabProp, Prop};
use worldloom_pack::prefab::Prefab;
use worldloom_pack::{Code, Node};

use super::Lints;
use super::needs::NO_PROP;

impl Lints<'_> {
    pub(super) fn prefab_files(&mut self, node: &Node<Prop>, prop: &PrefabProp) {
        if prop.weighted_prefab_paths.is_empty() {
            self.lacks(node, "WeightedPrefabPaths", NO_PROP);
        }
        let paths = prop.weighted_prefab_paths.iter().flat_map(|choice| &choice.path);
        let all: Vec<_> = paths.flat_map(|path| self.subject.prefabs(prop.root(), path).to_vec()).collect();
        if let Some(parent) = all.iter().find(|prefab| !prefab.markers.is_empty())
            && all.iter().any(|other| other.path != parent.path)
        {
            let message = format!("`{}` has child prefabs, and is one of several choices", parent.path);
            let (effect, help) =
                ("the game places its children whichever it picks", "give it a `Prefab` prop of its own");
            self.warn(Code::Quirk, node.origin.field("WeightedPrefabPaths"), message, effect, help);
        }
        for (index, choice) in prop.weighted_prefab_paths.iter().enumerate() {
            let Some(path) = &choice.path else { continue };
            let place = || node.origin.field("WeightedPrefabPaths").item(index).field("Path");
            for prefab in self.subject.prefabs(prop.root(), path).iter() {
                if let Some(block) = prefab.palette.iter().find(|block| block.name.contains('|')) {
                    let message = format!("`{}` has a block in an old form, `{}`", prefab.path, block.name);
                    let effect = "the generator takes the whole text for the name of an unknown block";
                    self.warn(Code::Quirk, place(), message, effect, "save the prefab again in the game");
                }
                if has_buried_chance(prefab) {
                    let message = format!("`{}` has a block with a chance below another block", prefab.path);
                    let effect = "the game garbles the rest of the column when it leaves that block out";
                    self.warn(Code::Unstable, place(), message, effect, "give a chance only to a column's top block");
                }
            }
        }
    }
}

fn has_buried_chance(prefab: &Prefab) -> bool {
    let may_be_skipped = |index: u32| {
        let block = &prefab.palette[index as usize];
        block.chance < 1.0 && !(block.filler && block.rotation == 0)
    };
    prefab.palette.iter().any(|block| block.chance < 1.0)
        && prefab.columns.iter().any(|column| column.cells.iter().rev().skip(1).any(|cell| may_be_skipped(cell.1)))
}
