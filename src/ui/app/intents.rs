//! What the player asks for, and where that leads.

use super::{App, Arrival, Page};
use crate::{
    library::practice,
    peer,
    rules::RULEBOOKS,
    table::Command,
    ui::{
        intent::Intent,
        magic::MagicPage,
        menus::{
            browser::Browser,
            game_menu::{GameMenu, Stake},
            new_table, quick_match,
            start::StartMenu,
        },
    },
};

impl App {
    pub fn obey(&mut self, intent: Intent) {
        // From a menu there is nothing to leave, but a match may just be being resumed.
        let is_seated = matches!(self.page, Page::Lobby(_) | Page::Match(_));
        let leave = if is_seated { Command::Leave } else { Command::Suspend };
        match intent {
            Intent::Peer(command) => self.peer.send(command),
            Intent::Enter(command) => {
                if let peer::Command::Attend(id) = command
                    && self.resume_phones(id)
                {
                    return;
                }
                self.peer.tell_table(Command::Introduce(self.preferences.player().name));
                if let peer::Command::Table(Command::Open(setup, _)) = &command {
                    self.preferences.remember_setup(setup);
                }
                // So that it is not asked for again.
                self.preferences.remember(&self.preferences.player());
                self.entering = Some(Arrival::Stay);
                self.peer.send(command);
            }
            Intent::QuickMatch(rulebook) => {
                self.obey(Intent::enter(quick_match::open(rulebook, &self.preferences)));
                self.entering = Some(Arrival::PassThrough);
            }
            Intent::PlayWithPhones => {
                let (setup, party) = new_table::usual(&RULEBOOKS[0], &self.preferences);
                self.obey(Intent::enter(Command::Open(setup, party)));
                self.entering = Some(Arrival::InvitePhones);
            }
            Intent::Present => self.present(None),
            Intent::OpenPhones => self.open_phones(),
            Intent::OpenAdventure => {
                let page = MagicPage::new(self.data.home.clone(), self.preferences.player().name);
                self.go(Command::Suspend, Page::Adventure(page.into()));
            }
            Intent::OpenReplays => self.replays.open_list(&self.data),
            Intent::CloseReplay => match self.behind_replay.take() {
                Some(session) => self.page = Page::Match(session),
                None => self.obey(Intent::Leave),
            },
            Intent::Browse => {
                self.give_up_phones();
                self.go(leave, Page::Browser(Browser::new()))
            }
            Intent::Leave => {
                self.give_up_phones();
                self.go_home(leave)
            }
            Intent::HandOverThen(leaving) => {
                if let Page::Match(session) = &self.page {
                    self.obey(session.hand_over());
                }
                self.obey(*leaving)
            }
            Intent::Forget(id) => {
                self.peer.send(peer::Command::Forget(id));
                self.data.forget_phones_of(id);
            }
            Intent::SaveReport(match_id) => self.save_report(&match_id),
            Intent::DiscardReport(match_id) => self.data.reports().throw_away(match_id),
            Intent::Suspend => self.go_home(Command::Suspend),
            Intent::Replay(path) => self.replays.load(path),
            Intent::OpenLibrary(kind) => {
                let answer = self.library.open(kind);
                self.follow_library(answer);
            }
            Intent::Keep(set) => self.follow_library(self.library.keep(&set)),
            Intent::NoteAnswer { question, is_missed } => {
                self.notices.report(practice::note(&self.data, &question, is_missed));
            }
            Intent::Save(file) => self.library.save(file),
            Intent::OpenProfile => self.profile.open(None, &self.data, &mut self.notices),
            Intent::OpenMenu => self.menu = Some(GameMenu::default()),
            Intent::OpenRules => self.menu = Some(GameMenu::Rules(None)),
            Intent::CloseMenu => {}
            Intent::Quit => {
                if self.stake() == Stake::Resumable || !is_seated {
                    self.peer.tell_table(Command::Suspend);
                } else {
                    self.give_up_phones();
                    self.peer.tell_table(Command::Leave);
                }
                self.save_preferences();
                self.has_quit = true;
            }
        }
    }

    fn go(&mut self, command: Command, page: Page) {
        self.peer.tell_table(command);
        (self.page, self.behind_replay, self.phones) = (page, None, None);
        self.entering = None;
    }

    fn go_home(&mut self, command: Command) {
        self.go(command, Page::Start(StartMenu::new(&self.data, &self.preferences)));
    }
}
