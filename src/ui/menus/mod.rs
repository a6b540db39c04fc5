//! The pages around a match.

pub mod browser;
mod editor;
mod files;
pub mod game_menu;
mod import;
mod job;
pub mod library_dialogs;
pub mod loading;
pub mod lobby;
pub mod new_table;
pub mod phone_notes;
pub mod phones;
pub mod practice;
pub mod profile;
pub mod quick_match;
pub mod replays;
mod reports;
mod rules_page;
mod saved_match;
mod seat_editor;
mod settings;
pub mod setup_form;
pub mod start;
pub mod waiting;
