//! The start menu, with the matches that can be rejoined or replayed.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use egui::{Align2, Color32, Context, Key, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::fill as icon;

use super::Intent;
use crate::{
    library::ContentKind,
    peer::{Command, SavedMatch},
    store::MatchFolder,
    table::{
        MatchId,
        record::{Charter, file::FileFault},
    },
    text::{self, Explain, t},
    ui::kit::{
        dialog, probe, repaint,
        sketch::part,
        theme::{self, bold, regular},
        widgets::{self, Button, button, canvas},
    },
};

const WIDTH: f32 = 380.0;
const MOST_LISTED: usize = 50;
/// The peer may still be moving the file of the match that was just left.
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(250);

pub struct StartMenu {
    folder: MatchFolder,
    unfinished: Vec<SavedMatch>,
    look_again: Option<Instant>,
    replays: Option<Vec<SavedMatch>>,
    giving_up: Option<MatchId>,
    tells_of_magic: bool,
    crash_report: Option<PathBuf>,
}

impl StartMenu {
    pub fn new(folder: &MatchFolder) -> Self {
        Self {
            folder: folder.clone(),
            unfinished: Vec::new(),
            look_again: Some(Instant::now() + LOOK_AGAIN_AFTER),
            replays: None,
            giving_up: None,
            tells_of_magic: false,
            crash_report: None,
        }
    }

    pub fn after_crash(self, crash_report: Option<PathBuf>) -> Self {
        Self { crash_report, ..self }
    }

    pub fn ui(&mut self, ctx: &Context) -> Option<Intent> {
        if self.look_again.take_if(|at| *at <= Instant::now()).is_some() {
            self.unfinished = SavedMatch::unfinished(&self.folder).take(MOST_LISTED).collect();
        }
        if self.look_again.is_some() {
            repaint::soon(ctx);
        }
        shade_left_side(ctx);
        let chosen = dialog::bare(ctx, "start-menu", (Align2::LEFT_TOP, vec2(56.0, 40.0)), |ui| {
            ui.set_width(WIDTH);
            widgets::line(ui, "Tafelrunde", bold(71.0), theme::BRASS);
            widgets::line(ui, &t!("start-motto"), regular(19.0), theme::TEXT);
            ui.add_space(26.0);
            let chosen = self.entries(ui);
            ui.add_space(14.0);
            let room = ctx.screen_rect().bottom() - ui.cursor().top() - 16.0;
            let offers = ScrollArea::vertical()
                .max_height(room)
                .min_scrolled_height(room)
                .show(ui, |ui| self.offers(ui));
            offers.inner.or(chosen)
        });
        self.tells_of_magic = self.tells_of_magic
            && !dialog::message(
                ctx,
                "magic",
                "Magic Adventure",
                &t!("about-magic", program = text::system::program()),
            );
        let chosen = self.tell_of_crash(ctx).or(chosen);
        self.replay_list(ctx).or(self.ask_to_give_up(ctx)).or(chosen)
    }

    /// Beside the menu, which stays usable: friends may be waiting.
    fn tell_of_crash(&mut self, ctx: &Context) -> Option<Intent> {
        let report = self.crash_report.as_ref()?.display().to_string();
        let (mut chosen, place) = (None, (Align2::RIGHT_BOTTOM, vec2(-24.0, -24.0)));
        let is_read = dialog::floating(ctx, "crash", place, 480.0, |ui| {
            widgets::heading(ui, &t!("crash-title"));
            widgets::body(ui, &t!("crash-text"));
            widgets::fine_print(ui, &report);
            if let Some(saved) = self.unfinished.first() {
                theme::well().show(ui, |ui| {
                    widgets::row_from_right(ui, 68.0, |ui| {
                        if button!("crash-resume").icon(icon::PLAY).primary().show(ui) {
                            chosen = Some(Intent::Enter(Command::Attend(saved.id)));
                        }
                        describe(ui, saved, &t!("start-unreadable-help"), 68.0);
                    });
                });
            }
            widgets::footer(ui, |ui| {
                let is_read = button!("crash-ok").show(ui);
                if button!("crash-copy").icon(icon::COPY).show(ui) {
                    ctx.copy_text(report.clone());
                }
                is_read
            })
        });
        self.crash_report.take_if(|_| is_read);
        chosen
    }

    fn entries(&mut self, ui: &mut Ui) -> Option<Intent> {
        let wide = |button: Button| button.width(WIDTH).height(50.0);
        let half = |button: Button| button.width((WIDTH - theme::GAP) / 2.0).height(46.0);
        let mut chosen = wide(button!("start-game").icon(icon::PLAY).primary().key(Key::Enter))
            .show(ui)
            .then_some(Intent::Browse);
        let mut offer = |ui: &mut Ui, button: Button, intent| {
            chosen = button.show(ui).then_some(intent).or(chosen.take())
        };
        ui.horizontal(|ui| {
            offer(
                ui,
                half(button!("start-questions").icon(icon::BOOKS)),
                Intent::OpenLibrary(ContentKind::Sets),
            );
            offer(
                ui,
                half(button!("start-profile").icon(icon::IDENTIFICATION_CARD)),
                Intent::OpenProfile,
            );
        });
        ui.horizontal(|ui| {
            if half(button!("start-replays").icon(icon::FILM_STRIP)).show(ui) {
                self.replays = Some(SavedMatch::archived(&self.folder).take(MOST_LISTED).collect());
            }
            self.tells_of_magic |= half(button!("start-magic").icon(icon::MAGIC_WAND)).show(ui);
        });
        offer(ui, wide(button!("settings").icon(icon::GEAR_SIX)), Intent::OpenMenu);
        offer(ui, wide(button!("quit").icon(icon::POWER)), Intent::Quit);
        chosen
    }

    fn offers(&mut self, ui: &mut Ui) -> Option<Intent> {
        let mut chosen = None;
        for saved in &self.unfinished {
            theme::panel().inner_margin(12).show(ui, |ui| {
                widgets::row_from_right(ui, 68.0, |ui| {
                    if button!("start-forget").icon_only(icon::TRASH, 36.0).show(ui) {
                        self.giving_up = Some(saved.id);
                    }
                    if button!("start-rejoin").height(36.0).primary().show(ui) {
                        chosen = Some(Intent::Enter(Command::Attend(saved.id)));
                    }
                    describe(ui, saved, &t!("start-unreadable-help"), 68.0);
                });
            });
        }
        chosen
    }

    fn ask_to_give_up(&mut self, ctx: &Context) -> Option<Intent> {
        let id = self.giving_up?;
        let yes = button!("start-forget").named("give-up-confirm".into());
        let answer = dialog::confirm(ctx, "give-up", &t!("leave-title"), &t!("leave-solo"), yes)?;
        (self.giving_up, self.look_again) = (None, Some(Instant::now() + LOOK_AGAIN_AFTER));
        answer.then_some(Intent::Peer(Command::Forget(id)))
    }

    fn replay_list(&mut self, ctx: &Context) -> Option<Intent> {
        let replays = self.replays.as_ref()?;
        let mut chosen = None;
        let is_closed = dialog::modal(ctx, "replays", 680.0, |ui| {
            widgets::heading(ui, &t!("start-replays"));
            if replays.is_empty() {
                widgets::aside(ui, &t!("replays-none"));
            }
            ScrollArea::vertical().max_height(440.0).min_scrolled_height(440.0).show(ui, |ui| {
                for saved in replays {
                    theme::well().show(ui, |ui| {
                        widgets::row_from_right(ui, 62.0, |ui| {
                            if button!("replays-watch").icon(icon::PLAY).show(ui) {
                                chosen = Some(Intent::Replay(saved.path.clone()));
                            }
                            describe(ui, saved, "", 62.0);
                        });
                    });
                }
            });
            widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui))
        });
        self.replays.take_if(|_| is_closed);
        chosen
    }
}

/// `help` stands in place of the players if the file cannot be read.
fn describe(ui: &mut Ui, saved: &SavedMatch, help: &str, height: f32) {
    let minutes = saved.last_played.elapsed().unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        0..60 => t!("age-minutes", count = minutes),
        60..2880 => t!("age-hours", count = minutes / 60),
        _ => t!("age-days", count = minutes / 1440),
    };
    let (title, about) = match &saved.charter {
        Ok(Charter { setup, .. }) => {
            (setup.name.to_string(), format!("{} · {age}", text::game_title(&setup.game.0)))
        }
        Err(FileFault::Version(_)) => (t!("start-newer"), age),
        Err(_) => (t!("start-unreadable"), age),
    };
    let shown = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
        let line = |top, bottom| part(rect, [0.0, 1.0], [top, bottom]);
        sketch.text(line(0.0, 0.35), Align2::LEFT_CENTER, &title, bold(18.0), theme::TEXT);
        sketch.text(line(0.35, 0.65), Align2::LEFT_CENTER, &about, regular(15.0), theme::MUTED);
        let Ok(charter) = &saved.charter else {
            return sketch.text(
                line(0.68, 1.0),
                Align2::LEFT_CENTER,
                help,
                regular(15.0),
                theme::MUTED,
            );
        };
        for (place, seat) in charter.seats.iter().enumerate() {
            sketch.badge(
                line(0.68, 1.0).left_center() + vec2(10.0 + place as f32 * 23.0, 0.0),
                10.0,
                &seat.player,
            );
        }
    });
    probe::note(ui, "saved-match", &title, shown.rect, true);
    if let Err(fault) = &saved.charter {
        widgets::tooltip(&shown, &format!("{}: {}", saved.path.display(), fault.explain()));
    }
}

/// So that the title reads well over the board.
fn shade_left_side(ctx: &Context) {
    let area = Rect::from_min_size(egui::Pos2::ZERO, vec2(720.0, ctx.screen_rect().height()));
    let mut mesh = egui::Mesh::default();
    for (x, alpha) in [(0.0, 235), (0.55, 200), (1.0, 0)] {
        let shade = Color32::from_rgba_unmultiplied(10, 16, 20, alpha);
        [0.0, 1.0]
            .into_iter()
            .for_each(|y| mesh.colored_vertex(area.lerp_inside(vec2(x, y)), shade));
    }
    (0..4).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    ctx.layer_painter(egui::LayerId::background()).add(mesh);
}
