//! A quiz at a real table with no network, on a clock that only the test moves.

mod class;
mod friends;
mod lecturer;
mod presence;

use std::time::Instant;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::{
    peer::{Autoplay, NetOptions, Peer},
    phones::room::Standing,
    rules::{
        GameId, RULEBOOKS, Rulebook,
        bluff::{Action, Bluff, Question, QuestionSet, tests::question},
        settings::Settings,
    },
    store::DataDir,
    table::{Content, Label, Party, Player, Setup},
};

const TRUTHS: [&str; 3] = ["Zarf", "Aglet", "Tittle"];

struct Evening {
    quiz: Quiz,
    peer: Peer,
    now: Moment,
    _data: (DataDir, TempDir),
}

fn of_room(refusal: room::Refusal) -> Result<(), Refusal> {
    Err(Refusal::Room(refusal))
}

fn secret(phone: usize) -> PhoneSecret {
    PhoneSecret([phone as u8; 16])
}

fn table(players: Vec<Player>) -> (Setup, Party) {
    let asked = |(number, truth)| Question {
        explanation: format!("Because {number}"),
        ..question(&format!("What is {number}?"), truth, &["Bern", "Basel", "Chur"])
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
            quiz: Quiz::new(Moment::default(), Saved::empty(class).dated("2026-10-05".into())),
            peer: Peer::start(&data, &NetOptions::OFFLINE, Autoplay::ATTENDED).unwrap(),
            now: Moment::default(),
            _data: (data, folder),
        }
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&Quiz) -> bool) {
        let start = Instant::now();
        while !is_reached(&self.quiz) {
            assert!(start.elapsed() < Duration::from_secs(30), "stuck in {:?}", self.quiz.phase());
            self.quiz.advance(self.now);
            self.quiz.room.commands.drain(..).for_each(|command| self.peer.tell_table(command));
            if let Some(update) = self.peer.next_update(Duration::from_millis(5)) {
                self.quiz.see(self.now, &update);
            }
        }
    }

    #[track_caller]
    fn reach(&mut self, phase: Phase) {
        self.until(|quiz| quiz.phase() == Some(phase));
    }

    fn pass_time(&mut self, seconds: u64, present: impl IntoIterator<Item = usize>) {
        self.now = self.now + Duration::from_secs(seconds);
        present.into_iter().for_each(|phone| self.quiz.room.hear_from(self.now, secret(phone)));
        self.quiz.advance(self.now);
    }

    /// As the server would read it.
    fn ask(&mut self, phone: usize, request: Value) -> Result<(), Refusal> {
        self.quiz.room.hear_from(self.now, secret(phone));
        match serde_json::from_value(request.clone()) {
            Ok(request) => self.quiz.ask_room(self.now, secret(phone), request),
            Err(_) => {
                self.quiz.ask(self.now, secret(phone), serde_json::from_value(request).unwrap())
            }
        }
    }

    fn join(&mut self, phone: usize, name: &str) -> Result<(), Refusal> {
        let results_are_kept = self.snapshot(phone)["screen"]["results_are_kept"] == true;
        self.ask(phone, json!({ "join": { "name": name, "results_are_kept": results_are_kept } }))
    }

    fn reply(&mut self, phone: usize, reply: Value) -> Result<(), Refusal> {
        self.ask(phone, json!({ "answer": { "to": self.quiz.occasion(), "reply": reply } }))
    }

    fn draft(&mut self, phone: usize, reply: Value) {
        self.ask(phone, json!({ "draft": { "to": self.quiz.occasion(), "reply": reply } }))
            .unwrap();
    }

    fn order(&mut self, order: Order) {
        self.quiz.obey(self.now, order);
    }

    fn set_standing(&mut self, phone: usize, standing: Standing) {
        let number = self.quiz.room.register.find(secret(phone)).unwrap().number;
        self.order(Order::SetStanding(number, standing));
    }

    fn screen(&self, phone: usize) -> Value {
        self.snapshot(phone)["screen"].take()
    }

    /// Lets the roll call pass, which only the `present` phones answer, and gives the knocks.
    fn knocks(&mut self, present: impl IntoIterator<Item = usize>) -> Vec<room::Knock> {
        self.pass_time(3, present);
        self.quiz.overview(self.now).knocks
    }

    fn awaited(&self) -> Vec<String> {
        let students = self.quiz.overview(self.now).students.into_iter();
        students.filter(|it| it.is_awaited).map(|it| it.name.into()).collect()
    }

    /// From the phones' file and the match's, as after a crash.
    fn restart(self) -> Self {
        let Self { quiz, peer, _data, .. } = self;
        let saved = toml::from_str(&toml::to_string(&quiz.saved()).unwrap()).unwrap();
        assert_eq!(saved, quiz.saved());
        drop(peer);
        let peer = Peer::start(&_data.0, &NetOptions::OFFLINE, Autoplay::ATTENDED).unwrap();
        peer.send(crate::peer::Command::Attend(quiz.match_id().unwrap()));
        let mut again =
            Self { quiz: Quiz::new(Moment::default(), saved), peer, now: Moment::default(), _data };
        again.until(|quiz| quiz.play.is_some());
        again
    }

    fn card(&self, text: &str) -> usize {
        let view = self.quiz.play.as_ref().unwrap().public();
        view.cards().position(|(_, answer)| answer.as_str() == text).unwrap()
    }

    fn pick(&mut self, phone: usize, text: &str) {
        self.reply(phone, json!({ "pick": self.card(text) })).unwrap();
    }

    fn snapshot(&self, phone: usize) -> Value {
        serde_json::to_value(self.quiz.snapshot(self.now, secret(phone))).unwrap()
    }

    fn scores(&self) -> Vec<u32> {
        self.quiz.play.as_ref().unwrap().public().scores().into()
    }
}
