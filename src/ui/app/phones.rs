//! Phones at our table, and the way into a class.

use egui::Context;

use super::{App, Page};
use crate::{
    phones::{Host, Order, PhonesError, Purpose, Standing},
    table::MatchId,
    text::{Explain, t},
    ui::{
        class::ClassPage,
        intent::NewFile,
        menus::{
            game_menu::Stake,
            phone_notes,
            phones::{Answer, PhonesDialog},
        },
    },
};

/// From the lobby in which they were switched on until we leave that table.
pub struct Phones {
    host: Host,
    dialog: PhonesDialog,
    is_shown: bool,
}

impl App {
    fn serve_phones(&self, purpose: Purpose) -> Result<Phones, PhonesError> {
        let host = Host::open(&self.data, self.peer.remote(), self.serving, purpose)?;
        Ok(Phones { host, dialog: PhonesDialog::default(), is_shown: false })
    }

    pub(super) fn open_phones(&mut self) {
        if let (None, Page::Lobby(lobby)) = (&self.phones, &self.page) {
            self.phones = self.notices.report(self.serve_phones(Purpose::Friends(lobby.view())));
        }
        self.phones.iter_mut().for_each(|phones| phones.is_shown = true);
    }

    pub(super) fn present(&mut self, resumed: Option<MatchId>) {
        self.phones = None;
        match ClassPage::open(&self.data, self.serving, &self.preferences, resumed) {
            Ok(class) => self.page = Page::Class(class.into()),
            Err(error) => self.notices.add(error.explain()),
        }
    }

    /// Returns whether it is a class, which our own peer must not attend.
    pub(super) fn resume_phones(&mut self, id: MatchId) -> bool {
        self.phones = None;
        match Host::class_of(&self.data, id) {
            Ok(None) => {}
            Ok(Some(Some(_))) => {
                self.present(Some(id));
                return true;
            }
            // Without them, their seats are played at the screen.
            Ok(Some(None)) => {
                self.phones = self.notices.report(self.serve_phones(Purpose::Resume(id)))
            }
            Err(error) => self.notices.add(error.explain()),
        }
        false
    }

    /// Lets the page know which of our players are on phones.
    pub(super) fn follow_phones(&mut self) {
        let host = self.phones.as_ref().map(|phones| &phones.host);
        let mut trouble = host.and_then(Host::take_error).map(|error| error.explain());
        match &mut self.page {
            Page::Lobby(lobby) => {
                let students = host.map(|host| host.overview().students.into_iter());
                lobby.phones = students.map(|all| all.filter_map(|phone| phone.player).collect());
            }
            Page::Match(session) => session.phones = host.map(Host::seats),
            Page::Class(class) => trouble = class.take_trouble(),
            Page::Start(_) | Page::Browser(_) | Page::Adventure(_) => {
                self.phones.take_if(|_| self.entering.is_none());
            }
        }
        trouble.into_iter().for_each(|text| self.notices.add(text));
    }

    pub(super) fn show_phones(&mut self, ctx: &Context) {
        let Some(phones) = &mut self.phones else { return };
        let overview = phones.host.overview();
        phone_notes::knock(ctx, &phones.host, &overview);
        phone_notes::vote(ctx, &phones.host, &overview);
        if !phones.is_shown {
            return phone_notes::wait(ctx, &phones.host, &overview);
        }
        let lobby = if let Page::Lobby(lobby) = &self.page { Some(lobby.view()) } else { None };
        let answer = phones.dialog.for_friends(ctx, &phones.host, &overview, lobby);
        phones.is_shown = answer.is_none();
        if let Some(Phones { host, .. }) =
            self.phones.take_if(|_| answer == Some(Answer::SwitchOff))
        {
            for phone in overview.students {
                host.order(Order::SetStanding(phone.number, Standing::Left));
            }
        }
    }

    /// We leave the table or the class for good.
    pub(super) fn give_up_phones(&self) {
        // A match that is adjourned, or that has gone on without us, can still be rejoined.
        if self.stake() != Stake::Nothing {
            self.phones.iter().for_each(|phones| phones.host.give_up());
        }
        if let Page::Class(class) = &self.page {
            class.leave();
        }
    }

    pub(super) fn save_report(&mut self, match_id: &str) {
        match self.data.reports().read(match_id) {
            Ok(text) => {
                self.library.save(NewFile { name: t!("report-file"), extension: "csv", text })
            }
            Err(error) => self.notices.add(error.explain()),
        }
    }
}
