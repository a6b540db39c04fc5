//! Who sits where, worked out from everyone's claims in the same way on every peer.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use crate::{
    identity::PeerKey,
    table::{
        Colour, Name, Player, Token,
        presence::{LogicalTime, Presence, SeatClaim},
    },
};

/// Stays the same while others come and go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PlayerId {
    pub(super) seated: LogicalTime,
    pub peer: PeerKey,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Roster {
    /// In seat order.
    pub players: Vec<(PlayerId, Player)>,
}

pub type Presences = BTreeMap<PeerKey, Arc<Presence>>;

pub fn votes_against(peer: PeerKey, presences: &Presences) -> usize {
    presences.values().filter(|presence| presence.against.contains(&peer)).count()
}

/// A strict majority of all who are there, the one concerned included.
pub fn votes_to_remove(presences: &Presences) -> usize {
    presences.len() / 2 + 1
}

pub fn is_removed(peer: PeerKey, presences: &Presences) -> bool {
    votes_against(peer, presences) >= votes_to_remove(presences)
}

impl Roster {
    pub fn derive(presences: &Presences, seats: usize) -> Self {
        let welcome = presences.iter().filter(|(peer, _)| !is_removed(**peer, presences));
        let mut claims: Vec<_> = welcome
            .flat_map(|(&peer, presence)| {
                presence
                    .claims
                    .iter()
                    .map(move |claim| (PlayerId { seated: claim.seated, peer }, claim))
            })
            .collect();
        claims.sort_by_key(|(id, _)| *id);
        claims.truncate(seats);

        let numbered =
            |name: &Name| (2..).take(seats).map(|number| name.numbered(number)).collect();
        let names = settle(&claims, |c| (c.named, &c.player.name), Name::reads_like, numbered);
        let tokens =
            settle(&claims, |c| (c.chose_token, &c.player.token), Token::eq, |_| Token::ALL.into());
        let colours = settle(
            &claims,
            |c| (c.chose_colour, &c.player.colour),
            Colour::eq,
            |_| Colour::ALL.into(),
        );

        let looks = names.into_iter().zip(tokens).zip(colours);
        let players = claims.iter().zip(looks).map(|(&(id, claim), ((name, token), colour))| {
            (id, Player { name, token, colour, bot: claim.player.bot })
        });
        Self { players: players.collect() }
    }

    /// In the order of their first seats.
    pub fn peers(&self) -> Vec<PeerKey> {
        let mut peers = Vec::new();
        for (id, _) in &self.players {
            if !peers.contains(&id.peer) {
                peers.push(id.peer);
            }
        }
        peers
    }

    pub fn player(&self, wanted: PlayerId) -> Option<&Player> {
        self.players.iter().find(|(id, _)| *id == wanted).map(|(_, player)| player)
    }
}

/// Gives everyone a different value. The earliest wish for one gets it; then each loser gets the
/// first of their `fallbacks` that is still free.
fn settle<T: Clone>(
    claims: &[(PlayerId, &SeatClaim)],
    wish: impl Fn(&SeatClaim) -> (LogicalTime, &T),
    same: impl Fn(&T, &T) -> bool,
    fallbacks: impl Fn(&T) -> Vec<T>,
) -> Vec<T> {
    let mut by_time: Vec<_> = claims.iter().enumerate().collect();
    by_time.sort_by_key(|(_, (id, claim))| (wish(claim).0, id.peer));
    let mut granted: Vec<Option<T>> = vec![None; claims.len()];
    let is_free = |granted: &[Option<T>], value: &T| {
        !granted.iter().flatten().any(|taken| same(taken, value))
    };
    for &(place, (_, claim)) in &by_time {
        let (_, wanted) = wish(claim);
        granted[place] = is_free(&granted, wanted).then(|| wanted.clone());
    }
    for &(place, (_, claim)) in &by_time {
        if granted[place].is_none() {
            let (_, wanted) = wish(claim);
            granted[place] = fallbacks(wanted).into_iter().find(|value| is_free(&granted, value));
        }
    }
    granted.into_iter().map(|value| value.expect("there are as many fallbacks as seats")).collect()
}
