//! All that a phone is ever sent about the match. It is made from its seat's [`View`] alone, and its
//! own team's suggestions. `assets/phones/sight.d.ts` has the same types for the page.

use serde::Serialize;

use super::{Refusal, Room, Secret, class::team_player, play::Play, register::Phone};
use crate::{
    rules::{
        Game, PromptId, Seat,
        bluff::{Action, Answer, CardId, CardSet, Outcome, Phase, View},
        index::Index,
    },
    table::{Colour, Moment, Name},
};

#[derive(Debug, Serialize)]
pub struct Sight {
    pub revision: u64,
    pub name: Option<Name>,
    pub seat: Option<Standing>,
    pub round: Option<Round>,
    pub screen: Screen,
}

#[derive(Debug, Serialize)]
pub struct Standing {
    pub name: Name,
    pub colour: Colour,
    pub points: u32,
}

#[derive(Debug, Serialize)]
pub struct Round {
    pub prompt: PromptId,
    pub number: usize,
    pub of: usize,
    pub question: String,
    pub counts_double: bool,
    pub millis_left: Option<u64>,
    pub is_paused: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Screen {
    Join {
        results_are_kept: bool,
        closed: Option<Refusal>,
    },
    Removed,
    Lobby {
        teams: Vec<Standing>,
    },
    Write {
        may_write: bool,
        is_alone: bool,
        is_done: bool,
        is_struck: bool,
        lies: Vec<Lie>,
        last: Option<Lesson>,
    },
    Pick {
        cards: Vec<Card>,
        is_done: bool,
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
        standings: Vec<Standing>,
    },
    Wait,
    Over {
        standings: Vec<Standing>,
        missed: Vec<Lesson>,
    },
}

#[derive(Debug, Serialize)]
pub struct Lie {
    pub order: u32,
    pub text: String,
    pub backers: usize,
    pub is_backed: bool,
}

#[derive(Debug, Serialize)]
pub struct Card {
    pub text: String,
    pub is_own: bool,
    pub is_picked: bool,
    pub is_true: bool,
}

#[derive(Debug, Serialize)]
pub struct Proposal {
    pub cards: Vec<String>,
    pub has_a_say: bool,
}

/// A scored round.
#[derive(Debug, Serialize)]
pub struct Lesson {
    pub question: String,
    pub answer: String,
    pub explanation: String,
    pub was_right: bool,
    /// The seat's.
    pub gain: u32,
}

impl Phone {
    pub(super) fn was_right(&self, round: usize, outcome: &Outcome) -> bool {
        self.pick_in(round).is_some_and(|card| outcome.true_cards.contains(card))
    }
}

impl Room {
    pub fn sight(&self, now: Moment, secret: Secret) -> Sight {
        let phone = self.register.phone(secret);
        let seated = phone.zip(self.play.as_ref()).and_then(|(phone, play)| {
            Some(Seated {
                room: self,
                play,
                phone,
                seat: phone.seat?,
                view: play.game.view(phone.seat),
            })
        });
        let team = |seat| {
            let player = team_player(seat);
            Standing { name: player.name, colour: player.colour, points: 0 }
        };
        let screen = match (&seated, phone) {
            (Some(seated), _) => seated.screen(),
            // A match that is being resumed.
            (None, Some(_)) if self.register.prompt != PromptId::default() => Screen::Wait,
            (None, Some(_)) => Screen::Lobby {
                teams: Seat::all().take(self.register.teams_on_offer()).map(team).collect(),
            },
            (None, None) if self.register.removed.contains(&secret) => Screen::Removed,
            (None, None) => Screen::Join {
                results_are_kept: self.are_results_kept(),
                closed: self.may_join().err(),
            },
        };
        let chosen =
            phone.and_then(|phone| phone.seat).filter(|_| self.register.teams_on_offer() > 0);
        Sight {
            revision: self.revision_for(secret),
            name: phone.map(|phone| phone.name.clone()),
            seat: seated.as_ref().map(|seated| seated.standing(seated.seat)).or(chosen.map(team)),
            round: seated.and_then(|seated| seated.round(now)),
            screen,
        }
    }
}

struct Seated<'a> {
    room: &'a Room,
    play: &'a Play,
    phone: &'a Phone,
    seat: Seat,
    view: View<'a>,
}

impl Seated<'_> {
    fn round(&self, now: Moment) -> Option<Round> {
        Some(Round {
            prompt: self.play.prompt()?.id,
            number: self.view.round_number(),
            of: self.view.options().rounds,
            question: self.view.question()?.into(),
            counts_double: self.view.counts_double(),
            millis_left: self.room.time_left(now).map(|left| left.as_millis() as u64),
            is_paused: self.room.is_paused(),
        })
    }

    fn screen(&self) -> Screen {
        let is_asked = self.room.course.is_answering()
            && self.play.prompt().is_some_and(|prompt| prompt.seats.contains(self.seat));
        let is_done = !is_asked || self.phone.ballot.is_some();
        match self.view.phase() {
            Phase::Writing => self.writing(is_asked),
            Phase::Picking => Screen::Pick { cards: self.cards(), is_done },
            Phase::Proposing => Screen::Truth {
                cards: self.cards(),
                explanation: self.view.explanation().unwrap_or_default().into(),
                may_propose: !is_done && self.room.register.class.is_none(),
            },
            Phase::Voting => {
                let proposals = self.view.proposals().map(|(_, claim, _)| Proposal {
                    cards: self.texts(claim.cards()),
                    has_a_say: self.view.has_a_say(claim),
                });
                Screen::Vote { proposals: proposals.collect(), is_done }
            }
            Phase::Reviewing => self.lessons().last().map_or(Screen::Wait, |lesson| {
                Screen::Scored { lesson, standings: self.standings() }
            }),
            Phase::Drawing | Phase::Dealing => Screen::Wait,
            Phase::Over => Screen::Over {
                standings: self.standings(),
                missed: self.lessons().filter(|lesson| !lesson.was_right).collect(),
            },
        }
    }

    fn writing(&self, is_asked: bool) -> Screen {
        let (register, phone) = (&self.room.register, self.phone);
        let is_alone = register.team(self.seat).count() == 1;
        let lies = register.suggestions(self.seat).into_iter().map(|lie| {
            let action = Action::Write(lie.text.clone());
            Lie {
                order: lie.order,
                text: Answer::new(&lie.text).map(|card| card.as_str().into()).unwrap_or_default(),
                backers: register.backers(self.seat, &action),
                is_backed: phone.ballot.as_ref().is_some_and(|ballot| ballot.action == action),
            }
        });
        let is_done = !is_asked || phone.ballot.is_some();
        Screen::Write {
            may_write: phone.suggestion.is_none() && if is_alone { !is_done } else { is_asked },
            is_alone,
            is_done,
            is_struck: phone.suggestion.as_ref().is_some_and(|lie| lie.is_struck),
            lies: lies.collect(),
            // A class has had a screen for it.
            last: register.class.is_none().then(|| self.lessons().last()).flatten(),
        }
    }

    fn cards(&self) -> Vec<Card> {
        let picked = self.phone.pick_in(self.play.rounds_scored());
        let card = |(id, answer): (CardId, &Answer)| Card {
            text: answer.as_str().into(),
            is_own: self.view.own_answer().is_some_and(|own| own.is_like(answer)),
            is_picked: picked == Some(id),
            is_true: self.view.truth() == Some(id),
        };
        self.view.cards().map(card).collect()
    }

    fn texts(&self, cards: CardSet) -> Vec<String> {
        let wanted = self.view.cards().filter(|&(id, _)| cards.contains(id));
        wanted.map(|(_, answer)| answer.as_str().into()).collect()
    }

    fn lessons(&self) -> impl Iterator<Item = Lesson> {
        let attended = self.view.outcomes().enumerate().skip(self.phone.came_after);
        attended.map(|(round, (asked, outcome))| Lesson {
            question: asked.question.clone(),
            answer: asked.answer.clone(),
            explanation: asked.explanation.clone(),
            was_right: self.phone.was_right(round, outcome),
            gain: outcome.gains[self.seat.index()],
        })
    }

    fn standing(&self, seat: Seat) -> Standing {
        let player = self.room.shown_player(self.play, seat);
        Standing {
            name: player.name,
            colour: player.colour,
            points: self.view.scores()[seat.index()],
        }
    }

    /// The best first.
    fn standings(&self) -> Vec<Standing> {
        let seats = Seat::all().take(self.play.seats());
        let mut all = Vec::from_iter(seats.map(|seat| self.standing(seat)));
        all.sort_by_key(|standing| std::cmp::Reverse(standing.points));
        all
    }
}
