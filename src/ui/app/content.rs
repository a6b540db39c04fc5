//! Boards and question sets, on their way from a file or the library to a table.

use std::path::PathBuf;

use egui::Context;

use super::{App, Page};
use crate::{
    library::{ContentKind, LibraryError},
    table::{Command, Content, LobbyCommand},
    text::{Explain, t},
    ui::{
        intent::Intent,
        menus::{library_dialogs::LibraryAnswer, new_table::NewTable},
    },
};

impl App {
    pub(super) fn show_library(&mut self, ctx: &Context) {
        let answer = self.library.ui(ctx, self.may_bring(ContentKind::Sets));
        self.follow_library(answer);
    }

    pub fn take_dropped_file(&mut self, path: PathBuf) {
        if path.extension().is_none_or(|ending| ending != "match") {
            let answer = self.library.take_file(path);
            self.follow_library(answer);
        } else if matches!(self.page, Page::Start(_) | Page::Browser(_)) {
            self.obey(Intent::Replay(path));
        } else {
            self.notices.add(t!("replay-not-here"));
        }
    }

    fn may_bring(&self, kind: ContentKind) -> bool {
        let has_begun = match &self.page {
            Page::Class(class) => class.has_begun(),
            page => matches!(page, Page::Match(_) | Page::Adventure(_)),
        };
        !has_begun && self.setup().is_none_or(|setup| ContentKind::of(&setup.game) == Some(kind))
    }

    pub(super) fn follow_library(&mut self, answer: Result<Option<LibraryAnswer>, LibraryError>) {
        match answer {
            Ok(Some(LibraryAnswer::Chosen(kind, content))) if self.may_bring(kind) => {
                self.bring(kind, content)
            }
            Ok(Some(LibraryAnswer::Chosen(..))) => self.notices.add(t!("shelf-not-here")),
            Ok(Some(LibraryAnswer::Saved(path, text))) => {
                self.data.reports().note_saved(&self.data.matches(), &text);
                match &mut self.page {
                    Page::Class(class) => class.note_saved_file(),
                    Page::Start(start) => start.read_folder_soon(),
                    _ => {}
                }
                self.notices.add(t!("files-saved", path = path.display().to_string()))
            }
            Ok(Some(LibraryAnswer::Kept(title))) => {
                self.notices.add(t!("set-kept", title = title.to_string()))
            }
            Ok(None) => {}
            Err(error) => self.notices.add(error.explain()),
        }
    }

    /// To our lobby, or else to a new table.
    fn bring(&mut self, kind: ContentKind, content: Content) {
        if let Page::Start(_) = self.page {
            self.obey(Intent::Browse);
        }
        match &mut self.page {
            Page::Browser(browser) => browser
                .draft
                .get_or_insert_with(|| NewTable::new(&self.preferences))
                .bring(kind, content, &self.preferences),
            Page::Class(class) => class.bring(content),
            _ => self.peer.tell_table(Command::Lobby(LobbyCommand::Bring(content))),
        }
    }
}
