//! From the model of a scanner to its linked form.

use worldloom_noise::SeedText;
use worldloom_pack::model::{ScanShape, Scanner as Kind, Strategy};
use worldloom_pack::{Child, Node, Origin};

use super::{Heights, Order, Scanner};
use crate::limits;
use crate::linker::Linker;

impl Linker<'_> {
    pub fn scanner(&mut self, node: &Child<Kind>, seed: SeedText) -> Scanner {
        node.as_ref().map_or(Scanner::Origin, |node| self.scanner_node(node, seed))
    }

    fn scanner_node(&mut self, node: &Node<Kind>, seed: SeedText) -> Scanner {
        self.build(Some(node), |linker, node| linker.scanner_kind(node, seed)).unwrap_or(Scanner::Nothing)
    }

    fn scanner_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Scanner> {
        let origin = &node.origin;
        Some(match node.kind {
            Kind::Origin => Scanner::Origin,
            Kind::ColumnLinear {
                min_y,
                max_y,
                relative_to_position,
                ref base_height_name,
                result_cap,
                top_down_order,
            } => {
                let base = self.scan_base(relative_to_position, base_height_name, origin);
                let order = if top_down_order { Order::Downward } else { Order::Upward };
                // Quirk: a cap of 0 acts as 1 (`scanner-column-linear`).
                Scanner::Column {
                    heights: Heights { base, range: min_y..max_y },
                    cap: result_cap.max(1) as usize,
                    order,
                }
            }
            Kind::ColumnRandom {
                min_y,
                max_y,
                relative_to_position,
                ref base_height_name,
                result_cap,
                seed: ref key,
                strategy,
            } => {
                let seeder = self.rules.seeder(seed.child(key).seed());
                let (order, base_name) = match strategy {
                    // Quirk: darts ignore the base height (`scanner-column-random-dart`).
                    Strategy::DartThrow => (Order::Darts(seeder), ""),
                    Strategy::PickValid => (Order::PickAmongAll(seeder), base_height_name.as_str()),
                };
                let base = self.scan_base(relative_to_position, base_name, origin);
                Scanner::Column { heights: Heights { base, range: min_y..max_y }, cap: result_cap as usize, order }
            }
            Kind::Area { scan_range: range, scan_shape, result_cap, ref child_scanner } => {
                let each = self.scanner(child_scanner, seed);
                let side = |range: i64| 2 * range + 1;
                // Nested areas multiply their work.
                let columns_across = side(range.into()).saturating_mul(side(each.visits().reach()[0]));
                self.check_size(origin, (columns_across / 2) as f64, limits::PROP_REACH)?;
                let mut offsets: Vec<_> =
                    (-range..=range).flat_map(|x| (-range..=range).map(move |z| [x, 0, z])).collect();
                offsets.retain(|&[x, _, z]| scan_shape == ScanShape::Square || x * x + z * z <= range * range);
                offsets.sort_by_key(|&[x, _, z]| x * x + z * z);
                Scanner::Area { range, offsets, cap: result_cap as usize, each: Box::new(each) }
            }
            Kind::Imported(ref import) => {
                let exported = self.import(&import.name, origin, "Name")?;
                self.scanner_node(&exported, seed)
            }
        })
    }

    fn scan_base(&mut self, relative: bool, name: &str, origin: &Origin) -> Option<i32> {
        (!relative).then(|| self.base_height(name, origin, "BaseHeightName").unwrap_or(0.0) as i32)
    }
}
