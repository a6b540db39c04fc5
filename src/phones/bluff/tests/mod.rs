//! A room at a real table with no network, on a clock that only the test moves.

mod class;
mod friends;

use std::time::Instant;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::{
    peer::{Autoplay, NetOptions, Peer},
    rules::{
        GameId, RULEBOOKS, Rulebook,
        bluff::{Phase, Question, QuestionSet, tests::question},
        settings::Settings,
    },
    store::DataDir,
    table::{Content, Label, Party, Player, Setup},
};

const TRUTHS: [&str; 3] = ["Zarf", "Aglet", "Tittle"];

struct Evening {
    room: Room,
    peer: Peer,
    now: Moment,
    _data: (DataDir, TempDir),
}

fn secret(phone: usize) -> Secret {
    Secret([phone as u8; 16])
}

fn table(players: Vec<Player>) -> (Setup, Party) {
    let asked = |(number, truth)| Question {
        explanation: format!("Because {number}"),
        ..question(&format!("Question {number}?"), truth, &["Bern", "Basel", "Chur"])
    };
    let set = QuestionSet::new("Test".into(), (1..).zip(TRUTHS).map(asked).collect());
    let content = Content { title: None, text: set.to_text().into() };
    let mut settings = Settings::default();
    settings.set("in_order", "true");
    let rulebook = Rulebook::find(RULEBOOKS, &GameId(Bluff::ID.into())).unwrap();
    let setup = Setup::new(rulebook, Label::built_in("Test"), 4, &settings).unwrap();
    (
        Setup { content: content.id(), ..setup },
        Party { brings: Some(content), ..Party::of(players) },
    )
}

impl Evening {
    fn new(class: Option<ClassRules>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::open(Some(folder.path())).unwrap();
        Self {
            room: Room::new(Moment::default(), Register { class, ..Register::default() }),
            peer: Peer::start(&data, &NetOptions::OFFLINE, Autoplay::ATTENDED).unwrap(),
            now: Moment::default(),
            _data: (data, folder),
        }
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&Room) -> bool) {
        let start = Instant::now();
        while !is_reached(&self.room) {
            assert!(start.elapsed() < Duration::from_secs(30), "stuck in {:?}", self.room.phase());
            self.room.advance(self.now);
            self.room.take_commands().into_iter().for_each(|command| self.peer.tell_table(command));
            if let Some(update) = self.peer.next_update(Duration::from_millis(5)) {
                self.room.see(self.now, &update);
            }
        }
    }

    #[track_caller]
    fn reach(&mut self, phase: Phase) {
        self.until(|room| room.phase() == Some(phase));
    }

    fn pass_time(&mut self, seconds: u64, present: impl IntoIterator<Item = usize>) {
        self.now = self.now + Duration::from_secs(seconds);
        present.into_iter().for_each(|phone| _ = self.room.hear_from(self.now, secret(phone)));
        self.room.advance(self.now);
    }

    /// As the server would read it.
    fn ask(&mut self, phone: usize, request: Value) -> Result<(), Refusal> {
        self.room.ask(self.now, secret(phone), serde_json::from_value(request).unwrap())
    }

    fn join(&mut self, phone: usize, name: &str) -> Result<(), Refusal> {
        let results_are_kept = self.sight(phone)["screen"]["results_are_kept"] == true;
        self.ask(phone, json!({ "join": { "name": name, "results_are_kept": results_are_kept } }))
    }

    fn reply(&mut self, phone: usize, reply: Value) -> Result<(), Refusal> {
        self.ask(
            phone,
            json!({ "answer": { "prompt": self.room.register.prompt, "reply": reply } }),
        )
    }

    fn card(&self, text: &str) -> usize {
        let view = self.room.play.as_ref().unwrap().public();
        view.cards().position(|(_, answer)| answer.as_str() == text).unwrap()
    }

    fn pick(&mut self, phone: usize, text: &str) {
        self.reply(phone, json!({ "pick": self.card(text) })).unwrap();
    }

    fn sight(&self, phone: usize) -> Value {
        serde_json::to_value(self.room.sight(self.now, secret(phone))).unwrap()
    }

    fn scores(&self) -> Vec<u32> {
        self.room.play.as_ref().unwrap().public().scores().into()
    }
}
