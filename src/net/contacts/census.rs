//! Counting who is there and who can be reached, for a survey.

use std::{
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use super::{COMPANYS_PAUSE, Contact, Contacts};

/// A survey calls a few, unless we have had a link in this time.
const LINKED_LATELY: Duration = Duration::from_secs(120);
const CALLED_BY_SURVEY: usize = 4;

impl Contacts {
    /// Bystanders have no links, so it takes a few calls to tell whether they could.
    pub fn begin_survey(&mut self, now: Instant) {
        if self.known.values().any(|contact| was_linked_lately(contact, now)) {
            return;
        }
        let heard = self.known.values_mut().filter(|contact| contact.is_heard(now));
        heard.take(CALLED_BY_SURVEY).for_each(|contact| contact.is_owed_a_visit = true);
    }

    /// How many players are there, and where those are that neither take our calls nor call us.
    pub fn census(&self, now: Instant) -> (usize, Vec<Ipv4Addr>) {
        let there = self.known.values().filter(|contact| {
            let has_quit = contact.tries > 0 && contact.last_link.is_some();
            contact.is_linked
                || ((contact.is_heard(now) || was_linked_lately(contact, now)) && !has_quit)
        });
        let is_unreachable = |contact: &&Contact| {
            let has_waited = contact.last_call.is_some_and(|at| now - at >= COMPANYS_PAUSE);
            contact.tries > 1 || (contact.tries == 1 && has_waited)
        };
        let unreachable = there.clone().filter(is_unreachable).filter_map(|contact| contact.heard);
        (there.count(), unreachable.map(|(_, ip)| ip).collect())
    }
}

fn was_linked_lately(contact: &Contact, now: Instant) -> bool {
    contact.is_linked || contact.last_link.is_some_and(|at| now - at < LINKED_LATELY)
}
