//! Going to a name's definition and to its uses, and renaming an export.

use std::sync::Arc;

use serde_json::{Value, json};

use super::names::{Found, Mention, Namespace};
use super::protocol::{Answer, Cursor, Lines, uri_of};
use super::workspace::{File, Workspace, folder_of};

pub fn definition(workspace: &Workspace, at: &Cursor) -> Answer {
    let Some(name) = Mention::at(at) else { return Ok(Value::Null) };
    locations(workspace, workspace.definition(at, &name).as_slice())
}

/// Where the cursor is on no name, those of the file's own id.
pub fn references(workspace: &Workspace, at: &Cursor, with_definitions: bool) -> Answer {
    let own_id = || Some(Mention::id_of(at.buffer.folder()?, &at.buffer.path));
    let Some(name) = Mention::at(at).or_else(own_id) else { return Ok(Value::Null) };
    let mut mentions = workspace.mentions(at, &name);
    mentions.retain(|(_, mention)| with_definitions || !mention.is_definition);
    locations(workspace, &mentions)
}

pub fn prepare_rename(workspace: &Workspace, at: &Cursor) -> Answer {
    let (name, _) = renamable(workspace, at)?;
    Ok(json!(at.lines.range(name.span)))
}

pub fn rename(workspace: &Workspace, at: &Cursor, new_name: &str) -> Answer {
    let (name, mentions) = renamable(workspace, at)?;
    if new_name.is_empty() {
        return Err("an export needs a name".into());
    }
    // An import that leads nowhere may take the name, but another export would be replaced.
    let renamed = Mention { name: new_name.to_owned(), ..name.clone() };
    if let Some((file, _)) = workspace.definition(at, &renamed).filter(|_| new_name != name.name) {
        return Err(format!("`{new_name}` is exported already, in {}", file.pack.shown_path(&file.path)));
    }
    let quoted = Value::from(new_name).to_string();
    let edits = |(file, mentions): (&File, &[Found])| {
        let lines = Lines::new(&file.text);
        let edits = mentions.iter().map(|(_, mention)| lines.edit(mention.span, &quoted[1..quoted.len() - 1]));
        (workspace.uri(&file.pack.shown_path(&file.path)), Value::from_iter(edits))
    };
    Ok(json!({ "changes": Value::from_iter(by_file(&mentions).map(edits)) }))
}

/// The export at the cursor with all its mentions, if they are all in the cursor's own pack.
fn renamable(workspace: &Workspace, at: &Cursor) -> Result<(Mention, Vec<Found>), String> {
    let name = Mention::at(at).filter(|name| matches!(name.namespace, Namespace::Exports(_)));
    let name = name.ok_or("only the name of an export can be renamed")?;
    let mentions = workspace.mentions(at, &name);
    if let Some((file, _)) = mentions.iter().find(|(file, _)| folder_of(&file.pack).as_ref() != Some(&at.buffer.top)) {
        return Err(format!("`{}` is also in another pack: {}", name.name, file.pack.shown_path(&file.path)));
    }
    Ok((name, mentions))
}

fn locations(workspace: &Workspace, found: &[Found]) -> Answer {
    let mut locations = Vec::new();
    for (file, mentions) in by_file(found) {
        let path = file.pack.shown_path(&file.path);
        let uri = match folder_of(&file.pack) {
            Some(_) => workspace.uri(&path),
            None => uri_of(&workspace.copies.of(file).map_err(|error| format!("cannot unpack `{path}`: {error}"))?),
        };
        let lines = Lines::new(&file.text);
        locations.extend(mentions.iter().map(|(_, mention)| json!({ "uri": uri, "range": lines.range(mention.span) })));
    }
    Ok(locations.into())
}

fn by_file(found: &[Found]) -> impl Iterator<Item = (&File, &[Found])> {
    found.chunk_by(|(one, _), (other, _)| Arc::ptr_eq(one, other)).map(|mentions| (&*mentions[0].0, mentions))
}
