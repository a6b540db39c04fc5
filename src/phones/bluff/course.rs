//! The course of a class, and what its lecturer can do. The teams' answers go to the table together,
//! when a phase closes.

use std::time::Duration;

use super::{ClassRules, Due, PhoneNumber, Room};
use crate::{
    rules::{
        Chance, Game, Prompt, PromptId, Seat, Seed,
        bluff::{Action, Claim, PRESENTED, Phase},
        index::Index,
    },
    table::{Colour, Command, LobbyCommand, Moment, Name, Party, Player, Setup, Token},
    text::{self, t},
};

const TIME_ADDED: Duration = Duration::from_secs(30);

#[derive(Debug, Clone)]
pub enum Order {
    /// Once the match has begun, only `checks_cards` changes.
    Configure(ClassRules),
    /// The party's players are made here. The seed deals the teams.
    Start(Box<Setup>, Party, Seed),
    Pause(bool),
    AddTime,
    /// These four name the prompt that the lecturer saw, so that a late or doubled click does nothing.
    EndPhase(PromptId),
    SkipQuestion(PromptId),
    Rule(PromptId, Vec<Claim>),
    Next(PromptId),
    StrikeLie(String),
    /// The phone gets a number for a name.
    RemoveName(PhoneNumber),
    /// Among friends too. In a match, its seat is then played at the screen.
    RemovePhone(PhoneNumber),
}

#[derive(Debug, Default)]
pub struct Course {
    has_begun: bool,
    deadline: Option<Moment>,
    paused_at: Option<Moment>,
    step: Step,
}

#[derive(Debug, Default, PartialEq)]
enum Step {
    #[default]
    Answering,
    /// No more answers are taken, and the lecturer is looking at the lies.
    Checking,
    HandingIn,
    Decided(Action),
}

impl Course {
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        let deadline = self.deadline.filter(|_| self.is_answering())?;
        Some(deadline - self.paused_at.unwrap_or(now))
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn is_answering(&self) -> bool {
        self.step == Step::Answering
    }

    pub fn is_checking(&self) -> bool {
        self.step == Step::Checking
    }

    fn pause(&mut self, now: Moment, pauses: bool) {
        self.deadline = self.time_left(now).map(|left| now + left);
        self.paused_at = pauses.then_some(now);
    }
}

pub fn team_player(seat: Seat) -> Player {
    let colour = Colour::ALL[seat.index()];
    let name = Name::built_in(&t!("class-team", colour = text::variant("colour", colour)));
    Player { name, colour, token: Token::ALL[seat.index()], bot: None }
}

impl Room {
    pub fn obey(&mut self, now: Moment, order: Order) {
        let prompt = self.register.prompt;
        match order {
            Order::Configure(rules) => self.configure(rules),
            Order::Start(setup, party, seed) => self.start(*setup, party, seed),
            Order::Pause(pauses) => self.course.pause(now, pauses),
            Order::AddTime => self.course.deadline = self.course.deadline.map(|at| at + TIME_ADDED),
            Order::EndPhase(seen) if seen == prompt => self.close_phase(),
            Order::SkipQuestion(seen) if seen == prompt => self.decide(Action::SkipQuestion),
            Order::Rule(seen, claims) if seen == prompt => self.decide(Action::Rule(claims)),
            Order::Next(seen) if seen == prompt && self.phase() == Some(Phase::Reviewing) => {
                self.decide(Action::Pass)
            }
            Order::EndPhase(_) | Order::SkipQuestion(_) | Order::Rule(..) | Order::Next(_) => {}
            Order::StrikeLie(text) => self.register.strike(&text),
            Order::RemoveName(number) => {
                let name = Name::built_in(&t!("class-nameless", number = number.0));
                self.register.rename(number, name);
            }
            Order::RemovePhone(number) => {
                let player = self.register.remove(number).and_then(|phone| phone.player);
                self.commands.extend(player.map(|id| Command::Lobby(LobbyCommand::TakeAway(id))));
            }
        }
        self.revision += 1;
        self.advance(now);
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.play.as_ref().map(|play| play.public().phase())
    }

    fn configure(&mut self, rules: ClassRules) {
        let Some(old) = self.register.class else { return };
        if self.course.has_begun {
            self.register.class = Some(ClassRules { checks_cards: rules.checks_cards, ..old });
            return;
        }
        self.register.class = Some(rules);
        // Nobody is reported on who was not told so before joining.
        if rules.reports_by_student && !old.reports_by_student {
            self.register.phones.clear();
        }
        let offered = self.register.teams_on_offer();
        for phone in &mut self.register.phones {
            phone.seat.take_if(|seat| seat.index() >= offered);
        }
    }

    fn start(&mut self, mut setup: Setup, mut party: Party, seed: Seed) {
        if self.course.has_begun || self.register.class.is_none() || self.register.phones.len() < 2
        {
            return;
        }
        self.course.has_begun = true;
        self.register.deal(&mut Chance::new(seed));
        party.players = match self.register.team_count() {
            Some(teams) => Seat::all().take(teams).map(team_player).collect(),
            None => (Seat::all().zip(&self.register.phones))
                .map(|(seat, phone)| Player { name: phone.name.clone(), ..team_player(seat) })
                .collect(),
        };
        setup.seats = party.players.len();
        setup.settings.set(PRESENTED.key, "true");
        self.commands.push(Command::Open(setup, party));
    }

    pub(super) fn begin_phase(&mut self, now: Moment) {
        let Some(view) = self.play.as_ref().map(|play| play.public()) else { return };
        let is_timed = matches!(view.phase(), Phase::Writing | Phase::Picking);
        let seconds = view.seconds_to_think().filter(|_| is_timed);
        let time = seconds.map(|seconds| Duration::from_secs(seconds.into())).or(self.linger);
        self.course = Course {
            has_begun: true,
            deadline: time.map(|time| now + time),
            paused_at: None,
            step: Step::Answering,
        };
        // Picks for a question that was then skipped.
        if view.phase() == Phase::Writing {
            let scored = view.outcomes().count();
            for phone in &mut self.register.phones {
                phone.picks.retain(|&(round, _)| round < scored);
            }
        }
    }

    fn decide(&mut self, action: Action) {
        let Some(play) = &self.play else { return };
        let chair = play.prompt().and_then(|prompt| prompt.seats.first());
        if chair.is_some_and(|seat| play.game.check(seat, &action).is_ok()) {
            (self.course.step, self.handed_in) = (Step::Decided(action), Default::default());
        }
    }

    fn close_phase(&mut self) {
        let checks = self.register.class.is_some_and(|rules| rules.checks_cards);
        self.course.step = match (self.phase(), &self.course.step) {
            (Some(Phase::Writing), Step::Answering) if checks => Step::Checking,
            (Some(Phase::Writing | Phase::Picking), Step::Answering | Step::Checking) => {
                Step::HandingIn
            }
            (Some(Phase::Proposing | Phase::Reviewing), Step::Answering)
                if self.linger.is_some() =>
            {
                Step::Decided(Action::Pass)
            }
            _ => return,
        };
        self.revision += 1;
    }

    pub(super) fn due_from_class(&mut self, now: Moment, prompt: Prompt) -> Due {
        let phones = &self.register.phones;
        let have_all_answered = phones.iter().any(|phone| phone.ballot.is_some())
            && phones.iter().all(|phone| phone.ballot.is_some() || phone.is_away(now));
        let is_due = |left: Duration| left.is_zero() || have_all_answered;
        if self.course.time_left(now).is_some_and(is_due) && !self.course.is_paused() {
            self.close_phase();
        }
        match &self.course.step {
            Step::Answering | Step::Checking => Vec::new(),
            Step::HandingIn => {
                prompt.seats.iter().map(|seat| (seat, self.register.team_action(seat))).collect()
            }
            Step::Decided(action) => {
                prompt.seats.first().map(|seat| (seat, action.clone())).into_iter().collect()
            }
        }
    }
}
