//! Getting the board or the questions to everyone. The settings name them by their hash, and
//! whoever lacks them asks the others in turn.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::Lobby;
use crate::{
    identity::PeerKey,
    table::{Digest, MAX_CONTENT_BYTES, Moment, Setup, output::Outbox, wire::Message},
};

const REPEAT_AFTER: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Here,
    OnItsWay,
    /// The game does not accept it.
    Unusable,
}

#[derive(Debug, Default)]
pub struct ContentTransfer {
    /// The last text that was checked, or None if it failed.
    held: Option<(Digest, Option<Arc<str>>)>,
    asked: Option<(Moment, PeerKey)>,
    served: BTreeMap<PeerKey, Moment>,
}

impl Lobby {
    pub(super) fn content(&self) -> Option<&Arc<str>> {
        let (_, text) = self
            .transfer
            .held
            .as_ref()
            .filter(|(digest, _)| *digest == self.setup().content.digest)?;
        text.as_ref()
    }

    pub(super) fn delivery(&self) -> Delivery {
        match &self.transfer.held {
            _ if self.content().is_some() => Delivery::Here,
            Some((digest, _)) if *digest == self.setup().content.digest => Delivery::Unusable,
            _ => Delivery::OnItsWay,
        }
    }

    /// Returns whether it is what the settings name, and was lacking.
    pub(super) fn hold_content(&mut self, text: Arc<str>) -> bool {
        let wanted = self.setup().content.digest;
        if self.delivery() != Delivery::OnItsWay || Digest::of_bytes(text.as_bytes()) != wanted {
            return false;
        }
        let Setup { rules_version, seats, settings, .. } = self.setup();
        let start = || self.rulebook.start(*rules_version, *seats, settings, &text);
        let is_usable = text.len() <= MAX_CONTENT_BYTES && start().is_ok();
        (self.transfer.held, self.transfer.asked) =
            (Some((wanted, is_usable.then_some(text))), None);
        true
    }

    pub fn receive_content(&mut self, from: PeerKey, text: Arc<str>) -> bool {
        self.presences.contains_key(&from) && self.hold_content(text)
    }

    pub(super) fn fetch_content(&mut self, now: Moment, out: &mut Outbox) {
        if self.delivery() != Delivery::OnItsWay || self.hold_content(self.rulebook.content.into())
        {
            return;
        }
        let last = self.transfer.asked;
        let others = self.presences.keys().copied().filter(|&peer| peer != self.identity.key());
        // First the peer that has changed the settings, which most likely brought it.
        let next = match last {
            None => others.clone().find(|&peer| peer == self.own.setup_stamp.by),
            Some((at, _)) if now - at < REPEAT_AFTER => return,
            Some((_, asked)) => others.clone().find(|&peer| peer > asked),
        };
        if let Some(peer) = next.or(others.min()) {
            self.transfer.asked = Some((now, peer));
            out.send([peer], &Message::AskContent(self.setup().content.digest));
        }
    }

    pub fn hand_out_content(&mut self, now: Moment, to: PeerKey, digest: Digest, out: &mut Outbox) {
        self.transfer.served.retain(|_, at| now - *at < REPEAT_AFTER / 2);
        let is_due = self.presences.contains_key(&to) && !self.transfer.served.contains_key(&to);
        if let Some(text) =
            self.content().filter(|_| is_due && digest == self.setup().content.digest)
        {
            out.send([to], &Message::Content(text.to_string()));
            self.transfer.served.insert(to, now);
        }
    }
}
