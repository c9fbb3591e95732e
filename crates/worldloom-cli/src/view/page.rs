//! The page itself. `npm run build` in `web/` writes these files, and no other file is ever served.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

const FILES: [(&str, &str, &str); 5] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/viewer.js", "text/javascript; charset=utf-8", include_str!("page/viewer.js")),
    ("/viewer.css", "text/css; charset=utf-8", include_str!("page/viewer.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/licences.txt", "text/plain; charset=utf-8", include_str!("page/licences.txt")),
];

pub fn routes() -> Router {
    FILES.into_iter().fold(Router::new(), |routes, (path, kind, text)| {
        routes.route(path, get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    })
}
