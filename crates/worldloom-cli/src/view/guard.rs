//! Keeps other sites out. Listening on loopback is not enough, as any page in the user's browser can reach that.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Refusal;

const LONGEST_ADDRESS: usize = 4096;

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = if !is_ours(&request) {
        Refusal::Foreign.into_response()
    } else if request.uri().path_and_query().is_some_and(|address| address.as_str().len() > LONGEST_ADDRESS) {
        Refusal::Invalid("the address is too long".into()).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_ours(request: &Request) -> bool {
    let headers = request.headers();
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    // A site can point its own name at loopback, but not take one of these. The port may differ, as through a tunnel.
    let is_local = host.parse().is_ok_and(|host: Authority| matches!(host.host(), "127.0.0.1" | "localhost"));
    let is_same_origin = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    // An image on another site sends no `Origin`. A link from there may still open the page.
    let is_embedded = headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    is_local && is_same_origin && (!is_embedded || request.uri().path() == "/")
}
