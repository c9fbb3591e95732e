//! What goes wrong with a save.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use worldloom_engine::ChunkPos;
use worldloom_pack::Diagnostic;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder cannot be read, written or used.
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: Cause },
    /// One chunk of a region file cannot.
    #[error("{}: chunk {},{}: {cause}", path.display(), chunk.x, chunk.z)]
    Chunk { path: PathBuf, chunk: ChunkPos, cause: Cause },
    /// There is a mistake in the text of a configuration.
    #[error("{0}")]
    Config(Diagnostic),
}

impl From<Diagnostic> for Error {
    fn from(mistake: Diagnostic) -> Self {
        Self::Config(mistake)
    }
}

/// What is wrong with some bytes, without the place where they lie.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Cause(String);

impl Cause {
    pub(crate) fn new(text: impl Display) -> Self {
        Self(text.to_string())
    }

    pub(crate) fn within(self, part: impl Display) -> Self {
        Self(format!("{part}: {self}"))
    }

    pub(crate) fn at(self, path: &Path) -> Error {
        Error::File { path: path.to_owned(), cause: self }
    }
}

impl From<bson::error::Error> for Cause {
    fn from(error: bson::error::Error) -> Self {
        Self::new(format_args!("its BSON is malformed ({})", error.to_string().escape_debug()))
    }
}

/// Returns with a [`Cause`] of this text.
macro_rules! refuse {
    ($($text:tt)*) => {
        return Err($crate::Cause::new(format_args!($($text)*)))
    };
}
pub(crate) use refuse;

pub(crate) fn unreadable(error: io::Error) -> Cause {
    Cause::new(format_args!("it cannot be read: {error}"))
}

pub(crate) fn unwritable(error: io::Error) -> Cause {
    Cause::new(format_args!("it cannot be written: {error}"))
}
