//! What the lecturer takes home.

use std::cmp::Reverse;

use super::{Room, play::Play};
use crate::{
    questions::export,
    rules::{bluff::CardId, index::Index},
    text::t,
};

const LIES_REPORTED: usize = 3;

type Row = Vec<String>;

impl Room {
    /// As CSV: a row for each question, and below them, if the class was told so, one for each student.
    pub fn report(&self, separator: u8) -> Option<String> {
        let play = self.play.as_ref()?;
        let mut rows = self.by_question(play);
        if self.are_results_kept() {
            rows.push(vec![String::new()]);
            rows.extend(self.by_student(play));
        }
        Some(export::csv(rows.into_iter(), separator))
    }

    fn by_question(&self, play: &Play) -> Vec<Row> {
        let lies = (1..=LIES_REPORTED).flat_map(|number| {
            [t!("report-lie", number = number), t!("report-picks", number = number)]
        });
        let start = [
            t!("report-question"),
            t!("report-answer"),
            t!("report-picked"),
            t!("report-found"),
            t!("report-share"),
        ];
        let rows = play.public().outcomes().enumerate().map(|(round, (asked, outcome))| {
            let picks = self.picks_in(round);
            let all: usize = picks.iter().sum();
            let found: usize = outcome.true_cards.iter().map(|card| picks[card.index()]).sum();
            let share = (100 * found + all / 2).checked_div(all);
            let mut row = vec![asked.question.clone(), asked.answer.clone()];
            row.extend(
                [Some(all), Some(found), share]
                    .map(|count| count.map(|count| count.to_string()).unwrap_or_default()),
            );

            let mut lies = Vec::from_iter(CardId::all().zip(&outcome.cards).zip(picks));
            lies.retain(|&((id, _), picks)| picks > 0 && !outcome.true_cards.contains(id));
            lies.sort_by_key(|&(_, picks)| Reverse(picks));
            for ((_, card), picks) in lies.into_iter().take(LIES_REPORTED) {
                row.extend([card.answer.as_str().into(), picks.to_string()]);
            }
            row
        });
        [start.into_iter().chain(lies).collect()].into_iter().chain(rows).collect()
    }

    /// Under each question's number: 1 for the truth, 0 for a lie, and nothing for no pick.
    fn by_student(&self, play: &Play) -> Vec<Row> {
        let start = [t!("report-student"), t!("report-team"), t!("report-found")];
        let numbers =
            (1..=play.rounds_scored()).map(|number| format!("{} {number}", t!("report-question")));
        let rows = self.register.phones.iter().map(|phone| {
            let marks = play.public().outcomes().enumerate().map(|(round, (_, outcome))| {
                phone.pick_in(round).map(|_| u8::from(phone.was_right(round, outcome)))
            });
            let marks = Vec::from_iter(marks);
            let team = phone.seat.map(|seat| self.shown_player(play, seat).name.to_string());
            let found: u8 = marks.iter().flatten().sum();
            let start = [phone.name.to_string(), team.unwrap_or_default(), found.to_string()];
            let marks =
                marks.iter().map(|mark| mark.map(|mark| mark.to_string()).unwrap_or_default());
            start.into_iter().chain(marks).collect()
        });
        [start.into_iter().chain(numbers).collect()].into_iter().chain(rows).collect()
    }
}
