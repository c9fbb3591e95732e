//! Workspaces that each thread keeps between jobs. Jobs nest, so a thread may need several of a kind.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

use super::batch::Batch;
use super::frame::Boxes;
use super::painter::Marks;

pub trait Workspace: Default + 'static {
    const SPARE: &'static LocalKey<RefCell<Vec<Self>>>;
}

macro_rules! workspaces {
    ($($kind:ty),*) => {$(
        impl Workspace for $kind {
            const SPARE: &'static LocalKey<RefCell<Vec<Self>>> = {
                thread_local!(static SPARE: RefCell<Vec<$kind>> = const { RefCell::new(Vec::new()) });
                &SPARE
            };
        }
    )*};
}

workspaces!(Batch, Boxes, Marks);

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
