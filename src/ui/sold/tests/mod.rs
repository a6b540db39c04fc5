//! Sold's dialogs, used with clicks and keys against the real rules.

mod looks;

use egui::Key;

use super::Visible;
use crate::{
    rules::{
        self, EncodedAction, Game, Seat, SeatSet,
        index::Index,
        sold::{
            Action, Buildings, Objection, Sold,
            tests::{Scene, a, b, c, cash, deeds, field, terms},
        },
    },
    ui::{harness, kit::sound::Cue, screen::GameScreen},
};

type Harness = harness::Harness<Visible>;

impl Harness {
    fn new(scene: Scene) -> Self {
        let mut harness = Self::of(Sold::clone(&scene), scene.playing());
        harness.screen.animator.on_turn = scene.on_turn();
        harness
    }

    fn game(&self) -> &Sold {
        self.screen.animator.game()
    }

    fn deeds(&self) -> Vec<&str> {
        self.named("deed-")
    }

    fn other_plays(&mut self, seat: Seat, action: &Action) {
        self.feed(rules::Input::Act(seat, EncodedAction::new::<Sold>(action)));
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
    assert!(matches!(harness.intents[..], [crate::ui::intent::Intent::OpenMenu]));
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
    assert!(harness.log(None).is_empty() && harness.screen.chronicle().rolls.is_empty());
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
    assert_eq!(harness.text("deed-1"), "Rent €4 › €250");
    assert!(harness.text("summary").contains("€300") && !harness.can("deed-1"));
    harness.click(&["confirm", "sold-property", "work-demolish"]);
    assert_eq!(harness.game().estate().buildings(field(1)), Buildings::HOTEL);
    harness.click(&["deed-1", "deed-3", "confirm", "sold-property", "work-mortgage"]);
    assert_eq!((harness.deeds(), harness.text("player-0")), (vec!["3", "6", "5"], "1250"));
    harness.click(&["deed-5", "deed-6", "deed-3", "deed-3"]);
    assert!(harness.text("summary").contains("€150"));
    harness.click(&["confirm", "sold-property", "work-repay"]);
    assert_eq!(harness.deeds(), ["6", "5", "12"]);
    harness.click(&["deed-5", "cancel"]);
    assert!(harness.can("back") && harness.deeds().len() == 5, "Cancel leads back to the overview");
    harness.click(&["work-repay", "deed-12"]);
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
    assert_eq!(harness.text("trade-leaves"), "That leaves you €1,200 in cash.");
    harness.click(&["trade-send"]);
    assert_eq!(harness.text("trade-leaves"), "That leaves you €1,800 in cash.");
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
    assert_eq!(harness.text("trade-notes"), "Changed: Ada pays €350 instead of €300.");
    assert_eq!(harness.text("total-of-0"), "Worth €410 in all");
    assert_eq!(harness.game().offer().unwrap().to, a());
    harness.click(&["confirm"]);
    assert_eq!((harness.text("own-money"), harness.text("player-2")), ("0 1150 1", "1850"));
    assert_eq!(harness.game().estate().deed(field(39)).owner, Some(a()));
    harness.assert_passed("notice-accepted", Cue::Accepted);
}

#[test]
fn an_offer_is_answered_only_by_its_partner_and_can_be_declined() {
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
    assert!(harness.find("pot").is_none(), "what is owed is not in it yet");
    assert_eq!(harness.text("debt-cause"), "€200 to the pot, for the fine on Reprimand");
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
    harness.assert_passed("notice-gulag", Cue::Lock);
    harness.click(&["turn-end"]);
    assert!(harness.can("gulag-roll") && !harness.can("gulag-card"));
    harness.click(&["gulag-bail"]);
    harness.assert_passed("notice-released", Cue::Unlock);
    assert_eq!(harness.text("pot"), "Pot €50");
}

#[test]
fn ones_own_card_stays_until_it_is_put_away_and_holds_nothing_up() {
    let mut harness = Harness::new(Scene::new(2).at(a(), 39));
    harness.own = SeatSet::of(a());
    harness.roll(1, 2);
    harness.assert_passed("notice-salary", Cue::Fanfare);
    harness.screen.feed(&rules::Input::Draw([0; 32]), harness.own);
    harness.settle();
    harness.assert_passed("notice-card", Cue::Card);
    (0..40).for_each(|_| harness.frame(vec![]));
    assert!(!harness.screen.is_busy());
    harness.click(&["card-ok"]);
    assert!(harness.find("card-ok").is_none());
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
    assert_eq!(harness.screen.animator.on_turn.map(Index::index), Some(1));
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
    assert_eq!(harness.named("auction-bidder").len(), 2);
    harness.click(&["bid-more", "auction-bid"]);
    harness.key(Key::Enter);
    assert_eq!((harness.text("auction"), harness.text("bid")), ("Ada bids €30", "40"));
    harness.type_into("bid", "00");
    assert!(!harness.can("auction-bid"));
    harness.click(&["auction-pass"]);
    assert_eq!(
        (harness.game().estate().deed(field(3)).owner, harness.text("player-0")),
        (Some(a()), "1470")
    );
}

#[test]
fn out_of_turn_a_trade_is_drafted_from_the_overview_and_sent_later() {
    let mut game = Scene::new(2).owns(a(), &[19]).owns(b(), &[16, 18]);
    game.roll(4, 6);
    let mut harness = Harness::new(game);
    harness.own = SeatSet::of(b());
    harness.click(&["sold-overview"]);
    assert_eq!((harness.deeds().len(), harness.text("deed-19")), (28, "Ada"));
    harness.click(&["deed-19", "give-money-more"]);
    assert!(harness.text("trade-notes").starts_with("It completes a group for you"));
    harness.click(&["trade-keep"]);
    assert!(!harness.can("turn-trade"));
    harness.other_plays(a(), &Action::EndTurn);
    harness.click(&["turn-trade", "trade-send"]);
    assert_eq!(harness.text("pending-terms"), "You offer Ada €50 for Cellar Bar.");
}

#[test]
fn enter_still_keeps_a_draft_when_the_turn_begins_while_it_is_typed() {
    let mut game = Scene::new(2).owns(a(), &[19]);
    game.roll(4, 6);
    let mut harness = Harness::new(game);
    harness.own = SeatSet::of(b());
    harness.click(&["sold-overview", "deed-19", "give-money-more"]);
    harness.other_plays(a(), &Action::EndTurn);
    assert!(harness.can("trade-send"));
    harness.key(Key::Enter);
    assert!(harness.game().offer().is_none() && harness.find("trade-send").is_none());
}

#[test]
fn an_offer_is_withdrawn_and_a_refused_one_is_changed_and_sent_again() {
    let mut harness = Harness::new(Scene::new(3).owns(b(), &[5]));
    harness.own = SeatSet::of(a());
    harness.click(&["sold-overview", "deed-5", "trade-send", "offer-withdraw"]);
    assert!(harness.game().offer().is_none());
    harness.click(&["turn-trade", "trade-send"]);
    let id = harness.game().offer().unwrap().id;
    harness.other_plays(b(), &Action::Refuse(id, Objection::TooLittle));
    (0..40).for_each(|_| harness.frame(vec![]));
    assert_eq!(
        harness.text("offer-answer"),
        "Bob declines your offer. “That is too little for me.”"
    );
    harness.click(&["offer-edit", "give-money-more", "trade-send"]);

    harness.own = SeatSet::of(c());
    harness.settle();
    assert_eq!(harness.text("pending-terms"), "Ada offers Bob €50 for South Turnstile.");
    assert!(harness.find("offer-withdraw").is_none());
}

#[test]
fn the_log_gives_the_full_facts_in_each_readers_words() {
    let mut harness = Harness::new(Scene::new(3).owns(b(), &[5]));
    harness.roll(2, 3);
    for (reader, line) in [
        (a(), "You pay Bob €25 rent"),
        (b(), "Ada pays you €25 rent"),
        (c(), "Ada pays Bob €25 rent"),
    ] {
        assert!(harness.log(Some(reader)).contains(&format!("{line} for South Turnstile.")));
    }
    let earned = &harness.screen.statistics()[0];
    assert_eq!(earned.by_seat, ["€0", "€25", "€0"]);
}

#[test]
fn everyone_at_a_shared_screen_presses_roll_for_the_order() {
    let game = Sold::newest(2, &Default::default(), Sold::CONTENT).unwrap();
    let mut harness = Harness::of(game, SeatSet::first_n(2));
    assert!(!harness.can("turn-trade") && !harness.can("sold-property"));
    for name in ["Ada", "Bob"] {
        assert!(harness.text("hint").starts_with(name));
        harness.key(Key::Space);
    }
    assert_eq!(harness.game().awaiting(), rules::Awaiting::Chance);
}

#[test]
fn a_trade_between_others_stays_in_view_until_ones_own_turn_is_over() {
    let mut game = Scene::new(3).owns(c(), &[5]);
    game.roll(4, 6);
    game.play(a(), Action::Offer { to: c(), terms: terms(cash(300), deeds(&[5])) });
    let id = game.offer_id();
    let mut harness = Harness::new(game);
    harness.own = SeatSet::of(b());
    harness.other_plays(c(), &Action::Accept(id));
    harness.other_plays(a(), &Action::EndTurn);
    harness.roll(4, 6);
    assert!(harness.text("news").contains("South Turnstile"));
    harness.click(&["turn-end"]);
    assert!(harness.find("news").is_none());
}

#[test]
fn no_note_outlasts_the_match() {
    let mut harness = Harness::new(Scene::new(2));
    harness.click(&["turn-trade", "confirm", "give-money-more", "trade-send", "trade-decline"]);
    assert!(harness.can("offer-ok"));
    harness.feed(rules::Input::Remove(b(), rules::Departure::Left));
    assert!(harness.find("offer-ok").is_none());
}

#[test]
fn everyone_at_a_shared_screen_keeps_a_draft_of_their_own() {
    let mut harness = Harness::new(Scene::new(2));
    for amount in ["70", "90"] {
        harness.click(&["turn-trade", "confirm"]);
        harness.type_into("give-money", amount);
        harness.click(&["trade-send", "offer-withdraw"]);
        harness.roll(4, 6);
        harness.click(&["turn-end"]);
    }
    harness.click(&["turn-trade"]);
    assert_eq!(harness.text("give-money"), "70");
}

#[test]
fn with_nowhere_to_build_the_page_says_which_streets_are_lacking_and_who_has_them() {
    let mut harness = Harness::new(Scene::new(2).owns(a(), &[1, 16, 18]).owns(b(), &[19]));
    harness.click(&["sold-property", "work-build"]);
    assert_eq!(
        Vec::from_iter(harness.text("no-deeds").lines().skip(2)),
        [
            "Beside Bike Cellar you need Laundry (still for sale).",
            "Beside Tuck Shop and Canteen you need Cellar Bar (Bob)."
        ]
    );
}

#[test]
fn the_dialogs_that_cover_the_board_show_where_everyone_stands() {
    let mut harness = Harness::new(Scene::new(2).at(b(), 19).owns(b(), &[5]));
    for way in [&["sold-property"][..], &["close", "sold-overview"], &["deed-5"]] {
        harness.click(way);
        assert_eq!([harness.text("track-0"), harness.text("track-1")], ["Payday", "Cellar Bar"]);
    }
    harness.click(&["cancel", "sold-overview"]);
    harness.key(Key::O);
    assert!(harness.find("overview").is_none());
}

#[test]
fn a_mortgage_that_is_in_the_way_of_building_is_named() {
    let mut harness = Harness::new(Scene::new(2).owns(a(), &[1, 3, 5, 37, 39]).mortgaged(3));
    harness.click(&["sold-property", "work-build"]);
    assert_eq!(harness.text("work-note"), "To build in its group, first repay: Laundry");
    harness.click(&["work-mortgage", "deed-5"]);
    assert_eq!(harness.text("work-note"), "Click deeds to pick them.");
    harness.click(&["deed-39"]);
    assert_eq!(
        harness.text("work-note"),
        "A mortgage stops all building in its group: Headquarters"
    );
}

#[test]
fn a_bankruptcy_tells_the_heir_what_was_paid_and_what_is_inherited() {
    let scene = Scene::new(3).cash(a(), 10).owns(a(), &[1]).mortgaged(1).owns(b(), &[5]);
    let mut harness = Harness::new(scene);
    harness.roll(2, 3);
    harness.own = SeatSet::of(b());
    harness.other_plays(a(), &Action::DeclareBankruptcy);
    assert_eq!(harness.text("news"), "Ada is bankrupt. All that is left goes to you.");
    let log = harness.log(Some(b()));
    assert!(log.contains("Ada owes you €25 rent for South Turnstile. Only €10 is there"), "{log}");
    assert!(log.contains("goes to you.\nDeeds: Bike Cellar."), "{log}");
}

#[test]
fn with_even_building_a_street_that_must_wait_is_listed_and_gets_its_turn() {
    let scene = Scene::with(2, &[("even_building", "true")]).owns(a(), &[1, 3]).built(1, 1);
    let mut harness = Harness::new(scene);
    harness.click(&["sold-property", "work-build"]);
    assert!(harness.deeds() == ["1", "3"] && !harness.can("deed-1"));
    harness.click(&["deed-3", "deed-1", "confirm"]);
    assert_eq!(harness.game().estate().buildings(field(1)).houses(), 2);
}

#[test]
fn a_counter_offer_that_has_not_moved_says_so() {
    let mut harness = Harness::new(Scene::new(2).owns(b(), &[5]));
    harness.own = SeatSet::of(a());
    harness.click(&["sold-overview", "deed-5", "trade-send"]);
    for is_repeated in [false, true] {
        let id = harness.game().offer().unwrap().id;
        harness.other_plays(b(), &Action::Counter(id, terms(deeds(&[5]), cash(300))));
        assert_eq!(harness.text("trade-notes").contains("the same offer"), is_repeated);
        harness.click(&["trade-negotiate", "give-money-less", "trade-send"]);
    }
}

#[test]
fn an_offer_that_is_sent_out_of_turn_waits_and_can_be_withdrawn() {
    let mut game = Scene::new(3).owns(c(), &[19]);
    game.roll(4, 6);
    let mut harness = Harness::new(game);
    harness.own = SeatSet::of(b());
    let send = ["sold-overview", "deed-19", "give-money-more", "trade-send"];
    harness.click(&send);
    assert_eq!(harness.text("waiting-offer"), "Your offer goes to Cy when this turn ends.");
    assert!(!harness.can("turn-trade") && harness.game().offer().is_none());
    harness.click(&["waiting-withdraw"]);
    assert!(harness.game().waiting_offer(b()).is_none());
    harness.click(&send);
    harness.other_plays(a(), &Action::EndTurn);
    assert_eq!(harness.text("pending-terms"), "You offer Cy €50 for Cellar Bar.");
}

#[test]
fn a_debt_is_cleared_from_one_page_or_with_deeds() {
    let in_debt = || {
        let scene = Scene::new(2).cash(a(), 0).owns(a(), &[5, 15, 16]).owns(b(), &[1, 3]);
        let mut harness = Harness::new(scene.built(3, 3));
        harness.roll(1, 2);
        assert_eq!(harness.game().balance(a()).0, -180);
        harness
    };
    let mut harness = in_debt();
    harness.click(&["debt-raise", "confirm"]);
    assert!(!harness.game().is_in_debt(a()) && harness.game().estate().mortgaged().len() == 2);

    let mut harness = in_debt();
    harness.click(&["debt-offer-deeds", "deed-5"]);
    assert!(harness.text("trade-notes").contains("clears the debt of €180"));
    harness.click(&["trade-send", "confirm"]);
    assert_eq!([a(), b()].map(|seat| harness.game().balance(seat).0), [0, 1500]);
}

#[test]
fn three_hotels_take_one_click() {
    let mut harness = Harness::new(Scene::new(2).owns(a(), &[6, 8, 9]));
    harness.click(&["sold-property", "work-build", "build-level-5", "confirm"]);
    assert!(
        [6, 8, 9]
            .iter()
            .all(|&it| harness.game().estate().buildings(field(it)) == Buildings::HOTEL)
    );
}

#[test]
fn the_timer_is_asked_to_wait_only_while_an_offer_is_being_worked_on() {
    let mut harness = Harness::new(Scene::new(2).owns(b(), &[19]));
    harness.seconds_left = Some(60);
    harness.click(&["sold-overview"]);
    assert!(harness.intents.is_empty());
    harness.click(&["deed-19", "give-money-more"]);
    assert!(!std::mem::take(&mut harness.intents).is_empty());
    harness.settle();
    assert!(harness.intents.is_empty(), "an open dialog alone holds nothing up");
}
