//! Sold at one screen.

use super::Tour;

impl Tour<'_> {
    pub fn sold(&self) {
        self.open_lobby("sold", 5, 0);
        self.visit(
            &["money-more", "money-more", "turn_seconds-more", "turn_seconds-more"],
            "lobby",
        );
        self.six_at_one_screen();
    }

    pub fn house_rules(&self) {
        let window = &self.window;
        self.open_lobby("sold", 4, 1);
        self.visit(&["preset-more"], "lobby-classic");
        self.visit(&["content"], "boards");
        window.click_all(&["back", "lobby-ready", "lobby-start"]);
        for _ in 0..100 {
            match self.watch_for(&["auction-bid", "buy-no", "turn-roll", "turn-end"]) {
                "auction-bid" => break,
                "buy-no" => window.key("n"),
                _ => window.key("space"),
            }
        }
        self.visit(&["auction-bid"], "auction");
        self.visit(&["settings"], "menu-solo");
        window.click_all(&["menu-leave", "leave-confirm"]);
    }

    /// All hand their deeds to the first player, and once all has been seen, their money too.
    fn six_at_one_screen(&self) {
        let window = &self.window;
        window.click_all(&["lobby-ready", "lobby-start"]);
        let mut turns = 0;
        while self.watch_for(&[
            "results",
            "bankruptcy",
            "game-over-stay",
            "buy-no",
            "turn-roll",
            "turn-end",
        ]) != "results"
        {
            let has_seen_all =
                ["gulag", "notice-released", "notice-card", "notice-salary", "repay"]
                    .iter()
                    .all(|name| self.has_taken(name));
            if window.has("turn-end") && !window.has("debt") {
                turns += 1;
                let seat: usize = window.await_any(&["own-money"]).text[..1].parse().unwrap();
                match seat {
                    0 if turns > 42 && !self.has_taken("repay") => self.develop(),
                    1.. if has_seen_all || (turns > 36 && turns % 18 < 6) => {
                        self.hand_over(has_seen_all)
                    }
                    _ => {}
                }
                self.watch_for(&["turn-end"]);
            } else if window.has("buy-no")
                && (has_seen_all || (turns > 3 && !self.has_taken("notice-not-bought")))
            {
                self.shoot(if window.has("buy-yes") { "buy-yes" } else { "buy-too-dear" });
                window.xdotool(&["key", "n"]);
                self.watch_for(&["notice-not-bought", "turn-roll", "turn-end"]);
                continue;
            }
            window.play_on();
            assert!(turns < 600, "the game does not end");
        }
        self.shoot("results");
        self.visit(&["results-statistics"], "statistics");
        self.visit(&["results-board"], "results-closed");
        self.visit(&["results-show", "results-replay", "replay-pause", "replay-seek"], "replay");
        self.visit(&["replay-close", "to-start-menu", "start-replays"], "replays");
        window.click("back");
    }

    fn hand_over(&self, with_money: bool) {
        let window = &self.window;
        let cash = window.await_any(&["own-money"]).text.split(' ').nth(1).unwrap().to_owned();
        window.key("t");
        self.visit(&["partner-0"], "partner");
        window.key("Return");
        let middle = self.size[0] as i32 * 2 / 5;
        let ours = window
            .frame()
            .widgets
            .into_iter()
            .filter(|widget| widget.id.starts_with("deed-") && widget.at[0] < middle);
        ours.for_each(|deed| window.click(&deed.id));
        if with_money && !cash.starts_with('-') {
            window.type_into("give-money", &cash);
        }
        if !window.has("trade-send") {
            return window.click("cancel");
        }
        self.shoot("trade");
        window.click("trade-send");
        self.watch_for(&["offer"]);
        self.shoot("offer");
        if self.has_taken("counter-offer") {
            return window.xdotool(&["key", "y"]);
        }
        self.visit(&["trade-negotiate", "give-money-more"], "counter-offer");
        window.click("trade-send");
        window.await_any(&["trade-decline"]);
        window.xdotool(&["key", "n"]);
    }

    /// Picks up to `most` deeds on the page, the n-th of them `clicks(n)` times.
    fn pick(&self, page: &str, name: &str, most: usize, clicks: impl Fn(usize) -> usize) -> bool {
        let window = &self.window;
        self.watch_for(&["sold-property"]);
        window.click_all(&["sold-property", page]);
        let deeds =
            window.frame().widgets.into_iter().filter(|widget| widget.id.starts_with("deed-"));
        for (place, deed) in deeds.take(most).enumerate() {
            (0..clicks(place))
                .filter(|_| window.has(&deed.id))
                .for_each(|_| window.click(&deed.id));
        }
        let is_possible = window.has("confirm");
        self.shoot(if is_possible { name } else { "nothing-qualifies" });
        window.xdotool(&["key", if is_possible { "Return" } else { "Escape" }]);
        if !is_possible {
            window.click("close");
        }
        self.watch_for(&["notice-work", "sold-property"]);
        is_possible
    }

    fn develop(&self) {
        self.pick("work-repay", "repay", 0, |_| 0);
        if !self.pick("work-build", "build", 5, |place| [5, 3, 2, 1, 4][place]) {
            return;
        }
        self.pick("work-mortgage", "mortgage", 3, |_| 1);
        self.watch_for(&["sold-property"]);
        self.anti_aliased(|| {
            self.shoot("board");
            self.window.point_at([self.size[0] as i32 * 11 / 20, self.size[1] as i32 * 7 / 10]);
            self.snap("pointing");
        });
        self.visit(&["sold-property"], "overview");
        self.visit(&["close", "player-1"], "holdings");
        self.visit(&["back", "sold-overview"], "who-owns-what");
        self.visit(&["back", "side-chat"], "log");
        self.visit(&["side-dice"], "fair-dice");
        self.visit(&["side-dice", "settings"], "menu-solo");
        self.window.click("back");
        self.pick("work-demolish", "demolish", 2, |_| 1);
        self.pick("work-repay", "repay", 2, |_| 1);
    }
}
