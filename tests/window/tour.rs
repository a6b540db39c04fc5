//! Visits every screen and dialog of the real program, and takes a picture of each.
//! `scripts/screenshots` runs it.

use std::{cell::RefCell, collections::BTreeSet, fs, path::PathBuf, thread};

use crate::support::{
    lan::Lan,
    process::Process,
    seconds, take_turn, wait_for,
    window::{Launch, Window},
};

/// As long as names can be, and the first as wide.
const NAMES: [&str; 6] = [
    "WWWWWWWWWWWWWWWW",
    "Maximiliane Wolf",
    "Wolfram Mommsens",
    "Gundula Hummelmo",
    "Emmanuel Womacks",
    "Rosamunde Wimmer",
];
/// Shot whenever they first turn up.
const PASSING: [&str; 23] = [
    "order",
    "buy-yes",
    "gulag",
    "debt",
    "bankruptcy",
    "idle-warning",
    "notice-card",
    "notice-salary",
    "notice-rent",
    "notice-fine",
    "notice-pot",
    "notice-bought",
    "notice-not-bought",
    "notice-work",
    "notice-gulag",
    "notice-stays",
    "notice-released",
    "notice-accepted",
    "notice-declined",
    "notice-timed-out",
    "notice-out",
    "bubble",
    "returning",
];

#[test]
#[ignore = "takes some minutes for each language and size"]
fn screenshots() {
    let _turn = take_turn();
    let only = std::env::var("TAFELRUNDE_ONLY").unwrap_or_default();
    for (language, size) in ["de", "en"]
        .into_iter()
        .flat_map(|language| [(language, [1024, 640]), (language, [1920, 1080])])
    {
        let name = format!("{language}-{}x{}", size[0], size[1]);
        if !name.contains(&only) {
            continue;
        }
        let folder =
            PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/screenshots").join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let lan = Lan::new(6);
        let arguments = &["--lang", language, "--name", NAMES[0]];
        let window = Window::open(&lan, 5, Launch { size, arguments, ..Launch::default() });
        let tour = Tour { window, size, folder, taken: RefCell::default() };
        tour.menus();
        tour.six_at_one_screen();
        tour.across_the_network(&lan);
    }
}

struct Tour<'a> {
    window: Window<'a>,
    size: [u32; 2],
    folder: PathBuf,
    taken: RefCell<BTreeSet<String>>,
}

impl Tour<'_> {
    fn has_taken(&self, name: &str) -> bool {
        self.taken.borrow().contains(name)
    }

    fn snap(&self, name: &str) {
        if self.taken.borrow_mut().insert(name.to_owned()) {
            self.window.screenshot(&self.folder.join(format!("{name}.png")));
        }
    }

    /// Once a dialog has faded in.
    fn shoot(&self, name: &str) {
        if !self.has_taken(name) {
            self.window.point_at([2, 300]);
            thread::sleep(seconds(1) / 5);
            self.snap(name);
        }
    }

    fn visit(&self, ids: &[&str], name: &str) {
        ids.iter().for_each(|id| self.window.click(id));
        self.shoot(name);
    }

    /// Gives the first of `ids` that turns up, and shoots what passes meanwhile.
    fn watch_for<'i>(&self, ids: &[&'i str]) -> &'i str {
        wait_for(&format!("{ids:?}"), seconds(300), || {
            let widgets = self.window.frame().widgets;
            let is_up = |id: &&str| widgets.iter().any(|widget| widget.usable && widget.id == *id);
            for id in PASSING.into_iter().filter(is_up) {
                if id.starts_with("notice") || id == "order" {
                    self.snap(id)
                } else {
                    self.shoot(id)
                }
            }
            ids.iter().copied().find(is_up)
        })
    }

    fn smoothly(&self, shots: impl FnOnce()) {
        let toggle = || {
            self.window.key("Escape");
            ["anti-aliasing", "back"].into_iter().for_each(|id| self.window.click(id));
        };
        toggle();
        shots();
        toggle();
    }

    fn menus(&self) {
        self.smoothly(|| self.shoot("start"));
        self.visit(&["settings"], "settings");
        self.visit(&["menu-rules"], "rules");
        self.visit(&["back", "back", "start-game", "browser-address"], "tables-address");
        thread::sleep(seconds(5));
        self.shoot("tables-advice");
        self.visit(&["browser-open"], "new-table");
        self.window.type_into("table-name", &NAMES[0].repeat(2));
        self.visit(&["setup-open"], "lobby-alone");
        for name in &NAMES[1..] {
            self.window.click("lobby-add-player");
            self.window.type_into("name", name);
        }
        self.visit(
            &["money-more", "money-more", "turn_seconds-more", "turn_seconds-more"],
            "lobby",
        );
    }

    /// All hand their deeds to the first player, and once all has been seen, their money too.
    fn six_at_one_screen(&self) {
        let window = &self.window;
        ["lobby-ready", "lobby-start"].into_iter().for_each(|id| window.click(id));
        let mut turns = 0;
        while self.watch_for(&["results", "bankruptcy", "buy-no", "sold-roll", "sold-end-turn"])
            != "results"
        {
            let has_seen_all =
                ["gulag", "notice-released", "notice-card", "notice-salary", "repay"]
                    .iter()
                    .all(|name| self.has_taken(name));
            if window.has("sold-end-turn") && !window.has("debt") {
                turns += 1;
                let seat: usize = window.await_any(&["own-money"]).text[..1].parse().unwrap();
                match seat {
                    0 if turns > 42 && !self.has_taken("repay") => self.develop(),
                    1.. if has_seen_all || (turns > 36 && turns % 18 < 6) => {
                        self.hand_over(has_seen_all)
                    }
                    _ => {}
                }
                self.watch_for(&["sold-end-turn"]);
            } else if window.has("buy-no")
                && (has_seen_all || (turns > 3 && !self.has_taken("notice-not-bought")))
            {
                self.shoot(if window.has("buy-yes") { "buy-yes" } else { "buy-too-dear" });
                window.xdotool(&["key", "n"]);
                self.watch_for(&["notice-not-bought", "sold-roll", "sold-end-turn"]);
                continue;
            }
            window.play_on();
            assert!(turns < 600, "the game does not end");
        }
        self.shoot("results");
        self.visit(&["results-board"], "results-closed");
        self.visit(&["results-show", "results-replay", "replay-pause", "replay-seek"], "replay");
        self.visit(&["replay-close", "start-replays"], "replays");
        window.click("back");
    }

    fn hand_over(&self, with_money: bool) {
        let window = &self.window;
        let cash = window.await_any(&["own-money"]).text.split(' ').nth(1).unwrap().to_owned();
        window.key("t");
        self.visit(&["partner-0"], "partner");
        window.key("Return");
        let middle = self.size[0] as i32 / 2;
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
        ["sold-property", page].into_iter().for_each(|id| window.click(id));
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
        self.smoothly(|| {
            self.shoot("board");
            self.window.point_at([self.size[0] as i32 * 11 / 20, self.size[1] as i32 * 7 / 10]);
            self.snap("pointing");
        });
        self.visit(&["sold-property"], "overview");
        self.visit(&["close", "player-1"], "holdings");
        self.visit(&["back", "side-log"], "log");
        self.visit(&["side-dice"], "fair-dice");
        self.visit(&["side-dice", "settings"], "menu-solo");
        self.window.click("back");
        self.pick("work-demolish", "demolish", 2, |_| 1);
        self.pick("work-repay", "repay", 2, |_| 1);
    }

    fn across_the_network(&self, lan: &Lan) {
        let window = &self.window;
        let options =
            "--players 6 --pace 200 --set turn_seconds=18 --set grace_seconds=6 --set money=100000";
        let bot = |host: usize| {
            let mut command = lan.program(host);
            command.args([
                "--name",
                NAMES[host + 1],
                "bot",
                "sold",
                "--table",
                &NAMES[0].repeat(2),
            ]);
            Process::start(command.args(options.split(' ')))
        };
        let mut bots: Vec<_> = (0..5).map(bot).collect();
        window.click("start-game");
        window.await_text("table", "5/6");
        self.shoot("tables");
        self.visit(&["browser-join", "remove-1"], "lobby-network");
        window.click("lobby-ready");

        self.watch_for(&["notice-timed-out"]);
        window.key("c");
        window.type_into("chat-line", "Sorry, I was making coffee. Did I miss anything?");
        window.key("Return");
        self.shoot("chat");
        window.click("side-chat");
        self.visit(&["settings"], "menu");
        self.visit(&["menu-leave"], "leave");
        ["cancel", "back"].into_iter().for_each(|id| window.click(id));

        bots[..3].iter().for_each(|bot| bot.signal("STOP"));
        for state in ["no-majority", "may-branch"] {
            self.watch_for(&[state]);
            self.shoot(state);
        }
        bots[1..3].iter().for_each(|bot| bot.signal("CONT"));
        self.watch_for(&["countdown"]);
        self.shoot("countdown");
        self.watch_for(&["bubble"]);

        bots[1].signal("STOP");
        ["settings", "menu-adjourn"].into_iter().for_each(|id| window.click(id));
        bots[1].signal("CONT");
        self.watch_for(&["adjourned"]);
        self.shoot("adjourned");
        window.click("to-start-menu");
        window.await_any(&["start-rejoin"]);
        self.shoot("start-resume");
        self.visit(&["start-forget"], "give-up");
        window.click("cancel");
        (1..5).for_each(|host| _ = bots[host].exit_code(seconds(30)));
        window.click("start-rejoin");
        self.watch_for(&["resuming"]);
        self.shoot("resuming");

        (1..5).for_each(|host| bots[host] = bot(host));
        self.watch_for(&["sold-roll", "sold-end-turn", "buy-no"]);
        window.program.signal("STOP");
        wait_for("the drop", seconds(60), || {
            bots[1].lines().into_iter().find(|line| line.contains("Connection lost"))
        });
        window.program.signal("CONT");
        self.watch_for(&["game-over"]);
        self.shoot("game-over");
        self.visit(&["game-over-stay"], "watching");
    }
}
