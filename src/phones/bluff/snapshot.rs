//! All that a phone is ever sent about the match. It is made from its seat's [`View`] alone, and its
//! own team's suggestions.

use serde::Serialize;

use super::{
    FollowedQuiz, Phone, Quiz,
    desk::DeskSnapshot,
    lessons::{Lesson, card_texts},
    saved::Notice,
};
use crate::{
    phones::room::{self, Frame, Occasion, PhoneSecret, Standing},
    rules::{
        Game, Seat,
        bluff::{Action, Answer, CardId, Phase, View},
        index::Index,
    },
    table::{Colour, Moment, Name},
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "QuizSnapshot"))]
pub struct Snapshot {
    #[serde(flatten)]
    pub frame: Frame,
    pub seat: Option<Score>,
    pub round: Option<Round>,
    pub notice: Option<Notice>,
    /// Among friends, how each round so far has come out.
    pub log: Vec<Lesson>,
    pub screen: Screen,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SeatName {
    /// None for a team, which the page names by its colour, in its own language.
    pub name: Option<Name>,
    pub colour: Colour,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Score {
    #[serde(flatten)]
    pub seat: SeatName,
    pub points: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Round {
    pub occasion: Occasion,
    pub number: usize,
    pub of: usize,
    pub question: String,
    pub counts_double: bool,
    pub millis_left: Option<u64>,
    /// A table's time also covers its windows' animations, during which the clock stands at this.
    pub most_seconds: Option<u16>,
    pub is_paused: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "QuizScreen"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Screen {
    Write {
        may_write: bool,
        may_back: bool,
        is_alone: bool,
        is_done: bool,
        is_struck: bool,
        is_last_call: bool,
        lies: Vec<Lie>,
        last: Option<Lesson>,
    },
    Pick {
        cards: Vec<Card>,
        is_done: bool,
        /// Only in a round with no writing.
        last: Option<Lesson>,
    },
    Truth {
        cards: Vec<Card>,
        explanation: String,
        may_propose: bool,
    },
    /// Each proposal has one card that is said to be true, or two that are said to mean the same.
    Vote {
        proposals: Vec<Proposal>,
        is_done: bool,
    },
    Scored {
        lesson: Lesson,
        standings: Vec<Score>,
    },
    Over {
        standings: Vec<Score>,
        last: Option<Lesson>,
        missed: Vec<Lesson>,
    },
    Desk(DeskSnapshot),
    #[serde(untagged)]
    Room(room::Screen),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Lie {
    pub order: u32,
    pub text: String,
    pub backers: usize,
    pub is_backed: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Card {
    pub text: String,
    pub is_own: bool,
    pub is_picked: bool,
    pub is_true: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Proposal {
    pub cards: Vec<String>,
    pub has_a_say: bool,
    pub is_own: bool,
}

const WAIT: Screen = Screen::Room(room::Screen::Wait);

impl Quiz {
    pub fn snapshot(&self, now: Moment, secret: PhoneSecret) -> Snapshot {
        let is_at_desk = self.is_at_desk(secret);
        let phone = self.room.phone_of(secret).filter(|_| !is_at_desk);
        let playing = phone.filter(|phone| phone.standing == Standing::Playing);
        Snapshot {
            frame: self.room.frame(self.revision_for(secret), phone),
            seat: playing.and_then(|phone| phone.seat).map(|seat| self.score(seat)),
            round: self.round(now).filter(|_| playing.is_some() || is_at_desk),
            notice: playing.and_then(|phone| phone.sheet.notice).filter(|_| !self.is_over()),
            log: playing
                .filter(|_| !self.is_class())
                .into_iter()
                .flat_map(|it| self.lessons(it))
                .collect(),
            screen: match phone {
                Some(phone) => self.screen(phone),
                None if is_at_desk => Screen::Desk(self.desk_snapshot(now)),
                None => Screen::Room(self.door(secret)),
            },
        }
    }

    fn door(&self, secret: PhoneSecret) -> room::Screen {
        let mut door = self.room.door(secret, self.welcome());
        match &mut door {
            room::Screen::Join { results_are_kept, .. } => {
                *results_are_kept = self.are_results_kept()
            }
            room::Screen::Comeback { is_unattended, number, .. } => {
                *is_unattended = self.linger.is_some();
                number.take_if(|_| self.are_names_public());
            }
            _ => {}
        }
        door
    }

    /// Questions that are being skipped may be wanted another day, so nobody sees them.
    fn shown_play(&self) -> Option<&FollowedQuiz> {
        self.play.as_ref().filter(|_| !self.notes.is_ending || self.is_over())
    }

    fn round(&self, now: Moment) -> Option<Round> {
        let view = self.shown_play().filter(|_| !self.is_over())?.public();
        Some(Round {
            occasion: self.occasion()?,
            number: view.round_number(),
            of: view.options().rounds,
            question: view.question()?.into(),
            counts_double: view.counts_double(),
            millis_left: self.time_left(now).map(|left| left.as_millis() as u64),
            most_seconds: view.seconds_to_think().filter(|_| !self.is_class()),
            is_paused: self.is_paused(),
        })
    }

    fn screen(&self, phone: &Phone) -> Screen {
        let has_played = phone.seat.is_some() || !phone.sheet.picks.is_empty();
        Screen::Room(match (phone.standing, self.shown_play()) {
            (Standing::Removed | Standing::KeptOut, _) => {
                room::Screen::Removed { is_for_good: phone.standing == Standing::KeptOut }
            }
            (Standing::SittingOut, _) if !(self.is_over() && has_played) => {
                room::Screen::SittingOut {
                    may_return: !self.is_over()
                        && (self.is_class() || !self.has_begun() || has_played),
                }
            }
            (_, Some(play)) => return self.in_match(phone, play.game().view(phone.seat)),
            (_, None) if self.has_begun() => room::Screen::Wait,
            (_, None) => {
                let teams = self.notes.class.map_or(0, |rules| rules.teams_on_offer());
                self.room.lobby_screen(phone, Colour::ALL[..teams].into())
            }
        })
    }

    fn in_match(&self, phone: &Phone, view: View) -> Screen {
        let is_done = !self.has_yet_to_answer(phone);
        match view.phase() {
            Phase::Writing => self.writing(phone),
            Phase::Picking => Screen::Pick {
                cards: cards(phone, view),
                is_done,
                last: self.last_lesson_among_friends(phone).filter(|_| view.begins_round()),
            },
            Phase::Proposing => Screen::Truth {
                cards: cards(phone, view),
                explanation: view.explanation().unwrap_or_default().into(),
                may_propose: !is_done,
            },
            Phase::Voting => {
                let answers = Vec::from_iter(view.cards().map(|(_, answer)| answer));
                let proposals = view.proposals().map(|(id, claim, _)| Proposal {
                    cards: card_texts(claim.cards(), |card| answers[card.index()]),
                    has_a_say: view.has_a_say(claim),
                    is_own: view.own_proposal() == Some(id),
                });
                Screen::Vote { proposals: proposals.collect(), is_done }
            }
            Phase::Reviewing => self
                .lessons(phone)
                .next_back()
                .map_or(WAIT, |lesson| Screen::Scored { lesson, standings: self.standings() }),
            Phase::Drawing | Phase::Dealing => WAIT,
            Phase::Over => Screen::Over {
                standings: self.standings(),
                last: self.last_lesson_among_friends(phone),
                missed: self.lessons(phone).filter(|lesson| !lesson.was_right).collect(),
            },
        }
    }

    /// A class has had a screen for it.
    fn last_lesson_among_friends(&self, phone: &Phone) -> Option<Lesson> {
        if self.is_class() { None } else { self.lessons(phone).next_back() }
    }

    fn writing(&self, phone: &Phone) -> Screen {
        let (register, sheet, is_alone) = (&self.room.register, &phone.sheet, self.is_alone(phone));
        let lies = phone.seat.into_iter().flat_map(|seat| {
            register.suggestions(seat).into_iter().map(move |lie| {
                let action = Action::Write(lie.text.clone());
                Lie {
                    order: lie.order,
                    text: Answer::new(&lie.text, self.spelling())
                        .map(|it| it.as_str().into())
                        .unwrap_or_default(),
                    backers: register.backers(seat, &action),
                    is_backed: sheet.ballot.as_ref().is_some_and(|ballot| ballot.action == action),
                }
            })
        });
        let is_done = !self.has_yet_to_answer(phone);
        Screen::Write {
            may_write: sheet.suggestion.is_none()
                && if is_alone { !is_done } else { self.asked_as(phone).is_some() },
            may_back: !is_alone && self.asked_as(phone).is_some(),
            is_alone,
            is_done,
            is_struck: sheet.suggestion.as_ref().is_some_and(|lie| lie.is_struck),
            is_last_call: self.clock.is_last_call,
            lies: lies.collect(),
            last: self.last_lesson_among_friends(phone),
        }
    }

    pub(super) fn seat_name(&self, seat: Seat) -> SeatName {
        let player = self.shown_player(seat);
        SeatName {
            name: Some(player.name).filter(|_| self.are_names_public()),
            colour: player.colour,
        }
    }

    fn score(&self, seat: Seat) -> Score {
        let points = self.play.as_ref().map_or(0, |play| play.public().scores()[seat.index()]);
        Score { seat: self.seat_name(seat), points }
    }

    /// The best first.
    pub(super) fn standings(&self) -> Vec<Score> {
        let mut all = Vec::from_iter(self.seats_in_play().map(|seat| self.score(seat)));
        all.sort_by_key(|score| std::cmp::Reverse(score.points));
        all
    }
}

fn cards(phone: &Phone, view: View) -> Vec<Card> {
    // Among friends, a restart leaves the pick only with the table.
    let of_seat = view.own_pick().filter(|_| !view.options().is_presented);
    let picked = phone.pick_in(view.outcomes().count()).or(of_seat);
    let card = |(id, answer): (CardId, &Answer)| Card {
        text: answer.as_str().into(),
        is_own: view.own_answer().is_some_and(|own| own.is_like(answer)),
        is_picked: picked == Some(id),
        is_true: view.truth() == Some(id),
    };
    view.cards().map(card).collect()
}
