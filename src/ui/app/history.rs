//! What is kept of past matches: the profile, the results and the replays.

use std::task::Poll;

use egui::Context;

use super::{App, Page};
use crate::{
    store::{MatchResult, Profile, StoreError},
    table::Command,
    text::Explain,
    ui::{
        intent::Intent,
        menus::{
            practice::Practice,
            profile::{self, Wish},
        },
        session::Session,
    },
};

impl App {
    pub(super) fn show_profile(&mut self, ctx: &Context) {
        let name = self.preferences.player().name;
        match self
            .tallies
            .as_ref()
            .and_then(|tallies| profile::show(ctx, &name, &self.profile, tallies))
        {
            Some(Wish::Close) => self.tallies = None,
            Some(Wish::CardBack(number)) => self.take_profile(self.data.own_profile(Some(number))),
            Some(Wish::Practice) => match Practice::start(&self.data) {
                Ok(practice) => self.practice = Some(practice),
                Err(error) => self.notify(error.explain()),
            },
            None => {}
        }
        match self.practice.as_mut().map(|practice| practice.ui(ctx, &self.data)) {
            Some(Ok(true)) => self.practice = None,
            Some(Err(error)) => self.notify(error.explain()),
            _ => {}
        }
    }

    pub(super) fn take_profile(&mut self, profile: Result<Profile, StoreError>) {
        self.tallies = None;
        match profile.and_then(|profile| Ok((profile, Some(self.data.tallies()?)))) {
            Ok(read) => (self.profile, self.tallies) = read,
            Err(error) => self.notify(error.explain()),
        }
    }

    pub(super) fn note_result(&mut self, result: &MatchResult) {
        if let Err(error) = self.data.note_result(result) {
            self.notify(error.explain());
        }
    }

    pub(super) fn show_replays(&mut self, ctx: &Context) {
        match self.replays.as_mut().map(|list| list.ui(ctx)) {
            Some(Poll::Ready(Some(path))) => self.obey(Intent::Replay(path)),
            Some(Poll::Ready(None)) => self.replays = None,
            _ => {}
        }
    }

    pub(super) fn load_replay(&mut self, ctx: &Context) {
        let Some(Poll::Ready(result)) = self.loading.as_mut().map(|loading| loading.ui(ctx)) else {
            return;
        };
        self.loading = None;
        match result.map(|checked| checked.map(|audit| (audit.winners, Session::replay(audit)))) {
            Some(Ok((winners, Some(replay)))) => {
                winners
                    .into_iter()
                    .for_each(|winners| self.note_result(&replay.result(winners, None)));
                self.replays = None;
                match std::mem::replace(&mut self.page, Page::Match(replay.into())) {
                    Page::Match(ended) => self.behind_replay = Some(ended),
                    _ => self.peer.tell_table(Command::Suspend),
                }
            }
            Some(Err(error)) => self.notify(error.explain()),
            _ => {}
        }
    }
}
