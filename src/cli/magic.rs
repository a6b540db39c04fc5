use clap::Args;

use super::{CliResult, Failure, Global};
use crate::{
    console,
    rules::{Chance, magic::Road},
};

#[derive(Debug, Args)]
pub struct Options {
    /// Allow twice the time in training
    #[arg(long)]
    relaxed: bool,
    /// A new game takes the hard road: little training, guardians, and growing monsters
    #[arg(long)]
    hard: bool,
    /// The same seed and the same input give the same game [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(global: &Global, options: &Options) -> CliResult {
    let seed = options
        .seed
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| Failure::Failed(error.to_string()))?;
    let road = if options.hard { Road::Hard } else { Road::Gentle };
    console::run(global.home()?, Chance::numbered(seed, 0), road, options.relaxed);
    Ok(())
}
