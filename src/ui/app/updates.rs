//! What the peer reports, and where that leads.

use super::{App, Arrival, Page};
use crate::{
    peer::{self, SavedMatch, Update},
    table::{Command, Ending, LobbyExit, MatchId, News},
    text::{self, Explain, advice, t},
    ui::{
        intent::Intent,
        menus::{lobby::LobbyPage, waiting::WaitingDialog},
        session::Session,
    },
};

impl App {
    pub(super) fn take_update(&mut self, update: Update) {
        if matches!(update, Update::Lobby(_)) {
            self.follow_phones();
        }
        match (update, &mut self.page) {
            (Update::Tables(tables), _) => self.network.tables = tables,
            (Update::Addresses(addresses), _) => self.network.addresses = addresses,
            (Update::Surveyed(survey), _) => {
                let advice = advice::first_advice(&survey);
                // A twin sees other people's tables, so the list has no room to warn of it.
                if survey.twin.is_some() && advice != self.network.advice {
                    advice.iter().for_each(|advice| self.notices.add(advice.clone()));
                }
                self.network.advice = advice;
            }
            (Update::Crashed(error), _) => self.fatal_error = Some(error),
            (Update::Failed(error), _) => self.notices.add(error.explain()),
            (Update::Lobby(view), Page::Lobby(lobby)) => lobby.update(*view),
            (Update::Lobby(view), _) if self.entering == Some(Arrival::PassThrough) => view
                .next_step()
                .into_iter()
                .for_each(|step| self.peer.tell_table(Command::Lobby(step))),
            (Update::Lobby(view), _) if self.entering.is_some() => {
                self.page = Page::Lobby(LobbyPage::new(*view).into());
                if self.entering.replace(Arrival::Stay) == Some(Arrival::InvitePhones) {
                    self.open_phones();
                }
            }
            (Update::News(News::Started { charter, own_seats, history, .. }), _)
                if self.entering.is_some() =>
            {
                (self.entering, self.behind_replay) = (None, None);
                self.library.close();
                if let Some(session) = Session::live(charter, own_seats, history) {
                    self.page = Page::Match(session.into());
                }
            }
            (Update::News(News::LeftLobby(exit)), _) => {
                self.obey(Intent::Browse);
                self.notices.add(match exit {
                    LobbyExit::Gone => t!("exit-gone"),
                    LobbyExit::Full => t!("exit-full"),
                    LobbyExit::Removed => t!("exit-removed"),
                    LobbyExit::TurnedAway => t!("exit-turned-away"),
                    LobbyExit::StartedWithoutUs => t!("exit-started"),
                });
            }
            (Update::News(News::MatchNotFound(id)), _) => self.give_up_search(id),
            (Update::News(News::Split { charter, seats }), _) => {
                self.notices.add(text::split(&charter, seats))
            }
            (Update::News(News::Refused { seat, why }), Page::Match(session)) => {
                let must_be_told = session.take_refusal(seat, why);
                if must_be_told {
                    self.notices.add(t!("act-not-allowed"));
                }
            }
            (Update::Waiting(waiting), _) => {
                let dialog = self.waiting.take();
                self.waiting =
                    waiting.filter(|_| self.entering.is_some()).map(|waiting| match dialog {
                        Some(dialog) => dialog.now_for(waiting),
                        None => WaitingDialog::new(waiting),
                    });
            }
            (Update::Damaged(file), _) => self.notices.note_damage(file),
            (Update::DiskStalled(error), _) => self.notices.set_disk_error(error),
            (update, Page::Match(session)) => {
                let session = self.behind_replay.as_mut().unwrap_or(session);
                let result = match update {
                    Update::Ended { ending: Ending::Finished { winners, .. }, .. } => {
                        Some(session.result(winners, self.preferences.name.as_ref()))
                    }
                    _ => None,
                };
                session.take(update);
                if let Some(result) = result {
                    self.notices.report(self.data.note_result(&result));
                }
            }
            _ => {}
        }
    }

    /// Nothing was played in a match whose start was interrupted, so it is not offered again. Should
    /// the others turn up with it after all, their table is in the list.
    fn give_up_search(&mut self, id: MatchId) {
        let saved = SavedMatch::unfinished(&self.data.matches()).find(|saved| saved.id == id);
        if saved.is_some_and(|saved| saved.is_interrupted_start()) {
            self.peer.send(peer::Command::Forget(id));
            if let Page::Start(start) = &mut self.page {
                start.read_folder_soon();
            }
            self.notices.add(t!("match-never-began"));
        } else {
            self.notices.add(t!("match-not-found"));
        }
    }
}
