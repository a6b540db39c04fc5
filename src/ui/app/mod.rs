//! Which page is up, and the traffic between it and the peer.

mod content;
mod history;
mod intents;
mod phones;
mod updates;

use std::{
    collections::VecDeque,
    path::PathBuf,
    time::{Duration, Instant},
};

use egui::{Context, Key, Rect};

use self::phones::Phones;
use super::{
    class::ClassPage,
    kit::{
        dialog,
        double_press::{self, Press, Twice},
        gpu::{Gpu, Scene},
    },
    launch::Launched,
    magic::MagicPage,
    menus::{
        browser::{Browser, NetworkView},
        game_menu::{GameMenu, Stake},
        library_dialogs::LibraryDialogs,
        loading::Loading,
        lobby::LobbyPage,
        practice::Practice,
        replays::ReplayList,
        start::StartMenu,
        waiting::WaitingDialog,
    },
    preferences::{Preferences, TextSize},
    screen::Preview,
    session::{self, Session},
    sold,
};
use crate::{
    peer::{Peer, PeerError},
    phones::Serving,
    store::{CrashWatch, DataDir, Profile, StoreError, Tally},
    table::{Command, Name, Setup, record::audit::Audit},
    text::{Explain, t},
    ui::intent::Intent,
};

const MAX_NOTICES: usize = 4;
/// A slider changes the settings in every frame.
const SAVE_AT_MOST_EVERY: Duration = Duration::from_millis(500);

enum Page {
    Start(StartMenu),
    Browser(Browser),
    Lobby(Box<LobbyPage>),
    Match(Box<Session>),
    Class(Box<ClassPage>),
    Adventure(Box<MagicPage>),
}

/// What to do in the lobby that we are entering.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Arrival {
    Stay,
    PassThrough,
    InvitePhones,
}

pub struct App {
    // These end before the data folder is unlocked.
    page: Page,
    phones: Option<Phones>,
    peer: Peer,
    _crash_watch: CrashWatch,
    data: DataDir,
    preferences: Preferences,
    /// What is in the file, and since when. None if the file could not be read: it is left alone.
    saved: Option<(Preferences, Instant)>,
    network: NetworkView,
    serving: Serving,
    /// The match whose replay is on the page. We still sit at its table.
    behind_replay: Option<Box<Session>>,
    /// Behind the lobby.
    preview: Option<Preview>,
    replays: Option<ReplayList>,
    menu: Option<GameMenu>,
    library: LibraryDialogs,
    /// As of the last time that it was needed.
    profile: Profile,
    /// While the profile is shown.
    tallies: Option<Vec<Tally>>,
    practice: Option<Practice>,
    notices: VecDeque<String>,
    /// Why the peer is paused, while it is.
    disk_error: Option<StoreError>,
    /// A damaged match file, until the player has read where it is.
    damaged_file: Option<PathBuf>,
    loading: Option<Loading>,
    waiting: Option<WaitingDialog>,
    /// We have asked for a lobby or a match. Otherwise, news of one has crossed our leaving it.
    is_entering: bool,
    arrival: Arrival,
    fatal_error: Option<PeerError>,
    has_quit: bool,
}

impl App {
    pub fn new(launched: Launched, name: Option<Name>, replay: Option<Audit>) -> Self {
        let Launched { peer, crash_watch, data, last_crash, serving, is_offline, net_error } =
            launched;
        let stored = data.settings().load::<Preferences>().map(Option::unwrap_or_default);
        let mut preferences = stored.as_ref().cloned().unwrap_or_default();
        preferences.name = name.or(preferences.name);
        let unreadable =
            stored.as_ref().err().map(|error| t!("settings-unreadable", cause = error.explain()));
        let replay = replay.and_then(Session::replay);
        data.phones().remove_those_of_ended(&data.matches());
        Self {
            page: replay.map_or_else(
                || Page::Start(StartMenu::new(&data, &preferences).after_crash(last_crash)),
                |session| Page::Match(session.into()),
            ),
            saved: stored.ok().map(|stored| (stored, Instant::now())),
            notices: unreadable.into_iter().chain(net_error.map(|error| error.explain())).collect(),
            network: NetworkView { is_offline, ..NetworkView::default() },
            library: LibraryDialogs::new(data.home.clone()),
            // A database that cannot be read is reported once it is needed.
            profile: data.own_profile(None).unwrap_or_default(),
            phones: None,
            serving,
            tallies: None,
            practice: None,
            behind_replay: None,
            preview: None,
            replays: None,
            arrival: Arrival::Stay,
            peer,
            _crash_watch: crash_watch,
            data,
            preferences,
            menu: None,
            disk_error: None,
            damaged_file: None,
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

    /// A class's projector fills the window with its text already.
    pub fn text_size(&self) -> TextSize {
        match &self.page {
            Page::Class(class) if class.has_begun() => TextSize::Normal,
            _ => self.preferences.text_size,
        }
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
            Stake::Seat(_) => self.menu = Some(GameMenu::AskToQuit),
            _ => self.obey(Intent::Quit),
        }
    }

    /// The system wants the program to end, and nobody can be asked. A match can be resumed.
    pub fn suspend_and_quit(&mut self) {
        self.peer.tell_table(Command::Suspend);
        self.save_preferences();
        self.has_quit = true;
    }

    /// Whether people are likely to be looking at the screen without touching the computer.
    pub fn must_stay_awake(&self) -> bool {
        match &self.page {
            Page::Lobby(_) | Page::Class(_) => true,
            Page::Match(session) => session.is_under_way(),
            Page::Start(_) | Page::Browser(_) | Page::Adventure(_) => false,
        }
    }

    fn stake(&self) -> Stake {
        match &self.page {
            Page::Match(session) => session.stake(),
            Page::Class(class) if class.is_unfinished() => Stake::Class,
            _ => Stake::NoMatch,
        }
    }

    fn setup(&self) -> Option<&Setup> {
        match &self.page {
            Page::Lobby(lobby) => Some(lobby.setup()),
            Page::Match(session) => Some(session.setup()),
            Page::Class(class) => Some(class.setup()),
            _ => None,
        }
    }

    /// Returns whether there was any.
    pub fn wait_for_news(&mut self, limit: Duration) -> bool {
        self.peer.next_update(limit).map(|update| self.take_update(update)).is_some()
    }

    pub fn frame(&mut self, ctx: &Context, step: Duration, anti_aliased: bool) {
        while let Some(update) = self.peer.next_update(Duration::ZERO) {
            self.take_update(update);
        }
        self.follow_phones();
        let intents = match &mut self.page {
            Page::Start(start) => {
                Vec::from_iter(start.ui(ctx, &self.network, &mut self.preferences))
            }
            Page::Browser(browser) => {
                Vec::from_iter(browser.ui(ctx, &self.network, &self.preferences))
            }
            Page::Class(class) => Vec::from_iter(class.ui(ctx, &mut self.preferences)),
            Page::Adventure(adventure) => {
                Vec::from_iter(adventure.ui(ctx, step.mul_f32(self.preferences.animation.speed())))
            }
            Page::Lobby(lobby) => lobby.ui(ctx, &mut self.preferences),
            Page::Match(session) => {
                let pause = session.follow_menu(self.menu.is_some());
                let intents =
                    session.frame(ctx, step, self.peer.now(), &self.profile, &mut self.preferences);
                pause.into_iter().chain(intents).collect()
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
        if matches!(self.page, Page::Start(_)) {
            self.show_replays(ctx);
        }
        self.show_phones(ctx);
        self.load_replay(ctx);
        self.show_profile(ctx);
        self.show_library(ctx);

        let (stake, setup) = (self.stake(), self.setup().cloned());
        let may_finish = matches!(&self.page, Page::Match(session) if session.may_finish());
        if let Some(intent) = self.menu.as_mut().and_then(|menu| {
            menu.ui(ctx, &mut self.preferences, anti_aliased, stake, setup.as_ref(), may_finish)
        }) {
            self.menu = None;
            self.obey(intent);
        }
        self.show_notices(ctx);
        // Whatever has a use for the key has taken it by now.
        if self.menu.is_none()
            && ctx.input(|input| input.key_pressed(Key::Escape))
            && double_press::admit(ctx, Press::Key(Key::Escape), "", Twice::CountsOnce)
        {
            self.obey(Intent::OpenMenu);
        }
        if self.saved.as_ref().is_some_and(|(_, at)| at.elapsed() >= SAVE_AT_MOST_EVERY) {
            self.save_preferences();
        }
    }

    pub fn scene(&mut self, gpu: &mut Gpu, screen: Rect) -> Scene {
        match &self.page {
            Page::Match(session) => session.scene(gpu, screen),
            Page::Lobby(_) | Page::Class(_) => {
                let game = self.setup().map(|setup| setup.game.0.clone()).unwrap_or_default();
                self.preview.take_if(|preview| preview.game != game);
                self.preview.get_or_insert_with(|| Preview::of(&game)).scene(gpu, screen)
            }
            Page::Adventure(adventure) => adventure.scene(gpu, screen),
            _ => sold::backdrop(gpu, screen),
        }
    }

    fn show_notices(&mut self, ctx: &Context) {
        let title = t!("notice-title");
        if let Some(file) = &self.damaged_file {
            let file = file.display().to_string();
            if dialog::message_with(ctx, "notice", &title, &t!("match-damaged"), Some(&file)) {
                self.damaged_file = None;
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

    fn save_preferences(&mut self) {
        if self.saved.as_ref().is_some_and(|(saved, _)| *saved != self.preferences) {
            self.saved = Some((self.preferences.clone(), Instant::now()));
            if let Err(error) = self.data.settings().save(&self.preferences) {
                self.notify(error.explain());
            }
        }
    }
}
