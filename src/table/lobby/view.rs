use super::{Delivery, Lobby, LobbyCommand, PlayerId, roster};
use crate::{
    identity::PeerKey,
    table::{Digest, MatchId, Name, Player, Setup, TableId, door::Visitor, wire::Beacon},
};

/// A lobby as its screen shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LobbyView {
    pub table: TableId,
    pub setup: Setup,
    /// Of the board or the questions. Nobody can get ready without them.
    pub delivery: Delivery,
    /// Whether the others get all of the content. None unless it is private, and ours.
    pub shares_content: Option<bool>,
    pub seats: Vec<LobbySeat>,
    /// What to name when getting ready.
    pub terms: Digest,
    pub ready: bool,
    pub may_start: bool,
    pub starting: bool,
    /// The charters that we have signed here. Another may have got all signatures for one.
    pub signed: Vec<MatchId>,
    pub unattended: bool,
    /// Those whom our vote helps to keep out.
    pub kept_out: Vec<PeerKey>,
    /// None while too few are there to outvote anyone.
    pub votes_to_remove: Option<usize>,
    /// Those who knock.
    pub visitors: Vec<Visitor>,
    /// Players who reach each other neither directly nor through one other.
    pub gaps: Vec<[Name; 2]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LobbySeat {
    pub id: PlayerId,
    pub player: Player,
    pub is_ours: bool,
    pub ready: bool,
    pub votes_against: usize,
    pub we_voted_against: bool,
}

impl LobbyView {
    /// What a player who is in a hurry would press next.
    pub fn next_step(&self) -> Option<LobbyCommand> {
        match self {
            Self { starting: true, .. } => None,
            Self { may_start: true, .. } => Some(LobbyCommand::Start),
            Self { ready: false, terms, .. } => Some(LobbyCommand::Ready(Some(*terms))),
            _ => None,
        }
    }
}

impl Lobby {
    pub fn view(&self) -> LobbyView {
        let terms = self.terms;
        let seats = self.roster.players.iter().map(|(id, player)| LobbySeat {
            id: *id,
            player: player.clone(),
            is_ours: id.peer == self.identity.key(),
            ready: self.presence_of(id.peer).is_some_and(|presence| presence.ready == Some(terms)),
            votes_against: roster::votes_against(id.peer, &self.presences),
            we_voted_against: self.own.against.contains(&id.peer),
        });
        let votes = roster::votes_to_remove(&self.presences);
        LobbyView {
            shares_content: None,
            table: self.own.table,
            setup: self.setup().clone(),
            delivery: self.delivery(),
            seats: seats.collect(),
            terms,
            ready: self.own.ready == Some(terms),
            may_start: self.may_start(),
            starting: self.own.start.is_some(),
            signed: self.signed_charters().collect(),
            unattended: self.is_unattended(),
            kept_out: self
                .own
                .against
                .iter()
                .copied()
                .filter(|peer| !self.roster.peers().contains(peer))
                .collect(),
            votes_to_remove: (votes < self.presences.len()).then_some(votes),
            visitors: self.door.visitors().cloned().collect(),
            gaps: if self.shows_gaps { self.named_gaps() } else { Vec::new() },
        }
    }

    fn named_gaps(&self) -> Vec<[Name; 2]> {
        let name = |peer| {
            let first = self.roster.players.iter().find(|(id, _)| id.peer == peer);
            first.map(|(_, player)| player.name.clone())
        };
        let gaps = self.gaps().into_iter();
        gaps.filter_map(|[one, other]| Some([name(one)?, name(other)?])).collect()
    }

    pub fn beacon(&self) -> Option<Beacon> {
        let players = self.roster.players.iter().map(|(_, player)| player);
        let beacon = Beacon::new(self.own.table, self.setup(), players, None)?;
        Some(Beacon { unattended: self.is_unattended(), ..beacon })
    }

    fn is_unattended(&self) -> bool {
        self.presences.values().all(|presence| presence.unattended)
    }
}
