//! What a browser can ask for in Bluff. Each is granted or refused, and one that comes twice counts once.

use serde::{Deserialize, Serialize};

use super::{Order, Quiz, Reply};
use crate::{
    phones::room::{self, Occasion, PhoneNumber, PhoneSecret, Standing},
    rules::{Seat, bluff, index::Index, require},
    table::Moment,
};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "QuizRequest"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    ChooseTeam(Seat),
    Answer {
        to: Occasion,
        reply: Reply,
    },
    /// What has been typed or tapped so far. It counts if the phase ends before an answer.
    Draft {
        to: Occasion,
        reply: Option<Reply>,
    },
    /// With the key from the lecturer's link.
    TakeDesk(PhoneSecret),
    Order(Order),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "QuizRefusal"))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    TermsChanged,
    TooLate,
    NotAllowed,
    BadAnswer,
    IsTheTruth,
    Struck,
    DeskLinkUsed,
    #[serde(untagged)]
    Room(room::Refusal),
}

impl Refusal {
    pub const STRANGER: Self = Self::Room(room::Refusal::Stranger);
}

impl From<bluff::Refusal> for Refusal {
    fn from(refusal: bluff::Refusal) -> Self {
        match refusal {
            bluff::Refusal::NotAsked => Self::TooLate,
            bluff::Refusal::NotNow | bluff::Refusal::NoSuchChoice => Self::NotAllowed,
            bluff::Refusal::EmptyOrTooLong => Self::BadAnswer,
            bluff::Refusal::IsTheTruth => Self::IsTheTruth,
        }
    }
}

impl Quiz {
    pub fn ask(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        request: Request,
    ) -> Result<(), Refusal> {
        let is_draft = matches!(request, Request::Draft { .. });
        self.grant(now, secret, request)?;
        if !is_draft {
            self.room.changes.note_for(secret);
        }
        Ok(())
    }

    pub fn ask_room(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        request: room::Request,
    ) -> Result<(), Refusal> {
        if let room::Request::Join { results_are_kept, .. } = request {
            require(results_are_kept || !self.are_results_kept(), Refusal::TermsChanged)?;
        }
        self.room.grant(now, secret, request, self.welcome()).map_err(Refusal::Room)?;
        let register = &self.room.register;
        self.drafts.retain(|&number, _| register.playing().any(|phone| phone.number == number));
        self.seat_latecomers();
        Ok(())
    }

    fn grant(&mut self, now: Moment, secret: PhoneSecret, request: Request) -> Result<(), Refusal> {
        let number = self.room.attendee(secret).map_err(Refusal::Room);
        match request {
            Request::ChooseTeam(seat) => {
                let on_offer = self.notes.class.map_or(0, |rules| rules.teams_on_offer());
                require(!self.has_begun(), Refusal::TooLate)?;
                require(seat.index() < on_offer, Refusal::NotAllowed)?;
                self.room.register.change(number?, |phone| phone.seat = Some(seat));
            }
            Request::Answer { to, reply } => {
                let number = number?;
                require(self.occasion() == Some(to), Refusal::TooLate)?;
                self.answer(number, reply)?;
            }
            Request::Draft { to, reply } => {
                let number = number?;
                require(self.occasion() == Some(to), Refusal::TooLate)?;
                self.drafts.remove(&number);
                self.drafts.extend(reply.map(|reply| (number, reply)));
            }
            Request::TakeDesk(key) => self.take_desk(secret, key)?,
            Request::Order(order) => {
                require(self.is_at_desk(secret), Refusal::STRANGER)?;
                self.obey(now, order);
            }
        }
        Ok(())
    }

    pub(super) fn occasion(&self) -> Option<Occasion> {
        Some(Occasion { match_id: self.match_id()?.to_string(), prompt: self.notes.prompt })
    }

    pub(super) fn are_results_kept(&self) -> bool {
        self.notes.class.is_some_and(|rules| rules.reports_by_student)
    }

    /// Whether somebody new can join. Among friends, one who is late waits for the next match.
    pub(super) fn welcome(&self) -> Result<(), room::Refusal> {
        let has_ended = self.is_class() && (self.is_over() || self.notes.is_ending);
        require(!has_ended, room::Refusal::Ended)?;
        require(!self.room.is_full(), room::Refusal::Full)
    }

    pub(super) fn set_standing(&mut self, number: PhoneNumber, standing: Standing) {
        if standing != Standing::Playing {
            self.drafts.remove(&number);
        }
        if standing.is_removed() {
            self.withdraw_answer(number);
        }
        self.room.set_standing(number, standing);
        self.seat_latecomers();
    }

    /// Those who want to play a match that has begun without them.
    pub(super) fn seat_latecomers(&mut self) {
        let Some(play) = self.play.as_ref().filter(|_| !self.is_over() || !self.is_class()) else {
            return;
        };
        let register = &mut self.room.register;
        let is_late = |phone: &&super::Phone| phone.seat.is_none() && phone.sheet.picks.is_empty();
        for number in Vec::from_iter(register.playing().filter(is_late).map(|it| it.number)) {
            let all_play_alone = self.notes.all_play_alone;
            let seat = all_play_alone.and_then(|it| register.seat_for_latecomer(play.seats(), it));
            register.change(number, |phone| {
                (phone.seat, phone.sheet.came_after) = (seat, play.rounds_scored());
                if self.notes.class.is_none() {
                    phone.standing = Standing::SittingOut;
                }
            });
            seat.into_iter().for_each(|seat| self.room.changes.note_for_seat(seat));
        }
    }
}
