//! How a class is split, and how a team comes to its one answer.

use std::{cmp::Reverse, collections::BTreeSet};

use super::register::{Register, Suggestion};
use crate::rules::{
    Chance, Seat,
    bluff::{Action, Answer},
    index::Index,
};

const USUAL_TEAM_SIZE: usize = 5;

impl Register {
    /// None if everyone plays alone.
    pub fn team_count(&self) -> Option<usize> {
        let (class, students) = (self.class?, self.phones.len());
        match class.teams {
            Some(teams) if class.students_choose => Some(teams),
            Some(teams) => Some(teams.min(students).max(2)),
            None if students <= Seat::COUNT => None,
            None => Some(students.div_ceil(USUAL_TEAM_SIZE).min(Seat::COUNT)),
        }
    }

    /// Those that students can choose from.
    pub fn teams_on_offer(&self) -> usize {
        self.class.filter(|class| class.students_choose).and_then(|class| class.teams).unwrap_or(0)
    }

    pub fn smallest_team(&self, teams: usize) -> Option<Seat> {
        Seat::all().take(teams).min_by_key(|&seat| self.team(seat).count())
    }

    /// Those who have not chosen fill up the smallest teams.
    pub fn deal(&mut self, chance: &mut Chance) {
        let mut places = Vec::from_iter(0..self.phones.len());
        if self.team_count().is_some() {
            chance.shuffle(&mut places);
        }
        let teams = self.team_count().unwrap_or(places.len());
        for place in places {
            self.phones[place].seat = self.phones[place].seat.or(self.smallest_team(teams));
        }
    }

    /// The earliest first, and of those that would share a card only that one.
    pub fn suggestions(&self, seat: Seat) -> Vec<&Suggestion> {
        let all = self.team(seat).filter_map(|phone| phone.suggestion.as_ref());
        let mut all = Vec::from_iter(all.filter(|suggestion| !suggestion.is_struck));
        all.sort_by_key(|suggestion| suggestion.order);
        let mut seen = BTreeSet::new();
        all.retain(|suggestion| seen.insert(&suggestion.text));
        all
    }

    /// As a teammate has spelled it, if one has suggested the like.
    pub fn team_spelling(&self, seat: Seat, text: String) -> String {
        let like = self.suggestions(seat).into_iter().find(|lie| are_alike(&lie.text, &text));
        like.map_or(text, |lie| lie.text.clone())
    }

    pub fn is_struck(&self, text: &str) -> bool {
        let mut all = self.phones.iter().filter_map(|phone| phone.suggestion.as_ref());
        all.any(|lie| lie.is_struck && are_alike(&lie.text, text))
    }

    /// In every team. Its backers may back another.
    pub fn strike(&mut self, text: &str) {
        for phone in &mut self.phones {
            phone.suggestion.iter_mut().for_each(|lie| lie.is_struck |= are_alike(&lie.text, text));
            phone.ballot.take_if(
                |ballot| matches!(&ballot.action, Action::Write(lie) if are_alike(lie, text)),
            );
        }
    }

    pub fn backers(&self, seat: Seat, action: &Action) -> usize {
        let ballots = self.team(seat).filter_map(|phone| phone.ballot.as_ref());
        ballots.filter(|ballot| ballot.action == *action).count()
    }

    /// The most chosen. A tie goes to the earliest, and passing counts for nothing.
    pub fn team_action(&self, seat: Seat) -> Action {
        let suggested = self.suggestions(seat).into_iter();
        let suggested = suggested.map(|lie| (lie.order, Action::Write(lie.text.clone())));
        let chosen = self.team(seat).filter_map(|phone| phone.ballot.clone());
        let candidates = suggested.chain(chosen.map(|ballot| (ballot.order, ballot.action)));
        candidates
            .filter(|(_, action)| *action != Action::Pass)
            .min_by_key(|(order, action)| (Reverse(self.backers(seat, action)), *order))
            .map_or(Action::Pass, |(_, action)| action)
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    Answer::new(one).zip(Answer::new(other)).is_some_and(|(one, other)| one.is_like(&other))
}
