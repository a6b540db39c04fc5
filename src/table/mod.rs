//! The table: lobby, lockstep rounds and dice, as a state machine with no I/O.
//!
//! `handle_*` takes input, [`Table::poll_output`] gives output, time is an argument, and there is
//! one next deadline. The protocol is described in `docs/protocol.md`.

mod activity;
mod allowance;
mod approach;
mod directory;
mod door;
mod excerpts;
pub mod guard;
mod ids;
mod label;
mod lobby;
mod output;
mod past;
mod play;
mod player;
pub mod presence;
pub mod record;
mod setup;
mod traffic;
mod transfer;
pub mod wire;

use std::time::Duration;

use self::{
    activity::{Activity, Parting},
    approach::Goal,
    directory::Directory,
    excerpts::PrivateContent,
    lobby::{Arrival, LobbyState},
    output::Outbox,
    past::PastMatches,
    play::Play,
    record::file::Pieces,
    traffic::SentBeacon,
};
pub use self::{
    allowance::Allowance,
    approach::Waiting,
    directory::{Compatibility, Listing},
    door::Visitor,
    ids::{Digest, MatchId, Member, MemberSet, Moment, RoundNumber, TableId},
    label::{ChatLine, Label, LabelError, Name, TableName, Title},
    lobby::{Delivery, LobbyCommand, LobbySeat, LobbyView, PlayerId},
    output::{ActRefusal, Audience, Ending, Interest, LobbyExit, News, Output, RoundsWanted},
    play::{
        Absence, Adjournment, FinishProposal, History, Loss, MatchCommand, OpenPrompt, Outlook,
        OwnFile, RecoveryStatus, Restored, ReturnRequest, Role, SeatRequest, Status,
    },
    player::{Colour, Party, Player, Token},
    setup::{Content, ContentId, MAX_CONTENT_BYTES, Setup, known_settings},
};
use crate::{
    identity::{Identity, PeerKey},
    rules::{AnyGame, Chance, Rulebook, Seat, Seed},
};

/// Heartbeats go out, and timers are looked at, this often.
const BEAT: Duration = Duration::from_millis(500);
/// A peer knocks, or asks for a charter, once a beat. It gets no more answers than that.
const ANSWERS_IN_A_BURST: u32 = 4;
const TIME_PER_ANSWER: Duration = Duration::from_millis(400);

#[derive(Debug, Clone)]
pub enum Command {
    /// The name under which we watch.
    Introduce(Name),
    Open(Setup, Party),
    Join(TableId, Party),
    Lobby(LobbyCommand),
    /// Lets the others at this table have all of the private content that we have brought, or not.
    ShareContent(bool),
    Match(MatchCommand),
    /// As a watcher, asks to take over this bot's seat. None withdraws the request.
    AskForSeat(Option<Seat>),
    /// As a member, asks for this bot's seat for a guest at our computer, in place of any earlier request.
    AskForGuest(Seat, Name),
    /// Leaves the match for a lobby that all who ask for it share, with the same players.
    Rematch,
    /// Leaves the lobby, or the match for good.
    Leave,
    /// Stops playing without a word, so that the match can be rejoined.
    Suspend,
}

pub struct Table {
    identity: Identity,
    name: Option<Name>,
    rulebooks: &'static [Rulebook],
    /// It makes table ids and start nonces.
    chance: Chance,
    directory: Directory,
    activity: Activity,
    parting: Option<Parting>,
    past: PastMatches,
    /// What we have brought last, if it is private. It outlasts a match, for the rematch.
    private: Option<PrivateContent>,
    next_beat: Moment,
    beacon: SentBeacon,
    answers: Allowance<PeerKey>,
    out: Outbox,
}

impl Table {
    /// `entropy` must be fresh in every run.
    pub fn new(identity: Identity, rulebooks: &'static [Rulebook], entropy: Seed) -> Self {
        Self {
            identity,
            name: None,
            rulebooks,
            chance: Chance::new(entropy),
            directory: Directory::default(),
            activity: Activity::Browsing,
            parting: None,
            past: PastMatches::default(),
            private: None,
            next_beat: Moment::default(),
            beacon: SentBeacon::default(),
            answers: Allowance::new(ANSWERS_IN_A_BURST, TIME_PER_ANSWER),
            out: Outbox::default(),
        }
    }

    pub fn poll_output(&mut self) -> Option<Output> {
        self.out.outputs.pop_front()
    }

    pub fn has_output(&self) -> bool {
        !self.out.outputs.is_empty()
    }

    pub fn next_deadline(&self) -> Moment {
        self.next_beat
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.directory.listings(self.rulebooks)
    }

    pub fn lobby(&self) -> Option<LobbyView> {
        match &self.activity {
            Activity::Lobby(lobby) => Some(LobbyView {
                shares_content: self.private.as_ref().and_then(|it| it.is_shared_in(lobby.setup())),
                ..lobby.view()
            }),
            _ => None,
        }
    }

    #[cfg(test)]
    pub fn presence(&self) -> Option<&presence::Presence> {
        match &self.activity {
            Activity::Lobby(lobby) => Some(lobby.presence()),
            _ => None,
        }
    }

    pub fn waiting(&self) -> Option<Waiting> {
        match &self.activity {
            Activity::Approaching(approach) => Some(approach.waiting()),
            _ => None,
        }
    }

    fn play(&self) -> Option<&Play> {
        match &self.activity {
            Activity::Match(play) => Some(play),
            _ => None,
        }
    }

    /// The match that we are in and the one that we are leaving, and if asked, the past ones.
    fn plays(&mut self, with_past: bool) -> (impl Iterator<Item = &mut Play>, &mut Outbox) {
        let current = match &mut self.activity {
            Activity::Match(play) => Some(&mut **play),
            _ => None,
        };
        let parting = self.parting.as_mut().map(|parting| &mut *parting.play);
        let past = self.past.plays_mut().filter(move |_| with_past);
        (current.into_iter().chain(parting).chain(past), &mut self.out)
    }

    fn play_of(&mut self, id: MatchId) -> (Option<&mut Play>, &mut Outbox) {
        let (mut plays, out) = self.plays(true);
        (plays.find(|play| play.id() == id), out)
    }

    pub fn status(&self, now: Moment) -> Option<Status> {
        self.play().map(|play| play.status(now))
    }

    #[cfg(test)]
    pub fn ledger(&self) -> Option<&record::Ledger> {
        self.play().map(Play::ledger)
    }

    pub fn game(&self) -> Option<&dyn AnyGame> {
        self.play().map(|play| play.ledger().game())
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.play().map(Play::id)
    }

    /// What each of our own players has earned in the match so far.
    pub fn experience(&self) -> impl Iterator<Item = (&Player, u32)> {
        self.play().into_iter().flat_map(Play::experience)
    }

    pub fn open_prompts(&self) -> impl Iterator<Item = OpenPrompt> {
        self.play().into_iter().flat_map(Play::open_prompts)
    }

    /// Whether we may still record something for this match.
    pub fn is_in(&self, id: MatchId) -> bool {
        self.match_id() == Some(id)
            || self.parting.as_ref().is_some_and(|parting| parting.play.id() == id)
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.activity, Activity::Lobby(_))
    }

    /// Drops everything at once, for when its records could not be written.
    pub fn abandon(&mut self) {
        (self.activity, self.parting, self.out) = (Activity::Browsing, None, Outbox::default());
    }

    /// Whether the program can exit without leaving anyone waiting.
    pub fn is_idle(&self) -> bool {
        matches!(self.activity, Activity::Browsing) && self.parting.is_none()
    }

    pub fn handle_command(&mut self, now: Moment, mut command: Command) {
        self.hold_back_private_content(&mut command);
        match (command, &mut self.activity) {
            (Command::Introduce(name), _) => self.name = Some(name),
            (Command::Lobby(command), Activity::Lobby(lobby)) => {
                lobby.obey(now, command, &mut self.chance)
            }
            (Command::Match(command), Activity::Match(play)) => {
                play.obey(now, command, &mut self.out);
                return self.settle(now);
            }
            (Command::AskForSeat(seat), _) => self.ask_for_seat(now, seat, None),
            (Command::AskForGuest(seat, name), _) => self.ask_for_seat(now, Some(seat), Some(name)),
            (Command::ShareContent(shares), _) => {
                self.private.iter_mut().for_each(|private| private.share(shares))
            }
            (Command::Rematch, _) => {
                self.private.iter_mut().for_each(|private| private.draw_again(self.chance.bytes()));
                self.enter_rematch(now)
            }
            (Command::Lobby(_) | Command::Match(_), _) => {}
            (Command::Leave, _) => self.leave(now),
            (Command::Suspend, _) => self.activity = Activity::Browsing,
            // A match is left only by saying so: a command that crossed its start is void.
            (_, Activity::Match(_)) => {}
            (Command::Open(setup, party), _) => {
                let table = TableId(Digest(self.chance.bytes()));
                let arrival = Arrival::First { setup, invited: Vec::new() };
                self.enter_lobby(now, table, arrival, party);
            }
            (Command::Join(table, party), Activity::Lobby(lobby)) if lobby.is_bound() => {
                lobby.move_if_start_fails(table, party)
            }
            (Command::Join(table, party), _) => self.approach(now, Goal::Lobby(table, party)),
        }
        self.out.beacon_is_stale = true;
        self.settle(now);
    }

    fn ask_for_seat(&mut self, now: Moment, seat: Option<Seat>, guest: Option<Name>) {
        if let Activity::Match(play) = &mut self.activity {
            let request = u64::from_le_bytes(self.chance.bytes());
            play.ask_for_seat(now, seat, guest, request, &mut self.out);
        }
    }

    /// Puts an excerpt in its place, so that no lobby ever holds the whole.
    fn hold_back_private_content(&mut self, command: &mut Command) {
        let (setup, brought) = match (command, &self.activity) {
            (Command::Open(..), Activity::Match(_)) => return,
            (Command::Open(setup, Party { brings: Some(brought), .. }), _) => (&*setup, brought),
            (Command::Lobby(LobbyCommand::Bring(brought)), Activity::Lobby(lobby)) => {
                (lobby.setup(), brought)
            }
            // Whoever joins finds the table's content there.
            (Command::Join(_, party), _) => return party.brings = None,
            _ => return,
        };
        let Some(rulebook) = Rulebook::find(self.rulebooks, &setup.game) else { return };
        let seed = self.chance.bytes();
        if let Some((private, excerpt)) =
            PrivateContent::new(brought, rulebook, &setup.settings, seed)
        {
            (self.private, *brought) = (Some(private), excerpt);
        }
    }

    /// `file` is the match's, from the offset that [`Output::ReadRounds`] named.
    pub fn handle_stored_rounds(&mut self, now: Moment, wanted: RoundsWanted, file: Pieces) {
        if let (Some(play), out) = self.play_of(wanted.match_id) {
            play.serve_from_file(now, wanted, file, out);
        }
    }

    pub fn handle_deadline(&mut self, now: Moment) {
        if now < self.next_beat {
            return;
        }
        self.next_beat = now + BEAT;
        self.directory.forget_silent(now);
        let (plays, out) = self.plays(false);
        plays.for_each(|play| play.beat(now, out));
        self.past.plays().for_each(|play| play.look_for_other_branch(now, &mut self.out));
        self.keep_approaching(now);
        self.out.beacon_is_stale = true;
        self.settle(now);
    }

    /// Draws the consequences of whatever has just been handled.
    fn settle(&mut self, now: Moment) {
        let parted = (self.parting)
            .take_if(|parting| parting.play.finish_parting(now, parting.since, &mut self.out));
        if let Some(Parting { play, .. }) = parted {
            self.past.keep(play.id(), Some(play).filter(|play| play.has_finished()));
        }
        if !self.out.beacon_is_stale {
            return;
        }
        if let Activity::Lobby(lobby) = &mut self.activity {
            let mut state = lobby.refresh(now, &self.directory, &mut self.out);
            let private = self.private.as_mut().filter(|_| matches!(state, LobbyState::Waiting));
            if let Some(excerpt) = private.and_then(|it| it.renewal_for(lobby.setup())) {
                lobby.obey(now, LobbyCommand::Bring(excerpt), &mut self.chance);
                state = lobby.refresh(now, &self.directory, &mut self.out);
            }
            match state {
                LobbyState::Waiting => {}
                LobbyState::Exit(exit) => self.give_up(News::LeftLobby(exit)),
                LobbyState::Moving(table, party) => self.approach(now, Goal::Lobby(table, party)),
                LobbyState::Started(charter) => self.begin_match(now, *charter),
            }
        }
        self.out.beacon_is_stale = false;
        self.send_beacon_if_due(now);
    }
}
