//! Sitting down in a lobby.

use super::{
    Lobby, MAX_TIME_JUMP,
    admission::MAX_VOUCHERS,
    content::ContentTransfer,
    neighbours::{MAX_NEIGHBOURS, Neighbours},
    roster::{Presences, Roster},
    start::Attempts,
    telling::Told,
};
use crate::{
    identity::{Identity, PeerKey},
    rules::Rulebook,
    table::{
        Moment, Party, Setup, TableId,
        door::Door,
        presence::{LogicalTime, Presence, Stamp, Voucher},
        wire::PresenceReport,
    },
};

/// How we come to a lobby.
pub enum Arrival {
    /// We know of nobody there. These need not knock, should the table be private.
    First { setup: Setup, invited: Vec<PeerKey> },
    /// `host` has answered our knock, with its own presence and the others'.
    Welcomed { host: PeerKey, reports: Vec<PresenceReport>, voucher: Option<Box<Voucher>> },
}

impl Lobby {
    /// Sits down at `table`, after all who are there. None if we cannot play what they do.
    pub fn enter(
        now: Moment,
        identity: Identity,
        rulebooks: &'static [Rulebook],
        (table, arrival): (TableId, Arrival),
        party: Party,
    ) -> Option<Self> {
        let (me, mut neighbours) = (identity.key(), Neighbours::default());
        let mut first = Stamp { time: LogicalTime::default(), by: me };
        let mut vouchers = Vec::new();
        let (host, setup, guests) = match arrival {
            Arrival::First { setup, invited } => (None, setup, invited),
            Arrival::Welcomed { host, reports, voucher } => {
                for report in reports.into_iter().take(MAX_NEIGHBOURS) {
                    if report.owner != me && report.signed.presence.table == table {
                        neighbours.hear(now, host, report);
                    }
                }
                let (_, theirs) = neighbours.presences().find(|&(peer, _)| peer == host)?;
                first = theirs.setup_stamp;
                // We cannot tell whether we have made that change in an earlier run.
                if first.by == me {
                    first.by = host;
                }
                vouchers.extend(theirs.vouchers.iter().cloned().chain(voucher.map(|own| *own)));
                vouchers.drain(..vouchers.len().saturating_sub(MAX_VOUCHERS));
                (Some(host), theirs.setup.clone(), theirs.guests.clone())
            }
        };
        if !setup.is_playable_with(rulebooks) || first.time.0 > MAX_TIME_JUMP {
            return None;
        }
        let mut door = Door::default();
        door.keep_only([me].into_iter().chain(guests));
        let own = Presence {
            table,
            serial: 0,
            hears: Vec::new(),
            host,
            guests: Vec::new(),
            vouchers,
            setup_stamp: first,
            setup,
            claims: Vec::new(),
            ready: None,
            against: Vec::new(),
            unattended: party.unattended,
            start: None,
        };
        let mut lobby = Self {
            identity,
            rulebooks,
            time: first.time,
            own,
            told: Told::default(),
            elders: neighbours.presences().map(|(peer, _)| peer).collect(),
            neighbours,
            door,
            gaps_since: None,
            shows_gaps: false,
            presences: Presences::new(),
            roster: Roster::default(),
            terms: table.0,
            terms_stamp: None,
            attempts: Attempts::default(),
            transfer: ContentTransfer::default(),
        };
        lobby.listen();
        if host.is_none() {
            // We are the first here, so the settings are ours to make.
            let mut setup = lobby.setup().clone();
            if let Some(content) = &party.brings {
                setup.content = content.id();
            }
            lobby.change_setup(setup);
        }
        if let Some(content) = party.brings {
            lobby.hold_content(content.text);
        }
        for player in party.players {
            lobby.add(player);
        }
        Some(lobby)
    }
}
