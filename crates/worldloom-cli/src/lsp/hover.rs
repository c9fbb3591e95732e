//! What the thing under the cursor means.

use serde_json::{Value, json};
use worldloom_studio::nodes::describe_type;

use super::names::Mention;
use super::objects::{Object, Spot};
use super::protocol::{Cursor, markdown};
use super::tree::{Item, Kind};
use super::workspace::Workspace;

pub fn hover(workspace: &Workspace, at: &Cursor) -> Option<Value> {
    let top = Item::parse(&at.buffer.text, None);
    let folder = at.buffer.folder()?;
    // The cursor is on a character here, and an opening quote counts as part of its string.
    let on_quote = at.buffer.text[at.offset as usize..].starts_with('"');
    let (object, key, item) =
        [0, u32::from(on_quote)].into_iter().find_map(|step| match Object::at(folder, &top, at.offset + step)? {
            (object, Spot::Key(Some(entry))) => Some((object, entry.key.text()?, &entry.key)),
            (object, Spot::Value { key, item, .. }) => {
                Some((object, key, item.filter(|it| !matches!(it.kind, Kind::Gap))?))
            }
            _ => None,
        })?;
    let release = workspace.release(at.buffer);
    let text = match (object.typed_family().filter(|_| key == "Type"), Mention::at(at)) {
        (Some(family), _) => object.ty.map_or(family.doc.into(), |ty| describe_type(family, ty, release)),
        (_, Some(name)) if !name.is_definition => source_of(workspace, at, &name),
        _ => object.key(key, release)?.describe(),
    };
    Some(json!({ "contents": markdown(&text), "range": at.lines.range(item.span) }))
}

fn source_of(workspace: &Workspace, at: &Cursor, name: &Mention) -> String {
    let Some((file, _)) = workspace.definition(at, name) else { return "No pack has this name.".into() };
    format!("From {}, in the pack {}.", literal(file.short_path()), literal(file.pack.name()))
}

/// Text from a pack must not be read as Markdown.
fn literal(text: &str) -> String {
    format!("`{}`", text.replace(|letter: char| letter == '`' || letter.is_control(), "\u{fffd}"))
}
