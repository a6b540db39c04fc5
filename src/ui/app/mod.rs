//! Which page is up, and the traffic between it and the peer.

mod content;
mod intents;
mod notices;
mod own_profile;
mod phones;
mod preferences_file;
mod replays;
mod updates;

use std::time::Duration;

use egui::{Context, Key, Rect};

use self::{
    notices::Notices, own_profile::OwnProfile, phones::Phones, preferences_file::PreferencesFile,
    replays::Replays,
};
use super::{
    class::ClassPage,
    kit::{
        double_press::{self, Press, Twice},
        gpu::{Gpu, Scene},
    },
    launch::Launched,
    magic::MagicPage,
    menus::{
        browser::{Browser, NetworkView},
        game_menu::{GameMenu, Stake},
        library_dialogs::LibraryDialogs,
        lobby::LobbyPage,
        start::StartMenu,
        waiting::WaitingDialog,
    },
    preferences::{Preferences, TextSize},
    screen::Preview,
    session::Session,
    sold,
};
use crate::{
    peer::{Peer, PeerError},
    phones::Serving,
    store::{CrashWatch, DataDir},
    table::{Command, Name, Setup, record::audit::Audit},
    text::Explain,
    ui::intent::Intent,
};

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

/// The window calls [`App::frame`] and [`App::scene`] for each picture, and [`App::wait_for_news`] in
/// between. A page changes nothing outside itself: it gives an [`Intent`], which [`App::obey`] carries out.
pub struct App {
    // These end before the data folder is unlocked.
    page: Page,
    phones: Option<Phones>,
    peer: Peer,
    _crash_watch: CrashWatch,
    data: DataDir,
    preferences: Preferences,
    preferences_file: PreferencesFile,
    network: NetworkView,
    serving: Serving,
    /// The match whose replay is on the page. We still sit at its table.
    behind_replay: Option<Box<Session>>,
    /// The game that is shown behind the lobby.
    preview: Option<Preview>,
    menu: Option<GameMenu>,
    library: LibraryDialogs,
    profile: OwnProfile,
    replays: Replays,
    notices: Notices,
    waiting: Option<WaitingDialog>,
    /// Some while we have asked for a lobby or a match. Otherwise, news of one has crossed our leaving it.
    entering: Option<Arrival>,
    fatal_error: Option<PeerError>,
    has_quit: bool,
}

impl App {
    pub fn new(launched: Launched, name: Option<Name>, replay: Option<Audit>) -> Self {
        let Launched { peer, crash_watch, data, last_crash, serving, is_offline, net_error } =
            launched;
        let mut notices = Notices::default();
        let (preferences_file, mut preferences) = PreferencesFile::read(&data, &mut notices);
        preferences.name = name.or(preferences.name);
        net_error.into_iter().for_each(|error| notices.add(error.explain()));
        data.phones().remove_those_of_ended(&data.matches());
        Self {
            page: replay.and_then(Session::replay).map_or_else(
                || Page::Start(StartMenu::new(&data, &preferences).after_crash(last_crash)),
                |session| Page::Match(session.into()),
            ),
            network: NetworkView { is_offline, ..NetworkView::default() },
            library: LibraryDialogs::new(data.home.clone()),
            profile: OwnProfile::read(&data),
            phones: None,
            peer,
            _crash_watch: crash_watch,
            data,
            preferences,
            preferences_file,
            serving,
            behind_replay: None,
            preview: None,
            menu: None,
            replays: Replays::default(),
            notices,
            waiting: None,
            entering: None,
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
                let intents = session.frame(
                    ctx,
                    step,
                    self.peer.now(),
                    self.profile.get(),
                    &mut self.preferences,
                );
                pause.into_iter().chain(intents).collect()
            }
        };
        intents.into_iter().for_each(|intent| self.obey(intent));

        if let Some(intent) = self.notices.show_disk_error(ctx) {
            self.obey(intent);
        }
        if self.waiting.take_if(|dialog| dialog.ui(ctx)).is_some() {
            self.entering = None;
            self.peer.tell_table(Command::Suspend);
        }
        if matches!(self.page, Page::Start(_)) {
            self.replays.show_list(ctx);
        }
        self.show_phones(ctx);
        if let Some(replay) = self.replays.show_loading(ctx, &self.data, &mut self.notices) {
            match std::mem::replace(&mut self.page, Page::Match(replay.into())) {
                Page::Match(ended) => self.behind_replay = Some(ended),
                _ => self.peer.tell_table(Command::Suspend),
            }
        }
        self.profile.show(ctx, &self.preferences.player().name, &self.data, &mut self.notices);
        self.show_library(ctx);

        let (stake, setup) = (self.stake(), self.setup().cloned());
        let may_finish = matches!(&self.page, Page::Match(session) if session.may_finish());
        if let Some(intent) = self.menu.as_mut().and_then(|menu| {
            menu.ui(ctx, &mut self.preferences, anti_aliased, stake, setup.as_ref(), may_finish)
        }) {
            self.menu = None;
            self.obey(intent);
        }
        self.notices.show(ctx);
        // Whatever has a use for the key has taken it by now.
        if self.menu.is_none()
            && ctx.input(|input| input.key_pressed(Key::Escape))
            && double_press::admit(ctx, Press::Key(Key::Escape), "", Twice::CountsOnce)
        {
            self.obey(Intent::OpenMenu);
        }
        if self.preferences_file.is_due() {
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

    fn save_preferences(&mut self) {
        self.preferences_file.save(&self.preferences, &self.data, &mut self.notices);
    }
}
