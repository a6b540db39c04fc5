//! A queue between tasks that is bounded in bytes.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

/// So that it holds only so many empty items.
const BYTES_PER_ITEM: usize = 64;

pub struct Sender<T> {
    items: mpsc::UnboundedSender<Queued<T>>,
    room: Arc<Semaphore>,
    capacity: usize,
}

/// Takes up its room until it is dropped.
pub struct Queued<T> {
    pub item: T,
    _room: OwnedSemaphorePermit,
}

pub type Receiver<T> = mpsc::UnboundedReceiver<Queued<T>>;

pub fn bounded<T>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    let (items, receiver) = mpsc::unbounded_channel();
    (Sender { items, room: Arc::new(Semaphore::new(capacity)), capacity }, receiver)
}

impl<T> Sender<T> {
    /// Returns whether there was room. An item that is larger than the queue needs it empty.
    pub fn offer(&self, item: T, bytes: usize) -> bool {
        let needed = (bytes + BYTES_PER_ITEM).min(self.capacity) as u32;
        let room = self.room.clone().try_acquire_many_owned(needed);
        room.is_ok_and(|room| self.items.send(Queued { item, _room: room }).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_many_small_items_or_a_few_large_ones() {
        for (bytes, expected) in [(0, 1000), (936, 64), (1_000_000, 1)] {
            let (sender, mut receiver) = bounded(64_000);
            assert_eq!((0..2000).filter(|_| sender.offer((), bytes)).count(), expected);
            drop(receiver.try_recv());
            assert!(sender.offer((), bytes));
        }
    }
}
