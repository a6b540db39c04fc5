//! Lets bots answer for the seats that they play, at a pace.

use std::{
    panic,
    sync::mpsc::{self, TryRecvError},
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    bots::{
        Bots,
        outside::{AtTable, Errand},
    },
    rules::{Chance, EncodedAction, Level, PromptId, Seat},
    table::{Moment, News, RoundNumber, Table, record::Act},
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
    /// The outside bot that plays our own seats, if there is one.
    outside: Option<AtTable>,
    closed: RoundNumber,
    shown: RoundNumber,
    last_showing: Moment,
    thinking: Option<(PromptId, Moment)>,
    pondering: Option<Pondering>,
}

/// A bot that looks ahead, or one from outside, thinks on another thread, and the table goes on meanwhile.
struct Pondering {
    about: (Seat, PromptId),
    look_again: Moment,
    choice: Choice,
}

enum Choice {
    BuiltIn(JoinHandle<Option<EncodedAction>>),
    Outside(mpsc::Receiver<EncodedAction>),
}

impl Choice {
    /// Gives itself back until it is made. Trying again after a panic would only panic again, with nobody told.
    fn made(self) -> Result<Option<EncodedAction>, Self> {
        match self {
            Self::BuiltIn(thread) if thread.is_finished() => {
                Ok(thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            }
            Self::Outside(ref reply) => match reply.try_recv() {
                Ok(action) => Ok(Some(action)),
                Err(TryRecvError::Empty) => Err(self),
                Err(TryRecvError::Disconnected) => panic!("the outside bot's thread has ended"),
            },
            _ => Err(self),
        }
    }
}

impl BotDriver {
    pub fn new(autoplay: Autoplay, chance: Chance) -> Self {
        Self {
            autoplay,
            chance,
            bots: None,
            outside: None,
            closed: RoundNumber(0),
            shown: RoundNumber(0),
            last_showing: Moment::default(),
            thinking: None,
            pondering: None,
        }
    }

    pub fn match_started(&mut self, bots: Option<&'static Bots>) {
        let outside = self.outside.take();
        *self =
            Self { bots, outside, ..Self::new(self.autoplay, Chance::new(self.chance.bytes())) };
    }

    pub fn let_play(&mut self, outside: AtTable) {
        self.outside = Some(outside);
    }

    /// An outside bot follows the match by itself.
    pub fn keep_informed(&self, news: &News) {
        let Some(outside) = &self.outside else { return };
        outside.send(match news {
            News::Started { charter, history, .. } => {
                Errand::Begin(charter.clone(), history.clone())
            }
            News::Seating { charter, .. } => Errand::Reseat(charter.clone()),
            News::Round(round) => Errand::AddRound(round.clone()),
            News::TookBack => Errand::TakeBack,
            _ => return,
        });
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
        let is_own = || table.open_prompts().any(|open| open.seat == seat && open.bot.is_none());
        let outside = self.outside.as_ref().filter(|_| is_own());
        let action = if outside.is_none() && level != Level::Hard {
            decide(game, seat, level, &mut self.chance)
        } else {
            let begun = self.pondering.take().filter(|pondering| pondering.about == (seat, prompt));
            let choice = begun.map(|pondering| pondering.choice).unwrap_or_else(|| {
                let mut chance = Chance::new(self.chance.bytes());
                let Some(outside) = outside else {
                    let game = game.duplicate();
                    return Choice::BuiltIn(thread::spawn(move || {
                        decide(&*game, seat, level, &mut chance)
                    }));
                };
                let (reply, replied) = mpsc::channel();
                outside.send(Errand::Decide { seat, chance, reply });
                Choice::Outside(replied)
            });
            match choice.made() {
                Ok(action) => action,
                Err(choice) => {
                    let look_again = now + POLL_WHILE_PONDERING;
                    self.pondering = Some(Pondering { about: (seat, prompt), look_again, choice });
                    return None;
                }
            }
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
