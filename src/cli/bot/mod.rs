//! A peer with no window, which plays one match.

mod playing;
pub mod seeker;
mod waiting;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use clap::Args;

pub(super) use self::playing::{BotMatch, PlayFlags};
use self::{seeker::Seeker, waiting::Remarks};
use super::{
    CliResult, Failure, GameOptions, Global, find_bot, misused, parse_label, parse_seconds, warn,
};
use crate::{
    bots::{
        outside::{AtTable, OutsideBot},
        simulation::Entrant,
    },
    identity::PeerKey,
    peer::{self, Autoplay, Pace, Peer, SavedMatch, Update},
    rules::{GameId, Level, SeatSet},
    store::MatchFolder,
    table::{
        ActRefusal, Command, Label, Name, News, Party, Player, Setup, TableName,
        record::{Charter, ValidCharter},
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
    /// random, easy, normal, hard or run:COMMAND; in Sold also passive
    #[arg(long, value_name = "L", default_value = "normal")]
    level: String,
    /// Join or open only a table of this name
    #[arg(long, value_name = "NAME", value_parser = parse_label::<32>)]
    table: Option<TableName>,
    /// At a private table, let in whoever knocks with this name; can be repeated
    #[arg(long, value_name = "NAME", value_parser = parse_label::<16>)]
    admit: Vec<Name>,
    /// Watch a running match instead, and ask for a seat that a bot plays there
    #[arg(long)]
    take_over: bool,
    /// Wait this long before each action
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// Give up after waiting this long for others
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = parse_seconds)]
    wait: Duration,
    /// Do not rejoin an unfinished match
    #[arg(long)]
    fresh: bool,
    /// Give the others all of your question set, and not only this match's questions
    #[arg(long)]
    share: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(global: &Global, options: &Options) -> CliResult {
    let (rulebook, bots) = options.game.find()?;
    let entrant = find_bot(bots, &options.level)?;
    let mut settings = options.game.settings(rulebook)?;
    (bots.bound_length)(&mut settings);
    let table_name = options.table.clone().unwrap_or_else(|| Label::built_in(&t!("bot-table")));
    let setup = Setup::new(rulebook, table_name, options.players, &settings).map_err(misused)?;

    let content = options.game.content(global, rulebook, Language::current())?;
    let brings = Some(if options.share { content.shared(rulebook) } else { content });

    // Before anyone waits for it at a table.
    let (level, outside) = match entrant {
        Entrant::BuiltIn(level) => (level, None),
        Entrant::Outside(command, complain) => {
            (Level::Normal, Some(OutsideBot::start(&command, complain)?))
        }
    };
    let data = global.data_dir()?;
    let _crashes = data.watch_command();
    let pace = Pace::Fixed(Duration::from_millis(options.pace.into()));
    let peer =
        Peer::start(&data, &global.net_options(), Autoplay { own_seats: Some(level), pace })?;
    if let Some(bot) = outside {
        peer.send(peer::Command::LetPlay(AtTable::start(bot, bots.play_outside)));
    }
    let key = data.identity()?.key();
    let unfinished =
        if options.fresh { Vec::new() } else { own_unfinished(&data.matches(), &setup.game, key) };
    let name = global.name.clone().unwrap_or_else(|| Label::built_in(&t!("bot-name")));
    peer.tell_table(Command::Introduce(name.clone()));
    let party = Party { players: vec![Player::new(name, None)], unattended: true, brings };
    let seeker = match unfinished.iter().find(|saved| saved.has_begun) {
        Some(saved) => {
            peer.send(peer::Command::Attend(saved.id));
            None
        }
        None => {
            let mut seeker = Seeker::new(peer.now(), setup, options.table.clone(), party);
            seeker.own_matches = unfinished.iter().map(|saved| saved.id).collect();
            (seeker.admits, seeker.comes_late) = (options.admit.clone(), options.take_over);
            Some(seeker)
        }
    };
    let seat = sit_down(&peer, key, seeker, options.wait)?;
    let Options { json, wait, take_over, .. } = *options;
    BotMatch::new(&peer, PlayFlags { json, wait, take_over, admit: &options.admit }, seat).play()
}

/// Those of that game in which this folder's bot has a seat, and those whose files do not say.
fn own_unfinished(folder: &MatchFolder, game: &GameId, key: PeerKey) -> Vec<SavedMatch> {
    let may_be_own = |saved: &SavedMatch| match &saved.charter {
        Ok(charter) => charter.setup.game == *game && is_bots_seat(charter, key),
        Err(fault) => {
            warn(&t!(
                "match-unreadable",
                cause = fault.explain(),
                file = saved.path.display().to_string()
            ));
            true
        }
    };
    SavedMatch::unfinished(folder).filter(may_be_own).collect()
}

/// A bot never plays a match that a person has begun on the same data folder.
fn is_bots_seat(charter: &Charter, key: PeerKey) -> bool {
    charter.members.iter().any(|member| member.key == key && member.unattended)
}

pub struct Seated {
    pub charter: Arc<ValidCharter>,
    pub own_seats: SeatSet,
}

/// Waits for the match to start. With no seeker, the peer has been asked for one already.
fn sit_down(
    peer: &Peer,
    key: PeerKey,
    mut seeker: Option<Seeker>,
    wait: Duration,
) -> Result<Seated, Failure> {
    let (start, mut survey_at, mut advice) = (Instant::now(), Some(SURVEY_AFTER), None);
    let (mut is_stalled, mut remarks) = (false, Remarks::default());
    // Reading a long file does not count as waiting.
    while start.elapsed() <= wait || (seeker.is_none() && !is_stalled) {
        if survey_at.take_if(|at| *at <= start.elapsed()).is_some() {
            peer.send(peer::Command::Survey);
        }
        match (peer.next_update(POLL), &mut seeker) {
            (Some(Update::News(News::Started { charter, .. })), Some(seeker))
                if !is_bots_seat(&charter, key) && !seeker.comes_late =>
            {
                peer.tell_table(Command::Suspend);
                seeker.pass_over(charter.id);
            }
            (Some(Update::News(News::Started { charter, own_seats, .. })), _) => {
                return Ok(Seated { charter, own_seats });
            }
            (Some(Update::News(News::MatchNotFound(_))), None) => {
                return Err(Failure::Failed(t!("match-not-found")));
            }
            (Some(Update::Failed(error) | Update::Crashed(error)), _) => return Err(error.into()),
            (Some(Update::Surveyed(survey)), _) => advice = text::advice::first_advice(&survey),
            (Some(update), seeker) => {
                warn_of(&update);
                remarks.see(&update, seeker.as_ref().map_or(&[], |seeker| &seeker.admits));
                if let Update::DiskStalled(error) = &update {
                    is_stalled = error.is_some();
                }
                if let Some(answer) = seeker.as_mut().and_then(|seeker| seeker.see(&update)) {
                    peer.send(answer);
                }
            }
            (None, _) => {}
        }
        if let Some(command) = seeker.as_mut().and_then(|seeker| seeker.look_around(peer.now())) {
            peer.send(command);
        }
    }
    if let Some(advice) = advice {
        warn(&advice);
    }
    Err(Failure::Failed(t!("bot-nobody-came", seconds = wait.as_secs_f64())))
}

/// Warns if the update is a mishap that a bot lives through.
pub fn warn_of(update: &Update) {
    match update {
        Update::Failed(error) => warn(&error.explain()),
        Update::DiskStalled(Some(error)) => {
            warn(&format!("{} {}", text::why_paused(error), error.explain()))
        }
        Update::News(News::Refused { why: ActRefusal::NotAllowed, .. }) => {
            warn(&t!("act-not-allowed"))
        }
        Update::News(News::Split { charter, seats }) => warn(&text::split(charter, *seats)),
        Update::Damaged(file) => warn(&format!("{} {}", t!("match-damaged"), file.display())),
        _ => {}
    }
}
