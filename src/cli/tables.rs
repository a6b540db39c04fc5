use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{CliResult, Global, parse_seconds, say, say_json};
use crate::{
    peer::{Autoplay, Peer, Update},
    table::{Compatibility, Listing},
    text::{self, t},
};

#[derive(Debug, Args)]
pub struct Options {
    /// How long to listen
    #[arg(long, value_name = "N", default_value = "2", value_parser = parse_seconds)]
    seconds: Duration,
    /// Stop as soon as a table is heard
    #[arg(long)]
    first: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    tables: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    table: String,
    name: &'a str,
    game: &'a str,
    players: Vec<&'a str>,
    seats: u8,
    free: usize,
    running: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    private: bool,
    version: &'static str,
}

pub fn run(global: &Global, options: &Options) -> CliResult {
    let start = Instant::now();
    let data = global.data_dir()?;
    let peer = Peer::start(&data, &global.net_options(), Autoplay::ATTENDED)?;
    let mut tables = Vec::new();
    while let Some(left) = options.seconds.checked_sub(start.elapsed()).filter(|_| !global.offline)
    {
        match peer.next_update(left) {
            Some(Update::Tables(heard)) => tables = heard,
            Some(Update::Failed(error) | Update::Crashed(error)) => return Err(error.into()),
            _ => {}
        }
        if options.first && !tables.is_empty() {
            break;
        }
    }
    if options.json {
        say_json(&Report { tables: tables.iter().map(row).collect() })
    } else if tables.is_empty() {
        say(&t!("tables-none"))
    } else {
        tables.iter().try_for_each(|listing| say(&line(listing)))
    }
}

fn row(listing: &Listing) -> Row<'_> {
    let beacon = &listing.beacon;
    Row {
        table: beacon.table.0.to_string(),
        name: beacon.name.as_str(),
        game: beacon.game.as_str(),
        players: beacon.players.iter().map(|name| name.as_str()).collect(),
        seats: beacon.seats,
        free: listing.free_seats(),
        running: beacon.running.is_some(),
        private: listing.is_private,
        version: match listing.version {
            Compatibility::Same => "same",
            Compatibility::TheyMustUpdate => "older",
            Compatibility::WeMustUpdate => "newer",
        },
    }
}

fn line(listing: &Listing) -> String {
    let beacon = &listing.beacon;
    let game = text::game_title(beacon.game.as_str());
    format!(
        "{} · {game} · {} · {}",
        beacon.name,
        text::table_state(listing),
        text::list(&beacon.players)
    )
}
