//! What a pack loses on another release than its own, beyond the types and keys that reading reports.

use worldloom_pack::{AnyNode, Code, Diagnostic, Release, Span};

use super::{Lints, is_written};

/// A family, some of its types, the release in which they changed, and how.
const CHANGES: &[(&str, &[&str], Release, &str)] = &[
    ("density", &["PositionsPinch"], Release::Update5, "several points in reach warp together"),
    ("density", &["PositionsTwist"], Release::Update5, "nearer points always count for more"),
    ("density", &["GradientWarp"], Release::Update6, "its slope along z is taken at the right height"),
    ("density", &["SwitchState"], Release::Update6, "its state reaches a `Switch`"),
    ("return type", &["Density"], Release::Update6, "`ChoiceDensity` is read at the cell's point"),
    ("position provider", &["Mesh2D", "Mesh3D"], Release::Update6, "it has other points"),
    ("distance function", &["Manhattan"], Release::Update7, "it is the sum itself, not its square root"),
    ("density", &["CellWallDistance"], Release::Update7, "it is measured to the second nearest point"),
];

impl Lints<'_> {
    pub(super) fn changed_meaning(&mut self, node: &dyn AnyNode) {
        let Some(own) = self.subject.options.written_for else { return };
        let (family, name) = (node.family().name, node.spec().name);
        for &(_, _, from, change) in CHANGES.iter().filter(|row| row.0 == family && row.1.contains(&name)) {
            if (own < from) != (self.release < from) {
                let note =
                    Diagnostic::note(Code::ReleaseChange, format!("`{name}` changed in {from}: from then on {change}"));
                self.findings.push(note.at(node.origin().clone()).effect(format!("its values are not those of {own}")));
            }
        }
    }

    /// A key that is left out, and whose default is another here.
    pub(super) fn changed_defaults(&mut self, node: &dyn AnyNode) {
        let Some(own) = self.subject.options.written_for.filter(|&own| own != self.release) else { return };
        let (spec, origin) = (node.spec(), node.origin());
        let mut members = Vec::new();
        for field in spec.fields_in(self.release) {
            if let Some(old) = spec.field_in(field.key, own).and_then(|old| (old.default)())
                && Some(&old) != (field.default)().as_ref()
                && !is_written(origin, field.key)
            {
                members.push((field.key, format!("{:?}: {old}", field.key)));
            }
        }
        if members.is_empty() {
            return;
        }
        let (keys, members): (Vec<_>, Vec<_>) = members.into_iter().map(|(key, it)| (format!("`{key}`"), it)).unzip();
        let (keys, members) = (keys.join(", "), members.join(", "));
        let message = format!("this `{}` leaves out {keys}, for which {} has another default", spec.name, self.release);
        let mut warning = Diagnostic::warning(Code::ReleaseChange, message)
            .at(origin.clone())
            .effect(format!("its values are not those of {own}"))
            .help(format!("to keep them, write `{members}`"));
        // An unknown key or shorthand may stand for one of them.
        if is_written(origin, "Type") && !self.subject.has_odd_key(origin) {
            let end = origin.field("Type").span.end;
            warning = warning.fix(Span { start: end, end }, format!(", {members}"));
        }
        self.findings.push(warning);
    }
}
