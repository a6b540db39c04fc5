//! One peer's part in a running match, as a member or a watcher.
//!
//! Every input ends in [`Play::advance`], which does all that has become possible. Comments name
//! the round rules as `docs/protocol.md` does. The files, in the order of a round:
//!
//! - `choices`, `answers`, `payload`: what our players want, and how it gets into a step
//! - `signing`: signing a step, closing a round, and shrinking it when somebody is late
//! - `parts`, `open_round`: the steps and votes of the others
//! - `closing`: what closing a round, or taking it back, does to this state
//! - `heartbeat`, `attendance`, `source`, `serving`: who is there, and sending them what they lack
//! - `absence`: who is missing, and from when the rest may go on without them
//! - `adoption`: rounds that others have closed
//! - `cheating`: proofs against a member, and the rounds that it has split
//! - `returning`: former members that want their seats back
//! - `watchers`, `newcomers`: who else may follow the match, and take a bot's seat in it
//! - `life`, `lifetime`, `restore`, `recovery`: beginning, coming back, ending and leaving
//! - `endings`: telling the end to those who were away
//! - `timers`, `prompt_clock`, `chat`: what each peer keeps for itself, and no round holds
//! - `status`: how things stand, for the screen

mod absence;
mod adoption;
mod answers;
mod attendance;
mod chat;
mod cheating;
mod choices;
mod closing;
mod endings;
mod heartbeat;
mod life;
mod lifetime;
mod newcomers;
mod open_round;
mod parts;
mod payload;
mod prompt_clock;
mod recovery;
mod restore;
mod returning;
mod serving;
mod signing;
mod source;
mod status;
mod timers;
mod watchers;

use std::sync::Arc;

pub use self::{
    absence::{Absence, Outlook},
    choices::MatchCommand,
    life::Loss,
    newcomers::SeatRequest,
    restore::{History, OwnFile, Restored},
    returning::ReturnRequest,
    status::{Adjournment, FinishProposal, OpenPrompt, RecoveryStatus, Role, Status},
};
use self::{
    attendance::Attendance, cheating::Cheats, choices::Choices, endings::Divergence, life::Life,
    open_round::HeldParts, serving::RoundIndex, source::Source, timers::Timers,
};
use super::{
    Content, MatchId, Member, MemberSet, Moment, Name, Party, Player, Setup, TableId,
    allowance::Allowance,
    door::Door,
    output::{Interest, News, Outbox, Output},
    record::{Chain, Ledger, ValidCharter, file::Record},
    transfer::Uploads,
    wire::{Beacon, MatchMessage, Message},
};
use crate::{
    identity::{Identity, PeerKey},
    rules::SeatSet,
};

/// A table of one closes its rounds without waiting for anything. The next call goes on.
const MAX_MOVES_AT_ONCE: usize = 256;

/// The table drives it with [`Play::receive`] for a message, [`Play::obey`] for a player's command
/// and [`Play::beat`] twice a second. Whatever is to be written, sent or shown goes into the outbox.
///
/// Each field below keeps its insides to the file that defines its type.
pub struct Play {
    identity: Identity,
    /// The name that the players see while we watch.
    name: Option<Name>,
    /// The same as in the ledger, and kept here so that it can be read while the ledger changes.
    charter: Arc<ValidCharter>,
    /// Our place in the charter. We may have left since.
    founder: Option<Member>,
    life: Life,
    /// The state that the closed rounds have led to.
    chain: Chain,
    /// Where to find the closed rounds themselves, for those who lack them.
    index: RoundIndex,
    /// Steps and votes that have not closed a round yet.
    held: HeldParts,
    attendance: Attendance,
    source: Source,
    divergence: Divergence,
    door: Door,
    uploads: Uploads,
    cheats: Cheats,
    choices: Choices,
    timers: Timers,
    chat_allowance: Allowance<Member>,
}

impl Play {
    fn new(now: Moment, identity: Identity, chain: Chain) -> Self {
        let charter = chain.ledger().charter().clone();
        Self {
            founder: charter.member(identity.key()),
            identity,
            name: None,
            charter,
            life: Life::Playing,
            chain,
            index: RoundIndex::default(),
            held: HeldParts::default(),
            attendance: Attendance::new(now),
            source: Source::default(),
            divergence: Divergence::default(),
            door: Door::default(),
            uploads: Uploads::default(),
            cheats: Cheats::default(),
            choices: Choices::default(),
            timers: Timers::default(),
            chat_allowance: chat::chat_allowance(),
        }
    }

    pub fn receive(&mut self, now: Moment, from: PeerKey, message: MatchMessage, out: &mut Outbox) {
        let sender = self.charter.member(from);
        if let Some(sender) = sender {
            self.attendance.heard_from(now, sender);
        }
        match (message, sender) {
            (MatchMessage::Heartbeat(heartbeat), _) => {
                self.answer_heartbeat(now, from, *heartbeat, out)
            }
            (MatchMessage::Rounds { rounds, notice }, _) => {
                let before = self.ledger().round();
                self.consider_rounds(now, from, &rounds, notice.map(|notice| *notice), out);
                if self.ledger().round() > before {
                    self.source.note_delivery(now, from);
                }
                if self.ledger().round() > before.next() {
                    // We are catching up, and a heartbeat asks for the next batch at once.
                    self.send_heartbeat_to(now, [from], out);
                }
            }
            (MatchMessage::AskEnding, _) => self.tell_ending(now, from, out),
            (MatchMessage::Parts { steps, votes }, Some(_)) => {
                self.receive_parts(now, steps, votes, out);
            }
            (MatchMessage::Evidence { proofs, notices }, Some(_)) => {
                self.weigh_evidence(now, proofs, notices, out);
            }
            (MatchMessage::Chat(seat, line), Some(sender)) => {
                self.hear_chat(now, sender, seat, line, out);
            }
            (MatchMessage::Farewell, Some(sender)) => self.attendance.note_farewell(sender),
            (_, None) => tracing::debug!(?from, "a message is refused: only founders may send it"),
        }
        self.advance(now, out);
    }

    /// Does all that can be done with what we hold.
    fn advance(&mut self, now: Moment, out: &mut Outbox) {
        for _ in 0..MAX_MOVES_AT_ONCE {
            self.attendance.watch_majority(now, self.ledger().members(), self.others());
            self.keep_time(now);
            self.take_early_steps(now, out);
            self.advance_life(now, out);
            let Some(me) = self.member() else { return };
            if !self.life.may_sign() || !self.make_a_move(now, me, out) {
                return;
            }
        }
    }

    pub fn id(&self) -> MatchId {
        self.charter.id
    }

    pub fn ledger(&self) -> &Ledger {
        self.chain.ledger()
    }

    /// Our place, while we sign rounds.
    fn member(&self) -> Option<Member> {
        self.founder.filter(|&me| self.ledger().members().contains(me))
    }

    /// The set of just us, which is empty for a watcher.
    fn us(&self) -> MemberSet {
        self.founder.into_iter().collect()
    }

    fn own_seats(&self) -> SeatSet {
        self.charter.people_of(self.us())
    }

    fn others(&self) -> MemberSet {
        self.ledger().members() - self.us()
    }

    pub fn founder_keys(&self) -> impl Iterator<Item = PeerKey> {
        self.keys(self.charter.founders())
    }

    pub fn interest(&self, now: Moment) -> Interest {
        let (members, has_ended) = (self.ledger().members(), self.life.has_ended());
        let table = (self.member().is_some() && !has_ended).then_some(self.charter.table);
        let heard = members - self.silent(now);
        let awaited =
            if has_ended { heard } else { members | self.ledger().dropped() | self.unheard() };
        let followers = self.attendance.heartbeats().map(|(peer, _)| peer);
        let visitors = self.door.visitors().map(|visitor| visitor.key);
        Interest {
            table,
            is_herald: table.is_some() && heard.first() == self.member(),
            // For a rematch.
            listens: has_ended,
            company: self
                .keys(awaited)
                .chain(self.unaccounted_for())
                .chain(followers)
                .chain(visitors)
                .collect(),
            searches: self.is_searching(now),
            ..Interest::default()
        }
    }

    pub fn beacon(&self) -> Option<Beacon> {
        if self.life.has_ended() || self.member().is_none() {
            return None;
        }
        let players = self.charter.seats.iter().map(|seat| &seat.player);
        Beacon::new(self.charter.table, &self.charter.setup, players, Some(self.id()))
    }

    pub fn rematch(&self) -> (TableId, Setup, Party) {
        let charter = &self.charter;
        let seats = charter.seats_of(self.us());
        let players = seats.iter().map(|seat| charter.player(seat).clone()).collect();
        let title = charter.setup.content.title.clone();
        let brings = Some(Content { title, text: charter.content.as_str().into() });
        let setup = charter.setup.under_newest_rules(charter.rulebook);
        (TableId(self.id().0), setup, Party { brings, ..Party::of(players) })
    }

    pub fn experience(&self) -> impl Iterator<Item = (&Player, u32)> {
        self.own_seats()
            .iter()
            .map(|seat| (self.charter.player(seat), self.ledger().experience(seat)))
    }

    fn keys(&self, members: MemberSet) -> impl Iterator<Item = PeerKey> {
        members.iter().map(|member| self.charter.key(member))
    }

    fn send(&self, to: impl IntoIterator<Item = PeerKey>, message: MatchMessage, out: &mut Outbox) {
        out.send(to, &Message::Match(self.id(), message));
    }

    /// Rule "disk": whatever is put out after this waits until it is written.
    fn record(&mut self, record: &Record, out: &mut Outbox) {
        let bytes = record.to_bytes_for(&self.charter.signed);
        self.index.note_record(record, bytes.len() as u64);
        out.outputs.push_back(match record {
            Record::Closed(_) => Output::Closing(self.id(), bytes),
            _ => Output::Record(self.id(), bytes),
        });
    }

    fn tell(&self, news: News, out: &mut Outbox) {
        if !self.choices.is_leaving() {
            out.tell(news);
        }
    }
}
