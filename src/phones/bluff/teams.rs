//! How a class is split, and how a team comes to its one answer.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{ClassRules, Register, saved::Suggestion};
use crate::{
    phones::room::Standing,
    rules::{
        Chance, Seat,
        bluff::{Action, Answer, Spelling},
        index::Index,
    },
    table::{Colour, Name, Player, Token},
    text::{self, t},
};

const USUAL_TEAM_SIZE: usize = 5;

impl ClassRules {
    /// None if everyone plays alone.
    pub fn team_count(self, students: usize) -> Option<usize> {
        match self.teams {
            Some(teams) if self.students_choose => Some(teams),
            Some(teams) => Some(teams.min(students).max(2)),
            None if students <= Seat::COUNT => None,
            None => Some(students.div_ceil(USUAL_TEAM_SIZE).min(Seat::COUNT)),
        }
    }

    /// Those that students can choose from.
    pub fn teams_on_offer(self) -> usize {
        self.teams.filter(|_| self.students_choose).unwrap_or(0)
    }
}

/// A class's seats go by these names in the match file, even where all play alone.
pub fn team_player(seat: Seat) -> Player {
    let colour = Colour::ALL[seat.index()];
    let name = Name::built_in(&t!("class-team", colour = text::variant("colour", colour)));
    Player { name, colour, token: Token::ALL[seat.index()], bot: None }
}

impl Register {
    pub fn team_size(&self, seat: Seat) -> usize {
        self.at(seat).filter(|phone| phone.standing == Standing::Playing).count()
    }

    /// An empty one does not play.
    pub fn is_manned(&self, seat: Seat) -> bool {
        self.at(seat).next().is_some()
    }

    /// Those who have not chosen fill up the smallest teams, in an order that tells nothing of them.
    pub fn deal(&mut self, teams: usize, chance: &mut Chance) {
        let mut numbers = Vec::from_iter(self.playing().map(|phone| phone.number));
        chance.shuffle(&mut numbers);
        for phone in self.phones.iter_mut().filter(|phone| phone.standing != Standing::Playing) {
            phone.seat = None;
        }
        for number in numbers {
            let smallest = Seat::all().take(teams).min_by_key(|&seat| self.team_size(seat));
            self.change(number, |phone| phone.seat = phone.seat.or(smallest));
        }
    }

    /// None if all play alone and every seat has had its student.
    pub fn seat_for_latecomer(&self, seats: usize, all_play_alone: bool) -> Option<Seat> {
        let open = Seat::all().take(seats).filter(|&seat| self.is_manned(seat) != all_play_alone);
        open.min_by_key(|&seat| self.team_size(seat))
    }

    /// The earliest first, and of those that would share a card only that one.
    pub fn suggestions(&self, seat: Seat) -> Vec<&Suggestion> {
        let all = self.at(seat).filter_map(|phone| phone.sheet.suggestion.as_ref());
        let mut all = Vec::from_iter(all.filter(|suggestion| !suggestion.is_struck));
        all.sort_by_key(|suggestion| suggestion.order);
        let mut seen = BTreeSet::new();
        all.retain(|suggestion| seen.insert(&suggestion.text));
        all
    }

    /// As a teammate has spelled it, if one has suggested the like.
    pub fn team_spelling(&self, seat: Seat, text: String, spelling: Spelling) -> String {
        let like =
            self.suggestions(seat).into_iter().find(|lie| are_alike(&lie.text, &text, spelling));
        like.map_or(text, |lie| lie.text.clone())
    }

    pub fn is_struck(&self, text: &str, spelling: Spelling) -> bool {
        let mut all = self.phones.iter().filter_map(|phone| phone.sheet.suggestion.as_ref());
        all.any(|lie| lie.is_struck && are_alike(&lie.text, text, spelling))
    }

    /// In every team. Its backers may back another.
    pub fn strike(&mut self, text: &str, spelling: Spelling) {
        for sheet in self.phones.iter_mut().map(|phone| &mut phone.sheet) {
            sheet
                .suggestion
                .iter_mut()
                .for_each(|lie| lie.is_struck |= are_alike(&lie.text, text, spelling));
            sheet.ballot.take_if(
                |ballot| matches!(&ballot.action, Action::Write(lie) if are_alike(lie, text, spelling)),
            );
        }
    }

    fn choices(&self, seat: Seat) -> impl Iterator<Item = (u32, &Action)> {
        let ballots = self.at(seat).filter_map(|phone| phone.sheet.ballot.as_ref());
        ballots.map(|ballot| (ballot.order, &ballot.action))
    }

    pub fn backers(&self, seat: Seat, action: &Action) -> usize {
        self.choices(seat).filter(|&(_, chosen)| chosen == action).count()
    }

    /// Whether its members back different lies.
    pub fn is_divided(&self, seat: Seat) -> bool {
        let lies = self.choices(seat).filter_map(|(_, action)| match action {
            Action::Write(text) => Some(text),
            _ => None,
        });
        BTreeSet::from_iter(lies).len() > 1
    }

    /// The most chosen. A tie goes to the earliest, and passing counts for nothing.
    pub fn team_action(&self, seat: Seat) -> Action {
        let suggested = self.suggestions(seat).into_iter();
        let suggested = suggested.map(|lie| (lie.order, Action::Write(lie.text.clone())));
        let chosen = self.choices(seat).map(|(order, action)| (order, action.clone()));
        suggested
            .chain(chosen)
            .filter(|(_, action)| *action != Action::Pass)
            .min_by_key(|(order, action)| (Reverse(self.backers(seat, action)), *order))
            .map_or(Action::Pass, |(_, action)| action)
    }
}

fn are_alike(one: &str, other: &str, spelling: Spelling) -> bool {
    Answer::new(one, spelling)
        .zip(Answer::new(other, spelling))
        .is_some_and(|(one, other)| one.is_like(&other))
}
