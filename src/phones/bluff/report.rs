//! What the lecturer takes home.

use std::cmp::Reverse;

use super::{Quiz, play::FollowedQuiz, teams::team_player};
use crate::{
    questions::export,
    rules::{Seat, index::Index},
    text::t,
};

type Row = Vec<String>;

impl Quiz {
    /// As CSV tables, one below the other: the questions, the students if the class was told so, the
    /// teams, and the date. None but in a class.
    pub fn report(&self, separator: u8) -> Option<String> {
        let play = self.play.as_ref().filter(|_| self.is_class())?;
        let title = play.charter.setup.content.title.as_ref().map(ToString::to_string);
        let about = vec![
            vec![t!("report-date"), t!("report-set")],
            vec![self.notes.date.clone().unwrap_or_default(), title.unwrap_or_default()],
        ];
        let students = self.are_results_kept().then(|| self.by_student(play));
        let tables =
            [Some(self.by_question(play)), students, Some(self.by_team(play)), Some(about)];
        let rows = Vec::from_iter(tables.into_iter().flatten()).join(&vec![String::new()]);
        Some(export::csv(rows.into_iter(), separator))
    }

    pub fn rounds_scored(&self) -> usize {
        self.play.as_ref().map_or(0, FollowedQuiz::rounds_scored)
    }

    /// The best first. Students who play alone go by their colours here.
    fn by_team(&self, play: &FollowedQuiz) -> Vec<Row> {
        let score = |seat: Seat| play.public().scores()[seat.index()];
        let mut seats = Vec::from_iter(self.seats_in_play());
        seats.sort_by_key(|&seat| Reverse(score(seat)));
        let row = |seat| vec![team_player(seat).name.to_string(), score(seat).to_string()];
        let head = vec![t!("report-team"), t!("report-points")];
        [head].into_iter().chain(seats.into_iter().map(row)).collect()
    }

    fn by_question(&self, play: &FollowedQuiz) -> Vec<Row> {
        let lies = (1..=export::LIES_REPORTED).flat_map(|number| {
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

            row.extend(export::top_lies(outcome, picks));
            row
        });
        [start.into_iter().chain(lies).collect()].into_iter().chain(rows).collect()
    }

    /// Under each question's number: 1 for the truth, 0 for a lie, and nothing for no pick.
    fn by_student(&self, play: &FollowedQuiz) -> Vec<Row> {
        let start = [t!("report-student"), t!("report-team"), t!("report-found")];
        let numbers =
            (1..=play.rounds_scored()).map(|number| format!("{} {number}", t!("report-question")));
        let phones = self.room.register.phones.iter();
        let took_part =
            phones.filter(|it| it.standing.is_attending() || !it.sheet.picks.is_empty());
        let rows = took_part.map(|phone| {
            let marks = play.public().outcomes().enumerate().map(|(round, (_, outcome))| {
                phone.pick_in(round).map(|_| u8::from(phone.was_right(round, outcome)))
            });
            let marks = Vec::from_iter(marks);
            let team = phone.seat.map(|seat| team_player(seat).name.to_string());
            let found: u8 = marks.iter().flatten().sum();
            let start = [phone.name.to_string(), team.unwrap_or_default(), found.to_string()];
            let marks =
                marks.iter().map(|mark| mark.map(|mark| mark.to_string()).unwrap_or_default());
            start.into_iter().chain(marks).collect()
        });
        [start.into_iter().chain(numbers).collect()].into_iter().chain(rows).collect()
    }
}
