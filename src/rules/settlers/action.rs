//! What a player can do, why they may not, and which part of the rules does it.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Card, CardPlay, Corner, Edge, Event, Events, Hand, OfferId, Purchase, Resource,
    Settlers, Stage, Terms, Tile,
};
use crate::rules::{Seat, SeatSet, require};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Roll,
    EndTurn,
    Road(Edge),
    Settle(Corner),
    City(Corner),
    BuyCard,
    Play(CardPlay),
    Discard(Hand),
    /// There must be a victim if there can be one.
    MoveRobber {
        to: Tile,
        victim: Option<Seat>,
    },
    /// At the player's best rate, for one card.
    TradeWithBank {
        give: Resource,
        take: Resource,
    },
    FillPond(u16),
    Offer {
        to: SeatSet,
        terms: Terms,
    },
    Accept(OfferId),
    Decline(OfferId),
    Counter(OfferId, Terms),
    // Rules version 1 refuses all from here on.
    /// Takes that seat's answer to one's offer.
    TradeWith(OfferId, Seat),
    Withdraw(OfferId),
    Undo,
    /// A knight and the robber's move in one, so that nobody sees the card before the choice is made.
    KnightMove {
        to: Tile,
        victim: Option<Seat>,
    },
    /// Whether to be asked between turns from now on.
    WishToBuild(bool),
    /// In place of the roll for the order, which is a vote for the island.
    AskForRedraw,
    Abstain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotAsked,
    /// Something else comes first.
    NotNow(Stage),
    MustAnswerOffer,
    Lacking(Hand),
    NoPieceLeft,
    NoPlace,
    DeckEmpty,
    NoSuchCard,
    CardIsNew,
    OneCardATurn,
    CountsByItself,
    BankLacks,
    DiscardExactly(usize),
    RobberMustMove,
    RobberIsFriendly,
    WrongVictim,
    NothingChosen,
    SideIsOpen,
    SameKind,
    NoPlayerTrades,
    NoSuchPartner,
    NoSuchOffer,
    TooManyOffers,
    NothingToUndo,
    TooManyChanges,
    OnlyBuilding,
    NotInTheseRules,
}

impl Settlers {
    /// Nothing here looks at a hand but the player's own, so a refusal gives no secret away.
    pub(super) fn check_action(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let asked = self.asked();
        require(!asked.is_empty() && !asked.meets(self.idle), Refusal::NotAsked)?;
        match (*action, self.stage) {
            (Action::WishToBuild(wishes), _) => self.check_wish(seat, wishes),
            // An offer's maker need not wait for all the answers.
            (Action::Withdraw(id), _) => self.offer_of(seat, id).map(drop),
            (Action::TradeWith(id, partner), _) => {
                self.require_cards(seat, self.terms_with(self.offer_of(seat, id)?, partner)?.give)
            }
            _ if !asked.contains(seat) => Err(Refusal::NotAsked),

            (Action::Accept(id), _) => {
                let terms = self.offer_to(seat, id)?.terms;
                require(!terms.has_open_side(), Refusal::SideIsOpen)?;
                self.require_cards(seat, terms.take)
            }
            (Action::Decline(id), _) => self.offer_to(seat, id).map(drop),
            (Action::Counter(id, terms), _) => {
                self.check_offer(seat, SeatSet::of(self.offer_to(seat, id)?.from), terms)
            }
            _ if self.offer.is_some() => Err(Refusal::MustAnswerOffer),
            (Action::Undo, _) => {
                require(!self.turn.steps.is_empty(), Refusal::NothingToUndo)?;
                self.check_change_of_mind(seat)
            }
            (
                Action::Play(_)
                | Action::KnightMove { .. }
                | Action::TradeWithBank { .. }
                | Action::FillPond(_)
                | Action::Offer { .. },
                _,
            ) if self.turn.interlude_after.is_some() => Err(Refusal::OnlyBuilding),
            (Action::AskForRedraw | Action::Abstain, _) => {
                require(self.may_redraw(), Refusal::NotInTheseRules)
            }

            (Action::Settle(corner), Stage::Settling) => {
                require(self.sites(seat).contains(corner), Refusal::NoPlace)
            }
            (Action::Road(edge), Stage::Paving(_) | Stage::FreeRoads(_)) => {
                require(self.routes(seat).contains(edge), Refusal::NoPlace)
            }
            (Action::Roll, Stage::Ordering | Stage::MustRoll)
            | (Action::EndTurn, Stage::Acting) => Ok(()),
            (Action::Play(play), Stage::MustRoll | Stage::Acting) => self.check_play(seat, play),
            (Action::Discard(cards), Stage::Discarding(_)) => {
                let due = self.cards_to_discard(seat);
                self.require_cards(seat, cards)?;
                require(cards.total() == due, Refusal::DiscardExactly(due))
            }
            (Action::MoveRobber { to, victim }, Stage::MovingRobber) => {
                self.check_robbery(to, victim)
            }
            (Action::KnightMove { to, victim }, Stage::MustRoll | Stage::Acting) => {
                require(
                    self.options.classic && self.options.switches.has_knight_move,
                    Refusal::NotInTheseRules,
                )?;
                self.check_card(seat, Card::Knight)?;
                self.check_robbery(to, victim)
            }

            (Action::Road(edge), Stage::Acting) => {
                self.check_purchase(seat, Purchase::Road)?;
                require(self.routes(seat).contains(edge), Refusal::NoPlace)
            }
            (Action::Settle(corner), Stage::Acting) => {
                self.check_purchase(seat, Purchase::Settlement)?;
                require(self.sites(seat).contains(corner), Refusal::NoPlace)
            }
            (Action::City(corner), Stage::Acting) => {
                self.check_purchase(seat, Purchase::City)?;
                require(self.player(seat).pieces.settlements.contains(corner), Refusal::NoPlace)
            }
            (Action::BuyCard, Stage::Acting) => self.check_purchase(seat, Purchase::Card),
            (Action::TradeWithBank { give, take }, Stage::Acting) => {
                require(give != take, Refusal::SameKind)?;
                self.require_cards(seat, self.bank_price(seat, give))?;
                require(self.bank_has(Hand::of(1, take)), Refusal::BankLacks)
            }
            (Action::FillPond(ducks), Stage::MustRoll | Stage::Acting) => {
                require(ducks > 0, Refusal::NothingChosen)?;
                self.require_cards(seat, Hand::of(ducks, Resource::Duck))
            }
            (Action::Offer { to, terms }, Stage::Acting) => self.check_offer(seat, to, terms),
            (_, stage) => Err(Refusal::NotNow(stage)),
        }
    }

    /// The action has passed [`Self::check_action`].
    pub(super) fn perform(&mut self, seat: Seat, action: Action, events: &mut Events) {
        self.note_for_undo(seat, action);
        match action {
            Action::Roll if self.stage == Stage::Ordering => self.vote(seat, Some(false), events),
            Action::AskForRedraw => self.vote(seat, Some(true), events),
            Action::Abstain => self.vote(seat, None, events),
            Action::Roll => self.stage = Stage::Rolling,
            Action::EndTurn => self.end_turn(events),
            Action::Road(edge) => self.build_road(seat, edge, events),
            Action::Settle(corner) => self.settle(seat, corner, events),
            Action::City(corner) => self.build_city(seat, corner, events),
            Action::BuyCard => {
                self.give_to_bank(seat, Purchase::Card.cost());
                self.stage = Stage::DrawingCard;
            }
            Action::Play(play) => self.play_card(seat, play, events),
            Action::Discard(cards) => self.discard(seat, cards, events),
            Action::MoveRobber { to, victim } => self.move_robber(to, victim, events),
            Action::KnightMove { to, victim } => {
                self.play_card(seat, CardPlay::Knight(None), events);
                self.move_robber(to, victim, events);
            }
            Action::TradeWithBank { give, take } => {
                let (give, take) = (self.bank_price(seat, give), Hand::of(1, take));
                self.give_to_bank(seat, give);
                self.take_from_bank(seat, take);
                events.push(Event::TradedWithBank { seat, give, take });
            }
            Action::FillPond(ducks) => {
                self.give_to_bank(seat, Hand::of(ducks, Resource::Duck));
                self.player_mut(seat).pond += ducks;
                events.push(Event::FilledPond { seat, ducks });
            }
            Action::Offer { to, terms } => self.make_offer(seat, to, terms, events),
            Action::Counter(_, terms) => self.answer_offer(seat, Answer::Counter(terms), events),
            Action::Accept(_) => self.answer_offer(seat, Answer::Yes, events),
            Action::Decline(_) => self.answer_offer(seat, Answer::No, events),
            Action::TradeWith(_, partner) => self.take_answer(partner, events),
            Action::Withdraw(_) => self.withdraw_offer(events),
            Action::Undo => self.undo(seat, events),
            Action::WishToBuild(wishes) => self.wish_to_build(seat, wishes),
        }
    }

    fn check_robbery(&self, to: Tile, victim: Option<Seat>) -> Result<(), Refusal> {
        require(self.island.size.tiles().contains(to), Refusal::NoPlace)?;
        require(Some(to) != self.robber, Refusal::RobberMustMove)?;
        require(self.hideouts().contains(to), Refusal::RobberIsFriendly)?;
        check_victim(victim, self.victims(Some(to)))
    }

    pub(super) fn require_cards(&self, seat: Seat, cards: Hand) -> Result<(), Refusal> {
        let lacking = cards - self.player(seat).hand;
        require(lacking == Hand::EMPTY, Refusal::Lacking(lacking))
    }
}

pub(super) fn check_victim(victim: Option<Seat>, possible: SeatSet) -> Result<(), Refusal> {
    require(
        victim.map_or(possible.is_empty(), |seat| possible.contains(seat)),
        Refusal::WrongVictim,
    )
}
