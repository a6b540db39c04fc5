//! Duck Isle, with two people who buy all the development cards that they can, and two bots.

use std::time::Instant;

use super::Tour;
use crate::support::seconds;

const RESOURCES: [&str; 5] = ["stone", "grain", "duck", "wood", "brick"];

impl Tour<'_> {
    pub fn settlers(&self) {
        let window = &self.window;
        self.open_lobby("settlers", 1, 2);
        self.visit(&["rules-more", "points-more", "points-more"], "lobby");
        self.visit(&["settings-rare", "ducks-more", "ducks-more"], "lobby-rare");
        window.click_all(&["lobby-ready", "lobby-start"]);
        // By the clock, since an offer between others stays on show with nothing to answer.
        let start = Instant::now();
        while start.elapsed() < seconds(3600) {
            let next = [
                "results",
                "uncover",
                "offer",
                "discard",
                "victim",
                "turn-end",
                "turn-roll",
                "spot-",
            ];
            match self.watch_for(&next) {
                "results" => break,
                // One that cannot be paid declines itself.
                "offer" if !self.has_taken("counter-offer") && window.has("isle-accept") => {
                    self.shoot("offer");
                    self.visit(&["trade-negotiate"], "counter-offer");
                    window.click("cancel");
                }
                "turn-end" if self.use_the_turn() => continue,
                "spot-" => self.shoot(
                    window.offered("spot-")[0].trim_end_matches(|c: char| !c.is_alphabetic()),
                ),
                _ => {}
            }
            window.play_on();
        }
        self.shoot("results");
        window.click("results-board");
        self.anti_aliased(|| self.shoot("island"));
        if !window.has("side-panel") {
            window.click("side-log");
        }
        self.shoot("log");
    }

    /// Returns whether it did something.
    fn use_the_turn(&self) -> bool {
        let window = &self.window;
        let held = |resource: &str| {
            window.find(&format!("hand-{resource}")).map_or(0, |card| card.text.parse().unwrap())
        };
        if !self.has_taken("pond") && window.has("isle-pond") {
            self.visit(&["isle-pond"], "pond");
            window.click("confirm");
        } else if window.has("buy-card") {
            self.shoot("turn");
            window.click("buy-card");
        } else if let Some((spare, lacking)) = RESOURCES
            .into_iter()
            .find(|kind| held(kind) >= 4)
            .zip(RESOURCES[..3].iter().find(|kind| held(kind) == 0))
        {
            self.visit(&["turn-trade", &format!("give-{spare}")], "bank-chosen");
            if !self.has_taken("trade") {
                self.visit(&["isle-with-players", "take-wood"], "trade");
                window.click("cancel");
                return true;
            }
            if !window.has(&format!("take-{lacking}")) {
                window.click("cancel");
                return false;
            }
            self.visit(&[&format!("take-{lacking}")], "bank");
            window.click("confirm");
        } else {
            return self.play_a_card();
        }
        true
    }

    fn play_a_card(&self) -> bool {
        let window = &self.window;
        if !window.has("isle-cards") {
            return false;
        }
        self.visit(&["isle-cards"], "cards");
        let Some(card) = window.offered("play-").pop() else {
            window.click("back");
            return false;
        };
        window.click(&card);
        if window.has("knight") {
            // It is played only once the robber has a new tile.
            self.shoot("knight");
            window.play_on();
        } else if window.has("take-stone") {
            self.visit(&["take-stone", "take-grain"], &card);
            window.click("confirm");
        }
        true
    }
}
