//! The language server.
//!
//! Requests are answered at once from the text, through a parser that copes with half-typed JSON (`tree`) and the
//! declarations of the node types (`objects`). Checking a pack takes longer, so it has a thread of its own (`checker`).

mod checker;
mod completion;
mod copies;
mod hover;
mod names;
mod navigation;
mod objects;
mod protocol;
mod tree;
mod workspace;

use checker::Checker;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use protocol::{Answer, Cursor, Params};
use serde_json::{Value, json};
use workspace::Workspace;
use worldloom_pack::{LoadOptions, Pack};

use crate::failure::{Failure, Outcome};
use crate::output;

/// Serves one editor until it says that it is done. `bases` lie under every pack that is edited.
pub fn serve(bases: Vec<Pack>, options: LoadOptions) -> Outcome {
    let (connection, threads) = Connection::stdio();
    let failure = |error: &dyn std::fmt::Display| Failure::Input(format!("the editor broke off: {error}"));
    let (id, editor) = connection.initialize_start().map_err(|error| failure(&error))?;
    connection.initialize_finish(id, introduction()).map_err(|error| failure(&error))?;
    if editor["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        _ = connection.sender.send(watch_files().into());
    }
    let sender = connection.sender.clone();
    let checker = Checker::start(move |message| _ = sender.send(message));
    let mut server = Server { workspace: Workspace::new(bases, options), checker, is_shut_down: false };
    for message in &connection.receiver {
        match message {
            Message::Request(request) => _ = connection.sender.send(server.respond(request).into()),
            Message::Notification(notification) if notification.method == "exit" => break,
            Message::Notification(notification) => server.notice(notification),
            Message::Response(_) => {}
        }
    }
    server.workspace.copies.remove();
    // Joining the threads would wait for a check that is still running, whose result nobody wants.
    drop(threads);
    if server.is_shut_down { Ok(()) } else { Err(failure(&"it did not ask for a shutdown")) }
}

fn introduction() -> Value {
    json!({
        "serverInfo": { "name": "worldloom", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": protocol::INCREMENTAL_SYNC, "save": true },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "completionProvider": { "triggerCharacters": ["\""] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
        },
    })
}

fn watch_files() -> Request {
    let options = json!({ "watchers": [{ "globPattern": "**/*.{json,bson}" }] });
    let registration =
        json!({ "id": "packs", "method": "workspace/didChangeWatchedFiles", "registerOptions": options });
    Request::new(0.into(), "client/registerCapability".into(), json!({ "registrations": [registration] }))
}

struct Server {
    workspace: Workspace,
    checker: Checker,
    is_shut_down: bool,
}

impl Server {
    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        let refusal = |code: ErrorCode, why: String| Response::new_err(id.clone(), code as i32, why);
        let answer: fn(&Self, &Cursor, &Params) -> Answer = match method.as_str() {
            _ if self.is_shut_down => return refusal(ErrorCode::InvalidRequest, "the server is shut down".into()),
            "shutdown" => {
                self.is_shut_down = true;
                return Response::new_ok(id, ());
            }
            "textDocument/codeAction" => |server, at, params| Ok(server.checker.quick_fixes(at, params.range)),
            "textDocument/completion" => |server, at, _| Ok(completion::complete(&server.workspace, at).into()),
            "textDocument/hover" => |server, at, _| Ok(hover::hover(&server.workspace, at).into()),
            "textDocument/definition" => |server, at, _| navigation::definition(&server.workspace, at),
            "textDocument/references" => {
                |server, at, params| navigation::references(&server.workspace, at, params.context.include_declaration)
            }
            "textDocument/prepareRename" => |server, at, _| navigation::prepare_rename(&server.workspace, at),
            "textDocument/rename" => |server, at, params| navigation::rename(&server.workspace, at, &params.new_name),
            _ => return refusal(ErrorCode::MethodNotFound, format!("`{method}` is not supported")),
        };
        let params: Params = match serde_json::from_value(params) {
            Ok(params) => params,
            Err(error) => return refusal(ErrorCode::InvalidParams, error.to_string()),
        };
        let buffer = self.workspace.buffer(&params.text_document.uri);
        let cursor = buffer.map(|buffer| Cursor::new(buffer, params.position));
        match cursor.map_or(Ok(Value::Null), |cursor| answer(self, &cursor, &params)) {
            Ok(result) => Response::new_ok(id, result),
            Err(why) => refusal(ErrorCode::RequestFailed, why),
        }
    }

    fn notice(&mut self, Notification { method, params }: Notification) {
        let change: fn(&mut Workspace, Params) = match method.as_str() {
            "textDocument/didOpen" => |workspace, params| workspace.open(params.text_document),
            "textDocument/didChange" => {
                |workspace, params| workspace.edit(params.text_document, params.content_changes)
            }
            "textDocument/didClose" => |workspace, params| workspace.close(&params.text_document.uri),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => |_, _| {},
            _ => return,
        };
        match serde_json::from_value(params) {
            Ok(params) => change(&mut self.workspace, params),
            Err(error) => return output::warning(format_args!("cannot read `{method}`: {error}")),
        }
        self.checker.check(self.workspace.clone());
    }
}
