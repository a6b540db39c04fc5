//! A class with no window.

use std::{
    fs,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use clap::{Args, builder::RangedU64ValueParser};

use super::{
    CliResult, Failure, GameOptions, Global,
    bot::{self, BotMatch, PlayFlags},
    game_options::parse_setting,
    misused, parse_seconds, say, say_json, warn, write_out,
};
use crate::{
    os::{EndSignals, StayAwake},
    peer::{self, Autoplay, NetOptions, Peer, SavedMatch, Update},
    phones::{ClassRules, Host, JoinLink, MAX_PHONES, Order, Purpose},
    rules::{Game, Seat, SeatSet, bluff::Bluff, index::Index},
    store::DataDir,
    table::{Label, MatchId, News, Party, Setup, record::ValidCharter},
    text::{Explain, Language, system::csv_separator, t},
};

const POLL: Duration = Duration::from_millis(20);
/// So that the result reaches every phone.
const SERVED_AFTER_THE_END: Duration = Duration::from_secs(2);

#[derive(Debug, Args)]
pub struct Options {
    /// Start when this many phones have joined
    #[arg(long, value_name = "N", value_parser = within(2..=MAX_PHONES))]
    players: usize,
    /// [default: none up to 8 players, and then teams of about 5]
    #[arg(long, value_name = "T", value_parser = within(2..=Seat::COUNT))]
    teams: Option<usize>,
    /// One of Bluff's settings, such as set="Week 3" or rounds=10
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<(String, String)>,
    /// How long the truth is shown, and then the points
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    linger: Duration,
    /// Write the report to this new CSV file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Put each student's results into the report; phones say so before they join
    #[arg(long, requires = "report")]
    by_student: bool,
    /// Give up after waiting this long for the phones
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = parse_seconds)]
    wait: Duration,
    /// Give up an unfinished class, with its names and its report, and start a new one
    #[arg(long)]
    fresh: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}

pub fn run(global: &Global, options: &Options) -> CliResult {
    let game = GameOptions::of(Bluff::ID, options.settings.clone());
    let (rulebook, _) = game.find()?;
    let (name, settings) = (Label::built_in(&t!("class-title")), game.settings(rulebook)?);
    let mut setup = Setup::new(rulebook, name, Seat::COUNT, &settings).map_err(misused)?;
    let content = game.content(global, rulebook, Language::current())?;
    setup.content = content.id();
    let party = Party { players: Vec::new(), unattended: true, brings: Some(content) };
    options.report.as_deref().map(check_report_file).transpose()?;

    let data = global.data_dir()?;
    let _crashes = data.watch_command();
    let _awake = StayAwake::begin(t!("awake-reason"));
    let peer = Peer::start(&data, &NetOptions::OFFLINE, Autoplay::ATTENDED)?;
    let rules = ClassRules {
        teams: options.teams,
        reports_by_student: options.by_student,
        starts_with: Some(options.players),
        ..ClassRules::default()
    };
    let resumed = class_to_resume(&data, options, &setup)?;
    let ctrl_c = EndSignals::catch_ctrl_c().map_err(|error| Failure::Failed(error.to_string()))?;
    let purpose = resumed.map_or(Purpose::Class(rules), Purpose::Resume);
    let host = Host::open(&data, peer.remote(), global.serving(), purpose)?;
    host.go_on_unattended(options.linger);
    announce(&host.links(), options)?;
    match resumed {
        Some(id) => peer.send(peer::Command::Attend(id)),
        None => host.plan_class(setup, party),
    }

    let charter = gather(&peer, &host, options, &ctrl_c)?;
    let kept_copy = data.reports().path(charter.id);
    let manner = PlayFlags { json: options.json, wait: options.wait, admit: &[], take_over: false };
    let class = BotMatch::new(&peer, manner, bot::Seated { charter, own_seats: SeatSet::EMPTY });
    class.play_with(|| {
        if ctrl_c.has_come() {
            host.order(Order::End);
        }
    })?;
    host.take_error().inspect(|error| warn(&error.explain()));
    if let Some((file, text)) = options.report.as_deref().zip(host.report(csv_separator())) {
        let tell_of_copy = || t!("present-report-kept", file = kept_copy.display().to_string());
        write_out(Some(file), &text).inspect_err(|_| warn(&tell_of_copy()))?;
    }
    host.give_up();
    thread::sleep(SERVED_AFTER_THE_END);
    Ok(())
}

/// Before the class, since afterwards its answers would be lost.
fn check_report_file(file: &Path) -> CliResult {
    if file.exists() {
        return Err(Failure::Usage(t!("present-report-exists", file = file.display().to_string())));
    }
    write_out(Some(file), "")?;
    _ = fs::remove_file(file);
    Ok(())
}

/// Never one that was begun in the window. With `--fresh`, all of ours are given up.
fn class_to_resume(
    data: &DataDir,
    options: &Options,
    wanted: &Setup,
) -> Result<Option<MatchId>, Failure> {
    let mut ours = SavedMatch::unfinished(&data.matches()).filter_map(|saved| {
        let charter = saved.charter.ok()?;
        let rules = Host::class_of(data, saved.id).ok()???;
        charter.members.iter().all(|it| it.unattended).then_some((saved.id, charter.setup, rules))
    });
    if options.fresh {
        _ = data.phones().file(None::<MatchId>).delete();
        for (id, ..) in ours {
            data.matches().archive(id)?;
            data.forget_phones_of(id);
        }
        return Ok(None);
    }
    let Some((id, setup, rules)) = ours.next() else { return Ok(None) };
    match flags_that_differ(options, wanted, &setup, rules).join(", ") {
        flags if flags.is_empty() => Ok(Some(id)),
        flags => Err(Failure::Usage(t!("present-other-flags", flags = flags))),
    }
}

/// Those that the unfinished class could not follow.
fn flags_that_differ(
    options: &Options,
    wanted: &Setup,
    begun: &Setup,
    rules: ClassRules,
) -> Vec<String> {
    let of_class = [
        ("--players", rules.starts_with.is_some_and(|count| count != options.players)),
        ("--teams", options.teams.is_some() && options.teams != rules.teams),
        (
            "--by-student",
            options.report.is_some() && options.by_student != rules.reports_by_student,
        ),
    ];
    let settings = options.settings.iter().filter(|(key, _)| {
        match Bluff::SETTINGS.iter().find(|setting| setting.key == key) {
            Some(setting) => wanted.settings.get(setting).ok() != begun.settings.get(setting).ok(),
            // The one key that is no setting chooses the questions.
            None => wanted.content.title != begun.content.title,
        }
    });
    let of_class =
        of_class.into_iter().filter(|&(_, differs)| differs).map(|(flag, _)| flag.into());
    of_class.chain(settings.map(|(key, _)| format!("--set {key}"))).collect()
}

fn announce(links: &[JoinLink], options: &Options) -> CliResult {
    let first = links.first().ok_or_else(|| Failure::Failed(t!("phones-no-network")))?;
    if options.json {
        return say_json(&serde_json::json!({ "event": "phones", "url": first.to_string() }));
    }
    say(&first.squares_as_text())?;
    links.iter().try_for_each(|link| say(&link.to_string()))?;
    say(&t!("present-waiting", count = options.players))
}

fn gather(
    peer: &Peer,
    host: &Host,
    options: &Options,
    ctrl_c: &EndSignals,
) -> Result<Arc<ValidCharter>, Failure> {
    let start = Instant::now();
    while start.elapsed() <= options.wait {
        if !host.overview().has_begun {
            if ctrl_c.has_come() {
                return Err(Failure::Failed(t!("present-broken-off")));
            }
            if host.phones() >= options.players {
                host.order(Order::Start);
            }
        }
        host.take_error().inspect(|error| warn(&error.explain()));
        match peer.next_update(POLL) {
            Some(Update::News(News::Started { charter, .. })) => return Ok(charter),
            Some(Update::Failed(error) | Update::Crashed(error)) => return Err(error.into()),
            Some(update) => bot::warn_of(&update),
            None => {}
        }
    }
    Err(Failure::Failed(t!("bot-nobody-came", seconds = options.wait.as_secs_f64())))
}
