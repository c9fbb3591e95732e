//! Working through a list on several threads, with the results in order and only a few of them waiting.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// Results in the order of their inputs. The threads work only a little ahead of the consumer, and stop when it is dropped.
pub struct Stream<T> {
    results: Box<dyn Iterator<Item = T> + Send>,
    workers: Vec<JoinHandle<()>>,
}

impl<T: Send + 'static> Stream<T> {
    /// Each thread takes `batch` inputs in a row. With one thread, the consumer's own does the work.
    pub fn new<I: Send + 'static>(
        inputs: impl Iterator<Item = I> + Send + 'static,
        threads: NonZeroUsize,
        batch: usize,
        work: impl Fn(I) -> T + Send + Sync + 'static,
    ) -> Self {
        if threads.get() == 1 {
            return Self { results: Box::new(inputs.map(work)), workers: Vec::new() };
        }
        let (announce, announced) = mpsc::sync_channel::<Receiver<T>>(2 * threads.get());
        let shared = Arc::new((Mutex::new((inputs, announce)), work));
        let worker = |_| {
            let shared = shared.clone();
            thread::spawn(move || {
                let (queue, work) = &*shared;
                // A batch is announced under the lock, which keeps the order, and waits there for a slow consumer.
                let take_batch = || {
                    let (inputs, announce) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
                    let (inputs, (deliver, delivered)) = (inputs.take(batch).collect::<Vec<_>>(), mpsc::channel());
                    (!inputs.is_empty() && announce.send(delivered).is_ok()).then_some((inputs, deliver))
                };
                while let Some((inputs, deliver)) = take_batch() {
                    _ = inputs.into_iter().try_for_each(|input| deliver.send(work(input)));
                }
            })
        };
        Self { results: Box::new(announced.into_iter().flatten()), workers: (0..threads.get()).map(worker).collect() }
    }
}

impl<T> Iterator for Stream<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let next = self.results.next();
        if next.is_none() {
            // A worker that panicked has left a gap, which must not pass for a finished list.
            self.workers
                .drain(..)
                .try_for_each(JoinHandle::join)
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn keeps_the_order() {
        let squares = Stream::new(0..1000u32, NonZeroUsize::new(4).unwrap(), 3, |n| n * n);
        assert!(squares.eq((0..1000).map(|n| n * n)));
    }

    #[test]
    fn a_slow_consumer_holds_the_workers_back() {
        let done = Arc::new(AtomicUsize::new(0));
        let counter = done.clone();
        let mut stream =
            Stream::new(0.., NonZeroUsize::new(2).unwrap(), 4, move |_: u64| counter.fetch_add(1, Ordering::SeqCst));
        stream.next();
        drop(stream.results);
        stream.workers.into_iter().for_each(|worker| worker.join().unwrap());
        assert!(done.load(Ordering::SeqCst) <= 5 * 4);
    }
}
