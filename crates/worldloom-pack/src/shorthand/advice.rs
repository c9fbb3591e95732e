//! A key of shorthand in a file of the game's dialect, where it is ignored: what to write instead.

use super::Place;
use super::spelling::{Respelling, reciprocal};
use crate::{Diagnostic, Json, Member, Span};

/// Adds the game's form to the warning about an unknown key, if it is a key of shorthand.
pub fn advise(warning: &Diagnostic, place: Place, object: &Json, member: &Member, text: &str) -> Option<Diagnostic> {
    let respelling = Respelling::of(place, &member.key)?;
    let help = format!("`{}` is shorthand for {}", member.key, respelling.describe());
    let game_keys = match &respelling {
        Respelling::Renamed(key) => std::slice::from_ref(key),
        Respelling::Reciprocal(keys) => keys,
        Respelling::Grid => &["PointGenerator"],
        Respelling::Amplitude => &[],
    };
    if game_keys.iter().any(|key| object.get(key).is_some()) {
        return Some(warning.clone().help(format!("{help}, which is given too: remove one of the two")));
    }
    let warning = warning.clone().help(format!("{help}: write that, or read the file with `--shorthand`"));
    Some(match respelling {
        // Named entries under the game's key would change the meaning of the whole file.
        Respelling::Renamed(_) if member.value.is_object() => warning,
        Respelling::Renamed(key) => warning.fix(member.key_span, format!("{key:?}")),
        Respelling::Reciprocal(keys) => {
            let Ok(scale) = reciprocal(&member.value) else { return Some(warning) };
            let members: Vec<_> = keys.iter().map(|key| format!("{key:?}: {scale}")).collect();
            let (members, span) = (members.join(", "), Span { end: member.value.span.end, ..member.key_span });
            warning.help(format!("{help}: write `{members}`")).fix(span, members)
        }
        Respelling::Grid | Respelling::Amplitude => {
            let mut rewritten = object.clone();
            respelling.apply(&member.key, &mut rewritten).ok()?;
            let line = text.get(..object.span.start as usize)?.rsplit('\n').next()?;
            let margin = &line[..line.len() - line.trim_start().len()];
            warning.fix(object.span, rewritten.to_text(margin))
        }
    })
}
