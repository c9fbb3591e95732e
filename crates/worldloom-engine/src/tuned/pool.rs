//! Workspaces that each thread keeps between jobs. Jobs nest, so a thread may need several of a kind.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

use super::batch::Batch;
use super::frame::Boxes;

pub trait Workspace: Default + 'static {
    const SPARE: &'static LocalKey<RefCell<Vec<Self>>>;
}

thread_local! {
    static BATCHES: RefCell<Vec<Batch>> = const { RefCell::new(Vec::new()) };
    static BOXES: RefCell<Vec<Boxes>> = const { RefCell::new(Vec::new()) };
}

impl Workspace for Batch {
    const SPARE: &'static LocalKey<RefCell<Vec<Self>>> = &BATCHES;
}

impl Workspace for Boxes {
    const SPARE: &'static LocalKey<RefCell<Vec<Self>>> = &BOXES;
}

/// A workspace that goes back to its thread's pool when it is dropped.
pub struct Pooled<T: Workspace>(T);

impl<T: Workspace> Pooled<T> {
    pub fn take() -> Self {
        Self(T::SPARE.with_borrow_mut(Vec::pop).unwrap_or_default())
    }
}

impl<T: Workspace> Drop for Pooled<T> {
    fn drop(&mut self) {
        // After a panic it may be in any state.
        if !std::thread::panicking() {
            T::SPARE.with_borrow_mut(|spare| spare.push(std::mem::take(&mut self.0)));
        }
    }
}

impl<T: Workspace> Deref for Pooled<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Workspace> DerefMut for Pooled<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
