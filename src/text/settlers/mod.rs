//! Duck Isle in the reader's language.

pub mod calls;
pub mod story;
mod talks;
pub mod words;

use super::refusals::HasWords;
use crate::{
    rules::settlers::{Refusal, Settlers},
    text::Reader,
};

impl HasWords for Settlers {
    fn explain_refusal(&self, refusal: Refusal, _: Reader) -> String {
        words::refusal(refusal)
    }
}
