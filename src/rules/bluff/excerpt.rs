//! What of a private set leaves its owner's computer: one match's questions, and their fillers.

use std::collections::BTreeSet;

use super::{Options, Question, QuestionSet, Spelling, dealing::LEAST_CARDS, filler};
use crate::rules::Chance;

/// For a question with too few wrong answers of its own. Bots and borrowers lie from these too.
const FILLERS_FOR_EACH: usize = 7;

/// With the same chance, a longer match has the questions of a shorter one, so that trying one length
/// after another gives no more away than the longest.
pub fn of(mut set: QuestionSet, options: &Options, chance: &mut Chance) -> QuestionSet {
    if !options.in_order {
        chance.shuffle(&mut set.questions);
    }
    let mut left_out = set.questions.split_off(options.rounds);
    chance.shuffle(&mut left_out);
    let others = || filler::answers_of(&left_out).take(filler::MOST_CONSIDERED);
    let lacks_lies =
        |asked: &&Question| !options.plays_choices(asked) && asked.wrong.len() + 1 < LEAST_CARDS;
    let fillers = set.questions.iter().filter(lacks_lies).flat_map(|asked| {
        let spelling = Spelling::Third(None);
        filler::like_the_truth(asked, others(), spelling).take(FILLERS_FOR_EACH).map(|it| it.0)
    });
    set.fillers = BTreeSet::from_iter(fillers).into_iter().cloned().collect();
    set
}
