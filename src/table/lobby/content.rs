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
    checked: Option<CheckedContent>,
    asked: Option<Request>,
    served: BTreeMap<PeerKey, Moment>,
}

/// The last text that the game was asked to accept.
#[derive(Debug)]
struct CheckedContent {
    digest: Digest,
    text: Arc<str>,
    is_usable: bool,
}

#[derive(Debug, Clone, Copy)]
struct Request {
    at: Moment,
    to: PeerKey,
}

impl Lobby {
    pub(super) fn content(&self) -> Option<&Arc<str>> {
        let checked = self.transfer.checked.as_ref()?;
        (self.delivery() == Delivery::Here).then_some(&checked.text)
    }

    pub(super) fn delivery(&self) -> Delivery {
        match &self.transfer.checked {
            Some(checked) if checked.digest != self.setup().content.digest => Delivery::OnItsWay,
            Some(checked) if checked.is_usable => Delivery::Here,
            Some(_) => Delivery::Unusable,
            None => Delivery::OnItsWay,
        }
    }

    /// Returns whether it is what the settings name, and was lacking.
    pub(super) fn hold_content(&mut self, text: Arc<str>) -> bool {
        let digest = self.setup().content.digest;
        if self.delivery() != Delivery::OnItsWay || Digest::of_bytes(text.as_bytes()) != digest {
            return false;
        }
        let Setup { rules_version, seats, settings, .. } = self.setup();
        let is_usable = text.len() <= MAX_CONTENT_BYTES
            && self.rulebook.start(*rules_version, *seats, settings, &text).is_ok();
        self.transfer.checked = Some(CheckedContent { digest, text, is_usable });
        self.transfer.asked = None;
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
            Some(last) if now - last.at < REPEAT_AFTER => return,
            Some(last) => others.clone().find(|&peer| peer > last.to),
        };
        if let Some(peer) = next.or(others.min()) {
            self.transfer.asked = Some(Request { at: now, to: peer });
            out.send([peer], &Message::AskContent(self.setup().content.digest));
        }
    }

    pub fn hand_out_content(&mut self, now: Moment, to: PeerKey, digest: Digest, out: &mut Outbox) {
        self.transfer.served.retain(|_, at| now - *at < REPEAT_AFTER / 2);
        let is_due = self.presences.contains_key(&to) && !self.transfer.served.contains_key(&to);
        if is_due
            && digest == self.setup().content.digest
            && let Some(text) = self.content()
        {
            out.send([to], &Message::Content(text.to_string()));
            self.transfer.served.insert(to, now);
        }
    }
}
