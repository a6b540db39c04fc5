//! Phones at our table, and the way into a class.

use egui::Context;

use super::{App, Page};
use crate::{
    phones::{Host, Order, PhonesError, Purpose},
    table::MatchId,
    text::Explain,
    ui::{
        class::ClassPage,
        menus::phones::{Answer, PhonesDialog},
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
            match self.serve_phones(Purpose::Friends(lobby.view())) {
                Ok(phones) => self.phones = Some(phones),
                Err(error) => self.notify(error.explain()),
            }
        }
        self.phones.iter_mut().for_each(|phones| phones.is_shown = true);
    }

    pub(super) fn present(&mut self, resumed: Option<MatchId>) {
        self.phones = None;
        match ClassPage::open(&self.data, self.serving, &self.preferences, resumed) {
            Ok(class) => self.page = Page::Class(class.into()),
            Err(error) => self.notify(error.explain()),
        }
    }

    /// Returns whether it is a class, which our own peer must not attend.
    pub(super) fn resume_phones(&mut self, id: MatchId) -> bool {
        self.phones = None;
        match Host::was_class(&self.data, id) {
            Ok(None) => {}
            Ok(Some(true)) => {
                self.present(Some(id));
                return true;
            }
            // Without them, their seats are played at the screen.
            Ok(Some(false)) => match self.serve_phones(Purpose::Resume(id)) {
                Ok(phones) => self.phones = Some(phones),
                Err(error) => self.notify(error.explain()),
            },
            Err(error) => self.notify(error.explain()),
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
                self.phones.take_if(|_| !self.is_entering);
            }
        }
        trouble.into_iter().for_each(|text| self.notify(text));
    }

    pub(super) fn show_phones(&mut self, ctx: &Context) {
        let Some(phones) = self.phones.as_mut().filter(|phones| phones.is_shown) else { return };
        let answer =
            phones.dialog.for_friends(ctx, &phones.host, matches!(self.page, Page::Lobby(_)));
        phones.is_shown = answer.is_none();
        if let Some(Phones { host, .. }) =
            self.phones.take_if(|_| answer == Some(Answer::SwitchOff))
        {
            for phone in host.overview().students {
                host.order(Order::RemovePhone(phone.number));
            }
        }
    }
}
