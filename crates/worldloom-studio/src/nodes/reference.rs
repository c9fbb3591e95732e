//! The node reference of the manual.

use std::collections::BTreeMap;

use worldloom_pack::AssetFolder;
use worldloom_pack::spec::{FamilySpec, Releases, TypeSpec};

use super::wording::{only_in, type_doc};
use super::{Declaration, Key};

const NOTICE: &str = "<!-- Generated from the declarations in crates/worldloom-pack/src/model. Edit those. -->";
const RECORDS: &str = "objects.md";

/// The Markdown of each page, by its file name.
pub fn reference_pages() -> BTreeMap<String, String> {
    let (mut families, mut records) = (Vec::new(), Vec::new());
    for declaration in Declaration::reachable(AssetFolder::ALL.map(AssetFolder::family), Releases::ALL) {
        match declaration {
            Declaration::Family(family) => families.push(family),
            Declaration::Record(record) => records.push(record),
        }
    }
    let family_pages = families.iter().map(|&family| (address(Declaration::Family(family)), family_page(family)));
    let pages = family_pages.chain([("README.md".into(), index(&families)), (RECORDS.into(), records_page(&records))]);
    pages.map(|(name, blocks)| (name, format!("{NOTICE}\n\n{}\n", blocks.join("\n\n")))).collect()
}

fn index(families: &[&'static FamilySpec]) -> Vec<String> {
    let row = |&family: &&'static FamilySpec| {
        let folder = AssetFolder::ALL.into_iter().find(|folder| folder.family().name == family.name);
        let folder = folder.map(|folder| format!("`{}`", folder.name())).unwrap_or_default();
        [link(Declaration::Family(family), family.name), folder, family.doc.to_owned()]
    };
    let introduction = format!(
        "Every type and key that a file in `Server/HytaleGenerator` can hold. A family is the set of types that can \
         stand in one kind of place; what has no `Type` is among the [plain objects]({RECORDS}).\n\n\
         Keys and types are case-sensitive. No key but `Type` is required, and the game ignores a key that it does not \
         know. A whole number has no point: the game refuses `2.0`. A colour is `#RRGGBB`, `#RGB` or `rgb(R,G,B)`.\n\n\
         A type or key is in every release unless its entry names some. A key whose default or kind of value changed \
         has a row for each form."
    );
    vec!["# Node reference".into(), introduction, table(["Family", "Folder", "What it is"], families.iter().map(row))]
}

fn family_page(family: &'static FamilySpec) -> Vec<String> {
    let (initial, rest) = family.name.split_at(1);
    let mut blocks = vec![format!("# {}{rest}", initial.to_uppercase()), family.doc.to_owned()];
    if !family.typed {
        blocks.extend(keys(Declaration::Family(family).keys(Releases::ALL)));
        return blocks;
    }
    let mut types: Vec<_> = family.types.iter().collect();
    types.sort_by_key(|ty| ty.name);
    let links: Vec<_> = types.iter().map(|ty| format!("[{}](#{})", ty.name, ty.name.to_lowercase())).collect();
    blocks.push(format!("Types: {}.", links.join(", ")));
    blocks.extend(keys(Key::of_family(family)).map(|table| format!("Every type takes these keys:\n\n{table}")));
    blocks.extend(types.into_iter().flat_map(section));
    blocks
}

fn records_page(records: &[&TypeSpec]) -> Vec<String> {
    let head = ["# Plain objects".into(), "These have no `Type`. Their names are never written in a file.".into()];
    head.into_iter().chain(records.iter().copied().flat_map(section)).collect()
}

fn section(ty: &TypeSpec) -> impl Iterator<Item = String> + use<> {
    let head = [format!("## {}", ty.name), type_doc(ty)];
    head.into_iter().filter(|block| !block.is_empty()).chain(keys(Key::of_type(ty)))
}

fn keys(keys: impl Iterator<Item = Key>) -> Option<String> {
    let row = |key: Key| {
        [
            format!("`{}`", key.name),
            key.takes(&link),
            key.default_text().unwrap_or_default(),
            key.doc.to_owned() + &only_in(key.releases),
        ]
    };
    let rows: Vec<_> = keys.map(row).collect();
    (!rows.is_empty()).then(|| table(["Key", "Takes", "Default", "Meaning"], rows))
}

fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let row = |cells: [String; N]| format!("\n| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    format!("| {} |\n|{}{}", head.join(" | "), "---|".repeat(N), rows.into_iter().map(row).collect::<String>())
}

fn link(declaration: Declaration, name: &str) -> String {
    format!("[{name}]({})", address(declaration))
}

fn address(declaration: Declaration) -> String {
    match declaration {
        Declaration::Family(_) => format!("{}.md", declaration.slug()),
        Declaration::Record(record) => format!("{RECORDS}#{}", record.name.to_lowercase()),
    }
}
