//! One peer's part in a running match, as a member or a watcher.
//!
//! - `signing`: what we sign, and when we close a round or shrink it
//! - `sealed`: our answers that nobody may read yet
//! - `exchange`: heartbeats, and passing on steps, votes and rounds
//! - `adoption`: rounds that others have closed
//! - `cheating`: proofs against a member, and the rounds that it has split
//! - `restore`: coming back from the match file
//! - `status`: how things stand, for the screen

mod adoption;
mod attendance;
mod chat;
mod cheating;
mod exchange;
mod open_round;
mod prompt_clock;
mod restore;
mod sealed;
mod signing;
mod status;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use serde_bytes::ByteBuf;

pub use self::status::{Absence, Adjournment, OpenPrompt, Outlook, Role, Status};
use self::{attendance::Attendance, open_round::OpenRound, prompt_clock::PromptClock};
use super::{
    ChatLine, Content, Digest, MatchId, Member, MemberSet, Moment, Party, Player, Setup, TableId,
    guard::Guard,
    output::{Ending, News, Outbox, Output},
    record::{
        Act, Chain, Charter, ClosedRound, ClosingNotice, Ledger, MAX_ACTION_BYTES, Proof,
        RoundReport, Signed, Step, ValidCharter, file::Record,
    },
    wire::{Banner, MatchMessage, Message},
};
use crate::{
    codec,
    identity::{Identity, PeerKey},
    rules::{Seat, SeatSet},
};

/// How long a peer that is done stays, at most, so that its last step strands nobody.
const LINGER: Duration = Duration::from_secs(5);

#[derive(Debug, Clone)]
pub enum MatchCommand {
    Act(Act),
    /// Proposes to adjourn or agrees to it; or turns it down.
    Adjourn(bool),
    /// Stops waiting for those who are missing: after an adjournment, or as a branch.
    GoOn,
    Say(Seat, ChatLine),
}

pub struct Play {
    identity: Identity,
    charter: Arc<ValidCharter>,
    /// Our place in the charter. We may have left since.
    founder: Option<Member>,
    chain: Chain,
    /// Every closed round, encoded, for those who lack them.
    archive: Vec<ByteBuf>,
    open: OpenRound,
    /// What we held of the last round, in case it is opened again.
    previous: Option<OpenRound>,
    /// What we had signed on top of rounds that we took back, by their history.
    abandoned: BTreeMap<Digest, OpenRound>,
    /// Genuine steps for rounds that we have not reached.
    early: Vec<Signed<Step>>,
    attendance: Attendance,
    source: exchange::Source,
    clock: PromptClock,
    chat_limit: chat::ChatLimit,
    /// Since when we have heard a majority without a break.
    majority_since: Option<Moment>,
    cheats: BTreeMap<Member, Proof>,
    said_farewell: MemberSet,
    /// Members that have gone on as a branch without us.
    branched_off: MemberSet,
    intent: Intent,
    /// Our latest sealed answers, newest first.
    sealed: VecDeque<Act>,
    /// Our file's end was torn, so the others may hold a step of ours that we have forgotten.
    recovery: Option<restore::Recovery>,
    was_dropped: bool,
    ended: bool,
    /// Since when the player has been gone, and we only finish our business.
    parting_since: Option<Moment>,
}

/// What our players want, and has not been signed yet.
#[derive(Debug, Default)]
struct Intent {
    acts: Vec<Act>,
    adjourn: Option<bool>,
    /// We came back to an adjourned match.
    resume: bool,
    /// ... and will not wait for everyone.
    insist: bool,
}

impl Play {
    fn new(now: Moment, identity: Identity, chain: Chain) -> Self {
        let charter = chain.ledger().charter().clone();
        Self {
            founder: charter.member(identity.key()),
            identity,
            charter,
            chain,
            archive: Vec::new(),
            open: OpenRound::default(),
            previous: None,
            early: Vec::new(),
            attendance: Attendance::new(now),
            source: exchange::Source::default(),
            clock: PromptClock::default(),
            chat_limit: chat::ChatLimit::default(),
            majority_since: Some(now),
            cheats: BTreeMap::new(),
            said_farewell: MemberSet::EMPTY,
            branched_off: MemberSet::EMPTY,
            abandoned: BTreeMap::new(),
            intent: Intent::default(),
            sealed: VecDeque::new(),
            recovery: None,
            was_dropped: false,
            ended: false,
            parting_since: None,
        }
    }

    /// Begins at the charter, with a new file.
    pub fn begin(now: Moment, identity: Identity, chain: Chain, out: &mut Outbox) -> Self {
        let play = Self::new(now, identity, chain);
        out.record(play.id(), &Record::Charter(play.charter.signed.clone().into()));
        play.announce(Vec::new(), out);
        play
    }

    fn announce(&self, history: Vec<RoundReport>, out: &mut Outbox) {
        out.tell(News::Started {
            charter: self.charter.clone(),
            own_seats: self.own_seats(),
            history,
        });
        out.beacon_is_stale = true;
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

    fn own_seats(&self) -> SeatSet {
        self.charter.people_of(self.founder.into_iter().collect())
    }

    fn others(&self) -> MemberSet {
        self.ledger().members().filter(|member| Some(member) != self.founder)
    }

    pub fn banner(&self) -> Option<Banner> {
        let charter = &self.charter;
        let players = charter.seats.iter().map(|seat| &seat.player);
        let banner = Banner::new(charter.table, &charter.setup, players, Some(self.id()));
        banner.filter(|_| !self.ended && self.member().is_some())
    }

    pub fn rematch(&self) -> (TableId, Setup, Party) {
        let seats = self.charter.seats_of(self.founder.into_iter().collect());
        let players = seats.iter().map(|seat| self.charter.player(seat).clone()).collect();
        let Charter { setup, content, .. } = &**self.charter;
        let brings =
            Some(Content { title: setup.content.title.clone(), text: content.as_str().into() });
        (
            TableId(self.id().0),
            setup.under_newest_rules(self.charter.rulebook),
            Party { brings, ..Party::of(players) },
        )
    }

    pub fn experience(&self) -> impl Iterator<Item = (&Player, u32)> {
        self.own_seats()
            .iter()
            .map(|seat| (self.charter.player(seat), self.ledger().game().experience(seat)))
    }

    pub fn obey(&mut self, now: Moment, command: MatchCommand, out: &mut Outbox) {
        match command {
            MatchCommand::Act(act) => self.queue(act),
            MatchCommand::Say(seat, line) => self.say(now, seat, line, out),
            MatchCommand::Adjourn(agree) => self.intent.adjourn = Some(agree),
            MatchCommand::GoOn if self.is_resting() => self.intent.insist = true,
            MatchCommand::GoOn => self.wish_to_branch(now, out),
        }
        self.advance(now, out);
    }

    fn queue(&mut self, act: Act) {
        let answers =
            |question: OpenPrompt| (question.seat, question.prompt.id) == (act.seat, act.prompt);
        if self.open_prompts().any(answers)
            && act.action.0.len() <= MAX_ACTION_BYTES
            && self.ledger().game().allows(act.seat, &act.action)
        {
            self.intent.acts.push(act);
        }
    }

    /// The player goes for good. We stay until the others are not left waiting.
    pub fn part(&mut self, now: Moment, out: &mut Outbox) {
        if !self.is_resting() || self.intent.resume {
            out.outputs.push_back(Output::Archive(self.id()));
        }
        self.parting_since = Some(now);
        self.advance(now, out);
    }

    /// After [`Play::part`]: whether there is nothing left to stay for.
    pub fn finish_parting(&self, now: Moment, out: &mut Outbox) -> bool {
        let ledger = self.ledger();
        let is_level = |progress: &super::wire::Progress| progress.round >= ledger.round();
        let all_have_it = self.attendance.all().all(|(_, progress)| is_level(progress))
            && (self.others() - self.attendance.silent(now, self.others()))
                .iter()
                .all(|member| self.attendance.progress_of(self.charter.key(member)).is_some());
        let just_left = self
            .chain
            .last()
            .zip(self.founder)
            .is_some_and(|((last, _), me)| last.quorum.set.contains(me));
        let done = match self.member() {
            _ if self.ended => all_have_it,
            Some(_) => self.others().is_empty(),
            None => !(just_left && Guard::Final.in_force()),
        };
        let overdue = self.parting_since.is_some_and(|since| now - since >= LINGER);
        if overdue && !done && !self.ended {
            self.send(self.keys(self.others()), MatchMessage::Farewell, out);
        }
        done || overdue
    }

    /// The match is adjourned, and we do not press on: no grace time runs.
    fn is_resting(&self) -> bool {
        self.ledger().is_adjourned() && !self.intent.insist
    }

    fn keys(&self, members: MemberSet) -> impl Iterator<Item = PeerKey> {
        members.iter().map(|member| self.charter.key(member))
    }

    fn send(&self, to: impl IntoIterator<Item = PeerKey>, message: MatchMessage, out: &mut Outbox) {
        out.send(to, &Message::Match(self.id(), message));
    }

    fn tell(&self, news: News, out: &mut Outbox) {
        if self.parting_since.is_none() {
            out.tell(news);
        }
    }

    fn close(&mut self, now: Moment, closed: ClosedRound, out: &mut Outbox) {
        if Guard::ClosingsOnDisk.in_force() {
            out.record(self.id(), &Record::Closed(closed.clone()));
        }
        let was_member = self.member().is_some();
        let report = self.push(closed);
        self.attendance.heard_of(now, report.returned);
        self.tell(News::Round(report), out);
        self.feed_watchers(out);
        if was_member != self.member().is_some() {
            self.send_progress(now, out);
        }
    }

    /// Closes the round in memory.
    fn push(&mut self, closed: ClosedRound) -> RoundReport {
        self.archive.push(codec::encode(&closed).into());
        let report = self.chain.push(closed);
        let ledger = self.chain.ledger();
        let next = self.abandoned.remove(&ledger.link().history).unwrap_or_default();
        self.previous = Some(std::mem::replace(&mut self.open, next));
        let prompt = ledger.prompt();
        self.intent.acts.retain(|act| prompt.is_some_and(|prompt| prompt.id == act.prompt));
        if !ledger.is_adjourned() {
            (self.intent.resume, self.intent.insist) = (false, false);
        }
        self.said_farewell = self.said_farewell & ledger.members();
        self.branched_off = self.branched_off & ledger.members();
        if let Some(me) = self.founder {
            self.was_dropped =
                (self.was_dropped || report.dropped.contains(me)) && !report.returned.contains(me);
        }
        report
    }

    fn take_back(&mut self, dispute: Vec<Signed<ClosingNotice>>, out: &mut Outbox) {
        let round = self.ledger().round().previous();
        out.record(self.id(), &Record::TookBack { round, dispute: dispute.clone() });
        self.pop(dispute);
        self.tell(News::TookBack, out);
    }

    /// Opens the last round again in memory. Returns whether there was one.
    fn pop(&mut self, dispute: Vec<Signed<ClosingNotice>>) -> bool {
        let history = self.ledger().link().history;
        let could = self.chain.take_back();
        if could {
            self.archive.pop();
            let on_top =
                std::mem::replace(&mut self.open, self.previous.take().unwrap_or_default());
            self.abandoned.insert(history, on_top);
            self.open.dispute = dispute;
            self.was_dropped &= self.member().is_none();
        }
        could
    }

    fn end_if_settled(&mut self, now: Moment, out: &mut Outbox) {
        let ledger = self.ledger();
        if self.ended || ledger.round_is_due() {
            return;
        }
        if let Some(winners) = ledger.winners() {
            let ending = Ending::Finished {
                round: ledger.round().previous(),
                state: ledger.link().state,
                winners,
            };
            out.outputs.push_back(Output::Archive(self.id()));
            self.end(now, ending, out);
        } else if ledger.is_adjourned() && !self.intent.resume {
            self.end(now, Ending::Adjourned, out);
        }
    }

    fn end(&mut self, now: Moment, ending: Ending, out: &mut Outbox) {
        self.ended = true;
        self.tell(News::Ended(ending), out);
        self.send_progress(now, out);
        out.beacon_is_stale = true;
    }

    /// Another peer has our history, but not our state.
    fn stop_for_desync(&mut self, now: Moment, out: &mut Outbox) {
        if self.ended {
            return;
        }
        let ledger = self.ledger();
        let (round, link) = (ledger.round().previous(), ledger.link());
        let report = format!(
            "match {}\nround {round}\nhistory {}\nstate {}\n\n{:#?}\n",
            self.id(),
            link.history,
            link.state,
            ledger.game(),
        );
        out.outputs.push_back(Output::Archive(self.id()));
        self.end(now, Ending::Desynced { round, report }, out);
    }
}
