use crate::rules::settings::{Setting, SettingError, Settings};

const ROUNDS: Setting = Setting::number("rounds", 7, 1..=200, &[1, 3, 5, 7, 10, 15, 20, 30]);
const WRITE_SECONDS: Setting =
    Setting::number("write_seconds", 60, 5..=600, &[20, 30, 45, 60, 90, 120, 180]);
const ROOM: Setting = Setting::words("room", &["lecture_hall", "seminar_room", "bar"]);
const SHOW_AUTHORS: Setting = Setting::switch("show_authors", false);

pub const ALL: [Setting; 4] = [ROUNDS, WRITE_SECONDS, ROOM, SHOW_AUTHORS];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    LectureHall,
    Seminar,
    Bar,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub rounds: usize,
    pub write_seconds: u16,
    pub room: Room,
    pub show_authors: bool,
}

impl Options {
    pub fn read(settings: &Settings, questions: usize) -> Result<Self, SettingError> {
        Ok(Self {
            rounds: questions.min(settings.get(&ROUNDS)? as usize),
            write_seconds: settings.get(&WRITE_SECONDS)? as u16,
            room: [Room::LectureHall, Room::Seminar, Room::Bar][settings.get(&ROOM)? as usize],
            show_authors: settings.is_on(&SHOW_AUTHORS)?,
        })
    }
}
