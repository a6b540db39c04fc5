//! What makes an entry a usable question, whether it comes from a file or from the editor.

use super::{Reason, choices, garbled, labels, markup::Markup, words};
use crate::rules::bluff::{
    Answer, Language, MAX_ALTERNATIVES, MAX_CHOICE_CHARS, MAX_EXPLANATION_CHARS,
    MAX_QUESTION_CHARS, Question, SECONDS, Spelling,
};

/// Stands for the answer inside a question.
pub const BLANK: &str = "_____";

/// An entry with its texts as they stand in the file.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    pub question: String,
    /// Spellings of one answer.
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    /// How many of the wrong ones stood before the answer, if the file has them in one list.
    pub place: Option<usize>,
    pub seconds: Option<u16>,
    pub explanation: String,
    pub markup: Markup,
    /// None leaves it to the importer. Otherwise the order is kept if there is a `place`.
    pub needs_choices: Option<bool>,
}

pub type Candidate = Result<Draft, Reason>;

impl Draft {
    /// From answers with the percentage of the points that each earns. One that earns some is
    /// neither the truth nor a fair lie.
    pub fn weighed(
        question: String,
        answers: Vec<(f32, String)>,
        is_choice: bool,
        markup: Markup,
    ) -> Candidate {
        let earning = |wanted: fn(f32) -> bool| -> Vec<_> {
            answers
                .iter()
                .filter(|(percent, _)| wanted(*percent))
                .map(|(_, text)| text.clone())
                .collect()
        };
        let (right, wrong) =
            (earning(|percent| percent >= 100.0), earning(|percent| percent <= 0.0));
        let before = answers.iter().take_while(|(percent, _)| *percent < 100.0);
        let place = Some(before.filter(|(percent, _)| *percent <= 0.0).count());
        match (right.len(), answers.len() - wrong.len()) {
            (0, 2..) => Err(Reason::SeveralRight),
            (0, _) => Err(Reason::NoneRight),
            (2.., _) if is_choice => Err(Reason::SeveralRight),
            _ => Ok(Self { question, right, wrong, place, markup, ..Self::default() }),
        }
    }

    /// For a format that says which is meant, and leaves the words to the program that shows it.
    pub fn true_or_false(question: String, is_true: bool) -> Self {
        let is_german = Language::of([question.as_str()].into_iter()) == Some(Language::German);
        let [yes, no] = if is_german { ["Wahr", "Falsch"] } else { ["True", "False"] };
        let [right, wrong] = if is_true { [yes, no] } else { [no, yes] }.map(|it| vec![it.into()]);
        Self { question, right, wrong, markup: Markup::None, ..Self::default() }
    }

    pub fn texts(&self) -> Vec<String> {
        let right = self.right.first().cloned().unwrap_or_default();
        let all = [self.question.clone(), right].into_iter().chain(self.wrong.iter().cloned());
        all.map(|text| self.markup.strip(&text).unwrap_or(text)).collect()
    }

    /// With every answer that the file gives, whether it can be played or not, and the answer's place.
    fn as_written(&self) -> Result<(Question, Option<usize>), Reason> {
        let mut plain = self.in_plain_text()?;
        if self.needs_choices.is_none() {
            if choices::speaks_of_a_picture(&plain.question) {
                return Err(Reason::NeedsPicture);
            }
            // A file that was put together from several may be garbled only in part.
            if plain.right.iter().any(|text| garbled::has_split_accent(text)) {
                return Err(Reason::Garbled);
            }
            plain = plain.interpreted()?;
            plain.drop_letters();
        }
        let Self { question, right, wrong, place, seconds, explanation, .. } = plain;
        let answer =
            right.first().filter(|_| !question.is_empty()).ok_or(Reason::EmptySide)?.clone();
        if question.chars().count() > MAX_QUESTION_CHARS {
            return Err(Reason::LongQuestion);
        }
        let seconds = seconds.map(|seconds| seconds.clamp(*SECONDS.start(), *SECONDS.end()));
        let (also, explanation) = (right[1..].to_vec(), shortened(explanation));
        let asked =
            Question { question, answer, also, wrong, seconds, explanation, ..Question::default() };
        Ok((asked, place))
    }

    /// A flash card that could be played if it had choices.
    pub fn lacking_choices(&self) -> Option<Question> {
        let (asked, _) = self.as_written().ok()?;
        let fits = asked.wrong.is_empty() && asked.answer.chars().count() <= MAX_CHOICE_CHARS;
        fits.then(|| Question { also: Vec::new(), needs_choices: true, ..asked })
    }

    pub fn cleaned(&self) -> Result<Question, Reason> {
        let ((asked, place), needs_choices) = (self.as_written()?, self.needs_choices);
        let is_wished = needs_choices.unwrap_or_else(|| choices::speaks_of_its_choices(&asked));
        match for_bluffing(asked.clone()) {
            Ok(question) if !is_wished || question.wrong.is_empty() => Ok(question),
            Err(reason) if asked.wrong.is_empty() => Err(reason),
            _ => with_choices(asked, place, needs_choices.is_some()),
        }
    }

    fn in_plain_text(&self) -> Result<Self, Reason> {
        let markup = self.markup;
        if let [back] = &self.right[..]
            && let Some((key, reasons)) = markup.around_rule(back)
        {
            return Self { right: vec![key.into()], explanation: reasons.into(), ..self.clone() }
                .in_plain_text();
        }
        let shown = self.wrong.iter().chain(&self.right).filter(|text| markup.lacks_words(text));
        shown.chain([&self.question]).try_for_each(|text| markup.check_media(text))?;
        let mut right =
            self.right.iter().map(|it| markup.strip(it)).collect::<Result<Vec<_>, _>>()?;
        // A paper that is yet to be filled in has a line where the answer goes.
        right.retain(|text| {
            !text.is_empty() && (text.len() < 6 || !text.trim_matches(['_', '.']).is_empty())
        });
        let wrong = self.wrong.iter().map(|text| markup.strip(text).unwrap_or_default());
        let wrong = Vec::from_iter(wrong);
        let is_filled = |text: &&String| !text.is_empty();
        Ok(Self {
            question: markup.strip(markup.before_fold(&self.question))?,
            right,
            place: self.place.map(|place| wrong.iter().take(place).filter(is_filled).count()),
            wrong: wrong.iter().filter(is_filled).cloned().collect(),
            explanation: markup.strip(&self.explanation).unwrap_or_default(),
            markup: Markup::None,
            ..*self
        })
    }

    /// Letters in front of all choices would mark the cards that no player has written.
    fn drop_letters(&mut self) {
        let is_only_letter = |it: &mut String| {
            it.starts_with('(') && labels::split(it).is_some_and(|it| it.1.is_empty())
        };
        if self.right.first().is_some_and(|it| labels::split(it).is_some_and(|it| !it.1.is_empty()))
        {
            self.wrong.pop_if(is_only_letter);
        }
        let [answer] = &self.right[..] else { return };
        // With no bracket, a capital may be a note of music or a blood group.
        fn bare_letter(text: &str) -> Option<(usize, &str)> {
            let (letter, rest) =
                text.split_once(' ').filter(|_| text.starts_with(char::is_lowercase))?;
            Some((labels::letter_place(letter)?, rest))
        }
        let split = |text| {
            let without_bracket = || bare_letter(text).filter(|_| self.wrong.len() > 2);
            labels::split(text).or_else(without_bracket).filter(|(_, bare)| !bare.is_empty())
        };
        let all: Option<Vec<_>> =
            [answer].into_iter().chain(&self.wrong).map(|it| split(it)).collect();
        let Some(mut all) = all.filter(|all| all.len() > 1) else { return };
        let place = all[0].0;
        // Where the file has an order of its own, three names with initials rarely follow it.
        let is_in_order = self.place.is_none_or(|own| own == place);
        all.sort();
        if is_in_order && all.iter().map(|(letter, _)| *letter).eq(0..all.len()) {
            let mut bare = Vec::from_iter(all.into_iter().map(|(_, text)| text.to_owned()));
            (self.right, self.place) = (vec![bare.remove(place)], Some(place));
            self.wrong = bare;
        }
    }
}

fn is_true_or_false(asked: &Question) -> Option<bool> {
    match &asked.wrong[..] {
        [other] => words::affirms(&asked.answer, other),
        _ => None,
    }
}

/// With only the answers that make cards of their own.
fn for_bluffing(mut asked: Question) -> Result<Question, Reason> {
    let card = |text: &str| Answer::new(text, Spelling::Third(None));
    let mut known = vec![card(&asked.answer).ok_or(Reason::LongAnswer)?];
    let is_unfit = |text: &String| card(text).is_none() && text.chars().count() <= MAX_CHOICE_CHARS;
    let points = !asked.wrong.is_empty() && choices::points_at_others(&asked.answer);
    if points || is_true_or_false(&asked).is_some() || asked.wrong.iter().any(is_unfit) {
        return Err(Reason::NeedsChoices);
    }
    let mut is_new = |text: &String| {
        let answer = card(text).filter(|it| !known.iter().any(|other| other.is_like(it)));
        answer.map(|answer| known.push(answer)).is_some()
    };
    let had_lies = !asked.wrong.is_empty();
    asked.also.retain(&mut is_new);
    let differs_in_writing = asked.wrong.iter().any(|text| *text != asked.answer);
    asked.wrong.retain(|text| !choices::points_at_others(text) && is_new(text));
    asked.also.truncate(MAX_ALTERNATIVES);
    asked.wrong.truncate(MAX_ALTERNATIVES);
    // Its choices differ only in what cards do not show, such as capitals or an accent.
    match had_lies && differs_in_writing && asked.wrong.is_empty() && asked.also.is_empty() {
        true => Err(Reason::NeedsChoices),
        false => Ok(asked),
    }
}

fn with_choices(
    mut asked: Question,
    place: Option<usize>,
    keeps_place: bool,
) -> Result<Question, Reason> {
    let fits = |text: &String| text.chars().count() <= MAX_CHOICE_CHARS;
    if !fits(&asked.answer) {
        return Err(Reason::LongAnswer);
    }
    let all = || asked.wrong.iter().chain([&asked.answer]);
    let is_ordered = all().any(|text| choices::points_at_others(text));
    // With no order given, whatever points at the others stands below them.
    let last_if_pointing =
        if choices::points_at_others(&asked.answer) { asked.wrong.len() } else { 0 };
    let place = match is_true_or_false(&asked) {
        _ if keeps_place && place.is_some() => place,
        Some(affirms) => Some(usize::from(!affirms)),
        None => is_ordered.then(|| place.unwrap_or(last_if_pointing)),
    };
    let (count, mut seen) = (asked.wrong.len(), vec![asked.answer.clone()]);
    asked.wrong.retain(|text| {
        let is_new = fits(text) && !seen.contains(text) && seen.len() <= MAX_ALTERNATIVES;
        seen.extend(is_new.then(|| text.clone()));
        is_new
    });
    // Without one of its choices, "A and B" would mean something else.
    if asked.wrong.is_empty() || (is_ordered && asked.wrong.len() < count) {
        return Err(Reason::NeedsChoices);
    }
    let answer_place = place.map(|place| place.min(asked.wrong.len()));
    Ok(Question { also: Vec::new(), needs_choices: true, answer_place, ..asked })
}

fn shortened(explanation: String) -> String {
    match explanation.chars().count() > MAX_EXPLANATION_CHARS {
        true => explanation.chars().take(MAX_EXPLANATION_CHARS - 1).chain(['…']).collect(),
        false => explanation,
    }
}

impl From<&Question> for Draft {
    fn from(typed: &Question) -> Self {
        let Question { question, answer, also, wrong, seconds, explanation, .. } = typed.clone();
        let (right, place) = ([vec![answer], also].concat(), typed.answer_place);
        let (markup, needs_choices) = (Markup::None, Some(typed.needs_choices));
        Self { question, right, wrong, place, seconds, explanation, markup, needs_choices }
    }
}

/// What was typed, as it can be played.
pub fn checked(typed: &Question) -> Result<Question, Reason> {
    match typed.answer.trim() {
        "" => Err(Reason::EmptySide),
        _ => Draft::from(typed).cleaned(),
    }
}
