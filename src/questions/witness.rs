//! A key of 1 or 2 may count from 0 or from 1. The explanations show which, since they speak of the right choice.

use super::{Key, keys::Keyed};

const LEAST_VOTES: usize = 5;
/// Explanations mention wrong choices too, but far less often.
const VOTES_FOR_EACH_AGAINST: usize = 5;
/// Of a choice's pieces, this share more must stand in the explanation than of its rival's.
const CLEAR_LEAD: f32 = 0.3;
/// Letters, so that it works for Chinese and for inflected words too.
const PIECE_LENGTH: usize = 4;
const MOST_PIECES: usize = 100;

/// The share of the choice's pieces that the explanation has. It must be in lower case.
fn echo(choice: &str, explanation: &str) -> f32 {
    let letters = Vec::from_iter(choice.to_lowercase().chars().take(MOST_PIECES));
    let pieces = letters.windows(letters.len().clamp(1, PIECE_LENGTH)).map(String::from_iter);
    let count = pieces.len().max(1);
    pieces.filter(|piece| explanation.contains(piece)).count() as f32 / count as f32
}

/// The one of two keys that the rows' explanations clearly speak for.
pub fn favoured<'a>(
    keys: [Key; 2],
    rows: impl Iterator<Item = (&'a Keyed<'a>, &'a str)>,
) -> Option<Key> {
    let mut votes = [0, 0];
    for (keyed, explanation) in rows {
        let explanation = explanation.to_lowercase();
        let echoes = keys.map(|key| key.place(keyed).map(|it| echo(keyed.1[it], &explanation)));
        if let [Some(one), Some(other)] = echoes
            && (one - other).abs() >= CLEAR_LEAD
        {
            votes[usize::from(other > one)] += 1;
        }
    }
    let wins =
        |&side: &usize| votes[side] >= LEAST_VOTES.max(VOTES_FOR_EACH_AGAINST * votes[1 - side]);
    (0..2).find(wins).map(|side| keys[side])
}
