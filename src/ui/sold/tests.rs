//! Sold's dialogs, used with clicks and keys against the real rules.

use egui::Key;

use super::SoldScreen;
use crate::{
    rules::{
        self, Game, SeatSet,
        index::Index,
        sold::{
            Action, Buildings, Sold,
            tests::{Scene, a, b, c, field},
        },
    },
    ui::{kit::sound::Cue, screen::GameScreen, test_desk},
};

type Desk = test_desk::Desk<SoldScreen>;

impl Desk {
    fn new(scene: Scene) -> Self {
        Self::of(SoldScreen::new(Sold::clone(&scene)), scene.playing())
    }

    fn game(&self) -> &Sold {
        self.screen.stage.game()
    }

    fn deeds(&self) -> Vec<&str> {
        self.named("deed-")
    }

    fn roll(&mut self, first: u8, second: u8) {
        self.click(&["turn-roll"]);
        self.feed_dice(first, second);
        self.settle();
    }
}

#[test]
fn the_toolbar_works_only_on_ones_own_turn_but_for_settings_and_holdings() {
    let mut desk = Desk::new(Scene::new(2).owns(a(), &[5, 39]).holding_release_card(b()));
    desk.own = SeatSet::of(b());
    desk.settle();
    assert!(
        ["turn-roll", "sold-property", "turn-trade", "turn-end"].iter().all(|id| !desk.can(id))
    );
    assert_eq!(desk.text("own-money"), "1 1500 1");
    desk.click(&["player-0"]);
    assert_eq!(desk.deeds(), ["39", "5"]);
    desk.click(&["back", "settings"]);
    assert!(matches!(desk.intents[..], [crate::ui::menus::Intent::OpenMenu]));
}

#[test]
fn the_dice_are_greyed_out_unless_a_double_was_rolled() {
    let mut desk = Desk::new(Scene::new(2));
    desk.roll(5, 5);
    assert!(desk.can("turn-roll") && !desk.can("turn-end") && desk.screen.stage.dice_are_live());
    desk.roll(4, 6);
    assert!(!desk.can("turn-roll") && !desk.screen.stage.dice_are_live());
    desk.key(Key::Space);
    assert_eq!(desk.game().on_turn(), Some(b()));
}

#[test]
fn nothing_gives_a_result_away_before_its_animation() {
    let mut desk = Desk::new(Scene::new(2).owns(b(), &[5]));
    desk.click(&["turn-roll"]);
    desk.feed_dice(2, 3);
    desk.frame(vec![]);
    assert!(desk.screen.log(&desk.players).is_empty() && desk.screen.chronicle().rolls.is_empty());
    while desk.screen.stage.shown.positions[0] != field(5) {
        assert_eq!((desk.text("player-0"), desk.text("player-1")), ("1500", "1500"));
        assert!(desk.passed.is_empty() && !desk.can("turn-end"));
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
    desk.click(&["turn-trade"]);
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
    desk.click(&["turn-trade", "confirm"]);
    desk.type_into("take-money", "150");
    desk.click(&["trade-send"]);
    assert!(desk.find("offer").is_none() && !desk.can("turn-roll"));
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
    desk.click(&["cancel", "debt-give-up", "cancel", "turn-end", "bankrupt-confirm"]);
    assert_eq!(desk.screen.chronicle().winners, Some(SeatSet::of(b())));
    desk.assert_passed("notice-out", Cue::Out);
    assert!(desk.cues.contains(&Cue::Win));
}

#[test]
fn the_gulag_is_announced_and_offers_the_ways_out() {
    let mut desk = Desk::new(Scene::new(2).at(a(), 25).imprisoned(b()));
    desk.roll(2, 3);
    desk.assert_passed("notice-gulag", Cue::Gulag);
    desk.click(&["turn-end"]);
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
    desk.click(&["turn-trade", "partner-1", "confirm", "give-money-more"]);
    desk.screen.feed(&rules::Input::Remove(c(), rules::Departure::Left), SeatSet::EMPTY);
    desk.settle();
    assert_eq!(desk.text("give-money"), "50");
}

#[test]
fn an_auction_takes_typed_bids_and_goes_to_the_last_bidder() {
    let mut desk = Desk::new(Scene::with(2, &[("auctions", "true")]));
    desk.roll(1, 2);
    desk.click(&["buy-no"]);
    assert!(desk.text("bid") == "10" && !desk.can("turn-trade") && !desk.can("turn-end"));
    desk.click(&["bid-more", "auction-bid"]);
    desk.key(Key::Enter);
    assert_eq!((desk.text("auction"), desk.text("bid")), ("bids €30", "40"));
    desk.type_into("bid", "00");
    assert!(!desk.can("auction-bid"));
    desk.click(&["auction-pass"]);
    assert_eq!(
        (desk.game().estate().deed(field(3)).owner, desk.text("player-0")),
        (Some(a()), "1470")
    );
}
