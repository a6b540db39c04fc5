//! A windowless bot in its match: what it prints, and what it goes along with.

use std::{
    ops::ControlFlow,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{POLL, Seated, seeker::is_named, warn_of};
use crate::{
    cli::{CliResult, Failure, say, say_json, seat_numbers},
    peer::{Peer, Update},
    rules::{Input, SeatSet, index::Index},
    table::{
        Adjournment, Command, Ending, MatchCommand, Name, News, Outlook, Status,
        record::{FinishWord, Newcomer, RoundReport, ValidCharter},
    },
    text::{self, t},
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event<'a> {
    Started { r#match: String, seat: Option<usize> },
    Round { round: u64, state: String, draw: bool },
    Acted { seat: usize, round: u64 },
    Missing { seats: Vec<usize> },
    Dropped { seats: Vec<usize> },
    Redraw { round: u64, seats: Vec<usize> },
    Returned { seats: Vec<usize> },
    Newcomer { seat: usize, name: &'a str },
    Watchers { names: Vec<String> },
    Split { r#match: String, seats: Vec<usize> },
    Cheating { seats: Vec<usize> },
    Waiting,
    Adjourned { r#match: String },
    Finished { r#match: String, round: u64, state: String, winners: Vec<usize>, file: &'a str },
}

/// As the flags of these names say.
pub struct PlayFlags<'a> {
    pub json: bool,
    pub wait: Duration,
    pub admit: &'a [Name],
    pub take_over: bool,
}

pub struct BotMatch<'a> {
    peer: &'a Peer,
    flags: PlayFlags<'a>,
    charter: Arc<ValidCharter>,
    own_seats: SeatSet,
    status: Status,
    is_dropped: bool,
    is_stalled: bool,
}

impl<'a> BotMatch<'a> {
    pub fn new(peer: &'a Peer, flags: PlayFlags<'a>, seat: Seated) -> Self {
        let Seated { charter, own_seats } = seat;
        Self {
            peer,
            flags,
            charter,
            own_seats,
            status: Status::default(),
            is_dropped: false,
            is_stalled: false,
        }
    }

    pub fn play(self) -> CliResult {
        self.play_with(|| ())
    }

    /// Calls `meanwhile` several times a second.
    pub fn play_with(mut self, meanwhile: impl Fn()) -> CliResult {
        let started = Event::Started {
            r#match: self.charter.id.to_string(),
            seat: self.own_seats.first().map(Index::index),
        };
        self.report(&started, t!("bot-started", names = self.names(self.charter.all_seats())))?;
        let mut last_unhindered = Instant::now();
        while last_unhindered.elapsed() <= self.flags.wait {
            meanwhile();
            if let Some(update) = self.peer.next_update(POLL)
                && let ControlFlow::Break(result) = self.follow(update)?
            {
                self.peer.tell_table(Command::Leave);
                return result;
            }
            let is_adjourned = matches!(self.status.adjournment, Some(Adjournment::Awaiting(_)));
            if self.status.absence.is_none()
                && self.status.recovery.is_none()
                && !is_adjourned
                && !self.is_stalled
            {
                last_unhindered = Instant::now();
            }
        }
        Err(Failure::Failed(t!("bot-gave-up", seconds = self.flags.wait.as_secs_f64())))
    }

    fn follow(&mut self, update: Update) -> Result<ControlFlow<CliResult>, Failure> {
        match update {
            Update::News(News::Round(round)) => self.see_round(&round)?,
            Update::News(News::Seating { charter, own_seats }) => {
                (self.charter, self.own_seats) = (charter, own_seats)
            }
            Update::News(News::Split { charter, seats }) => self.report(
                &Event::Split { r#match: charter.id.to_string(), seats: seat_numbers(seats) },
                text::split(&charter, seats),
            )?,
            Update::BotActed(seat, round) if self.flags.json => {
                say_json(&Event::Acted { seat: seat.index(), round: round.0 })?
            }
            Update::Status(status) => self.see_status(*status)?,
            Update::Ended { ending, file } => {
                return Ok(ControlFlow::Break(self.see_ending(&ending, &file)));
            }
            Update::Crashed(error) => return Err(error.into()),
            Update::DiskStalled(ref error) => {
                self.is_stalled = error.is_some();
                warn_of(&update);
            }
            update => warn_of(&update),
        }
        let is_out_for_good = self.is_dropped && !self.charter.table_settings.stand_ins;
        Ok(if is_out_for_good {
            ControlFlow::Break(Err(dropped()))
        } else {
            ControlFlow::Continue(())
        })
    }

    fn see_round(&mut self, round: &RoundReport) -> CliResult {
        if self.flags.json {
            let draw = round.inputs.iter().any(|input| matches!(input, Input::Draw(_)));
            say_json(&Event::Round {
                round: round.number.0,
                state: round.state.to_string(),
                draw,
            })?;
        }
        let (gone, back) =
            (self.charter.people_of(round.dropped), self.charter.people_of(round.returned));
        if !gone.is_empty() {
            self.is_dropped |= !(gone & self.own_seats).is_empty();
            self.report(
                &Event::Dropped { seats: seat_numbers(gone) },
                t!("news-dropped", names = self.names(gone)),
            )?;
        }
        let withheld = self.charter.people_of(round.withheld);
        if !withheld.is_empty() {
            self.report(
                &Event::Redraw { round: round.number.0, seats: seat_numbers(withheld) },
                t!("news-redraw", names = self.names(withheld)),
            )?;
        }
        if !back.is_empty() {
            self.is_dropped &= (back & self.own_seats).is_empty();
            self.report(
                &Event::Returned { seats: seat_numbers(back) },
                t!("news-returned", names = self.names(back)),
            )?;
        }
        if let Some(Newcomer { seat, name, .. }) = &round.newcomer {
            self.report(
                &Event::Newcomer { seat: seat.index(), name: name.as_str() },
                t!("news-newcomer", names = name.to_string()),
            )?;
        }
        Ok(())
    }

    fn see_status(&mut self, status: Status) -> CliResult {
        let missing = |status: &Status| status.absence.map(|absence| absence.missing);
        let lacks_majority = |status: &Status| {
            let outlook = status.absence.map(|absence| absence.outlook);
            matches!(outlook, Some(Outlook::NoMajorityUntil(_) | Outlook::MayBranch { .. }))
        };
        let before = std::mem::replace(&mut self.status, status.clone());
        if let Some(seats) = missing(&status).filter(|&seats| Some(seats) != missing(&before)) {
            self.report(
                &Event::Missing { seats: seat_numbers(seats) },
                t!("hold-up-title", names = self.names(seats)),
            )?;
        }
        if lacks_majority(&status) && !lacks_majority(&before) {
            self.report(&Event::Waiting, t!("bot-no-majority"))?;
        }
        let cheats = status.cheats - before.cheats;
        if !cheats.is_empty() {
            self.report(
                &Event::Cheating { seats: seat_numbers(cheats) },
                t!("news-cheating", names = self.names(cheats)),
            )?;
        }
        if status.watchers != before.watchers {
            let names: Vec<_> =
                status.watchers.iter().map(|name| text::name_or_someone(name.as_ref())).collect();
            if self.flags.json || !names.is_empty() {
                let sentence = t!("watchers", names = text::list(&names));
                self.report(&Event::Watchers { names }, sentence)?;
            }
        }
        self.answer(status);
        Ok(())
    }

    fn answer(&self, status: Status) {
        for visitor in status
            .visitors
            .iter()
            .chain(&status.passers_by)
            .filter(|visitor| is_named(visitor, self.flags.admit))
        {
            self.peer.tell_table(Command::Match(MatchCommand::LetIn(visitor.key, true)));
        }
        let has_asked = status.seat_requests.iter().any(|request| request.is_ours);
        if self.flags.take_over && !has_asked && !status.seats_to_ask_for.is_empty() {
            self.peer.tell_table(Command::AskForSeat(status.seats_to_ask_for.first()));
        }
        // A bot stands in nobody's way.
        for request in status.seat_requests.into_iter().filter(|request| request.awaits_us) {
            self.peer.tell_table(Command::Match(MatchCommand::Invite(request.newcomer, true)));
        }
        if let Some(Adjournment::Proposed { we_agreed: false, .. }) = status.adjournment {
            self.peer.tell_table(Command::Match(MatchCommand::Adjourn(true)));
        }
        if let Some(proposal) = status.finish_proposal.filter(|proposal| !proposal.we_agreed) {
            self.peer.tell_table(Command::Match(MatchCommand::Finish(FinishWord::Agree(
                proposal.rounds,
            ))));
        }
        if let Some(Outlook::MayBranch { we_chose: false, others_chose: true, .. }) =
            status.absence.map(|absence| absence.outlook)
        {
            self.peer.tell_table(Command::Match(MatchCommand::GoOn));
        }
        // It cannot judge a withheld reveal, so it is never the first to consent.
        for request in status.return_requests {
            if request.another_agreed && request.we_have_a_say && request.we_agreed.is_none() {
                self.peer.tell_table(Command::Match(MatchCommand::LetBackIn(request.member, true)));
            }
        }
    }

    fn see_ending(&self, ending: &Ending, file: &Path) -> CliResult {
        let (id, file) = (self.charter.id.to_string(), file.to_string_lossy());
        match *ending {
            Ending::Finished { .. } if self.is_dropped => Err(dropped()),
            Ending::Finished { round, state, winners } => {
                let text = format!("{}\n{file}", t!("cli-won-by", names = self.names(winners)));
                let (round, state, winners) = (round.0, state.to_string(), seat_numbers(winners));
                self.report(
                    &Event::Finished { r#match: id, round, state, winners, file: &file },
                    text,
                )
            }
            Ending::Adjourned => {
                self.report(&Event::Adjourned { r#match: id }, t!("bot-adjourned"))
            }
            Ending::Desynced { round, .. } => Err(Failure::Failed(t!(
                "desync-text",
                round = round.to_string(),
                file = file.to_string()
            ))),
        }
    }

    fn names(&self, seats: SeatSet) -> String {
        text::names_at(&self.charter, seats)
    }

    fn report(&self, event: &Event, text: String) -> CliResult {
        if self.flags.json { say_json(event) } else { say(&text) }
    }
}

fn dropped() -> Failure {
    Failure::Failed(t!("bot-dropped"))
}
