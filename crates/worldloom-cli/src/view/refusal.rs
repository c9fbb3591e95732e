//! Why a request gets no answer.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

pub type Answer<T> = Result<T, Refusal>;

pub enum Refusal {
    /// It does not come from the viewer's own page.
    Foreign,
    /// The text says what is wrong with it, for the user to read.
    Invalid(String),
    /// Its scene is no longer kept.
    Stale,
    /// A job panicked, and has said so on standard error.
    Bug,
}

impl Refusal {
    pub fn outside() -> Self {
        Self::Invalid("that is outside the world".into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        match self {
            Self::Foreign => (StatusCode::FORBIDDEN, "the viewer answers only its own page, on this computer".into()),
            Self::Invalid(why) => (StatusCode::BAD_REQUEST, why),
            Self::Stale => (StatusCode::GONE, "the files have changed since".into()),
            Self::Bug => (StatusCode::INTERNAL_SERVER_ERROR, "worldloom failed; its terminal tells how".into()),
        }
        .into_response()
    }
}
