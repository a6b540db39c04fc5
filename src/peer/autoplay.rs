//! Lets bots answer for the seats that they play, at a pace.

use std::{
    panic,
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    bots::Bots,
    rules::{Chance, EncodedAction, Level, PromptId, Seat},
    table::{Moment, RoundNumber, Table, record::Act},
};

const LONGEST_WAIT_FOR_SCREEN: Duration = Duration::from_secs(12);
/// A screen that says nothing for this long is hidden or stuck, and the bots go on without it.
const SCREEN_IS_GONE_AFTER: Duration = Duration::from_millis(700);
const PAUSE_WITHOUT_SCREEN: Duration = Duration::from_millis(250);
const POLL_WHILE_PONDERING: Duration = Duration::from_millis(5);

#[derive(Debug, Clone, Copy)]
pub struct Autoplay {
    /// A bot for this peer's own seats too.
    pub own_seats: Option<Level>,
    pub pace: Pace,
}

impl Autoplay {
    /// People play this peer's seats, and follow the bots on a screen.
    pub const ATTENDED: Self = Self { own_seats: None, pace: Pace::WithScreen };
}

#[derive(Debug, Clone, Copy)]
pub enum Pace {
    /// This long before each action.
    Fixed(Duration),
    /// As soon as the screen has shown all that came before, so that a person can follow.
    WithScreen,
}

pub struct BotDriver {
    autoplay: Autoplay,
    chance: Chance,
    bots: Option<&'static Bots>,
    closed: RoundNumber,
    shown: RoundNumber,
    last_showing: Moment,
    thinking: Option<(PromptId, Moment)>,
    pondering: Option<Pondering>,
}

/// A bot that looks ahead does so on a thread of its own, and the table goes on meanwhile.
struct Pondering {
    about: (Seat, PromptId),
    look_again: Moment,
    choice: JoinHandle<Option<EncodedAction>>,
}

impl BotDriver {
    pub fn new(autoplay: Autoplay, chance: Chance) -> Self {
        Self {
            autoplay,
            chance,
            bots: None,
            closed: RoundNumber(0),
            shown: RoundNumber(0),
            last_showing: Moment::default(),
            thinking: None,
            pondering: None,
        }
    }

    pub fn match_started(&mut self, bots: Option<&'static Bots>) {
        *self = Self { bots, ..Self::new(self.autoplay, Chance::new(self.chance.bytes())) };
    }

    pub fn round_closed(&mut self, round: RoundNumber) {
        self.closed = round;
    }

    pub fn round_taken_back(&mut self) {
        self.closed = self.closed.previous();
    }

    pub fn open_round(&self) -> RoundNumber {
        self.closed.next()
    }

    pub fn screen_has_shown(&mut self, round: RoundNumber) {
        self.shown = round;
    }

    pub fn screen_is_showing(&mut self, now: Moment) {
        self.last_showing = now;
    }

    pub fn next_deadline(&self) -> Option<Moment> {
        let (_, since) = self.thinking?;
        let due = match self.autoplay.pace {
            Pace::Fixed(pause) => since + pause,
            Pace::WithScreen if self.shown >= self.closed => since,
            Pace::WithScreen => (self.last_showing + SCREEN_IS_GONE_AFTER)
                .clamp(since + PAUSE_WITHOUT_SCREEN, since + LONGEST_WAIT_FOR_SCREEN),
        };
        Some(self.pondering.as_ref().map_or(due, |pondering| due.max(pondering.look_again)))
    }

    /// Starts the pause before a bot's answer, if one is asked.
    pub fn look(&mut self, now: Moment, table: &Table) -> Option<(Seat, PromptId, Level)> {
        let asked = table
            .open_prompts()
            .find_map(|q| Some((q.seat, q.prompt.id, q.bot.or(self.autoplay.own_seats)?)));
        let since =
            |prompt| self.thinking.filter(|(about, _)| *about == prompt).unwrap_or((prompt, now));
        self.thinking = asked.map(|(_, prompt, _)| since(prompt));
        asked
    }

    pub fn due_act(&mut self, now: Moment, table: &Table) -> Option<Act> {
        let (seat, prompt, level) = self.look(now, table)?;
        if self.next_deadline()? > now {
            return None;
        }
        let (decide, game) = (self.bots?.decide, table.game()?);
        let action = match level {
            Level::Hard => {
                self.pondering.take_if(|pondering| pondering.about != (seat, prompt));
                let pondering = self.pondering.get_or_insert_with(|| {
                    let (game, mut chance) = (game.duplicate(), Chance::new(self.chance.bytes()));
                    let choice = thread::spawn(move || decide(&*game, seat, level, &mut chance));
                    Pondering { about: (seat, prompt), look_again: now, choice }
                });
                pondering.look_again = now + POLL_WHILE_PONDERING;
                let done = self.pondering.take_if(|pondering| pondering.choice.is_finished())?;
                // Trying again would only panic again, with nobody told.
                done.choice.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
            }
            _ => decide(game, seat, level, &mut self.chance),
        };
        self.thinking = None;
        Some(Act { seat, prompt, action: action? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_waits_for_a_screen_in_view_and_not_for_a_hidden_one() {
        let at = |milliseconds| Moment(Duration::from_millis(milliseconds));
        let mut driver = BotDriver::new(Autoplay::ATTENDED, Chance::new([0; 32]));
        driver.round_closed(RoundNumber(1));
        driver.thinking = Some((PromptId::default(), at(10_000)));
        assert_eq!(driver.next_deadline(), Some(at(10_250)));
        driver.screen_is_showing(at(13_000));
        assert_eq!(driver.next_deadline(), Some(at(13_700)));
        driver.screen_is_showing(at(30_000));
        assert_eq!(driver.next_deadline(), Some(at(22_000)));
        driver.screen_has_shown(RoundNumber(1));
        assert_eq!(driver.next_deadline(), Some(at(10_000)));
    }
}
