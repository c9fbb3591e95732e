//! Checks the open packs whenever typing pauses, and keeps the findings for their quick fixes.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use lsp_server::{Message, Notification};
use serde_json::{Value, json};
use worldloom_pack::{Diagnostic, Fix, Origin, Severity, SourceFile, Span};
use worldloom_studio::check::{Options, check};

use super::protocol::{Cursor, Lines, Range};
use super::workspace::Workspace;

const PAUSE: Duration = Duration::from_millis(100);

/// By the URI of their file.
type Findings = BTreeMap<String, Vec<(Origin, Diagnostic)>>;

pub struct Checker {
    snapshots: mpsc::Sender<Workspace>,
    published: Arc<Mutex<Findings>>,
}

impl Checker {
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        let (snapshots, due) = mpsc::channel::<Workspace>();
        let published = Arc::<Mutex<Findings>>::default();
        let shared = published.clone();
        std::thread::spawn(move || {
            while let Ok(mut workspace) = due.recv() {
                while let Ok(newer) = due.recv_timeout(PAUSE) {
                    workspace = newer;
                }
                let findings = find(&workspace);
                let earlier = std::mem::replace(&mut *shared.lock().unwrap(), findings.clone());
                let mended = earlier.into_keys().map(|uri| (uri, Vec::new()));
                for (uri, findings) in mended.chain(findings).collect::<Findings>() {
                    send(publication(&workspace, &uri, &findings).into());
                }
            }
        });
        Self { snapshots, published }
    }

    pub fn check(&self, snapshot: Workspace) {
        _ = self.snapshots.send(snapshot);
    }

    /// The fixes of the findings that touch a range. There are none from an older text, whose places have moved.
    pub fn quick_fixes(&self, at: &Cursor, range: Range) -> Value {
        let action = |(origin, finding): &(Origin, Diagnostic)| {
            // A fix that changes no text is about the file's encoding, which only the editor can change.
            let fix = finding.fix.as_ref().filter(|fix| fix.span.start < fix.span.end || !fix.text.is_empty())?;
            let place = at.lines.range(origin.span);
            (place.start <= range.end && range.start <= place.end && origin.file.text == *at.buffer.text).then(|| {
                json!({
                    "title": title(fix, &at.buffer.text),
                    "kind": "quickfix",
                    "isPreferred": true,
                    "diagnostics": [diagnostic(origin, finding, &at.lines)],
                    "edit": { "changes": { &at.buffer.uri: [at.lines.edit(fix.span, &fix.text)] } },
                })
            })
        };
        self.published.lock().unwrap().get(&at.buffer.uri).into_iter().flatten().filter_map(action).collect()
    }
}

/// Every open file has an entry, so that the editor hears of each version, also a clean one.
fn find(workspace: &Workspace) -> Findings {
    let mut findings: Findings = workspace.uris().map(|uri| (uri.to_owned(), Vec::new())).collect();
    for top in workspace.open_packs() {
        let assets = workspace.load(top);
        let Some(pack) = assets.packs().last() else { continue };
        for finding in check(&assets, &Options::default()) {
            // What is about no file of this pack, such as a folder or the whole world, is shown at its manifest.
            let is_file_here = |origin: &Origin| {
                origin.file.pack + 1 == assets.packs().len() && !Path::new(&origin.file.shown_path).is_dir()
            };
            let (origin, finding) = match finding.origin.clone() {
                Some(origin) if is_file_here(&origin) => (origin, finding),
                elsewhere => {
                    let place = elsewhere.map(|origin| format!("{}: ", origin.file.shown_path)).unwrap_or_default();
                    let manifest = SourceFile::detached(&pack.shown_path("manifest.json"), "");
                    let moved = Diagnostic { message: place + &finding.message, fix: None, ..finding };
                    (Origin::new(&manifest, Span::default()), moved)
                }
            };
            findings.entry(workspace.uri(&origin.file.shown_path)).or_default().push((origin, finding));
        }
    }
    findings
}

fn publication(workspace: &Workspace, uri: &str, findings: &[(Origin, Diagnostic)]) -> Notification {
    let texts = findings.iter().map(|(origin, _)| origin.file.text.as_str());
    let lines = Lines::new(texts.max_by_key(|text| text.len()).unwrap_or_default());
    let diagnostics = Value::from_iter(findings.iter().map(|(origin, finding)| diagnostic(origin, finding, &lines)));
    let mut params = json!({ "uri": uri, "diagnostics": diagnostics });
    if let Some(version) = workspace.buffer(uri).and_then(|buffer| buffer.version) {
        params["version"] = version.into();
    }
    Notification::new("textDocument/publishDiagnostics".into(), params)
}

fn diagnostic(origin: &Origin, finding: &Diagnostic, lines: &Lines) -> Value {
    // Only the first line of a node is marked: a whole one can be thousands of lines long.
    let first_line = origin.file.text.get(origin.span.range()).and_then(|text| text.lines().next());
    let end = origin.span.start + first_line.unwrap_or_default().len() as u32;
    let help = finding.help.as_ref().map(|help| format!("help: {help}"));
    let message = [Some(finding.message.clone()), finding.effect.clone(), help];
    json!({
        "range": lines.range(Span { end, ..origin.span }),
        "severity": match finding.severity { Severity::Error => 1, Severity::Warning => 2, _ => 3 },
        "code": finding.code.as_str(),
        "source": "worldloom",
        "message": Vec::from_iter(message.into_iter().flatten()).join("\n"),
    })
}

fn title(fix: &Fix, text: &str) -> String {
    let brief = |text: &str| {
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        line.char_indices().nth(60).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
    };
    match fix.text.trim() {
        "" => format!("Remove `{}`", brief(text.get(fix.span.range()).unwrap_or_default())),
        new => format!("Write `{}`", brief(new)),
    }
}
