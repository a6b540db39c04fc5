//! Updates on their way to the window. Putting one in never blocks: a minimised window must not
//! hold up the table.

use std::{
    collections::VecDeque,
    mem::discriminant,
    sync::{Condvar, Mutex, PoisonError},
    time::Duration,
};

use super::Update;

/// Past this, an update that replaces an earlier one removes it. What remains is the match
/// itself, which the reader will hold whole anyway.
const CROWDED: usize = 1024;

type Listener = Box<dyn Fn(&Update) + Send>;

#[derive(Default)]
pub struct Mailbox {
    listener: Mutex<Option<Listener>>,
    updates: Mutex<VecDeque<Update>>,
    arrived: Condvar,
}

impl Mailbox {
    pub fn set_listener(&self, listener: Listener) {
        *self.listener.lock().unwrap_or_else(PoisonError::into_inner) = Some(listener);
    }

    pub fn put(&self, update: Update) {
        if let Some(listener) = &*self.listener.lock().unwrap_or_else(PoisonError::into_inner) {
            listener(&update);
        }
        let mut updates = self.updates.lock().unwrap_or_else(PoisonError::into_inner);
        let is_snapshot =
            matches!(update, Update::Tables(_) | Update::Lobby(_) | Update::Status(_));
        if is_snapshot && updates.len() >= CROWDED {
            let stale = updates.iter().rposition(|old| discriminant(old) == discriminant(&update));
            stale.and_then(|index| updates.remove(index));
        }
        updates.push_back(update);
        self.arrived.notify_one();
    }

    pub fn take(&self, wait: Duration) -> Option<Update> {
        let updates = self.updates.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.arrived.wait_timeout_while(updates, wait, |updates| updates.is_empty());
        waited.unwrap_or_else(PoisonError::into_inner).0.pop_front()
    }
}
