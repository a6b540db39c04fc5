//! Sold in the reader's language.

pub mod calls;
pub mod deeds;
pub mod rents;
pub mod story;
pub mod words;

use super::refusals::HasWords;
use crate::{
    rules::sold::{Refusal, Sold},
    text::Reader,
};

impl HasWords for Sold {
    fn explain_refusal(&self, refusal: Refusal, reader: Reader) -> String {
        words::refusal(refusal, self.board(), reader)
    }
}
