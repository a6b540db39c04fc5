//! The player's profile, its dialog, and the practice that starts from there.

use egui::Context;

use super::notices::Notices;
use crate::{
    store::{DataDir, Profile, Tally},
    table::Name,
    ui::menus::{
        practice::Practice,
        profile::{self, Wish},
    },
};

pub struct OwnProfile {
    /// As it was when the dialog was last opened.
    profile: Profile,
    /// Some while the dialog is open.
    tallies: Option<Vec<Tally>>,
    practice: Option<Practice>,
}

impl OwnProfile {
    /// A database that cannot be read is reported once the dialog is opened.
    pub fn read(data: &DataDir) -> Self {
        Self { profile: data.own_profile(None).unwrap_or_default(), tallies: None, practice: None }
    }

    pub fn get(&self) -> &Profile {
        &self.profile
    }

    /// Opens the dialog, and first stores a card back if one was chosen.
    pub fn open(&mut self, card_back: Option<u8>, data: &DataDir, notices: &mut Notices) {
        let read = data.own_profile(card_back).and_then(|profile| Ok((profile, data.tallies()?)));
        self.tallies = notices.report(read).map(|(profile, tallies)| {
            self.profile = profile;
            tallies
        });
    }

    pub fn show(&mut self, ctx: &Context, name: &Name, data: &DataDir, notices: &mut Notices) {
        match self.tallies.as_ref().and_then(|it| profile::show(ctx, name, &self.profile, it)) {
            Some(Wish::Close) => self.tallies = None,
            Some(Wish::CardBack(number)) => self.open(Some(number), data, notices),
            Some(Wish::Practice) => self.practice = notices.report(Practice::start(data)),
            None => {}
        }
        self.practice.take_if(|practice| notices.report(practice.ui(ctx, data)) == Some(true));
    }
}
