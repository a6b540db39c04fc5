use std::path::Path;

use super::{Failure, Global, Outcome};

pub fn run(global: &Global, replay: Option<&Path>) -> Outcome {
    Err(Failure::OutputClosed)
}
