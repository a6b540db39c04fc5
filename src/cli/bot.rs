use std::{
    ops::ControlFlow,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use clap::Args;
use serde::Serialize;

use super::{
    CliResult, Failure, GameOptions, Global, find_level, misused, parse_label, parse_seconds, say,
    say_json, seat_numbers, seeker::Seeker, warn,
};
use crate::{
    peer::{self, Autoplay, Pace, Peer, SavedMatch, Update},
    rules::{Input, SeatSet, index::Index},
    table::{
        Adjournment, Command, Ending, Label, MatchCommand, News, Outlook, Party, Player, Setup,
        Status, TableName,
        record::{RoundReport, ValidCharter},
    },
    text::{self, Explain, Language, t},
};

const POLL: Duration = Duration::from_millis(50);
const SURVEY_AFTER: Duration = Duration::from_secs(4);

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Start when this many are seated
    #[arg(long, value_name = "N")]
    players: usize,
    /// random, easy, normal or hard; in Sold also passive
    #[arg(long, value_name = "L", default_value = "normal")]
    level: String,
    /// Join or open only a table of this name
    #[arg(long, value_name = "NAME", value_parser = parse_label::<32>)]
    table: Option<TableName>,
    /// Wait this long before each action
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// Give up after waiting this long for others
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = parse_seconds)]
    wait: Duration,
    /// Do not rejoin an unfinished match
    #[arg(long)]
    fresh: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event<'a> {
    Started { r#match: String, seat: Option<usize> },
    Round { round: u64, state: String, draw: bool },
    Acted { seat: usize, round: u64 },
    Missing { seats: Vec<usize> },
    Dropped { seats: Vec<usize> },
    Returned { seats: Vec<usize> },
    Cheating { seats: Vec<usize> },
    Waiting,
    Adjourned { r#match: String },
    Finished { r#match: String, round: u64, state: String, winners: Vec<usize>, file: &'a str },
}

pub fn run(global: &Global, options: &Options) -> CliResult {
    let (rulebook, bots) = options.game.find()?;
    let level = find_level(bots, &options.level)?;
    let mut settings = options.game.settings(rulebook)?;
    (bots.bound_length)(&mut settings);
    let table_name = options.table.clone().unwrap_or_else(|| Label::built_in(&t!("bot-table")));
    let setup = Setup::new(rulebook, table_name, options.players, &settings).map_err(misused)?;

    let brings = Some(options.game.content(global, rulebook, Language::current())?);

    let data = global.data_dir()?;
    let pace = Pace::Fixed(Duration::from_millis(options.pace.into()));
    let peer =
        Peer::start(&data, &global.net_options(), Autoplay { own_seats: Some(level), pace })?;
    let key = data.identity()?.key();
    let unfinished = SavedMatch::unfinished(&data.matches()).find(|saved| {
        saved.charter.setup.game == setup.game
            && saved.charter.members.iter().any(|member| member.key == key && member.unattended)
    });
    let seeker = match unfinished.filter(|_| !options.fresh) {
        Some(saved) => {
            peer.send(peer::Command::Rejoin(saved.id));
            None
        }
        None => {
            let name = global.name.clone().unwrap_or_else(|| Label::built_in(&t!("bot-name")));
            let party = Party { players: vec![Player::new(name, None)], unattended: true, brings };
            Some(Seeker::new(setup, options.table.clone(), party))
        }
    };
    let mut session = BotMatch::sit_down(&peer, seeker, options)?;
    session.play()
}

struct BotMatch<'a> {
    peer: &'a Peer,
    options: &'a Options,
    charter: Arc<ValidCharter>,
    own_seats: SeatSet,
    status: Status,
    is_dropped: bool,
    is_stalled: bool,
}

impl<'a> BotMatch<'a> {
    /// Waits for the match to start.
    fn sit_down(
        peer: &'a Peer,
        mut seeker: Option<Seeker>,
        options: &'a Options,
    ) -> Result<Self, Failure> {
        let (start, mut survey_at, mut advice) = (Instant::now(), Some(SURVEY_AFTER), None);
        while start.elapsed() <= options.wait || seeker.is_none() {
            if survey_at.take_if(|at| *at <= start.elapsed()).is_some() {
                peer.send(peer::Command::Survey);
            }
            match (peer.next_update(POLL), &mut seeker) {
                (Some(Update::News(News::Started { charter, own_seats, .. })), _) => {
                    let status = Status::default();
                    return Ok(Self {
                        peer,
                        options,
                        charter,
                        own_seats,
                        status,
                        is_dropped: false,
                        is_stalled: false,
                    });
                }
                (Some(Update::Surveyed(survey)), _) => advice = text::advice::first_advice(&survey),
                (Some(Update::Failed(error) | Update::Crashed(error)), _) => {
                    return Err(error.into());
                }
                (Some(Update::DiskStalled(Some(error))), _) => return Err(error.into()),
                (Some(Update::Tables(tables)), Some(seeker)) => seeker.tables = tables,
                (Some(Update::Lobby(lobby)), Some(seeker)) => seeker.see_lobby(lobby, peer),
                (Some(Update::News(News::LeftLobby(exit))), Some(seeker)) => seeker.see_exit(exit),
                _ => {}
            }
            seeker.iter_mut().for_each(|seeker| seeker.look_around(peer));
        }
        advice.into_iter().for_each(|advice| warn(&advice));
        Err(Failure::Failed(t!("bot-nobody-came", seconds = options.wait.as_secs_f64())))
    }

    fn play(&mut self) -> CliResult {
        let started = Event::Started {
            r#match: self.charter.id.to_string(),
            seat: self.own_seats.first().map(Index::index),
        };
        self.report(&started, t!("bot-started", names = self.names(self.charter.all_seats())))?;
        let mut last_going = Instant::now();
        while last_going.elapsed() <= self.options.wait {
            if let Some(update) = self.peer.next_update(POLL)
                && let ControlFlow::Break(result) = self.follow(update)?
            {
                self.peer.tell_table(Command::Leave);
                return result;
            }
            let is_adjourned = matches!(self.status.adjournment, Some(Adjournment::Awaiting(_)));
            if self.status.absence.is_none() && !is_adjourned && !self.is_stalled {
                last_going = Instant::now();
            }
        }
        Err(Failure::Failed(t!("bot-gave-up", seconds = self.options.wait.as_secs_f64())))
    }

    fn follow(&mut self, update: Update) -> Result<ControlFlow<CliResult>, Failure> {
        match update {
            Update::News(News::Round(round)) => self.see_round(&round)?,
            Update::BotActed(seat, round) if self.options.json => {
                say_json(&Event::Acted { seat: seat.index(), round: round.0 })?
            }
            Update::Status(status) => self.see_status(status)?,
            Update::Ended { ending, file } => {
                return Ok(ControlFlow::Break(self.see_ending(&ending, &file)));
            }
            Update::Failed(error) => warn(&error.explain()),
            Update::Crashed(error) => return Err(error.into()),
            Update::DiskStalled(error) => {
                self.is_stalled = error.is_some();
                error
                    .into_iter()
                    .for_each(|error| warn(&t!("disk-stalled", cause = error.explain())));
            }
            _ => {}
        }
        let is_out_for_good = self.is_dropped && !self.charter.table_settings.stand_ins;
        Ok(if is_out_for_good {
            ControlFlow::Break(Err(dropped()))
        } else {
            ControlFlow::Continue(())
        })
    }

    fn see_round(&mut self, round: &RoundReport) -> CliResult {
        if self.options.json {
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
        if !back.is_empty() {
            self.is_dropped &= (back & self.own_seats).is_empty();
            self.report(
                &Event::Returned { seats: seat_numbers(back) },
                t!("news-returned", names = self.names(back)),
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
        // A bot stands in nobody's way.
        if let Some(Adjournment::Proposed { we_agreed: false, .. }) = status.adjournment {
            self.peer.tell_table(Command::Match(MatchCommand::Adjourn(true)));
        }
        if let Some(Outlook::MayBranch { we_chose: false, others_chose: true, .. }) =
            status.absence.map(|h| h.outlook)
        {
            self.peer.tell_table(Command::Match(MatchCommand::GoOn));
        }
        Ok(())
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
        text::list(seats.iter().map(|seat| &self.charter.player(seat).name))
    }

    fn report(&self, event: &Event, text: String) -> CliResult {
        if self.options.json { say_json(event) } else { say(&text) }
    }
}

fn dropped() -> Failure {
    Failure::Failed(t!("bot-dropped"))
}
