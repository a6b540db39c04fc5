//! What one viewer may know: the truth only in its time, never an author, and of the others' picks
//! only who fell for the viewer's lie.

use super::{
    Action, Answer, Bluff, CardId, Claim, Options, Outcome, Phase, ProposalId, Question,
    QuestionSet, Refusal, Spelling,
};
use crate::rules::{Awaiting, Chance, Game, Seat, SeatSet, index::Index};

#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Bluff,
    viewer: Option<Seat>,
}

impl<'a> View<'a> {
    pub(super) fn new(game: &'a Bluff, viewer: Option<Seat>) -> Self {
        Self { game, viewer }
    }

    pub fn options(self) -> &'a Options {
        &self.game.options
    }

    pub fn phase(self) -> Phase {
        self.game.phase
    }

    pub fn awaiting(self) -> Awaiting {
        self.game.awaiting()
    }

    pub fn playing(self) -> SeatSet {
        self.game.playing
    }

    pub fn scores(self) -> &'a [u32] {
        &self.game.scores
    }

    pub fn seconds_to_think(self) -> Option<u16> {
        self.game.seconds().map(|(thinking, _)| thinking)
    }

    /// Of the round in play, or of the one just scored. None before the first.
    pub fn question(self) -> Option<&'a str> {
        self.game.has_begun().then(|| self.game.question().question.as_str())
    }

    /// From 1.
    pub fn round_number(self) -> usize {
        self.game.round_number().max(1)
    }

    pub fn cards(self) -> impl Iterator<Item = (CardId, &'a Answer)> + Clone {
        CardId::all().zip(&self.game.round.cards).map(|(id, card)| (id, &card.answer))
    }

    pub fn truth(self) -> Option<CardId> {
        self.game.true_card().filter(|_| self.phase() != Phase::Picking)
    }

    /// Once the truth is shown.
    pub fn explanation(self) -> Option<&'a str> {
        Some(self.game.question().explanation.as_str())
            .filter(|text| !text.is_empty() && self.truth().is_some())
    }

    pub fn counts_double(self) -> bool {
        self.game.counts_double()
    }

    /// The viewer's own answer as written. Which card it shares, the truth's perhaps, is secret.
    pub fn own_answer(self) -> Option<&'a Answer> {
        let mut written = self.game.round.written.iter();
        written.find(|(seat, _)| Some(*seat) == self.viewer).map(|(_, answer)| answer)
    }

    pub fn own_pick(self) -> Option<CardId> {
        let viewer = self.viewer?;
        self.game.round.cards.iter().position(|card| card.pickers.contains(viewer)).map(CardId::at)
    }

    /// Each with how many have made it.
    pub fn proposals(self) -> impl Iterator<Item = (ProposalId, Claim, u8)> {
        let proposals =
            self.game.round.proposals.iter().filter(move |_| self.phase() != Phase::Proposing);
        ProposalId::all()
            .zip(proposals)
            .map(|(id, proposal)| (id, proposal.claim, proposal.sponsors))
    }

    pub fn own_proposal(self) -> Option<ProposalId> {
        let is_own = |id: &ProposalId| {
            self.viewer.is_some_and(|it| self.game.round.proposals[id.index()].made_by.contains(it))
        };
        self.proposals().map(|(id, ..)| id).find(is_own)
    }

    pub fn has_a_say(self, claim: Claim) -> bool {
        self.viewer.is_some_and(|seat| self.game.voters(claim).contains(seat))
    }

    /// The scored rounds, whose answers are no secret any more.
    pub fn outcomes(self) -> impl DoubleEndedIterator<Item = (&'a Question, &'a Outcome)> {
        self.game
            .outcomes
            .iter()
            .map(|outcome| (&self.game.set.questions[outcome.question], outcome))
    }

    /// `round` counts the scored ones, from 0.
    pub fn own_pick_in(self, round: usize) -> Option<CardId> {
        let (viewer, cards) = (self.viewer?, self.game.scored_cards.get(round)?);
        cards.iter().position(|card| card.pickers.contains(viewer)).map(CardId::at)
    }

    /// The viewer's card in that round, and who fell for it. None if it counts as true.
    pub fn own_lie_in(self, round: usize) -> Option<(CardId, SeatSet)> {
        let (viewer, cards) = (self.viewer?, self.game.scored_cards.get(round)?);
        let Outcome { carried, true_cards, .. } = &self.game.outcomes[round];
        let own = CardId::at(cards.iter().position(|card| card.authors.contains(viewer))?);
        let equals = Claim::equals(own, carried, true_cards.first()?);
        let fooled = equals.iter().flat_map(|card| cards[card.index()].pickers.iter());
        (!true_cards.contains(own)).then(|| (own, SeatSet::from_iter(fooled).without(viewer)))
    }

    pub fn has_missed(self, outcome: &Outcome) -> bool {
        self.viewer.is_some_and(|seat| (outcome.players - outcome.right).contains(seat))
    }

    pub fn is_set_private(self) -> bool {
        self.game.set.is_private
    }

    /// To keep, once the game is over. Of a private set, only the questions that were played.
    pub fn set(self) -> Option<QuestionSet> {
        let questions = match self.is_set_private() {
            _ if self.phase() != Phase::Over => return None,
            true => self.outcomes().map(|(asked, _)| asked.clone()).collect(),
            false => self.game.set.questions.clone(),
        };
        Some(QuestionSet::new(self.title().into(), questions))
    }

    pub fn title(self) -> &'a str {
        &self.game.set.title
    }

    pub fn spelling(self) -> Spelling {
        self.game.spelling()
    }

    /// Whether the round in play has the question's own choices, and no writing.
    pub fn is_choice_round(self) -> bool {
        self.game.is_choice_round()
    }

    /// Whether the open prompt is the first of its round.
    pub fn begins_round(self) -> bool {
        self.phase() == if self.is_choice_round() { Phase::Picking } else { Phase::Writing }
    }

    /// Ready-made lies for a bot to write, the best first. It has none to look at while picking.
    pub fn stock(self, chance: &mut Chance) -> Vec<Answer> {
        if self.phase() == Phase::Writing { self.game.stock(chance) } else { Vec::new() }
    }

    /// How many of the stock were written for this question.
    pub fn tailored_stock(self) -> usize {
        self.game.question().wrong.len()
    }

    pub fn check(self, action: &Action) -> Result<(), Refusal> {
        self.game.check(self.viewer.ok_or(Refusal::NotAsked)?, action)
    }
}
