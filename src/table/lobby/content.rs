//! Getting the board or the questions to everyone. The settings name them by their hash. Each peer
//! fetches them from the one seated before it, who passes each piece on as it comes, so no link
//! carries them twice.

use std::sync::Arc;

use super::Lobby;
use crate::{
    identity::PeerKey,
    table::{
        Digest, MAX_CONTENT_BYTES, Moment, Setup,
        output::Outbox,
        transfer::{Download, Stock, Uploads},
        wire::{Piece, PieceRequest},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Here,
    OnItsWay {
        percent: u8,
    },
    /// The game does not accept it.
    Unusable,
}

#[derive(Debug, Default)]
pub struct ContentTransfer {
    checked: Option<CheckedContent>,
    download: Option<Download>,
    uploads: Uploads,
}

/// The last text that the game was asked to accept.
#[derive(Debug)]
struct CheckedContent {
    digest: Digest,
    text: Arc<str>,
    is_usable: bool,
}

impl Lobby {
    fn checked_content(&self) -> Option<&CheckedContent> {
        let checked = self.transfer.checked.as_ref();
        checked.filter(|checked| checked.digest == self.setup().content.digest)
    }

    pub fn content(&self) -> Option<&Arc<str>> {
        self.checked_content().filter(|checked| checked.is_usable).map(|checked| &checked.text)
    }

    pub(super) fn delivery(&self) -> Delivery {
        match (self.checked_content(), &self.transfer.download) {
            (Some(checked), _) if checked.is_usable => Delivery::Here,
            (Some(_), _) => Delivery::Unusable,
            (None, download) => {
                Delivery::OnItsWay { percent: download.as_ref().map_or(0, Download::percent) }
            }
        }
    }

    /// Does nothing unless it is what the settings name.
    pub(super) fn hold_content(&mut self, text: Arc<str>) {
        let digest = self.setup().content.digest;
        if self.checked_content().is_some() || Digest::of_bytes(text.as_bytes()) != digest {
            return;
        }
        let Setup { rules_version, seats, settings, .. } = self.setup();
        let is_usable = text.len() <= MAX_CONTENT_BYTES
            && self.rulebook().start(*rules_version, *seats, settings, &text).is_ok();
        self.transfer.checked = Some(CheckedContent { digest, text, is_usable });
    }

    pub fn receive_piece(&mut self, now: Moment, from: PeerKey, piece: Piece, out: &mut Outbox) {
        let download = self.transfer.download.as_mut();
        if let Some(text) = download.and_then(|download| download.take(now, from, piece)) {
            self.hold_content(text);
        }
        self.move_content(now, out);
    }

    pub fn hand_out_piece(
        &mut self,
        now: Moment,
        to: PeerKey,
        request: PieceRequest,
        out: &mut Outbox,
    ) {
        if self.roster.peers().contains(&to) {
            self.transfer.uploads.note(now, to, request);
            self.move_content(now, out);
        }
    }

    /// Asks for what we lack, and sends what we are asked for.
    pub(super) fn move_content(&mut self, now: Moment, out: &mut Outbox) {
        let digest = self.setup().content.digest;
        self.transfer.download.take_if(|download| download.digest != digest);
        if self.checked_content().is_none() && self.transfer.download.is_none() {
            self.hold_content(self.rulebook().content.into());
        }
        if self.checked_content().is_none() {
            let sources = self.sources(now);
            let download = self.transfer.download.get_or_insert_with(|| Download::new(now, digest));
            download.ask(now, &sources, out);
            return self.transfer.uploads.serve(digest, Stock::Arriving(download), out);
        }
        self.transfer.download = None;
        if let Some(text) = self.content().cloned() {
            self.transfer.uploads.serve(digest, Stock::Whole(&text), out);
        }
    }

    /// Backwards round the table from our place, those who know that we are seated.
    fn sources(&self, now: Moment) -> Vec<PeerKey> {
        let (me, mut peers) = (self.identity.key(), self.roster.peers());
        let own_place = peers.iter().position(|&peer| peer == me).unwrap_or_default();
        peers.rotate_left(own_place);
        peers.reverse();
        peers.retain(|&peer| {
            self.neighbours.hears_directly(now, peer)
                && self.presence_of(peer).is_some_and(|theirs| {
                    theirs.hears.contains(&me) && theirs.setup.content == self.setup().content
                })
        });
        peers
    }
}
