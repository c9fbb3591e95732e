//! Scanners.

use worldloom_engine::HEIGHT;
use worldloom_pack::model::{Prop, Scanner, Strategy};
use worldloom_pack::{AnyNode, Code, Family, Node, Release};

use super::Lints;

const NOTHING: &str = "it finds nothing, so its prop is never placed";

impl<'a> Lints<'a> {
    pub(super) fn scanner(&mut self, node: &'a Node<Scanner>) {
        let at = |key| node.origin.field(key);
        match &node.kind {
            Scanner::ColumnLinear { min_y, max_y, relative_to_position, base_height_name, result_cap, .. } => {
                if *result_cap == 0 {
                    let (message, help) =
                        ("a `ResultCap` of 0 means neither none nor all", "write the number that you want");
                    self.warn(Code::Quirk, at("ResultCap"), message, "the game takes it as 1", help);
                }
                self.column(node, [*min_y, *max_y], Some(base_height_name).filter(|_| !relative_to_position));
            }
            Scanner::ColumnRandom { result_cap: 0, .. } | Scanner::Area { result_cap: 0, .. } => {
                self.warn(Code::IdleNode, at("ResultCap"), "`ResultCap` is 0", NOTHING, "make it 1 or more");
            }
            Scanner::ColumnRandom { min_y, max_y, relative_to_position, base_height_name, strategy, .. } => {
                let base = Some(base_height_name).filter(|_| !relative_to_position);
                if *strategy == Strategy::DartThrow
                    && base.is_some_and(|name| self.wiring.base_height(name).is_some_and(|y| y != 0.0))
                {
                    let (message, effect) =
                        ("`DART_THROW` ignores `BaseHeightName`", "the game counts the heights from 0");
                    let help = "add the base height to `MinY` and `MaxY`, or use `PICK_VALID`";
                    return self.warn(Code::Quirk, at("BaseHeightName"), message, effect, help);
                }
                if *strategy == Strategy::PickValid && self.release >= Release::Update4 {
                    let message = format!("in {} `PICK_VALID` needs more matches than its `ResultCap`", self.release);
                    let effect =
                        "the game passes over a column with no more than that, such as one with a single floor";
                    self.warn(Code::Quirk, at("Strategy"), message, effect, "use a `Locator` with a `Random` scanner");
                }
                self.column(node, [*min_y, *max_y], base);
            }
            Scanner::Linear { range, .. } | Scanner::Random { range, .. }
                if range.max_exclusive <= range.min_inclusive =>
            {
                let help = "`MaxExclusive` must lie above `MinInclusive`";
                self.warn(Code::EmptyRange, at("Range"), "`Range` holds no position", NOTHING, help);
            }
            Scanner::Area { child_scanner, .. }
                if self.release == Release::Update3
                    && self
                        .resolved(child_scanner)
                        .is_some_and(|it| matches!(it.kind, Scanner::Area { scan_range: 1.., .. })) =>
            {
                let (message, effect) =
                    ("an `Area` within an `Area` does not count its range", "the game cuts its prop at tile borders");
                self.warn(Code::Quirk, at("ChildScanner"), message, effect, "use one `Area` with both ranges added up");
            }
            Scanner::Radial { bounds, .. } => {
                self.bounds(node, bounds, NOTHING);
                if [bounds.point_a, bounds.point_b]
                    .iter()
                    .flat_map(|it| it.to_array())
                    .any(|end| end.unsigned_abs() > 128)
                {
                    let (message, effect) =
                        ("a `Radial` reaches only 128 blocks", "the game wraps farther offsets round");
                    self.warn(Code::Quirk, at("Bounds"), message, effect, "shrink the box");
                }
            }
            _ => {}
        }
    }

    /// `base` is nothing if the heights count from the candidate.
    fn column(&mut self, node: &Node<Scanner>, [min, max]: [i32; 2], base: Option<&String>) {
        let base = base.and_then(|name| if name.is_empty() { Some(0.0) } else { self.wiring.base_height(name) });
        if max <= min {
            let message = format!("no height lies from `MinY`, {min}, to just below `MaxY`, {max}");
            let help = "`MaxY` must lie above `MinY`, whichever way it scans";
            self.warn(Code::EmptyRange, node.origin.field("MaxY"), message, NOTHING, help);
        } else if let Some([low, high]) = base.map(|base| [min, max].map(|end| base + f64::from(end)))
            && (high <= 0.0 || low >= HEIGHT as f64)
        {
            let message = format!("`MinY` and `MaxY` come to y = {low} and {high}, outside the world");
            let help = "they count from `BaseHeightName`, or else from 0, and the world ends at 319";
            self.warn(Code::UnmetRange, node.origin.field("MinY"), message, NOTHING, help);
        }
    }

    /// The older props take only the older scanners, and the newer only the newer.
    pub(super) fn scanner_protocol(&mut self, prop: &'a Node<Prop>) {
        let wants_stream = matches!(prop.kind, Prop::Locator(_) | Prop::Orienter(_));
        let is_scanner = |it: &dyn AnyNode| it.of::<Scanner>().is_some();
        for scanner in self.wiring.reach_if(prop, is_scanner).filter_map(|it| it.of::<Scanner>()) {
            let help = match scanner.kind {
                Scanner::ColumnLinear { .. } | Scanner::ColumnRandom { .. } | Scanner::Area { .. } if wants_stream => {
                    "use `Linear`, `Random` or `Radial`"
                }
                Scanner::Linear { .. } | Scanner::Random { .. } | Scanner::Radial { .. } | Scanner::Queue { .. }
                    if !wants_stream =>
                {
                    "use `ColumnLinear`, `ColumnRandom` or `Area`, or a `Locator`"
                }
                _ => continue,
            };
            let message =
                format!("a `{}` cannot use the scanner `{}`", prop.kind.type_name(), scanner.kind.type_name());
            return self.warn(Code::Quirk, scanner.origin.field("Type"), message, NOTHING, help);
        }
    }
}
