//! The room as this computer's own screen shows it.

use std::time::Duration;

use super::{ClassRules, PhoneNumber, Room, class::team_player, play::Play};
use crate::{
    rules::{
        PromptId, Seat,
        bluff::{Action, Bluff, CardId, Phase},
        index::Index,
    },
    table::{Moment, Name, Player, PlayerId},
};

#[derive(Debug, Clone)]
pub struct Overview {
    pub is_class: bool,
    pub rules: ClassRules,
    pub students: Vec<Student>,
    /// Before the start, those that there would be. Empty if everyone is to play alone.
    pub teams: Vec<Team>,
    pub has_begun: bool,
    pub game: Option<Bluff>,
    pub prompt: PromptId,
    pub time_left: Option<Duration>,
    pub is_paused: bool,
    pub is_checking: bool,
    /// How many students have picked each card of the round on show.
    pub picks: [usize; CardId::COUNT],
}

#[derive(Debug, Clone)]
pub struct Student {
    pub number: PhoneNumber,
    pub name: Name,
    pub seat: Option<Seat>,
    /// Among friends, in the lobby.
    pub player: Option<PlayerId>,
    pub is_away: bool,
    pub has_answered: bool,
}

#[derive(Debug, Clone)]
pub struct Team {
    pub player: Player,
    /// The one that it would hand in now.
    pub lie: Option<String>,
}

impl Room {
    pub fn overview(&self, now: Moment) -> Overview {
        let students = self.register.phones.iter().map(|phone| Student {
            number: phone.number,
            name: phone.name.clone(),
            seat: phone.seat,
            player: phone.player,
            is_away: phone.is_away(now),
            has_answered: phone.ballot.is_some(),
        });
        let play = self.play.as_ref();
        let count = play.map(Play::seats).or(self.register.team_count()).unwrap_or(0);
        let teams = Seat::all().take(count).map(|seat| Team {
            player: play.map_or_else(|| team_player(seat), |play| self.shown_player(play, seat)),
            lie: match self.register.team_action(seat) {
                Action::Write(text) => Some(text),
                _ => None,
            },
        });
        let on_show = play.map_or(0, |play| {
            play.rounds_scored() - usize::from(play.public().phase() == Phase::Reviewing)
        });
        Overview {
            is_class: self.register.class.is_some(),
            rules: self.register.class.unwrap_or_default(),
            students: students.collect(),
            teams: teams.collect(),
            has_begun: self.course.has_begun() || self.register.prompt != PromptId::default(),
            game: play.map(|play| play.game.clone()),
            prompt: self.register.prompt,
            time_left: self.time_left(now),
            is_paused: self.is_paused(),
            is_checking: self.course.is_checking(),
            picks: self.picks_in(on_show),
        }
    }

    pub(super) fn picks_in(&self, round: usize) -> [usize; CardId::COUNT] {
        let mut picks = [0; CardId::COUNT];
        let picked = self.register.phones.iter().filter_map(|phone| phone.pick_in(round));
        picked.for_each(|card| picks[card.index()] += 1);
        picks
    }

    /// A student's name stays in the match's charter when the lecturer removes it, but is not shown.
    pub(super) fn shown_player(&self, play: &Play, seat: Seat) -> Player {
        let player = play.player(seat).clone();
        let is_fit =
            self.register.class.is_none() || !self.register.removed_names.contains(&player.name);
        if is_fit { player } else { team_player(seat) }
    }
}
