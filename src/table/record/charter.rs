//! What all members sign before the first round.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    Signed,
    dice::{Commitment, Nonce},
};
use crate::{
    identity::{PeerKey, Signature, Statement, Verifier},
    rules::{AnyGame, Rulebook, RulesVersion, Seat, SeatSet, SetupError, index::Index},
    table::{
        Digest, MatchId, Member, MemberSet, Name, Player, Setup, TableId, setup::TableSettings,
    },
};

pub const FIRST_PROTOCOL_WITH_NEWCOMERS: u16 = 2;
const FIRST_PROTOCOL_WITH_CHOSEN_STAND_INS: u16 = 3;
const FIRST_PROTOCOL_WITH_GUESTS: u16 = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    pub nonce: Nonce,
    pub protocol: u16,
    pub table: TableId,
    pub setup: Setup,
    /// The board or the questions, so that the match does not depend on any other file.
    pub content: String,
    pub members: Vec<Founder>,
    pub seats: Vec<SeatPlan>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Founder {
    pub key: PeerKey,
    pub commitment: Commitment,
    /// A windowless bot. It rejoins only such matches, and never a person's in the same folder.
    pub unattended: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatPlan {
    pub player: Player,
    pub member: Member,
}

/// Each member has signed the match id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedCharter {
    pub charter: Charter,
    pub signatures: Vec<Signature>,
}

impl Statement for Charter {
    const DOMAIN: &'static str = "charter";
}

impl Statement for MatchId {
    const DOMAIN: &'static str = "start";
}

impl Charter {
    pub fn id(&self) -> MatchId {
        MatchId(Digest::of(self))
    }
}

impl SignedCharter {
    /// As it travels. Its settings name the content by its hash.
    pub fn without_content(&self) -> Self {
        let mut outline = self.clone();
        outline.charter.content = String::new();
        outline
    }

    pub fn with_content(mut self, content: &str) -> Self {
        self.charter.content = content.to_owned();
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CharterError {
    #[error("this program does not have the game {0:?}")]
    UnknownGame(String),
    #[error("the match has rules version {found}, and this program plays up to {ours}")]
    RulesVersion { found: RulesVersion, ours: RulesVersion },
    #[error("its members and seats do not fit together")]
    Members,
    #[error("a member's signature is wrong or missing")]
    Signature,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// A friend who comes late, and takes a seat over from a bot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newcomer {
    /// A watcher's, or a member's if the friend is a guest at that member's computer.
    pub key: PeerKey,
    pub name: Name,
    pub seat: Seat,
    /// Fresh for each request, so that a program can tell its own from one that it has forgotten.
    pub request: u64,
}

/// A charter that has been checked, with what follows from it. A newcomer is added to it, and from
/// then on counts as a founder. `signed` stays as it was signed.
#[derive(Debug, Clone)]
pub struct ValidCharter {
    pub id: MatchId,
    pub signed: SignedCharter,
    pub rulebook: &'static Rulebook,
    pub table_settings: TableSettings,
    /// The seats as they are now, with any newcomers.
    pub seats: Vec<SeatPlan>,
    /// One for each member.
    keys: Vec<PeerKey>,
    verifiers: Vec<Verifier>,
}

impl Deref for ValidCharter {
    type Target = Charter;

    fn deref(&self) -> &Charter {
        &self.signed.charter
    }
}

impl ValidCharter {
    /// Also gives the game as it stands before round 1.
    pub fn check(
        signed: SignedCharter,
        rulebooks: &'static [Rulebook],
    ) -> Result<(Self, Box<dyn AnyGame>), CharterError> {
        let Charter { setup, members, seats, content, .. } = &signed.charter;
        let seated: MemberSet = seats.iter().map(|seat| seat.member).collect();
        let distinct =
            || members.iter().enumerate().all(|(n, a)| members[..n].iter().all(|b| a.key != b.key));
        if !(1..=Member::COUNT).contains(&members.len())
            || seated != MemberSet::first_n(members.len())
            || !distinct()
        {
            return Err(CharterError::Members);
        }

        let id = signed.charter.id();
        let verifiers: Vec<_> = (members.iter().zip(&signed.signatures))
            .filter_map(|(member, signature)| {
                member.key.verifier().filter(|v| v.accepts(&id, signature))
            })
            .collect();
        if verifiers.len() != members.len() || signed.signatures.len() != members.len() {
            return Err(CharterError::Signature);
        }

        let rulebook = Rulebook::find(rulebooks, &setup.game)
            .ok_or_else(|| CharterError::UnknownGame(setup.game.0.clone()))?;
        if !rulebook.plays(setup.rules_version) {
            return Err(CharterError::RulesVersion {
                found: setup.rules_version,
                ours: rulebook.newest,
            });
        }
        if Digest::of_bytes(content.as_bytes()) != setup.content.digest {
            return Err(SetupError::Content("the settings name another".into()).into());
        }
        let game = rulebook.start(setup.rules_version, seats.len(), &setup.settings, content)?;
        let table_settings = TableSettings::read(&setup.settings).map_err(SetupError::from)?;
        let (seats, keys) = (seats.clone(), members.iter().map(|member| member.key).collect());
        Ok((Self { id, signed, rulebook, table_settings, seats, keys, verifiers }, game))
    }

    /// Only a file of format 2 can hold one, and a match has at most [`Member::COUNT`] founders.
    pub fn has_room_for_newcomer(&self) -> bool {
        self.protocol >= FIRST_PROTOCOL_WITH_NEWCOMERS && self.keys.len() < Member::COUNT
    }

    /// Whether the players can ask for a bot where the table's setting would take a seat out.
    pub fn lets_players_choose_stand_ins(&self) -> bool {
        self.protocol >= FIRST_PROTOCOL_WITH_CHOSEN_STAND_INS && !self.table_settings.stand_ins
    }

    /// Whether a member can bring one more player to a running match.
    pub fn takes_guests(&self) -> bool {
        self.protocol >= FIRST_PROTOCOL_WITH_GUESTS
    }

    /// A new key becomes the last of its founders. None if it is no key.
    pub fn with_newcomer(&self, newcomer: &Newcomer) -> Option<Self> {
        let mut amended = self.clone();
        if self.member(newcomer.key).is_none() {
            amended.verifiers.push(newcomer.key.verifier()?);
            amended.keys.push(newcomer.key);
        }
        let member = amended.member(newcomer.key)?;
        let plan = &mut amended.seats[newcomer.seat.index()];
        plan.member = member;
        (plan.player.name, plan.player.bot) = (newcomer.name.clone(), None);
        Some(amended)
    }

    pub fn founders(&self) -> MemberSet {
        MemberSet::first_n(self.verifiers.len())
    }

    pub fn member(&self, key: PeerKey) -> Option<Member> {
        self.keys.iter().position(|&known| known == key).map(Member::at)
    }

    pub fn key(&self, member: Member) -> PeerKey {
        self.keys[member.index()]
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seats[seat.index()].player
    }

    pub fn all_seats(&self) -> SeatSet {
        SeatSet::first_n(self.seats.len())
    }

    /// The seats that these members brought to the table, bots included.
    pub fn seats_of(&self, members: MemberSet) -> SeatSet {
        self.all_seats().filter(|seat| members.contains(self.seats[seat.index()].member))
    }

    /// The seats of these members' own players.
    pub fn people_of(&self, members: MemberSet) -> SeatSet {
        self.seats_of(members).filter(|seat| self.player(seat).bot.is_none())
    }

    pub fn is_genuine<T: Statement>(&self, signed: &Signed<T>) -> bool {
        let verifier = self.verifiers.get(signed.by.index());
        verifier.is_some_and(|verifier| verifier.accepts(&signed.value, &signed.signature))
    }
}
