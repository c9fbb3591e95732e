//! What a pack loses on another release than its own, beyond the types and keys that reading reports.

use worldloom_pack::{AnyNode, Code, Diagnostic, Span};

use super::{Lints, is_written};

impl Lints<'_> {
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
