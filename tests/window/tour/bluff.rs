//! Bluff: bringing a file, and a round in each room with the longest texts allowed.

use std::{fs, thread, time::Instant};

use super::Tour;
use crate::support::seconds;

impl Tour<'_> {
    pub fn bluff(&self) {
        let window = &self.window;
        let row = |number: usize| {
            let long = |word: &str, length| {
                format!("{number}. {}", word.repeat(50)).chars().take(length).collect::<String>()
            };
            format!(
                "{};{};{};Ελλάδα {number};Москва {number}\n",
                long("Wer weiß warum ", 300),
                long("Wahre Antwort ", 80),
                long("W", 80)
            )
        };
        let folder = self.lan.folder.path().join("Downloads");
        fs::create_dir_all(folder.join("Semester 1")).unwrap();
        fs::write(
            folder.join("Woche 3.csv"),
            (1..9).map(row).collect::<String>() + "Tokio?;東京\nNo answer;\n",
        )
        .unwrap();
        fs::write(folder.join("Notes.txt"), "").unwrap();

        self.visit(&["start-questions"], "sets");
        window.click("shelf-file");
        window.type_into("path", folder.to_str().unwrap());
        window.key("Return");
        self.shoot("files");
        window.click("file-Woche 3.csv");
        for _ in 0..5 {
            if window.await_any(&["import-play", "import-settle"]).id == "import-settle" {
                self.shoot("import-doubt");
                window.click("import-settle");
            }
        }
        self.shoot("import");
        window.click_all(&["import-play", "setup-open", "lobby-add-player"]);
        (0..6).for_each(|_| window.click("lobby-add-bot"));
        (0..3).for_each(|_| window.click("rounds-less"));
        self.shoot("lobby");
        self.visit(&["settings-rare", "show_authors"], "lobby-rare");
        self.round_in("lecture-hall");
        self.shoot("results");
        self.visit(&["results-board"], "afterword");
        self.visit(&["afterword-save"], "save-results");
        window.click_all(&["cancel", "results-show", "results-rematch", "room-more", "content"]);
        window.click(&window.offered("use-")[1]);
        self.round_in("seminar-room");
        window.click_all(&["results-rematch", "room-more"]);
        self.round_in("bar");
    }

    fn round_in(&self, room: &str) {
        let window = &self.window;
        let shoot = |phase: &str| self.shoot(&format!("{room}-{phase}"));
        window.click_all(&["lobby-ready", "lobby-start"]);
        let start = Instant::now();
        while start.elapsed() < seconds(600) {
            match self.watch_for(&[
                "results",
                "uncover",
                "ballot",
                "bluff-go-on",
                "answer",
                "bluff-hand-in",
                "card-",
            ]) {
                "results" => return,
                "answer" if window.has("bluff-hand-in") => shoot("writing"),
                "bluff-hand-in" if !self.has_taken(&format!("{room}-picking")) => {
                    self.anti_aliased(|| shoot("picking"))
                }
                "bluff-go-on" if !self.has_taken(&format!("{room}-proposing")) => {
                    let lies = window.offered("card-");
                    window.click_all(&[&lies[0], &lies[1]]);
                    shoot("proposing");
                    window.key("Return");
                    continue;
                }
                "ballot" => shoot("voting"),
                _ => {}
            }
            if window.play_on() == Some("bluff-hand-in")
                && self.has_taken(&format!("{room}-voting"))
                && !window.has("bluff-hand-in")
            {
                thread::sleep(seconds(1) / 2);
                self.snap(&format!("{room}-scored"));
            }
        }
        panic!("the round does not end");
    }
}
