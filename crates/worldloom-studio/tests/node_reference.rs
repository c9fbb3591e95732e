//! `docs/nodes` is what the declarations say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use worldloom_studio::nodes::reference_pages;

#[test]
fn the_node_reference_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/nodes");
    let pages = reference_pages();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        pages.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap().replace("\r\n", "\n"))
    };
    let written: BTreeMap<_, _> = fs::read_dir(&folder).into_iter().flatten().flatten().map(read).collect();
    let names = pages.keys().chain(written.keys());
    let stale: BTreeSet<_> = names.filter(|name| pages.get(*name) != written.get(*name)).collect();
    assert!(
        stale.is_empty(),
        "{stale:?} in docs/nodes are stale: run `UPDATE_DOCS=1 cargo test -p worldloom-studio --test node_reference`"
    );
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let pages = reference_pages();
    for (name, text) in &pages {
        for link in text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (page, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = pages[if page.is_empty() { name } else { page }].to_lowercase();
            assert!(heading.is_empty() || target.contains(&format!("\n## {heading}\n")), "{name} links to {link}");
        }
    }
}
