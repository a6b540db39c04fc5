//! Visits every screen and dialog of the real program, and takes a picture of each.
//! `scripts/screenshots` runs it.

mod bluff;
mod network;
mod settlers;
mod sold;

use std::{cell::RefCell, collections::BTreeSet, fs, path::PathBuf, thread};

use crate::support::{
    lan::Lan,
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
const PASSING: [&str; 31] = [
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
    "notice-played",
    "notice-took",
    "notice-stolen",
    "notice-award",
    "cover",
    "victim",
    "discard",
    "time-is-short",
    "bubble",
    "returning",
];

type Part = fn(&Tour);
const PARTS: [(&str, Part); 6] = [
    ("menus", |tour| tour.menus()),
    ("sold", |tour| tour.sold()),
    ("house-rules", |tour| tour.house_rules()),
    ("network", |tour| tour.network()),
    ("settlers", |tour| tour.settlers()),
    ("bluff", |tour| tour.bluff()),
];

#[test]
#[ignore = "takes some minutes for each language and size"]
fn screenshots() {
    let _turn = take_turn();
    let only = std::env::var("TAFELRUNDE_ONLY").unwrap_or_default();
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/screenshots");
    for language in ["de", "en"] {
        for size @ [width, height] in [[1024, 640], [1920, 1080]] {
            for (part, visit) in PARTS {
                let name = format!("{language}-{width}x{height}/{part}");
                if !only.split(',').any(|wanted| name.contains(wanted)) {
                    continue;
                }
                let (folder, lan) = (root.join(name), &Lan::new(6));
                _ = fs::remove_dir_all(&folder);
                fs::create_dir_all(&folder).unwrap();
                let arguments = &["--lang", language, "--name", NAMES[0]];
                let window = Window::open(lan, 5, Launch { size, arguments, ..Launch::default() });
                visit(&Tour { lan, window, size, folder, taken: RefCell::default() });
            }
        }
    }
}

struct Tour<'a> {
    lan: &'a Lan,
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
        self.window.click_all(ids);
        self.shoot(name);
    }

    fn shoot_passing(&self, usable: &[String]) {
        for id in PASSING.into_iter().filter(|id| usable.iter().any(|shown| shown == id)) {
            if id.starts_with("notice") || id == "order" { self.snap(id) } else { self.shoot(id) }
        }
    }

    /// Gives the first of `ids` that turns up, and shoots what passes meanwhile. One that ends in
    /// `-` stands for all that begin so.
    fn watch_for<'i>(&self, ids: &[&'i str]) -> &'i str {
        wait_for(&format!("{ids:?}"), seconds(300), || {
            let usable = self.window.offered("");
            self.shoot_passing(&usable);
            ids.iter().copied().find(|id| {
                usable
                    .iter()
                    .any(|shown| shown.starts_with(id) && (shown == id || id.ends_with('-')))
            })
        })
    }

    /// Software rendering is too slow to leave it on.
    fn anti_aliased(&self, shots: impl FnOnce()) {
        let toggle = || {
            self.window.key("Escape");
            self.window.click_all(&["anti-aliasing", "back"]);
        };
        toggle();
        shots();
        toggle();
    }

    fn open_lobby(&self, game: &str, more_people: usize, bots: usize) {
        self.window.open_table(game);
        for name in &NAMES[1..=more_people] {
            self.window.click("lobby-add-player");
            self.window.type_into("name", name);
        }
        (0..bots).for_each(|_| self.window.click("lobby-add-bot"));
    }

    fn menus(&self) {
        self.anti_aliased(|| self.shoot("start"));
        self.visit(&["start-magic"], "magic");
        self.visit(&["magic-gentle"], "magic-master");
        self.window.click_all(&["back", "back"]);
        self.visit(&["start-profile"], "profile");
        self.visit(&["back", "settings"], "settings");
        self.window.click("menu-rules");
        for game in ["sold", "settlers", "bluff"] {
            self.visit(&[&format!("rules-{game}")], &format!("rules-{game}"));
        }
        self.visit(&["back", "start-game", "browser-address"], "tables-address");
        self.window.await_any(&["advice"]);
        self.shoot("tables-advice");
        self.window.click("browser-open");
        for game in ["bluff", "settlers", "sold"] {
            self.visit(&[&format!("game-{game}")], &format!("new-table-{game}"));
        }
        self.window.type_into("table-name", &NAMES[0].repeat(2));
        self.visit(&["setup-open"], "lobby-alone");
    }
}
