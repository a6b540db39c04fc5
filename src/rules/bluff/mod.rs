//! Bluff, the quiz: invent a wrong answer, then find the true one among everyone's.
//!
//! This file holds the state and the course of a round. Its prompts are sealed, unless it is presented.

mod answer;
mod choices;
mod dealing;
mod excerpt;
mod filler;
mod fingerprint;
mod language;
mod options;
mod presiding;
mod proposals;
mod scoring;
mod set;
mod spelling;
mod switches;
mod view;

#[cfg(test)]
pub mod tests;

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

pub use self::{
    answer::{Answer, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, Spelling},
    choices::Form,
    dealing::names_letters,
    language::Language,
    options::{Options, PRESENTED, Room},
    proposals::Claim,
    scoring::Outcome,
    set::{
        MAX_ALTERNATIVES, MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, Question, QuestionSet, SECONDS,
    },
    view::View,
};
use self::{dealing::Card, proposals::Proposal, switches::Switches};
use super::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, RulesVersion, Seat, SeatSet, SetupError,
    index::{Index, Set, index_type},
    require,
    settings::{Setting, Settings},
};

index_type!(
    /// A place on the table: there is room for everyone's lie, and the truth.
    CardId,
    9
);
pub type CardSet = Set<CardId>;

index_type!(ProposalId, 8);
pub type ProposalSet = Set<ProposalId>;

type Events = Vec<Event>;

const LETTERS_READ_A_SECOND: usize = 15;

#[derive(Debug, Clone, PartialEq)]
pub struct Bluff {
    set: Arc<QuestionSet>,
    /// The language of the set as a whole.
    language: Option<Language>,
    options: Options,

    playing: SeatSet,
    scores: Vec<u32>,
    /// Those who have half a point besides, from a borrowed lie.
    halves: SeatSet,
    /// The questions still to come, the next one last.
    agenda: Vec<usize>,
    /// One for each round that has been scored.
    outcomes: Vec<Outcome>,
    /// Of the same rounds, with the authors and pickers that an outcome keeps quiet about.
    scored_cards: Vec<Vec<Card>>,
    round: Round,
    phase: Phase,
    unanswered: SeatSet,
    prompt: PromptId,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Round {
    /// The question's place in the set.
    question: usize,
    language: Option<Language>,
    written: Vec<(Seat, Answer)>,
    /// Those who have asked for a lie.
    borrowers: SeatSet,
    cards: Vec<Card>,
    proposals: Vec<Proposal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Drawing,
    Writing,
    Dealing,
    Picking,
    Proposing,
    Voting,
    /// Only in a presented match.
    Reviewing,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Pass,
    Write(String),
    Pick(CardId),
    Propose(Claim),
    /// For these, and against the others.
    Vote(ProposalSet),
    /// Instead of writing one, for half its points.
    AskForLie,
    /// These two are the lecturer's, in a presented match.
    Rule(Vec<Claim>),
    SkipQuestion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotAsked,
    NotNow,
    EmptyOrTooLong,
    NoSuchChoice,
    /// A screen must ask only about an answer that is being handed in, or it could be searched for.
    IsTheTruth,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Asked,
    Dealt,
    TruthShown,
    Proposed,
    Scored,
    WentOut { seat: Seat, departure: Departure },
    Won { winners: SeatSet },
}

impl Bluff {
    fn question(&self) -> &Question {
        &self.set.questions[self.round.question]
    }

    /// Whether the first question has been drawn.
    fn has_begun(&self) -> bool {
        self.prompt.0 > 0
    }

    /// How the round in play makes cards of what is typed.
    fn spelling(&self) -> Spelling {
        match self.options.switches {
            Switches { tidies_cards: false, .. } => Spelling::First,
            Switches { spells_by_language: false, .. } => Spelling::Second,
            _ => Spelling::Third(self.round.language),
        }
    }

    fn answer(&self, typed: &str) -> Option<Answer> {
        Answer::new(typed, self.spelling())
    }

    fn is_choice_round(&self) -> bool {
        self.has_begun() && self.options.plays_choices(self.question())
    }

    fn truth(&self) -> Answer {
        self.answer(&self.question().answer).expect("the set was checked")
    }

    fn is_true(&self, answer: &Answer) -> bool {
        self.question().is_answered_by(answer, self.spelling())
    }

    /// The seconds to think, and those that a screen takes to show what comes before.
    fn seconds(&self) -> Option<(u16, u16)> {
        match self.phase {
            Phase::Writing => {
                Some((self.question().seconds.unwrap_or(self.options.write_seconds), 7))
            }
            Phase::Picking if self.is_choice_round() => {
                let Question { question, answer, wrong, seconds, .. } = self.question();
                let letters = wrong.iter().chain([question, answer]).map(|it| it.chars().count());
                let to_read = (letters.sum::<usize>() / LETTERS_READ_A_SECOND) as u16;
                Some((seconds.unwrap_or(30.max(20 + to_read)), 11))
            }
            Phase::Picking => Some((30, 4)),
            Phase::Proposing => Some((15, 3)),
            Phase::Voting => Some((20, 0)),
            Phase::Drawing | Phase::Dealing | Phase::Reviewing | Phase::Over => None,
        }
    }

    fn begin(&mut self, phase: Phase, event: Event, events: &mut Events) {
        (self.phase, self.unanswered) = (phase, self.playing);
        self.prompt.advance();
        events.push(event);
    }

    fn draw_question(&mut self, chance: &mut Chance, events: &mut Events) {
        let is_new = |index: &usize| self.outcomes.iter().all(|outcome| outcome.question != *index);
        let question = match self.options.switches.has_agenda {
            true => self.next_on_agenda(chance),
            false => chance.pick((0..self.set.questions.len()).filter(is_new)),
        };
        let question = question.expect("no more rounds than questions");
        let asked = &self.set.questions[question];
        let language = Language::of([asked.question.as_str()].into_iter()).or(self.language);
        self.round = Round { question, language, ..Round::default() };
        if self.options.plays_choices(asked) {
            events.push(Event::Asked);
            self.deal_choices(chance);
            self.begin(Phase::Picking, Event::Dealt, events);
        } else {
            self.begin(Phase::Writing, Event::Asked, events);
        }
    }

    /// All are drawn at the start, so that no filler can give a later answer away.
    fn next_on_agenda(&mut self, chance: &mut Chance) -> Option<usize> {
        if !self.has_begun() {
            self.agenda = (0..self.set.questions.len()).collect();
            if !self.options.in_order {
                chance.shuffle(&mut self.agenda);
            }
            self.agenda.truncate(self.options.rounds);
            self.agenda.reverse();
        }
        self.agenda.pop()
    }

    fn go_on_once_all_have_answered(&mut self, events: &mut Events) {
        match self.phase {
            _ if !self.unanswered.is_empty() => {}
            Phase::Writing => self.phase = Phase::Dealing,
            Phase::Picking => {
                self.begin(Phase::Proposing, Event::TruthShown, events);
                self.unanswered = self.proposers();
            }
            Phase::Proposing if self.options.is_presented => {
                self.score();
                self.wait_for_lecturer(events);
            }
            Phase::Proposing
                if !self.round.proposals.is_empty() && !self.electorate().is_empty() =>
            {
                // By what they say, so that their order does not tell who made them.
                self.round.proposals.sort_by_key(|proposal| proposal.claim);
                self.begin(Phase::Voting, Event::Proposed, events);
                self.unanswered = self.electorate();
            }
            Phase::Proposing | Phase::Voting => {
                self.score();
                events.push(Event::Scored);
                self.end_round(events);
            }
            Phase::Reviewing => self.end_round(events),
            Phase::Drawing | Phase::Dealing | Phase::Over => {}
        }
    }

    /// The one in play, or between two the last one. A skipped question counts.
    fn round_number(&self) -> usize {
        let is_between = matches!(self.phase, Phase::Drawing | Phase::Over);
        match self.options.switches.has_agenda && self.has_begun() {
            true => self.options.rounds - self.agenda.len(),
            false => self.outcomes.len() + usize::from(!is_between),
        }
    }

    fn end_round(&mut self, events: &mut Events) {
        self.phase = Phase::Drawing;
        if self.round_number() == self.options.rounds {
            self.end(events);
        }
    }

    fn end(&mut self, events: &mut Events) {
        self.phase = Phase::Over;
        events.push(Event::Won { winners: self.leaders() });
    }

    fn leaders(&self) -> SeatSet {
        let most = self.playing.iter().map(|seat| self.scores[seat.index()]).max();
        self.playing.filter(|seat| Some(self.scores[seat.index()]) == most)
    }
}

impl Game for Bluff {
    const ID: &'static str = "bluff";
    const RULES_VERSION: RulesVersion = RulesVersion(3);
    const SEATS: RangeInclusive<usize> = 2..=8;
    const SETTINGS: &'static [Setting] = &options::ALL;
    const CONTENT: &'static str = include_str!("../../../assets/bluff/en-general.toml");

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn new(
        version: RulesVersion,
        seats: usize,
        settings: &Settings,
        content: &str,
    ) -> Result<Self, SetupError> {
        let set = QuestionSet::parse(content).map_err(SetupError::Content)?;
        Ok(Self {
            options: Options::read(version, settings, set.questions.len())?,
            language: set.language(),
            set: Arc::new(set),
            playing: SeatSet::first_n(seats),
            scores: vec![0; seats],
            halves: SeatSet::EMPTY,
            agenda: Vec::new(),
            outcomes: Vec::new(),
            scored_cards: Vec::new(),
            round: Round::default(),
            phase: Phase::Drawing,
            unanswered: SeatSet::EMPTY,
            prompt: PromptId::default(),
        })
    }

    fn excerpt(
        content: &str,
        settings: &Settings,
        is_shared: bool,
        chance: &mut Chance,
    ) -> Option<String> {
        let mut set = QuestionSet::parse(content).ok().filter(|set| set.is_private)?;
        if is_shared {
            set.is_private = false;
            return Some(set.to_text());
        }
        let options = Options::read(Self::RULES_VERSION, settings, set.questions.len());
        // Settings that make no match get nothing, rather than the whole.
        Some(options.map(|it| excerpt::of(set, &it, chance).to_text()).unwrap_or_default())
    }

    fn awaiting(&self) -> Awaiting {
        let time_limit = self.seconds().map(|(thinking, showing)| thinking + showing);
        match self.phase {
            Phase::Over => Awaiting::Nothing { winners: self.leaders() },
            Phase::Drawing | Phase::Dealing => Awaiting::Chance,
            _ => Awaiting::Seats(Prompt {
                id: self.prompt,
                seats: self.unanswered,
                time_limit: time_limit
                    .filter(|_| !self.options.is_presented)
                    .map(|seconds| Duration::from_secs(seconds.into())),
                sealed: !self.options.is_presented,
            }),
        }
    }

    fn playing(&self) -> SeatSet {
        self.playing
    }

    fn view(&self, viewer: Option<Seat>) -> View<'_> {
        View::new(self, viewer)
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let is_asked = |prompt: Prompt| prompt.seats.contains(seat);
        require(self.awaiting().prompt().is_some_and(is_asked), Refusal::NotAsked)?;
        let Round { cards, proposals, .. } = &self.round;
        let on_table = CardSet::first_n(cards.len());
        match (action, self.phase) {
            (Action::Pass, _) => Ok(()),
            (Action::Write(text), Phase::Writing) => {
                require(self.answer(text).is_some(), Refusal::EmptyOrTooLong)?;
                require(
                    !self.options.switches.refuses_the_truth
                        || !self.question().is_meant_by(text, self.spelling()),
                    Refusal::IsTheTruth,
                )
            }
            (Action::AskForLie, Phase::Writing) => {
                require(self.options.switches.lends_lies, Refusal::NotNow)
            }
            (Action::Pick(card), Phase::Picking) => {
                require(on_table.contains(*card), Refusal::NoSuchChoice)
            }
            (Action::Propose(claim), Phase::Proposing) => self.check_claim(*claim),
            (Action::Rule(claims), Phase::Proposing) => self.check_rulings(claims),
            (Action::SkipQuestion, Phase::Writing | Phase::Picking | Phase::Proposing) => {
                require(self.options.is_presented, Refusal::NotNow)
            }
            (Action::Vote(votes), Phase::Voting) => require(
                votes.is_subset(ProposalSet::first_n(proposals.len())),
                Refusal::NoSuchChoice,
            ),
            _ => Err(Refusal::NotNow),
        }
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Action::Pass => {}
            Action::Write(text) => {
                self.round.written.extend(self.answer(text).map(|answer| (seat, answer)))
            }
            Action::AskForLie => self.round.borrowers.insert(seat),
            Action::Pick(card) => self.round.cards[card.index()].pickers.insert(seat),
            Action::Propose(claim) => self.propose(seat, *claim),
            Action::Rule(claims) => claims.iter().for_each(|&claim| self.propose(seat, claim)),
            Action::SkipQuestion => self.skip_question(events),
            Action::Vote(votes) => {
                votes.iter().for_each(|id| self.round.proposals[id.index()].ayes.insert(seat))
            }
        }
        self.unanswered.remove(seat);
        self.go_on_once_all_have_answered(events);
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, events: &mut Events) {
        if self.phase == Phase::Drawing {
            self.draw_question(chance, events);
        } else {
            self.deal(chance);
            self.begin(Phase::Picking, Event::Dealt, events);
        }
    }

    fn time_out(&mut self, events: &mut Events) {
        self.unanswered = SeatSet::EMPTY;
        self.go_on_once_all_have_answered(events);
    }

    fn can_finish_early(&self) -> bool {
        self.options.switches.can_finish_early
    }

    /// An unscored round counts for nothing if the match ends at once, and is played out otherwise.
    fn finish_after(&mut self, rounds: u8, events: &mut Events) {
        if rounds == 0 {
            return self.end(events);
        }
        let left = if self.has_begun() { self.agenda.len() } else { self.options.rounds };
        let spare = left.saturating_sub(rounds.into());
        self.options.rounds -= spare;
        self.agenda.drain(..spare.min(self.agenda.len()));
    }

    fn usual_minutes(_: usize, settings: &Settings) -> Option<u32> {
        Some(Options::read(Self::RULES_VERSION, settings, usize::MAX).ok()?.usual_minutes())
    }

    fn remove(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        events.push(Event::WentOut { seat, departure });
        self.playing.remove(seat);
        self.unanswered.remove(seat);
        if self.playing.len() == 1 {
            self.end(events)
        } else {
            self.go_on_once_all_have_answered(events)
        }
    }

    /// The points, and one for each round. A class's teams have no profiles.
    fn experience(&self, seat: Seat) -> u32 {
        if self.options.is_presented {
            return 0;
        }
        let rounds = self.outcomes.iter().filter(|outcome| outcome.players.contains(seat));
        self.scores[seat.index()] + rounds.count() as u32
    }
}
