//! A game's screen, used through egui with clicks and keys. No window is needed: the widgets are
//! found as the window tests find them.

use std::collections::BTreeSet;

use egui::{Event as Input, Key, Modifiers, PointerButton, RawInput, pos2};

use super::{
    intent::Intent,
    kit::{
        coach::Coach,
        probe::{self, Sighting},
        sound::{self, Cue},
        stage, theme,
    },
    preferences::Motion,
    screen::{GameScreen, Line, Presenter, Request, Seating, Show},
};
use crate::{
    rules::{self, Chance, Dice, Seat, SeatSet},
    store::Profile,
    table::{Name, Player},
    text::Reader,
};

/// As egui counts time. A double click has three such frames between its halves.
const FRAME_SECONDS: f32 = 0.06;

/// The fewest points that a window has, which is with the largest text.
pub const CRAMPED: egui::Vec2 = egui::vec2(787.0, 480.0);

/// What something is pressed with.
#[derive(Debug, Clone, Copy)]
pub enum Means {
    Mouse(egui::Pos2),
    Key(Key),
}

pub struct Harness<P: Presenter> {
    ctx: egui::Context,
    pub screen: Show<P>,
    pub players: Vec<Player>,
    pub own: SeatSet,
    pub seconds_left: Option<u64>,
    pub on_phones: SeatSet,
    pub motion: Motion,
    /// For a first match, with the hints that it has given.
    pub coach: Option<(Coach, BTreeSet<String>)>,
    /// In points.
    pub window: egui::Vec2,
    seen: Vec<Sighting>,
    /// The ids and sounds of all that has passed by itself.
    pub passed: Vec<String>,
    pub cues: Vec<Cue>,
    pub intents: Vec<Intent>,
    /// While there is one, actions go here and not to the rules, as at a sealed prompt.
    pub sealed_inputs: Option<Vec<rules::Input>>,
}

impl<P: Presenter> Harness<P> {
    pub fn of(game: P::Game, own: SeatSet) -> Self {
        let players = ["Ada", "Bob", "Cy", "Di", "Ed", "Flo"]
            .map(|name| Player::new(Name::built_in(name), None))
            .into();
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let mut harness = Self {
            ctx,
            screen: Show::new(game),
            players,
            own,
            seconds_left: None,
            on_phones: SeatSet::EMPTY,
            motion: Motion::FULL,
            window: theme::DESIGN_SIZE,
            coach: None,
            seen: vec![],
            passed: vec![],
            cues: vec![],
            intents: vec![],
            sealed_inputs: None,
        };
        harness.settle();
        harness
    }

    pub fn frame(&mut self, events: Vec<Input>) {
        self.cues.extend(self.screen.advance(0.25, self.own));
        let seating = Seating {
            players: &self.players,
            own: self.own,
            is_live: !self.screen.is_busy(),
            seconds_left: self.seconds_left,
            stand_ins: SeatSet::EMPTY,
            missing: SeatSet::EMPTY,
            profile: &Profile::default(),
            on_phones: self.on_phones,
            shows_all_hands: false,
            motion: self.motion,
        };
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.window));
        let mut request = None;
        _ = self.ctx.run(
            RawInput { events, screen_rect, predicted_dt: FRAME_SECONDS, ..Default::default() },
            |ctx| {
                probe::take(ctx);
                stage::set(ctx, 0.0, P::TOOLBAR_HEIGHT);
                request = self.screen.ui(ctx, &seating).or(request.take());
                if let Some((coach, given)) = &mut self.coach {
                    coach.show(ctx, given);
                }
            },
        );
        self.seen = probe::take(&self.ctx);
        self.cues.extend(sound::take_cues(&self.ctx));
        self.passed.extend(
            self.seen
                .iter()
                .filter(|seen| seen.id.starts_with("notice"))
                .map(|seen| seen.id.clone()),
        );
        match (request, &mut self.sealed_inputs) {
            (Some(Request::Act(seat, _, action)), Some(sealed_inputs)) => {
                sealed_inputs.push(rules::Input::Act(seat, action));
                self.screen.feed(&rules::Input::Sealed(seat), SeatSet::EMPTY);
            }
            (Some(Request::Act(seat, _, action)), None) => {
                self.screen.feed(&rules::Input::Act(seat, action), SeatSet::EMPTY)
            }
            (Some(Request::App(intent)), _) => self.intents.push(intent),
            (None, _) => {}
        }
    }

    pub fn feed(&mut self, input: rules::Input) {
        self.screen.feed(&input, SeatSet::EMPTY);
        self.settle();
    }

    pub fn feed_dice(&mut self, first: u8, second: u8) {
        let seed = (0..=255)
            .map(|byte| [byte; 32])
            .find(|&seed| Dice::roll(&mut Chance::new(seed)) == Dice(first, second));
        self.screen.feed(&rules::Input::Draw(seed.unwrap()), self.own);
    }

    /// What follows the prefix, in each id that has it.
    pub fn named(&self, prefix: &str) -> Vec<&str> {
        self.seen.iter().filter_map(|seen| seen.id.strip_prefix(prefix)).collect()
    }

    /// As that seat reads it.
    pub fn log(&self, seat: Option<Seat>) -> String {
        let reader = Reader { players: &self.players, seat };
        let lines = (0..self.screen.events()).flat_map(|event| self.screen.lines(event, reader));
        let mut texts = Vec::new();
        for line in lines {
            texts.pop_if(|_| matches!(line, Line::Update(..)));
            let (Line::Heading(_, text) | Line::Entry(_, text) | Line::Update(_, text)) = line;
            texts.push(text + "\n");
        }
        texts.concat()
    }

    pub fn settle(&mut self) {
        for _ in 0..200 {
            if self.screen.is_busy() {
                self.frame(vec![]);
            }
        }
        (0..6).for_each(|_| self.frame(vec![]));
    }

    pub fn find(&self, id: &str) -> Option<&Sighting> {
        self.seen.iter().find(|seen| seen.id == id)
    }

    /// Where a panel or a note with that id stands.
    pub fn area(&self, id: &str) -> egui::Rect {
        self.ctx.memory(|memory| memory.area_rect(egui::Id::new(id))).unwrap()
    }

    pub fn can(&self, id: &str) -> bool {
        self.find(id).is_some_and(|seen| seen.usable)
    }

    #[track_caller]
    pub fn text(&self, id: &str) -> &str {
        &self.find(id).unwrap_or_else(|| panic!("no {id} among {:?}", self.seen)).text
    }

    #[track_caller]
    pub fn mouse_on(&self, id: &str) -> Means {
        assert!(self.can(id), "cannot click {id} among {:?}", self.seen);
        let [x, y] = self.find(id).unwrap().at;
        Means::Mouse(pos2(x as f32, y as f32))
    }

    /// Once, or twice with 180 ms between. Both take the same time, so that screens can be compared.
    pub fn press(&mut self, means: Means, is_double: bool) {
        let stroke = |pressed| match means {
            Means::Mouse(pos) => Input::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            },
            Means::Key(key) => Input::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            },
        };
        if let Means::Mouse(pos) = means {
            self.frame(vec![Input::PointerMoved(pos)]);
        }
        [true, false].into_iter().for_each(|pressed| self.frame(vec![stroke(pressed)]));
        (0..3).for_each(|_| self.frame(vec![]));
        for pressed in [true, false] {
            self.frame(Vec::from_iter(is_double.then(|| stroke(pressed))));
        }
        self.frame(vec![Input::PointerGone]);
        self.settle();
    }

    /// A button that has just appeared may be disabled for a moment.
    pub fn wait_for(&mut self, id: &str) {
        for _ in 0..25 {
            if self.find(id).is_some_and(|seen| !seen.usable) {
                self.frame(vec![]);
            }
        }
    }

    #[track_caller]
    pub fn click(&mut self, ids: &[&str]) {
        for id in ids {
            self.wait_for(id);
            self.press(self.mouse_on(id), false);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.press(Means::Key(key), false);
    }

    #[track_caller]
    pub fn assert_all_is_in_the_window(&self) {
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, self.window).shrink(8.0);
        let is_outside =
            |seen: &&Sighting| !window.contains(pos2(seen.at[0] as f32, seen.at[1] as f32));
        assert_eq!(self.seen.iter().find(is_outside), None);
    }

    /// The id and the text of all that is on the screen.
    pub fn shown(&self) -> Vec<(&str, &str)> {
        self.seen.iter().map(|seen| (&*seen.id, &*seen.text)).collect()
    }

    pub fn type_into(&mut self, id: &str, text: &str) {
        self.click(&[id]);
        self.frame(vec![Input::Text(text.into())]);
        self.settle();
    }

    #[track_caller]
    pub fn assert_passed(&self, notice: &str, cue: Cue) {
        assert!(
            self.passed.iter().any(|id| id == notice) && self.cues.contains(&cue),
            "{:?} {:?}",
            self.passed,
            self.cues
        );
    }
}
