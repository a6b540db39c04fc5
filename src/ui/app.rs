//! Which page is up, and the traffic between it and the peer.

use std::{
    collections::VecDeque,
    path::PathBuf,
    task::Poll,
    time::{Duration, Instant},
};

use egui::{Context, Key, Rect};

use super::{
    kit::{
        dialog,
        gpu::{Gpu, Scene},
    },
    launch::Launched,
    menus::{
        Intent,
        browser::{Browser, NetworkView},
        game_menu::{GameMenu, Stake},
        library_dialogs::{LibraryAnswer, LibraryDialogs},
        loading::Loading,
        lobby::LobbyPage,
        new_table::NewTable,
        profile,
        start::StartMenu,
        waiting::WaitingDialog,
    },
    preferences::Preferences,
    session::{self, Session},
    sold,
};
use crate::{
    library::{ContentKind, LibraryError},
    peer::{Peer, PeerError, Update},
    rules::GameId,
    store::{CrashWatch, DataDir, Profile, StoreError},
    table::{Command, Content, LobbyCommand, LobbyExit, Name, News, record::audit::Audit},
    text::{self, Explain, advice, t},
};

const MAX_NOTICES: usize = 4;
/// A slider changes the settings in every frame.
const SAVE_AT_MOST_EVERY: Duration = Duration::from_millis(500);

enum Page {
    Start(StartMenu),
    Browser(Browser),
    Lobby(Box<LobbyPage>),
    Match(Box<Session>),
}

pub struct App {
    peer: Peer,
    _crash_watch: CrashWatch,
    data: DataDir,
    preferences: Preferences,
    /// What is in the file, and since when. None if the file could not be read: it is left alone.
    saved: Option<(Preferences, Instant)>,
    network: NetworkView,
    page: Page,
    menu: Option<GameMenu>,
    library: LibraryDialogs,
    /// As of the last time that it was needed.
    profile: Profile,
    shows_profile: bool,
    notices: VecDeque<String>,
    /// Why the peer is paused, while it is.
    disk_error: Option<StoreError>,
    /// A damaged match file, until the player has read where it is.
    kept_file: Option<PathBuf>,
    loading: Option<Loading>,
    waiting: Option<WaitingDialog>,
    /// We have asked for a lobby or a match. Otherwise, news of one has crossed our leaving it.
    is_entering: bool,
    fatal_error: Option<PeerError>,
    has_quit: bool,
}

impl App {
    pub fn new(launched: Launched, name: Option<Name>, replay: Option<Audit>) -> Self {
        let Launched { peer, crash_watch, data, last_crash, is_offline, net_error } = launched;
        let stored = data.settings().load::<Preferences>().map(Option::unwrap_or_default);
        let mut preferences = stored.as_ref().cloned().unwrap_or_default();
        preferences.name = name.or(preferences.name);
        let unreadable =
            stored.as_ref().err().map(|error| t!("settings-unreadable", cause = error.explain()));
        let replay = replay.and_then(Session::replay);
        Self {
            page: replay.map_or_else(
                || Page::Start(StartMenu::new(&data.matches()).after_crash(last_crash)),
                |session| Page::Match(session.into()),
            ),
            saved: stored.ok().map(|stored| (stored, Instant::now())),
            notices: unreadable.into_iter().chain(net_error.map(|error| error.explain())).collect(),
            network: NetworkView { is_offline, ..NetworkView::default() },
            library: LibraryDialogs::new(data.home.clone()),
            // A database that cannot be read is reported once it is needed.
            profile: data.own_profile(None).unwrap_or_default(),
            shows_profile: false,
            peer,
            _crash_watch: crash_watch,
            data,
            preferences,
            menu: None,
            disk_error: None,
            kept_file: None,
            loading: None,
            waiting: None,
            is_entering: false,
            fatal_error: None,
            has_quit: false,
        }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// With one, the app cannot go on.
    pub fn take_fatal_error(&mut self) -> Option<PeerError> {
        self.fatal_error.take()
    }

    /// The window's own close button.
    pub fn ask_to_quit(&mut self) {
        match self.stake() {
            Stake::Seat { .. } => self.menu = Some(GameMenu::asking_to_quit()),
            _ => self.obey(Intent::Quit),
        }
    }

    fn stake(&self) -> Stake {
        match &self.page {
            Page::Match(session) => session.stake(),
            _ => Stake::NoMatch,
        }
    }

    fn game(&self) -> Option<&GameId> {
        match &self.page {
            Page::Lobby(lobby) => Some(lobby.game()),
            Page::Match(session) => Some(session.game()),
            _ => None,
        }
    }

    pub fn take_dropped_file(&mut self, path: PathBuf) {
        if path.extension().is_none_or(|ending| ending != "match") {
            let answer = self.library.take_file(path);
            self.follow_library(answer);
        } else if self.game().is_none() {
            self.obey(Intent::Replay(path));
        }
    }

    fn may_bring(&self, kind: ContentKind) -> bool {
        !matches!(self.page, Page::Match(_))
            && self.game().is_none_or(|game| ContentKind::of(game) == Some(kind))
    }

    fn follow_library(&mut self, answer: Result<Option<LibraryAnswer>, LibraryError>) {
        match answer {
            Ok(Some(LibraryAnswer::Chosen(kind, content))) if self.may_bring(kind) => {
                self.bring(kind, content)
            }
            Ok(Some(LibraryAnswer::Chosen(..))) => self.notify(t!("shelf-not-here")),
            Ok(Some(LibraryAnswer::Done(text))) => self.notify(text),
            Ok(None) => {}
            Err(error) => self.notify(error.explain()),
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
                .get_or_insert_with(|| NewTable::new(self.preferences.player()))
                .bring(kind, content),
            _ => self.peer.tell_table(Command::Lobby(LobbyCommand::Bring(content))),
        }
    }

    fn show_profile(&mut self, ctx: &Context) {
        match self.shows_profile.then(|| profile::show(ctx, &self.profile)) {
            Some(Poll::Ready(None)) => self.shows_profile = false,
            Some(Poll::Ready(card_back)) => self.take_profile(self.data.own_profile(card_back)),
            _ => {}
        }
    }

    fn take_profile(&mut self, profile: Result<Profile, StoreError>) {
        self.shows_profile = profile.is_ok();
        match profile {
            Ok(profile) => self.profile = profile,
            Err(error) => self.notify(error.explain()),
        }
    }

    /// Returns whether there was any.
    pub fn wait_for_news(&mut self, limit: Duration) -> bool {
        self.peer.next_update(limit).map(|update| self.take(update)).is_some()
    }

    pub fn frame(&mut self, ctx: &Context, step: Duration, anti_aliased: bool) {
        while let Some(update) = self.peer.next_update(Duration::ZERO) {
            self.take(update);
        }
        let intents = match &mut self.page {
            Page::Start(start) => Vec::from_iter(start.ui(ctx)),
            Page::Browser(browser) => {
                Vec::from_iter(browser.ui(ctx, &self.network, &self.preferences))
            }
            Page::Lobby(lobby) => lobby.ui(ctx, &mut self.preferences),
            Page::Match(session) => {
                let speed = self.preferences.animation.speed();
                session.frame(ctx, step, speed, self.peer.now(), &self.profile)
            }
        };
        intents.into_iter().for_each(|intent| self.obey(intent));

        if let Some(intent) =
            self.disk_error.as_ref().and_then(|error| session::disk_popup(ctx, error))
        {
            self.obey(intent);
        }
        if self.waiting.take_if(|dialog| dialog.ui(ctx)).is_some() {
            self.is_entering = false;
            self.peer.tell_table(Command::Suspend);
        }
        self.load_replay(ctx);
        self.show_profile(ctx);
        let answer = self.library.ui(ctx, self.may_bring(ContentKind::Sets));
        self.follow_library(answer);

        let (stake, game) = (self.stake(), self.game().cloned());
        if let Some(intent) = self.menu.as_mut().and_then(|menu| {
            menu.ui(ctx, &mut self.preferences, anti_aliased, stake, game.as_ref())
        }) {
            self.menu = None;
            self.obey(intent);
        }
        self.show_notices(ctx);
        // Whatever has a use for the key has taken it by now.
        if self.menu.is_none() && ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.obey(Intent::OpenMenu);
        }
        if self.saved.as_ref().is_some_and(|(_, at)| at.elapsed() >= SAVE_AT_MOST_EVERY) {
            self.save_preferences();
        }
    }

    pub fn scene(&self, gpu: &mut Gpu, screen: Rect) -> Scene {
        match &self.page {
            Page::Match(session) => session.scene(gpu, screen),
            _ => sold::backdrop(gpu, screen),
        }
    }

    fn take(&mut self, update: Update) {
        match (update, &mut self.page) {
            (Update::Tables(tables), _) => self.network.tables = tables,
            (Update::Addresses(addresses), _) => self.network.addresses = addresses,
            (Update::Surveyed(survey), _) => {
                let advice = advice::first_advice(&survey);
                // A twin sees other people's tables, so the list has no room to warn of it.
                if survey.twin.is_some() && advice != self.network.advice {
                    advice.iter().for_each(|advice| self.notify(advice.clone()));
                }
                self.network.advice = advice;
            }
            (Update::Crashed(error), _) => self.fatal_error = Some(error),
            (Update::Failed(error), _) => self.notify(error.explain()),
            (Update::Lobby(view), Page::Lobby(lobby)) => lobby.update(*view),
            (Update::Lobby(view), _) if self.is_entering => {
                self.page = Page::Lobby(LobbyPage::new(*view).into())
            }
            (Update::News(News::Started { charter, own_seats, history, .. }), _)
                if self.is_entering =>
            {
                self.is_entering = false;
                self.library.close();
                if let Some(session) = Session::live(charter, own_seats, history) {
                    self.page = Page::Match(session.into());
                }
            }
            (Update::News(News::LeftLobby(exit)), _) => {
                self.obey(Intent::Browse);
                self.notify(match exit {
                    LobbyExit::Gone => t!("exit-gone"),
                    LobbyExit::Full => t!("exit-full"),
                    LobbyExit::Removed => t!("exit-removed"),
                    LobbyExit::TurnedAway => t!("exit-turned-away"),
                    LobbyExit::StartedWithoutUs => t!("exit-started"),
                });
            }
            (Update::News(News::MatchNotFound), _) => self.notify(t!("match-not-found")),
            (Update::News(News::Split { charter, seats }), _) => {
                self.notify(text::split(&charter, seats))
            }
            (Update::Waiting(waiting), _) => {
                let dialog = self.waiting.take();
                self.waiting = waiting.filter(|_| self.is_entering).map(|waiting| match dialog {
                    Some(dialog) => dialog.now_for(waiting),
                    None => WaitingDialog::new(waiting),
                });
            }
            (Update::Damaged(file), _) => self.kept_file = Some(file),
            (Update::DiskStalled(error), _) => self.disk_error = error,
            (update, Page::Match(session)) => session.take(update),
            _ => {}
        }
    }

    fn show_notices(&mut self, ctx: &Context) {
        let title = t!("notice-title");
        if let Some(file) = &self.kept_file {
            let file = file.display().to_string();
            if dialog::message_with(ctx, "notice", &title, &t!("match-damaged"), Some(&file)) {
                self.kept_file = None;
            }
        } else if self
            .notices
            .front()
            .is_some_and(|text| dialog::message(ctx, "notice", &title, text))
        {
            self.notices.pop_front();
        }
    }

    fn notify(&mut self, text: String) {
        if self.notices.len() < MAX_NOTICES && !self.notices.contains(&text) {
            self.notices.push_back(text);
        }
    }

    pub fn obey(&mut self, intent: Intent) {
        // From a menu there is nothing to leave, but a match may just be being resumed.
        let is_seated = matches!(self.page, Page::Lobby(_) | Page::Match(_));
        let leave = if is_seated { Command::Leave } else { Command::Suspend };
        match intent {
            Intent::Peer(command) => self.peer.send(command),
            Intent::Enter(command) => {
                self.peer.tell_table(Command::Introduce(self.preferences.player().name));
                self.is_entering = true;
                self.peer.send(command);
            }
            Intent::Browse => self.go(leave, Page::Browser(Browser::new())),
            Intent::Leave => self.go_home(leave),
            Intent::Suspend => self.go_home(Command::Suspend),
            Intent::Replay(path) => self.loading = Some(Loading::start(path)),
            Intent::OpenLibrary(kind) => {
                let answer = self.library.open(kind);
                self.follow_library(answer);
            }
            Intent::Keep(set) => self.follow_library(self.library.keep(&set)),
            Intent::Save(file) => self.library.save(file),
            Intent::OpenProfile => self.take_profile(self.data.own_profile(None)),
            Intent::OpenMenu => self.menu = Some(GameMenu::default()),
            Intent::CloseMenu => {}
            Intent::Quit => {
                self.peer.tell_table(if self.stake() == Stake::Resumable {
                    Command::Suspend
                } else {
                    leave
                });
                self.save_preferences();
                self.has_quit = true;
            }
        }
    }

    fn go(&mut self, command: Command, page: Page) {
        self.peer.tell_table(command);
        (self.page, self.is_entering) = (page, false);
    }

    fn go_home(&mut self, command: Command) {
        self.go(command, Page::Start(StartMenu::new(&self.data.matches())));
    }

    fn load_replay(&mut self, ctx: &Context) {
        let Some(Poll::Ready(result)) = self.loading.as_ref().map(|loading| loading.ui(ctx)) else {
            return;
        };
        self.loading = None;
        match result.map(|checked| checked.map(Session::replay)) {
            Some(Ok(Some(session))) => {
                self.obey(Intent::Leave);
                self.page = Page::Match(session.into());
            }
            Some(Err(error)) => self.notify(error.explain()),
            _ => {}
        }
    }

    fn save_preferences(&mut self) {
        if self.saved.as_ref().is_some_and(|(saved, _)| *saved != self.preferences) {
            self.saved = Some((self.preferences.clone(), Instant::now()));
            if let Err(error) = self.data.settings().save(&self.preferences) {
                self.notify(error.explain());
            }
        }
    }
}
