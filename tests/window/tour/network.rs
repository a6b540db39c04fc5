//! A table across the network, and all that can hold it up.

use super::{NAMES, Tour};
use crate::support::{process::Process, seconds, wait_for};

impl Tour<'_> {
    pub fn network(&self) {
        let (lan, window) = (self.lan, &self.window);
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
        window.click("side-log");
        self.visit(&["settings"], "menu");
        self.visit(&["menu-leave"], "leave");
        window.click_all(&["cancel", "back"]);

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
        window.click_all(&["settings", "menu-adjourn"]);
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
        self.watch_for(&["turn-roll", "turn-end", "buy-no"]);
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
