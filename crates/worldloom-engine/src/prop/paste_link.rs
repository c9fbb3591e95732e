//! From the model of a `Prefab` prop to its linked form: its files, their children, and how far they reach.

use std::ops::Range;
use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::model::{MoldingDirection, PrefabProp};
use worldloom_pack::prefab::{Marker, PrefabRoot};
use worldloom_pack::{Code, Diagnostic, Origin};

use super::Search;
use super::paste::{ChildPaste, Form, Molding, Paste, Style};
use super::stamp::Stamp;
use crate::extent::Extent;
use crate::grade::Construct;
use crate::linker::Linker;
use crate::pattern::Space;
use crate::rotation::Axes;

/// The prefabs of each path, with its weight.
type Choices = Vec<(f64, Vec<Arc<Stamp>>)>;

/// What a paste is linked with besides its files.
struct Setup<'a> {
    origin: &'a Origin,
    root: PrefabRoot,
    style: Style,
    form: Form,
    seed: SeedText,
    /// The space that the search declares.
    searched: Space,
    turns: Range<u8>,
}

impl Linker<'_> {
    /// Nothing if no path holds a prefab.
    fn prefab_choices(&mut self, origin: &Origin, prop: &PrefabProp) -> Option<(PrefabRoot, Choices)> {
        let root = prop.root();
        let mut choices = Vec::new();
        for (index, choice) in prop.weighted_prefab_paths.iter().enumerate() {
            let place = || origin.field("WeightedPrefabPaths").item(index).field("Path");
            let Some(path) = &choice.path else {
                return self.cannot_build(&place(), "this choice has no `Path`", "name a prefab file or folder");
            };
            match self.stamps_at(root, path) {
                Ok(stamps) => choices.push((choice.weight, stamps)),
                Err(help) => {
                    let warning = Diagnostic::warning(Code::UnknownPrefab, format!("there is no prefab at `{path}`"));
                    let warning = Diagnostic { help, ..warning.at(place()).effect("the game leaves this path out") };
                    self.report(match self.assets.meant_prefab_path(root, path) {
                        Some(meant) => warning.fix_string(path, &meant),
                        None => warning,
                    });
                }
            }
        }
        (!choices.is_empty()).then_some((root, choices))
    }

    pub(super) fn bare_prefab(&mut self, origin: &Origin, prop: &PrefabProp, seed: SeedText) -> Option<Paste> {
        let (root, choices) = self.prefab_choices(origin, prop)?;
        let style = Style { mask: Arc::default(), molding: None, entities: Some(self.rules.bare_entities) };
        let (is_whole, searched) = (self.rules.bare_prefabs_are_whole, Space::COLUMN);
        let form = Form::Bare { with_fillers: is_whole };
        let paste = self.paste(choices, &Setup { origin, root, style, form, seed, searched, turns: 0..1 });

        let stamps = || paste.choices.items().flatten();
        let cells = stamps().map(|stamp| stamp.bounds());
        let entities = stamps().flat_map(|stamp| &stamp.prefab.columns).flat_map(|column| &column.entities);
        let entities = entities.filter(|_| is_whole).map(|it| Extent::BLOCK.moved(it.position.map(|part| part as i32)));
        // Quirk: a child's box is turned a second time, and its marker with it (`prefab-children`).
        let children = paste.children.iter().map(|it| it.paste.write_box.moved(it.marker).turned(Axes::yaw(it.yaw)));
        let write_box = Extent::hull_of(cells.chain(entities).chain(children));
        Some(Paste { write_box, ..paste })
    }

    pub(super) fn prefab(&mut self, origin: &Origin, prop: &PrefabProp, seed: SeedText) -> Option<(Search, Paste)> {
        let (root, choices) = self.prefab_choices(origin, prop)?;
        let search = self.turning_search(&prop.directionality, &prop.scanner, seed);
        let lift = match prop.molding_direction {
            MoldingDirection::Down => Some(0),
            MoldingDirection::Up => Some(-1),
            _ => None,
        };
        let molding = lift.map(|lift| {
            let search = self.search(&prop.molding_pattern, &prop.molding_scanner, seed);
            Arc::new(Molding {
                search,
                lift,
                molds_children: prop.molding_children,
                fails_if_narrow: self.rules.narrow_molding_fails,
            })
        });
        let style = Style {
            mask: Arc::new(self.mask(&prop.block_mask)),
            molding,
            entities: prop.load_entities.then_some(self.rules.entities),
        };
        let form = if self.rules.props_have_boxes { Form::Searching } else { Form::Gated };
        let setup =
            Setup { origin, root, style, form, seed, searched: search.space(), turns: search.turning.possible() };
        let paste = self.paste(choices, &setup);
        Some((search, paste))
    }

    /// The prefabs of a path, or if it has none perhaps some help.
    fn stamps_at(&mut self, root: PrefabRoot, path: &str) -> Result<Vec<Arc<Stamp>>, Option<String>> {
        let list = self.assets.prefabs(root, path);
        list.diagnostics.into_iter().for_each(|finding| self.report(finding));
        if list.prefabs.is_empty() {
            return Err(list.help);
        }
        if list.prefabs.len() > 1 {
            self.uses(Construct::PrefabFolder);
        }
        Ok(list.prefabs.iter().map(|prefab| self.stamps.of(prefab, &mut self.palette)).collect())
    }

    fn paste(&mut self, choices: Choices, setup: &Setup) -> Paste {
        let (mut children, mut write_reach) = (Vec::new(), [0; 2]);
        let mut reach_to = |reach: [i64; 2]| write_reach = [0, 1].map(|axis| reach[axis].max(write_reach[axis]));
        for stamp in choices.iter().flat_map(|(_, stamps)| stamps) {
            let turned = setup.turns.clone().map(|turns| stamp.corners(turns));
            let boxes = turned.map(|[min, max]| Space::spanning([min[0], 0, min[1]], [max[0], 0, max[1]]));
            reach_to(boxes.fold(Space::EMPTY, Space::merge).stack(setup.searched).reach());

            if setup.style.molding.as_ref().is_some_and(|molding| molding.fails_if_narrow)
                && (0..2).any(|axis| stamp.prefab.min[axis] == stamp.prefab.max[axis])
            {
                let cause = format!("`{}` is one block wide, so it cannot be molded", stamp.prefab.path);
                self.fails_in_use(setup.origin, cause, "remove `MoldingDirection`, or widen the prefab");
            }
            for (number, marker) in
                stamp.prefab.markers.iter().enumerate().filter(|_| setup.form != Form::Bare { with_fillers: false })
            {
                let link_child = |linker: &mut Self| linker.child_paste(stamp, marker, number, setup);
                let identity = Arc::as_ptr(stamp).addr();
                let Some(Some(paste)) = self.guarded(identity, &stamp.prefab.path, setup.origin, link_child) else {
                    continue;
                };
                // Quirk: the marker's coordinates count with their signs, y included (`prefab-children-cut-off`).
                let [x, y, z] = marker.position;
                reach_to([i64::from(x.max(y).max(z)) + paste.write_reach[0].max(paste.write_reach[1]); 2]);
                children.push(ChildPaste { marker: marker.position, yaw: marker.yaw, paste });
            }
        }
        let seeder = self.rules.seeder(setup.seed.seed());
        let turned = |stamp: &Arc<Stamp>| {
            let bounds = stamp.bounds();
            setup.turns.clone().map(move |turns| bounds.turned(Axes::yaw(turns)))
        };
        let bounds = choices.iter().flat_map(|(_, stamps)| stamps).flat_map(turned);
        // Quirk: it declares a block more than it needs on the positive sides.
        let own = Extent::from_origin(bounds.flat_map(|bounds| [bounds.min, bounds.max]));
        let write_box = children.iter().fold(own, |all, child| all.hull(child.paste.write_box.moved(child.marker)));
        let (style, form) = (setup.style.clone(), setup.form);
        Paste { choices: choices.into_iter().collect(), seeder, style, children, form, write_reach, write_box }
    }

    fn child_paste(&mut self, parent: &Stamp, marker: &Marker, number: usize, setup: &Setup) -> Option<Paste> {
        let Ok(stamps) = self.stamps_at(setup.root, &marker.path) else {
            let cause =
                format!("`{}` calls for a child from `{}`, which has no prefab", parent.prefab.path, marker.path);
            let help = "the marker's `PrefabPath` must name a folder, with dots";
            if self.rules.empty_marker_fails {
                return self.cannot_build(setup.origin, cause, help);
            }
            let warning = Diagnostic::warning(Code::UnknownPrefab, cause).at(setup.origin.clone());
            self.report(warning.effect("the game places nothing there").help(help));
            return None;
        };
        let molding = setup.style.molding.clone().filter(|molding| molding.molds_children);
        let setup = Setup {
            style: Style { molding, ..setup.style.clone() },
            form: Form::Searching,
            seed: setup.seed.child(&number.to_string()),
            searched: Space::COLUMN,
            turns: marker.yaw..marker.yaw + 1,
            ..*setup
        };
        Some(self.paste(vec![(1.0, stamps)], &setup))
    }
}
