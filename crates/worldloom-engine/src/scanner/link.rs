//! From the model of a scanner to its linked form.

use worldloom_noise::SeedText;
use worldloom_pack::model::{ScanShape, Scanner as Kind, Strategy};
use worldloom_pack::{Child, Node, Origin};

use super::{Heights, Order, Scanner, Walk};
use crate::extent::Extent;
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
                let base = self.scan_base(relative_to_position, base_height_name, origin);
                let (order, base) = match strategy {
                    // Quirk: darts ignore the base height (`scanner-column-random-dart`).
                    Strategy::DartThrow => (Order::Darts(seeder), base.and(Some(0))),
                    Strategy::PickValid => {
                        (Order::PickAmongAll { seeder, takes_few: !self.rules.props_have_boxes }, base)
                    }
                };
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
                Scanner::Area {
                    range,
                    offsets,
                    cap: result_cap as usize,
                    each: Box::new(each),
                    shares_list: self.rules.props_have_boxes,
                }
            }
            Kind::Linear { axis, range, ascending_order: ascending, ref scanner } => {
                let walk =
                    Walk::Line { axis: axis as usize, range: range.min_inclusive..range.max_exclusive, ascending };
                self.walk(origin, walk, scanner, seed)?
            }
            Kind::Random { axis, range, seed: ref key, ref scanner } => {
                let seeder = self.rules.seeder(seed.child(key).seed());
                let walk =
                    Walk::Random { axis: axis as usize, range: range.min_inclusive..range.max_exclusive, seeder };
                self.walk(origin, walk, scanner, seed)?
            }
            Kind::Radial { ref bounds, ref scanner } => {
                let bounds @ Extent { min, max } = bounds.into();
                self.check_steps(origin, (0..3).map(|axis| f64::from(max[axis]) - f64::from(min[axis])).product())?;
                self.walk(origin, Walk::radial(bounds), scanner, seed)?
            }
            Kind::Queue { ref scanners } => {
                let queue = Scanner::Queue(scanners.iter().map(|member| self.scanner_node(member, seed)).collect());
                self.check_steps(origin, queue.steps()).map(|()| queue)?
            }
            Kind::Imported(ref import) => {
                let exported = self.import(&import.name, origin, "Name")?;
                self.scanner_node(&exported, seed)
            }
        })
    }

    fn walk(&mut self, origin: &Origin, walk: Walk, each: &Child<Kind>, seed: SeedText) -> Option<Scanner> {
        self.check_size(origin, walk.bounds().farthest(), limits::PROP_LIFT)?;
        let scanner = Scanner::Walk(walk, Box::new(self.scanner(each, seed)));
        self.check_steps(origin, scanner.steps()).map(|()| scanner)
    }

    fn check_steps(&mut self, origin: &Origin, steps: f64) -> Option<()> {
        if steps > limits::SCAN_POSITIONS {
            self.past_limit(origin, format!("this scanner offers more than {} positions", limits::SCAN_POSITIONS));
            return None;
        }
        Some(())
    }

    fn scan_base(&mut self, relative: bool, name: &str, origin: &Origin) -> Option<i32> {
        (!relative).then(|| self.base_height(name, origin, "BaseHeightName").unwrap_or(0.0) as i32)
    }
}
