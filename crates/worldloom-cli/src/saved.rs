//! The chunks of a saved world that a command was asked about.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use worldloom::{Chunk, ChunkPos};
use worldloom_save::{Error, Part, Reader, Survey, WorldFolder};

use crate::failure::{Failure, Outcome};
use crate::options::Place;
use crate::output;

/// Of an area, or of the whole world, those that are there; it fails if that is none, not even a damaged one. Chunks that
/// are asked for by name are all taken, so that reading tells of each one that is missing.
pub fn survey(folder: &WorldFolder, place: Option<&Place>) -> Outcome<(Reader, Survey)> {
    let reader = Reader::new(folder.clone())?;
    let survey = match place {
        None => reader.survey(|_| true)?,
        Some(Place::Area(area)) => reader.survey(|chunk| area.contains(chunk))?,
        Some(Place::Chunks(chunks)) => Survey { parts: Part::of_chunks(chunks.iter().copied()), damaged: Vec::new() },
    };
    if survey.parts.is_empty() && survey.damaged.is_empty() {
        let there = if place.is_some() { " in that place" } else { "" };
        return Err(Failure::Input(format!("{} has no chunks{there}", folder.path().display())));
    }
    Ok((reader, survey))
}

/// Reads chunks on any thread, and names what it has to skip.
pub struct SavedChunks {
    pub survey: Survey,
    path: PathBuf,
    reader: Reader,
    skipped: AtomicU64,
    met_incomplete: AtomicBool,
}

impl SavedChunks {
    pub fn open(path: &Path, place: Option<&Place>) -> Outcome<Self> {
        let (reader, survey) = survey(&WorldFolder::new(path)?, place)?;
        let saved = Self { survey, path: path.to_owned(), reader, skipped: 0.into(), met_incomplete: false.into() };
        saved.survey.damaged.iter().for_each(|error| saved.skip(error));
        Ok(saved)
    }

    /// Nothing for a chunk that is not in the survey, or is skipped.
    pub fn chunk(&self, position: ChunkPos) -> Option<Chunk> {
        if !self.survey.has(position) {
            return None;
        }
        let saved = self.reader.chunk(position).map_err(|error| self.skip(&error)).ok()?;
        self.met_incomplete.fetch_or(!saved.is_complete, Ordering::Relaxed);
        Some(saved.chunk)
    }

    /// The command has done what it could, and fails now if that was not all.
    pub fn finish(&self) -> Outcome {
        if self.met_incomplete.load(Ordering::Relaxed) {
            tell_incomplete();
        }
        match self.skipped.load(Ordering::Relaxed) {
            0 => Ok(()),
            count => Err(Failure::Input(format!("skipped {count} of the chunks and files of {}", self.path.display()))),
        }
    }

    fn skip(&self, error: &Error) {
        output::warning(error);
        self.skipped.fetch_add(1, Ordering::Relaxed);
    }
}

pub fn tell_incomplete() {
    output::note("some chunks are in the layout of Update 6, and their block states and entities were not read");
}
