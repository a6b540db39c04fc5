//! A flash card has two sides and nothing else, but people put more on them: choices, a gap, a statement.

use super::{
    Key, Reason,
    entry::{BLANK, Draft},
    labels, words,
};

/// In front of each choice, on a card that was written in Markdown.
const EMPTY_BOX: &str = "[ ]";
/// A shorter answer may end its question by chance.
const SHORTEST_REPEATED_ANSWER: usize = 20;

impl Draft {
    fn back(&self) -> Option<&str> {
        match (&self.right[..], &self.wrong[..]) {
            ([back], []) => Some(back),
            _ => None,
        }
    }

    pub fn swapped(&self) -> Option<Self> {
        let back = self.back().filter(|_| !self.question.contains(BLANK))?;
        Some(Self { question: back.into(), right: vec![self.question.clone()], ..self.clone() })
    }

    /// The card as it is meant. Its texts must be plain. Anything but a card stays as it is.
    pub fn interpreted(mut self) -> Result<Self, Reason> {
        self.drop_kind_from_front();
        if self.asks_on_its_back() {
            self = self.swapped().unwrap_or(self);
        }
        self.take_choices_from_front()?;
        self.drop_answer_from_front();
        self.drop_letter_from_back();
        self.add_opposite();
        Ok(self)
    }

    /// A template may show the kind of question below it, and so behind the last choice.
    fn drop_kind_from_front(&mut self) {
        let bare = [" Multiple Choice", " True / False"]
            .iter()
            .find_map(|it| self.question.strip_suffix(it));
        let has_ended =
            |text: &&str| text.ends_with(['.', '?']) || labels::unfolded(text).is_some();
        if let Some(bare) = bare.filter(has_ended) {
            self.question = bare.into();
        }
    }

    /// The back has a gap, or the choice that the front names.
    fn asks_on_its_back(&self) -> bool {
        let (front, Some(back)) = (&self.question, self.back()) else { return false };
        let is_term = front.split(' ').count() <= 3 && !front.contains(['_', '?']);
        let has_gap = is_term
            && back.contains("___")
            && back.contains(' ')
            && !back.starts_with(char::is_lowercase);
        // A definition may list the term among others, so the back must ask, or the front have a letter.
        let has_letter = labels::letter_place(front).is_some() || labels::split(front).is_some();
        let is_named = |(stem, choices): (&str, _)| {
            (has_letter || stem.contains(['?', '？', '_']))
                && named(front, choices) != Err(Reason::NoneRight)
        };
        has_gap || (front.len() < back.len() && stem_and_choices(back).is_some_and(is_named))
    }

    /// The front may also be a question in several parts. Then the back names none of them.
    fn take_choices_from_front(&mut self) -> Result<(), Reason> {
        let Some((back, (stem, mut choices))) = self.back().zip(stem_and_choices(&self.question))
        else {
            return Ok(());
        };
        let place = match named(back, choices.clone()) {
            Err(Reason::NoneRight) => return Ok(()),
            named => named?,
        };
        let right = vec![choices.remove(place).into()];
        let wrong = choices.into_iter().map(String::from).collect();
        *self = Self { question: stem.into(), right, wrong, place: Some(place), ..self.clone() };
        Ok(())
    }

    /// A card may keep its answer folded away below its question.
    fn drop_answer_from_front(&mut self) {
        let back = self.back().filter(|back| back.len() > SHORTEST_REPEATED_ANSWER);
        if let Some(asked) = back.and_then(|it| self.question.strip_suffix(it)?.strip_suffix(' '))
            && asked.ends_with('?')
        {
            self.question = asked.into();
        }
    }

    /// It is left from choices that the card does not have, and would mark the truth. "A." may be an initial.
    fn drop_letter_from_back(&mut self) {
        let has_one_letter =
            |back: &&str| back.rfind(") ") == Some(1) && !back.starts_with(char::is_numeric);
        let back = self.back().filter(has_one_letter);
        let has_parts = labels::unfolded(&self.question).is_some();
        if let Some((_, text)) = back.and_then(labels::split).filter(|_| !has_parts) {
            self.right = vec![text.into()];
        }
    }

    /// A statement with only "true" beside it. A flash card may well ask for that word, though.
    fn add_opposite(&mut self) {
        let value = self.right.first().and_then(|answer| words::truth_value(answer));
        let is_statement = self.question.split(' ').count() > 2 || self.question.len() > 24;
        if let Some((_, opposite)) = value.filter(|_| self.wrong.is_empty() && is_statement) {
            self.wrong = vec![in_case_of(&self.right[0], opposite)];
        }
    }
}

fn in_case_of(model: &str, word: &str) -> String {
    let capitals = model.chars().take_while(|letter| letter.is_uppercase()).count();
    let capitals = if capitals > 1 { usize::MAX } else { capitals };
    let letters = word.chars().enumerate().map(|(place, letter)| {
        if place < capitals { letter.to_uppercase().collect() } else { letter.to_string() }
    });
    letters.collect()
}

/// Of a side with a question and then choices that have letters or boxes.
fn stem_and_choices(side: &str) -> Option<(&str, Vec<&str>)> {
    let mut parts = match side.matches(EMPTY_BOX).count() {
        2.. => side.split(EMPTY_BOX).map(|part| part.trim_end_matches("- ").trim()).collect(),
        _ => labels::unfolded(side)?,
    };
    let stem = parts.remove(0);
    parts.iter_mut().for_each(|choice| *choice = choice.trim_end_matches(','));
    parts.retain(|choice| !choice.is_empty());
    // As in "Who wrote it: A. Huxley or B. Brecht?"
    let is_sentence =
        parts.last()?.ends_with('?') && !parts[0].ends_with('?') && !side.contains(EMPTY_BOX);
    (!stem.is_empty() && !is_sentence).then_some((stem, parts))
}

/// The place of the choice that the other side names, by its letter, its text or a ticked box.
fn named(side: &str, choices: Vec<&str>) -> Result<usize, Reason> {
    let ticked = Vec::from_iter(side.split("[x]").skip(1).map(str::trim));
    match ticked[..] {
        [] => Key::Letter.choose(&(side, choices)),
        // A remark may follow it.
        [text] => (0..choices.len())
            .filter(|&place| text.starts_with(choices[place]))
            .max_by_key(|&place| choices[place].len())
            .ok_or(Reason::NoneRight),
        _ => Err(Reason::SeveralRight),
    }
}
