//! The table at the end of `docs/check.md` is what the codes say of themselves.

use std::fs;
use std::path::Path;

use worldloom_pack::Code;

#[test]
fn the_manual_lists_every_code() {
    const HEAD: &str = "| Code | Meaning |\n|---|---|\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/check.md");
    let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (before, written) = page.split_once(HEAD).unwrap();
    let rows: String = Code::ALL.iter().map(|code| format!("| `{}` | {} |\n", code.as_str(), code.doc())).collect();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, [before, HEAD, &rows].concat()).unwrap();
    }
    assert!(written == rows, "docs/check.md is stale: run `UPDATE_DOCS=1 cargo test -p worldloom-studio --test codes`");
}
