//! What the window holds: the app, or what has stopped it. People who start the program with a
//! click have no terminal, so every error that ends the app ends up here, with a way out.

use std::{
    panic::{self, AssertUnwindSafe},
    thread,
    time::Duration,
};

use egui::{Context, Key, Rect};
use tempfile::TempDir;

use super::{
    app::App,
    kit::{
        dialog,
        gpu::{Gpu, Scene},
        probe,
        widgets::{self, button},
    },
    launch::{Launch, WayOut},
    preferences::{Preferences, TextSize},
    sold,
};
use crate::{
    peer::PeerError,
    store::DataDir,
    text::{Explain, t},
};

pub struct Program {
    // Dropped before the temporary folder.
    app: Result<App, PeerError>,
    launch: Launch,
    temporary_folder: Option<TempDir>,
    /// Those of the app that has stopped, so that the sound and the full screen stay as they were.
    last_preferences: Preferences,
    has_given_up: bool,
}

enum Choice {
    Retry,
    Take(WayOut),
    Quit,
}

fn start(launch: &mut Launch) -> Result<App, PeerError> {
    Ok(App::new(launch.start()?, launch.name.clone(), launch.replay.take()))
}

impl Program {
    pub fn new(mut launch: Launch) -> Self {
        Self {
            app: start(&mut launch),
            launch,
            temporary_folder: None,
            // If the start fails, it is not known whether the player has turned the sound off.
            last_preferences: Preferences::silent(),
            has_given_up: false,
        }
    }

    pub fn preferences(&self) -> Preferences {
        self.app.as_ref().map_or(&self.last_preferences, App::preferences).clone()
    }

    pub fn text_size(&self) -> TextSize {
        self.app.as_ref().map_or(self.last_preferences.text_size, App::text_size)
    }

    /// Runs it unless the app has stopped. A panic in it stops the app, and not the window.
    pub fn with_app<T>(&mut self, work: impl FnOnce(&mut App) -> T) -> Option<T> {
        let app = self.app.as_mut().ok()?;
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(app)));
        let error = match result {
            Ok(value) => match app.take_fatal_error() {
                None => return Some(value),
                Some(error) => error,
            },
            Err(panic) => PeerError::of_panic(&*panic),
        };
        self.last_preferences = app.preferences().clone();
        // This ends the peer, so that its match can be resumed, and unlocks the data folder.
        self.app = Err(error);
        None
    }

    /// Returns whether there was any.
    pub fn wait_for_news(&mut self, limit: Duration) -> bool {
        if self.app.is_err() {
            thread::sleep(limit);
            return false;
        }
        self.with_app(|app| app.wait_for_news(limit)).unwrap_or(true)
    }

    pub fn has_quit(&self) -> bool {
        self.has_given_up || self.app.as_ref().is_ok_and(App::has_quit)
    }

    /// The window's own close button.
    pub fn ask_to_quit(&mut self) {
        self.has_given_up = self.app.is_err();
        self.with_app(App::ask_to_quit);
    }

    pub fn suspend_and_quit(&mut self) {
        self.with_app(App::suspend_and_quit);
        self.has_given_up = true;
    }

    pub fn must_stay_awake(&self) -> bool {
        self.app.as_ref().is_ok_and(App::must_stay_awake)
    }

    /// An error if the player has quit because of one.
    pub fn finish(self) -> Result<(), PeerError> {
        self.app.map(drop)
    }

    pub fn scene(&mut self, gpu: &mut Gpu, screen: Rect) -> Scene {
        self.with_app(|app| app.scene(gpu, screen)).unwrap_or_else(|| sold::backdrop(gpu, screen))
    }

    pub fn frame(&mut self, ctx: &Context, step: Duration, anti_aliased: bool) {
        let Err(error) = &self.app else {
            self.with_app(|app| app.frame(ctx, step, anti_aliased));
            return;
        };
        match ask(ctx, error) {
            Some(Choice::Retry) => self.app = start(&mut self.launch),
            Some(Choice::Take(way_out)) => {
                self.app = self.take_way_out(way_out).and_then(|()| start(&mut self.launch))
            }
            Some(Choice::Quit) => self.has_given_up = true,
            None => {}
        }
    }

    fn take_way_out(&mut self, way_out: WayOut) -> Result<(), PeerError> {
        match way_out {
            WayOut::NewIdentity => {
                DataDir::open(self.launch.data_dir.as_deref())?.set_identity_aside()?
            }
            WayOut::TemporaryFolder => {
                let folder = self.temporary_folder.insert(TempDir::new()?);
                self.launch.data_dir = Some(folder.path().into());
            }
            WayOut::AnyPort => self.launch.net_options.port = None,
        }
        Ok(())
    }
}

fn ask(ctx: &Context, error: &PeerError) -> Option<Choice> {
    let offer = WayOut::of(error).map(|way_out| match way_out {
        WayOut::NewIdentity => {
            (way_out, button!("stopped-new-player"), t!("stopped-new-player-text"))
        }
        WayOut::TemporaryFolder => {
            (way_out, button!("stopped-temporary"), t!("stopped-temporary-text"))
        }
        WayOut::AnyPort => (way_out, button!("stopped-any-port"), t!("stopped-any-port-text")),
    });
    dialog::modal(ctx, "stopped", 720.0, |ui| {
        widgets::heading(ui, &t!("stopped-title"));
        match &offer {
            Some((_, _, text)) => {
                widgets::body(ui, text);
                widgets::fine_print(ui, &error.explain());
            }
            None => widgets::body(ui, &error.explain()),
        }
        probe::note(ui, "stopped-cause", &error.explain(), ui.min_rect(), true);
        widgets::footer(ui, |ui| {
            let mut buttons = match offer {
                Some((way_out, button, _)) => vec![
                    (button.primary(), Choice::Take(way_out)),
                    (button!("stopped-retry"), Choice::Retry),
                ],
                None => vec![(button!("stopped-restart").primary().key(Key::Enter), Choice::Retry)],
            };
            buttons.push((button!("quit"), Choice::Quit));
            widgets::choose(ui, buttons)
        })
    })
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::{
        peer::NetOptions,
        simulator::{GAMES, setup_that_panics},
        table::{Command, Name, Party, Player},
        ui::{intent::Intent, kit::theme},
    };

    /// Gives the ids and texts of what is on the screen.
    fn frame(program: &mut Program, ctx: &Context, key: Option<Key>) -> String {
        let press = |key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let input = egui::RawInput { events: Vec::from_iter(key.map(press)), ..Default::default() };
        _ = ctx.run(input, |ctx| program.frame(ctx, Duration::ZERO, false));
        probe::take(ctx).iter().map(|seen| format!("{} {}\n", seen.id, seen.text)).collect()
    }

    #[test]
    fn a_panic_on_the_peers_thread_or_the_windows_is_shown_and_the_app_starts_again() {
        let open_table: fn(&mut App) = |app| {
            let party = Party::of(vec![Player::new(Name::built_in("Ada"), None)]);
            app.obey(Intent::enter(Command::Open(setup_that_panics(), party)));
        };
        for cause in [open_table, |_| panic!("a bug on purpose")] {
            let (folder, ctx) = (TempDir::new().unwrap(), Context::default());
            theme::install(&ctx);
            let mut program = Program::new(Launch {
                games: GAMES,
                data_dir: Some(folder.path().into()),
                serving: crate::phones::Serving::Nowhere,
                net_options: NetOptions { offline: true, ..NetOptions::default() },
                name: None,
                language: None,
                replay: None,
            });
            program.with_app(cause);
            let start = Instant::now();
            while !frame(&mut program, &ctx, None).contains("a bug on purpose") {
                assert!(start.elapsed() < Duration::from_secs(20), "the window says nothing");
            }
            for key in [None, None, Some(Key::Enter), None] {
                frame(&mut program, &ctx, key);
            }
            let shown = frame(&mut program, &ctx, None);
            assert!(shown.contains("start-game"));
            let report = shown.lines().find_map(|line| line.strip_prefix("fine-print ")).unwrap();
            assert!(std::fs::read_to_string(report).unwrap().contains("a bug on purpose"));
            assert!(!folder.path().join("player-2").exists(), "it is the same player");
        }
    }

    #[test]
    fn a_failed_start_makes_no_sound() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let program = Program::new(Launch {
            games: GAMES,
            data_dir: Some(file.path().join("no folder")),
            serving: crate::phones::Serving::Nowhere,
            net_options: NetOptions::OFFLINE,
            name: None,
            language: None,
            replay: None,
        });
        let volumes = program.preferences().volumes();
        assert_eq!((volumes.music, volumes.effects), (0.0, 0.0));
        assert!(program.finish().is_err());
    }

    #[test]
    fn the_preferences_still_hold_once_the_app_has_stopped() {
        let folder = TempDir::new().unwrap();
        let mut program = Program::new(Launch {
            games: GAMES,
            data_dir: Some(folder.path().into()),
            serving: crate::phones::Serving::Nowhere,
            net_options: NetOptions::OFFLINE,
            name: Some(Name::built_in("Ada")),
            language: None,
            replay: None,
        });
        let crash: fn(&mut App) = |_| panic!("a bug on purpose");
        let before = program.preferences();
        assert_ne!(before, Preferences::default());
        assert_eq!(program.with_app(crash), None);
        assert_eq!(program.preferences(), before);
    }
}
