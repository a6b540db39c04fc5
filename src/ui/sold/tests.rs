//! Sold's dialogs, used through egui with clicks and keys, against the real rules. No window is
//! needed: the widgets are found as the window tests find them.

use egui::{Event as Input, Key, Modifiers, PointerButton, RawInput, pos2};

use super::SoldScreen;
use crate::{
    rules::{
        self, Awaiting, Chance, Game, SeatSet,
        index::Index,
        sold::{
            Action, Buildings, Dice, Sold,
            tests::{Scene, a, b, c, field},
        },
    },
    table::{Name, Player},
    ui::{
        kit::{
            probe::{self, Sighting},
            sound::{self, Cue},
            theme,
        },
        screen::{GameScreen, Request, Seating},
    },
};

struct Desk {
    ctx: egui::Context,
    screen: SoldScreen,
    players: Vec<Player>,
    own: SeatSet,
    seconds_left: Option<u64>,
    seen: Vec<Sighting>,
    /// The ids and sounds of all that has passed by itself.
    passed: Vec<String>,
    cues: Vec<Cue>,
    menu_opened: bool,
}

impl Desk {
    /// Everyone sits at this screen.
    fn new(scene: Scene) -> Self {
        let game = Sold::clone(&scene);
        let players =
            ["Ada", "Bob", "Cy"].map(|name| Player::new(Name::built_in(name), None)).into();
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let (own, screen) = (game.playing(), SoldScreen::new(game));
        let mut desk = Self {
            ctx,
            screen,
            players,
            own,
            seconds_left: None,
            seen: vec![],
            passed: vec![],
            cues: vec![],
            menu_opened: false,
        };
        desk.settle();
        desk
    }

    fn game(&self) -> &Sold {
        self.screen.stage.game()
    }

    fn frame(&mut self, events: Vec<Input>) {
        self.cues.extend(self.screen.advance(0.25, self.own));
        let seating = Seating {
            players: &self.players,
            own: self.own,
            is_live: !self.screen.is_busy(),
            seconds_left: self.seconds_left,
            stand_ins: SeatSet::EMPTY,
            missing: SeatSet::EMPTY,
        };
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, theme::DESIGN_SIZE));
        let mut request = None;
        _ = self.ctx.run(RawInput { events, screen_rect, ..Default::default() }, |ctx| {
            probe::take(ctx);
            request = self.screen.ui(ctx, &seating).or(request.take());
        });
        self.seen = probe::take(&self.ctx);
        self.cues.extend(sound::take_cues(&self.ctx));
        self.passed.extend(
            self.seen
                .iter()
                .filter(|seen| seen.id.starts_with("notice"))
                .map(|seen| seen.id.clone()),
        );
        match request {
            Some(Request::Act(seat, prompt, action)) => {
                assert_eq!(Some(prompt), self.game().awaiting().prompt().map(|prompt| prompt.id));
                self.screen.feed(&rules::Input::Act(seat, action), SeatSet::EMPTY);
            }
            Some(Request::OpenMenu) => self.menu_opened = true,
            None => {}
        }
    }

    fn settle(&mut self) {
        for _ in 0..200 {
            if self.screen.is_busy() {
                self.frame(vec![]);
            }
        }
        (0..4).for_each(|_| self.frame(vec![]));
    }

    fn find(&self, id: &str) -> Option<&Sighting> {
        self.seen.iter().find(|seen| seen.id == id)
    }

    fn can(&self, id: &str) -> bool {
        self.find(id).is_some_and(|seen| seen.usable)
    }

    #[track_caller]
    fn text(&self, id: &str) -> &str {
        &self.find(id).unwrap_or_else(|| panic!("no {id} among {:?}", self.seen)).text
    }

    fn deeds(&self) -> Vec<&str> {
        self.seen.iter().filter_map(|seen| seen.id.strip_prefix("deed-")).collect()
    }

    #[track_caller]
    fn click(&mut self, ids: &[&str]) {
        for id in ids {
            assert!(self.can(id), "cannot click {id} among {:?}", self.seen);
            let pos = self.find(id).map(|seen| pos2(seen.at[0] as f32, seen.at[1] as f32)).unwrap();
            self.frame(vec![Input::PointerMoved(pos)]);
            for pressed in [true, false] {
                self.frame(vec![Input::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    modifiers: Modifiers::NONE,
                }]);
            }
            self.frame(vec![Input::PointerGone]);
            self.settle();
        }
    }

    fn key(&mut self, key: Key) {
        for pressed in [true, false] {
            self.frame(vec![Input::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            }]);
        }
        self.settle();
    }

    fn type_into(&mut self, id: &str, text: &str) {
        self.click(&[id]);
        self.frame(vec![Input::Text(text.into())]);
        self.settle();
    }

    fn feed_dice(&mut self, first: u8, second: u8) {
        assert_eq!(self.game().awaiting(), Awaiting::Chance);
        let seed = (0..=255)
            .map(|byte| [byte; 32])
            .find(|&seed| Dice::roll(&mut Chance::new(seed)) == Dice(first, second));
        self.screen.feed(&rules::Input::Draw(seed.unwrap()), self.own);
    }

    fn roll(&mut self, first: u8, second: u8) {
        self.click(&["sold-roll"]);
        self.feed_dice(first, second);
        self.settle();
    }

    #[track_caller]
    fn assert_passed(&self, notice: &str, cue: Cue) {
        assert!(
            self.passed.iter().any(|id| id == notice) && self.cues.contains(&cue),
            "{:?} {:?}",
            self.passed,
            self.cues
        );
    }
}

#[test]
fn the_toolbar_works_only_on_ones_own_turn_but_for_settings_and_holdings() {
    let mut desk = Desk::new(Scene::new(2).owns(a(), &[5, 39]).holding_release_card(b()));
    desk.own = SeatSet::of(b());
    desk.settle();
    assert!(
        ["sold-roll", "sold-property", "sold-trade", "sold-end-turn"]
            .iter()
            .all(|id| !desk.can(id))
    );
    assert_eq!(desk.text("own-money"), "1 1500 1");
    desk.click(&["player-0"]);
    assert_eq!(desk.deeds(), ["39", "5"]);
    desk.click(&["back", "settings"]);
    assert!(desk.menu_opened);
}

#[test]
fn the_dice_are_greyed_out_unless_a_double_was_rolled() {
    let mut desk = Desk::new(Scene::new(2));
    desk.roll(5, 5);
    assert!(
        desk.can("sold-roll") && !desk.can("sold-end-turn") && desk.screen.stage.dice_are_live()
    );
    desk.roll(4, 6);
    assert!(!desk.can("sold-roll") && !desk.screen.stage.dice_are_live());
    desk.key(Key::Space);
    assert_eq!(desk.game().on_turn(), Some(b()));
}

#[test]
fn nothing_gives_a_result_away_before_its_animation() {
    let mut desk = Desk::new(Scene::new(2).owns(b(), &[5]));
    desk.click(&["sold-roll"]);
    desk.feed_dice(2, 3);
    desk.frame(vec![]);
    assert!(desk.screen.log(&desk.players).is_empty() && desk.screen.chronicle().rolls.is_empty());
    while desk.screen.stage.shown.positions[0] != field(5) {
        assert_eq!((desk.text("player-0"), desk.text("player-1")), ("1500", "1500"));
        assert!(desk.passed.is_empty() && !desk.can("sold-end-turn"));
        desk.frame(vec![]);
    }
    desk.settle();
    assert_eq!((desk.text("player-0"), desk.text("player-1")), ("1475", "1525"));
    desk.assert_passed("notice-rent", Cue::Loss);
}

#[test]
fn a_buyer_who_is_short_can_mortgage_first() {
    let mut desk = Desk::new(Scene::new(2).cash(a(), 10).owns(a(), &[5]));
    desk.roll(1, 2);
    assert!(!desk.can("buy-yes") && desk.can("buy-no"));
    desk.click(&["sold-property", "work-mortgage", "deed-5", "confirm", "buy-yes"]);
    assert_eq!(
        (desk.game().estate().deed(field(3)).owner, desk.text("player-0")),
        (Some(a()), "50")
    );
    desk.assert_passed("notice-bought", Cue::Buy);
}

#[test]
fn each_page_lists_what_qualifies_shows_the_total_and_does_its_work() {
    let mut desk = Desk::new(Scene::new(2).owns(a(), &[1, 3, 5, 6, 12]).mortgaged(12));
    desk.key(Key::P);
    assert_eq!(desk.deeds(), ["1", "3", "6", "5", "12"]);
    desk.click(&["close", "sold-property", "work-build"]);
    assert!(desk.deeds() == ["1", "3"] && !desk.can("confirm"));
    desk.click(&["deed-1", "deed-1", "deed-1", "deed-1", "deed-1", "deed-3", "deed-3", "undo-3"]);
    assert!(desk.text("summary").contains("€300") && !desk.can("deed-1"));
    desk.click(&["confirm", "sold-property", "work-demolish"]);
    assert_eq!(desk.game().estate().buildings(field(1)), Buildings::HOTEL);
    desk.click(&["deed-1", "deed-3", "confirm", "sold-property", "work-mortgage"]);
    assert_eq!((desk.deeds(), desk.text("player-0")), (vec!["3", "6", "5"], "1250"));
    desk.click(&["deed-5", "deed-6", "deed-3", "deed-3"]);
    assert!(desk.text("summary").contains("€150"));
    desk.click(&["confirm", "sold-property", "work-repay"]);
    assert_eq!(desk.deeds(), ["6", "5", "12"]);
    desk.click(&["deed-5", "cancel", "sold-property", "work-repay", "deed-12"]);
    desk.key(Key::Enter);
    assert_eq!(desk.text("player-0"), (1400 - 83).to_string());
}

#[test]
fn an_offer_is_countered_from_a_filled_in_dialog_and_accepted() {
    let mut desk =
        Desk::new(Scene::new(3).owns(a(), &[1]).owns(c(), &[39]).holding_release_card(c()));
    desk.click(&["sold-trade"]);
    assert!(!desk.can("confirm"));
    desk.click(&["partner-2", "confirm"]);
    assert!(!desk.can("trade-send"));
    desk.click(&["deed-1", "deed-39", "take-cards-more"]);
    desk.type_into("give-money", "300");
    desk.click(&["trade-send"]);
    assert_eq!(
        (desk.text("offered-by-0"), desk.text("offered-by-2")),
        ("€300", "€0 and 1 release card")
    );

    desk.click(&["trade-negotiate"]);
    assert_eq!(
        [
            desk.text("deed-1"),
            desk.text("deed-39"),
            desk.text("take-money"),
            desk.text("give-cards")
        ],
        ["true", "true", "300", "1 / 1"]
    );
    desk.click(&["take-money-more", "trade-send"]);
    assert_eq!(desk.game().offer().unwrap().to, a());
    desk.click(&["confirm"]);
    assert_eq!((desk.text("own-money"), desk.text("player-2")), ("0 1150 1", "1850"));
    assert_eq!(desk.game().estate().deed(field(39)).owner, Some(a()));
    desk.assert_passed("notice-accepted", Cue::Accepted);
}

#[test]
fn an_offer_is_shown_only_to_its_partner_and_can_be_declined() {
    let mut desk = Desk::new(Scene::new(2));
    desk.own = SeatSet::of(a());
    desk.click(&["sold-trade", "confirm"]);
    desk.type_into("take-money", "150");
    desk.click(&["trade-send"]);
    assert!(desk.find("offer").is_none() && !desk.can("sold-roll"));
    desk.own = SeatSet::of(b());
    desk.settle();
    desk.click(&["trade-decline"]);
    desk.assert_passed("notice-declined", Cue::Declined);
}

#[test]
fn ending_a_turn_in_debt_warns_first_and_no_usual_key_says_yes() {
    let mut desk = Desk::new(Scene::new(2).cash(a(), 0).owns(a(), &[39]));
    desk.roll(1, 3);
    assert_eq!((desk.text("player-0"), desk.can("debt-raise")), ("-200", true));
    [Key::Space, Key::Space, Key::Enter].into_iter().for_each(|key| desk.key(key));
    assert!(desk.can("bankruptcy") && desk.game().playing().contains(a()));
    desk.click(&["cancel", "debt-give-up", "cancel", "sold-end-turn", "bankrupt-confirm"]);
    assert_eq!(desk.screen.chronicle().winners, Some(SeatSet::of(b())));
    desk.assert_passed("notice-out", Cue::Out);
    assert!(desk.cues.contains(&Cue::Win));
}

#[test]
fn the_gulag_is_announced_and_offers_the_ways_out() {
    let mut desk = Desk::new(Scene::new(2).at(a(), 25).imprisoned(b()));
    desk.roll(2, 3);
    desk.assert_passed("notice-gulag", Cue::Gulag);
    desk.click(&["sold-end-turn"]);
    assert!(desk.can("gulag-roll") && !desk.can("gulag-card"));
    desk.click(&["gulag-bail"]);
    desk.assert_passed("notice-released", Cue::Release);
}

#[test]
fn salary_and_a_card_pass_without_a_click() {
    let mut desk = Desk::new(Scene::new(2).at(a(), 39));
    desk.own = SeatSet::of(a());
    desk.roll(1, 2);
    desk.assert_passed("notice-salary", Cue::Salary);
    desk.screen.feed(&rules::Input::Draw([0; 32]), desk.own);
    desk.settle();
    desk.assert_passed("notice-card", Cue::Card);
    assert!(!desk.screen.is_busy());
}

#[test]
fn the_idle_warning_counts_down_and_a_dialog_closes_when_the_turn_is_gone() {
    let mut desk = Desk::new(Scene::new(2));
    desk.own = SeatSet::of(a());
    desk.roll(4, 6);
    desk.click(&["sold-property"]);
    for (left, is_shown) in [(16, false), (15, true), (3, true)] {
        desk.seconds_left = Some(left);
        desk.settle();
        assert_eq!(
            desk.find("idle-warning").is_some_and(|seen| seen.text.contains(&format!("{left} s"))),
            is_shown
        );
    }
    assert_eq!(desk.cues.iter().filter(|&&cue| cue == Cue::Warning).count(), 1);
    desk.screen.feed(&rules::Input::TimeOut, SeatSet::EMPTY);
    desk.settle();
    assert!(desk.find("property").is_none() && desk.game().check(b(), &Action::Roll).is_ok());
    assert_eq!(desk.screen.stage.shown.on_turn.map(Index::index), Some(1));
}

#[test]
fn a_draft_outlasts_a_third_player_leaving() {
    let mut desk = Desk::new(Scene::new(3));
    desk.click(&["sold-trade", "partner-1", "confirm", "give-money-more"]);
    desk.screen.feed(&rules::Input::Remove(c(), rules::Departure::Left), SeatSet::EMPTY);
    desk.settle();
    assert_eq!(desk.text("give-money"), "50");
}
