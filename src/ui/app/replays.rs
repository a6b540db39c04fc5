//! The way into a replay: choosing a match from the list, and checking its file.

use std::{path::PathBuf, task::Poll};

use egui::Context;

use super::notices::Notices;
use crate::{
    store::DataDir,
    ui::{
        menus::{loading::Loading, replays::ReplayList},
        session::Session,
    },
};

#[derive(Default)]
pub struct Replays {
    list: Option<ReplayList>,
    loading: Option<Loading>,
}

impl Replays {
    pub fn open_list(&mut self, data: &DataDir) {
        self.list = Some(ReplayList::read(data));
    }

    pub fn load(&mut self, file: PathBuf) {
        self.loading = Some(Loading::start(file));
    }

    pub fn show_list(&mut self, ctx: &Context) {
        match self.list.as_mut().map(|list| list.ui(ctx)) {
            Some(Poll::Ready(Some(file))) => self.load(file),
            Some(Poll::Ready(None)) => self.list = None,
            _ => {}
        }
    }

    /// Gives the replay once its file has been checked. The list learns the match's winners from that.
    pub fn show_loading(
        &mut self,
        ctx: &Context,
        data: &DataDir,
        notices: &mut Notices,
    ) -> Option<Session> {
        let Poll::Ready(result) = self.loading.as_mut()?.ui(ctx) else { return None };
        self.loading = None;
        let audit = notices.report(result?)?;
        let (winners, replay) = (audit.winners, Session::replay(audit)?);
        if let Some(winners) = winners {
            notices.report(data.note_result(&replay.result(winners, None)));
        }
        self.list = None;
        Some(replay)
    }
}
