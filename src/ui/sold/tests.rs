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
    ui::{harness, kit::sound::Cue, screen::GameScreen},
};

type Harness = harness::Harness<SoldScreen>;

impl Harness {
    fn new(scene: Scene) -> Self {
        Self::of(SoldScreen::new(Sold::clone(&scene)), scene.playing())
    }

    fn game(&self) -> &Sold {
        self.screen.animator.game()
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
    let mut harness = Harness::new(Scene::new(2).owns(a(), &[5, 39]).holding_release_card(b()));
    harness.own = SeatSet::of(b());
    harness.settle();
    assert!(
        ["turn-roll", "sold-property", "turn-trade", "turn-end"].iter().all(|id| !harness.can(id))
    );
    assert_eq!(harness.text("own-money"), "1 1500 1");
    harness.click(&["player-0"]);
    assert_eq!(harness.deeds(), ["39", "5"]);
    harness.click(&["back", "settings"]);
    assert!(matches!(harness.intents[..], [crate::ui::menus::Intent::OpenMenu]));
}

#[test]
fn the_dice_are_greyed_out_unless_a_double_was_rolled() {
    let mut harness = Harness::new(Scene::new(2));
    harness.roll(5, 5);
    assert!(
        harness.can("turn-roll")
            && !harness.can("turn-end")
            && harness.screen.animator.dice_are_live()
    );
    harness.roll(4, 6);
    assert!(!harness.can("turn-roll") && !harness.screen.animator.dice_are_live());
    harness.key(Key::Space);
    assert_eq!(harness.game().on_turn(), Some(b()));
}

#[test]
fn nothing_gives_a_result_away_before_its_animation() {
    let mut harness = Harness::new(Scene::new(2).owns(b(), &[5]));
    harness.click(&["turn-roll"]);
    harness.feed_dice(2, 3);
    harness.frame(vec![]);
    assert!(
        harness.screen.log(&harness.players).is_empty()
            && harness.screen.chronicle().rolls.is_empty()
    );
    while harness.screen.animator.shown.positions[0] != field(5) {
        assert_eq!((harness.text("player-0"), harness.text("player-1")), ("1500", "1500"));
        assert!(harness.passed.is_empty() && !harness.can("turn-end"));
        harness.frame(vec![]);
    }
    harness.settle();
    assert_eq!((harness.text("player-0"), harness.text("player-1")), ("1475", "1525"));
    harness.assert_passed("notice-rent", Cue::Loss);
}

#[test]
fn a_buyer_who_is_short_can_mortgage_first() {
    let mut harness = Harness::new(Scene::new(2).cash(a(), 10).owns(a(), &[5]));
    harness.roll(1, 2);
    assert!(!harness.can("buy-yes") && harness.can("buy-no"));
    harness.click(&["sold-property", "work-mortgage", "deed-5", "confirm", "buy-yes"]);
    assert_eq!(
        (harness.game().estate().deed(field(3)).owner, harness.text("player-0")),
        (Some(a()), "50")
    );
    harness.assert_passed("notice-bought", Cue::Buy);
}

#[test]
fn each_page_lists_what_qualifies_shows_the_total_and_does_its_work() {
    let mut harness = Harness::new(Scene::new(2).owns(a(), &[1, 3, 5, 6, 12]).mortgaged(12));
    harness.key(Key::P);
    assert_eq!(harness.deeds(), ["1", "3", "6", "5", "12"]);
    harness.click(&["close", "sold-property", "work-build"]);
    assert!(harness.deeds() == ["1", "3"] && !harness.can("confirm"));
    harness
        .click(&["deed-1", "deed-1", "deed-1", "deed-1", "deed-1", "deed-3", "deed-3", "undo-3"]);
    assert!(harness.text("summary").contains("€300") && !harness.can("deed-1"));
    harness.click(&["confirm", "sold-property", "work-demolish"]);
    assert_eq!(harness.game().estate().buildings(field(1)), Buildings::HOTEL);
    harness.click(&["deed-1", "deed-3", "confirm", "sold-property", "work-mortgage"]);
    assert_eq!((harness.deeds(), harness.text("player-0")), (vec!["3", "6", "5"], "1250"));
    harness.click(&["deed-5", "deed-6", "deed-3", "deed-3"]);
    assert!(harness.text("summary").contains("€150"));
    harness.click(&["confirm", "sold-property", "work-repay"]);
    assert_eq!(harness.deeds(), ["6", "5", "12"]);
    harness.click(&["deed-5", "cancel", "sold-property", "work-repay", "deed-12"]);
    harness.key(Key::Enter);
    assert_eq!(harness.text("player-0"), (1400 - 83).to_string());
}

#[test]
fn an_offer_is_countered_from_a_filled_in_dialog_and_accepted() {
    let mut harness =
        Harness::new(Scene::new(3).owns(a(), &[1]).owns(c(), &[39]).holding_release_card(c()));
    harness.click(&["turn-trade"]);
    assert!(!harness.can("confirm"));
    harness.click(&["partner-2", "confirm"]);
    assert!(!harness.can("trade-send"));
    harness.click(&["deed-1", "deed-39", "take-cards-more"]);
    harness.type_into("give-money", "300");
    harness.click(&["trade-send"]);
    assert_eq!(
        (harness.text("offered-by-0"), harness.text("offered-by-2")),
        ("€300", "€0 and 1 release card")
    );

    harness.click(&["trade-negotiate"]);
    assert_eq!(
        [
            harness.text("deed-1"),
            harness.text("deed-39"),
            harness.text("take-money"),
            harness.text("give-cards")
        ],
        ["true", "true", "300", "1 / 1"]
    );
    harness.click(&["take-money-more", "trade-send"]);
    assert_eq!(harness.game().offer().unwrap().to, a());
    harness.click(&["confirm"]);
    assert_eq!((harness.text("own-money"), harness.text("player-2")), ("0 1150 1", "1850"));
    assert_eq!(harness.game().estate().deed(field(39)).owner, Some(a()));
    harness.assert_passed("notice-accepted", Cue::Accepted);
}

#[test]
fn an_offer_is_shown_only_to_its_partner_and_can_be_declined() {
    let mut harness = Harness::new(Scene::new(2));
    harness.own = SeatSet::of(a());
    harness.click(&["turn-trade", "confirm"]);
    harness.type_into("take-money", "150");
    harness.click(&["trade-send"]);
    assert!(harness.find("offer").is_none() && !harness.can("turn-roll"));
    harness.own = SeatSet::of(b());
    harness.settle();
    harness.click(&["trade-decline"]);
    harness.assert_passed("notice-declined", Cue::Declined);
}

#[test]
fn ending_a_turn_in_debt_warns_first_and_no_usual_key_says_yes() {
    let mut harness = Harness::new(Scene::new(2).cash(a(), 0).owns(a(), &[39]));
    harness.roll(1, 3);
    assert_eq!((harness.text("player-0"), harness.can("debt-raise")), ("-200", true));
    [Key::Space, Key::Space, Key::Enter].into_iter().for_each(|key| harness.key(key));
    assert!(harness.can("bankruptcy") && harness.game().playing().contains(a()));
    harness.click(&["cancel", "debt-give-up", "cancel", "turn-end", "bankrupt-confirm"]);
    assert_eq!(harness.screen.chronicle().winners, Some(SeatSet::of(b())));
    harness.assert_passed("notice-out", Cue::Out);
    assert!(harness.cues.contains(&Cue::Win));
}

#[test]
fn the_gulag_is_announced_and_offers_the_ways_out() {
    let mut harness = Harness::new(Scene::new(2).at(a(), 25).imprisoned(b()));
    harness.roll(2, 3);
    harness.assert_passed("notice-gulag", Cue::Gulag);
    harness.click(&["turn-end"]);
    assert!(harness.can("gulag-roll") && !harness.can("gulag-card"));
    harness.click(&["gulag-bail"]);
    harness.assert_passed("notice-released", Cue::Release);
}

#[test]
fn salary_and_a_card_pass_without_a_click() {
    let mut harness = Harness::new(Scene::new(2).at(a(), 39));
    harness.own = SeatSet::of(a());
    harness.roll(1, 2);
    harness.assert_passed("notice-salary", Cue::Salary);
    harness.screen.feed(&rules::Input::Draw([0; 32]), harness.own);
    harness.settle();
    harness.assert_passed("notice-card", Cue::Card);
    assert!(!harness.screen.is_busy());
}

#[test]
fn the_idle_warning_counts_down_and_a_dialog_closes_when_the_turn_is_gone() {
    let mut harness = Harness::new(Scene::new(2));
    harness.own = SeatSet::of(a());
    harness.roll(4, 6);
    harness.click(&["sold-property"]);
    for (left, is_shown) in [(16, false), (15, true), (3, true)] {
        harness.seconds_left = Some(left);
        harness.settle();
        assert_eq!(
            harness
                .find("idle-warning")
                .is_some_and(|seen| seen.text.contains(&format!("{left} s"))),
            is_shown
        );
    }
    assert_eq!(harness.cues.iter().filter(|&&cue| cue == Cue::Warning).count(), 1);
    harness.screen.feed(&rules::Input::TimeOut, SeatSet::EMPTY);
    harness.settle();
    assert!(harness.find("property").is_none() && harness.game().check(b(), &Action::Roll).is_ok());
    assert_eq!(harness.screen.animator.shown.on_turn.map(Index::index), Some(1));
}

#[test]
fn a_draft_outlasts_a_third_player_leaving() {
    let mut harness = Harness::new(Scene::new(3));
    harness.click(&["turn-trade", "partner-1", "confirm", "give-money-more"]);
    harness.screen.feed(&rules::Input::Remove(c(), rules::Departure::Left), SeatSet::EMPTY);
    harness.settle();
    assert_eq!(harness.text("give-money"), "50");
}

#[test]
fn an_auction_takes_typed_bids_and_goes_to_the_last_bidder() {
    let mut harness = Harness::new(Scene::with(2, &[("auctions", "true")]));
    harness.roll(1, 2);
    harness.click(&["buy-no"]);
    assert!(harness.text("bid") == "10" && !harness.can("turn-trade") && !harness.can("turn-end"));
    harness.click(&["bid-more", "auction-bid"]);
    harness.key(Key::Enter);
    assert_eq!((harness.text("auction"), harness.text("bid")), ("bids €30", "40"));
    harness.type_into("bid", "00");
    assert!(!harness.can("auction-bid"));
    harness.click(&["auction-pass"]);
    assert_eq!(
        (harness.game().estate().deed(field(3)).owner, harness.text("player-0")),
        (Some(a()), "1470")
    );
}
