//! The phones, and the quiz if they play one, as this computer's own screen shows them.

use std::time::Duration;

use super::{ClassRules, Desk, Phone, Quiz, Sheet, saved::nameless, teams::team_player};
use crate::{
    phones::room::{Knock, PhoneNumber, PhoneRoom, Presence, Standing, Vote},
    rules::{
        PromptId, Seat,
        bluff::{Action, Bluff, CardId, Claim, Phase},
        index::Index,
    },
    table::{Moment, Name, Player, PlayerId},
};

#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub is_class: bool,
    pub rules: ClassRules,
    pub desk: Desk,
    /// Also those who have left or were removed.
    pub students: Vec<Student>,
    /// Otherwise a screen that the class sees must not show them unasked.
    pub are_names_public: bool,
    pub knocks: Vec<Knock>,
    /// One that a phone has begun.
    pub vote: Option<Vote>,
    /// Whether the lobby has a player at this computer's own screen.
    pub has_place_at_screen: bool,
    /// Those that play. Before the start, those that there would be, or none if all play alone.
    pub teams: Vec<Team>,
    /// Those that would be dealt now, in an order that does not tell whose each is.
    pub lies: Vec<String>,
    pub has_begun: bool,
    pub is_ending: bool,
    pub game: Option<Bluff>,
    pub prompt: PromptId,
    pub prompt_age: Duration,
    pub time_left: Option<Duration>,
    pub is_paused: bool,
    pub is_checking: bool,
    pub rulings: Vec<Claim>,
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
    pub standing: Standing,
    pub presence: Presence,
    pub has_answered: bool,
    pub is_awaited: bool,
}

#[derive(Debug, Clone)]
pub struct Team {
    pub seat: Seat,
    pub player: Player,
}

impl Overview {
    /// All that does not depend on the game.
    pub fn of_room(
        room: &PhoneRoom<Sheet>,
        now: Moment,
        is_awaited: impl Fn(&Phone) -> bool,
    ) -> Self {
        let students = room.register.phones.iter().map(|phone| Student {
            number: phone.number,
            name: phone.name.clone(),
            seat: phone.seat,
            player: room.place_in_lobby(phone.number),
            standing: phone.standing,
            presence: room.presence(now, phone.number),
            has_answered: phone.sheet.ballot.is_some(),
            is_awaited: is_awaited(phone),
        });
        Self {
            students: students.collect(),
            are_names_public: true,
            knocks: room.knocks().cloned().collect(),
            vote: room.own_vote(),
            has_place_at_screen: room.places_at_screen().next().is_some(),
            ..Self::default()
        }
    }

    pub fn playing(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(|student| student.standing == Standing::Playing)
    }

    pub fn team(&self, seat: Seat) -> Option<&Team> {
        self.teams.iter().find(|team| team.seat == seat)
    }

    pub fn public_name(&self, number: PhoneNumber) -> Name {
        let student = self.students.iter().find(|student| student.number == number);
        let fit = student
            .filter(|it| self.are_names_public && !(self.is_class && it.standing.is_removed()));
        fit.map_or_else(|| nameless(number), |student| student.name.clone())
    }
}

impl Quiz {
    pub fn overview(&self, now: Moment) -> Overview {
        let register = &self.room.register;
        let play = self.play.as_ref();
        let planned = self.notes.class.and_then(|it| it.team_count(register.playing().count()));
        let planned = Seat::all().take(planned.filter(|_| play.is_none()).unwrap_or(0));
        let teams = self.seats_in_play().chain(planned);
        let mut lies =
            Vec::from_iter(self.seats_in_play().filter_map(
                |seat| match register.team_action(seat) {
                    Action::Write(text) => Some(text),
                    _ => None,
                },
            ));
        lies.sort();
        let on_show = play.map_or(0, |play| {
            play.rounds_scored() - usize::from(play.public().phase() == Phase::Reviewing)
        });
        Overview {
            is_class: self.is_class(),
            rules: self.notes.class.unwrap_or_default(),
            desk: self.notes.desk,
            are_names_public: self.are_names_public(),
            teams: teams.map(|seat| Team { seat, player: self.shown_player(seat) }).collect(),
            lies,
            has_begun: self.has_begun(),
            is_ending: self.notes.is_ending && !self.is_over(),
            game: play.map(|play| play.game().clone()),
            prompt: self.notes.prompt,
            prompt_age: now - self.clock.began,
            time_left: self.time_left(now),
            is_paused: self.is_paused(),
            is_checking: self.is_checking(),
            rulings: self.notes.rulings.clone(),
            picks: self.picks_in(on_show),
            ..Overview::of_room(&self.room, now, |phone| self.is_awaited(now, phone))
        }
    }

    pub(super) fn picks_in(&self, round: usize) -> [usize; CardId::COUNT] {
        let mut picks = [0; CardId::COUNT];
        let picked = self.room.register.phones.iter().filter_map(|phone| phone.pick_in(round));
        picked.for_each(|card| picks[card.index()] += 1);
        picks
    }

    pub(super) fn are_names_public(&self) -> bool {
        !self.is_class() || self.notes.all_play_alone == Some(true)
    }

    /// A class's empty seats do not play.
    pub(super) fn seats_in_play(&self) -> impl Iterator<Item = Seat> {
        let all = self.play.iter().flat_map(|play| {
            let scores = play.public().scores().iter().copied();
            Seat::all().zip(scores)
        });
        all.filter(|&(seat, score)| {
            !self.is_class() || score > 0 || self.room.register.is_manned(seat)
        })
        .map(|(seat, _)| seat)
    }

    /// A student's name is only here, and never in the match.
    pub(super) fn shown_player(&self, seat: Seat) -> Player {
        let name_of = |phone: &Phone| match phone.standing.is_removed() {
            true => nameless(phone.number),
            false => phone.name.clone(),
        };
        match (&self.play, self.room.register.at(seat).next()) {
            (Some(play), _) if !self.is_class() => play.player(seat).clone(),
            (_, Some(phone)) if self.are_names_public() => {
                Player { name: name_of(phone), ..team_player(seat) }
            }
            _ => team_player(seat),
        }
    }
}
