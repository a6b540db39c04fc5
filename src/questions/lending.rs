//! Choices for flash cards whose answer is too long for bluffing. They are the answers of the cards around them,
//! which are the likeliest to be about the same topic.

use crate::rules::bluff::Question;

const CHOICES_LENT: usize = 3;
const FURTHEST_LENDER: usize = 40;
/// Two texts that share more of their letter pairs may say the same, and then two choices would be right.
const MOST_ALIKE: f64 = 0.6;

/// The wrong answers for the card at that place, if enough others are about as long.
pub fn choices_for(place: usize, all: &[Question]) -> Option<Vec<String>> {
    let card = &all[place];
    let length = card.answer.chars().count();
    let around =
        (1..=FURTHEST_LENDER).flat_map(|step| [place.checked_sub(step), Some(place + step)]);
    let is_alike = |one: &str, other: &str| strsim::sorensen_dice(one, other) > MOST_ALIKE;
    let mut lent = Vec::<String>::new();
    for other in around.filter_map(|place| all.get(place?)) {
        let own = other.answer.chars().count();
        if own.max(length) <= 2 * own.min(length)
            && !lent.contains(&other.answer)
            && !is_alike(&other.answer, &card.answer)
        {
            lent.push(other.answer.clone());
        }
        if lent.len() == CHOICES_LENT {
            return Some(lent);
        }
    }
    None
}
