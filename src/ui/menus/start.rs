//! The start menu, with the tables that are there now and the matches that can be rejoined.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use egui::{Align2, Color32, Context, Key, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    browser::{self, NetworkView},
    quick_match,
    reports::ReportList,
    saved_match::{SavedList, describe},
};
use crate::{
    library::ContentKind,
    peer::{Command, SavedMatch},
    rules::{RULEBOOKS, Rulebook},
    store::{DataDir, MatchFolder, Reports},
    table::{MatchId, Name},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, fit,
            inputs::{self, Field},
            repaint,
            theme::{self, bold, regular},
            widgets::{self, Button, button},
        },
        preferences::Preferences,
        screen::GAME_ICONS,
    },
};

const WIDTH: f32 = 440.0;
const TABLES_WIDTH: f32 = 600.0;
const TABLES_SHOWN: usize = 3;
/// The peer may still be moving the file of the match that was just left.
const READ_FOLDER_AFTER: Duration = Duration::from_millis(250);

pub struct StartMenu {
    folder: MatchFolder,
    reports: Reports,
    unfinished: SavedList,
    report_list: ReportList,
    read_folder_at: Option<Instant>,
    /// None once the player has a name.
    typed_name: Option<String>,
    giving_up: Option<MatchId>,
    /// The game whose first quick match waits for the player's choice of rules.
    choosing_rules: Option<&'static Rulebook>,
    crash_report: Option<PathBuf>,
}

impl StartMenu {
    pub fn new(data: &DataDir, preferences: &Preferences) -> Self {
        Self {
            folder: data.matches(),
            reports: data.reports(),
            report_list: ReportList::default(),
            unfinished: SavedList::new(std::iter::empty()),
            read_folder_at: Some(Instant::now() + READ_FOLDER_AFTER),
            typed_name: preferences.name.is_none().then(String::new),
            giving_up: None,
            choosing_rules: None,
            crash_report: None,
        }
    }

    pub fn after_crash(self, crash_report: Option<PathBuf>) -> Self {
        Self { crash_report, ..self }
    }

    pub fn read_folder_soon(&mut self) {
        self.read_folder_at = Some(Instant::now() + READ_FOLDER_AFTER);
    }

    pub fn ui(
        &mut self,
        ctx: &Context,
        network: &NetworkView,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        if self.read_folder_at.take_if(|at| *at <= Instant::now()).is_some() {
            self.unfinished = SavedList::new(SavedMatch::unfinished(&self.folder));
            self.report_list.waiting = self.reports.waiting(&self.folder);
        }
        self.unfinished.read_on(ctx);
        if self.read_folder_at.is_some() {
            repaint::soon(ctx);
        }
        shade_left_side(ctx);
        let chosen = match fit::is_cramped(ctx) {
            true => self.in_one_column(ctx, network, preferences),
            false => Self::tables_beside(ctx, network, preferences).or(self.menu(ctx, preferences)),
        };
        let chosen = self.ask_for_rules(ctx, chosen, preferences);
        let chosen = self.tell_of_crash(ctx).or(self.report_list.ask_to_throw_away(ctx)).or(chosen);
        self.ask_to_give_up(ctx).or(chosen)
    }

    fn menu(&mut self, ctx: &Context, preferences: &mut Preferences) -> Option<Intent> {
        dialog::bare(ctx, "start-menu", (Align2::LEFT_TOP, vec2(48.0, 20.0)), |ui| {
            ui.set_width(WIDTH);
            widgets::line(ui, "Tafelrunde", bold(60.0), theme::BRASS);
            widgets::line(ui, &t!("start-motto"), regular(19.0), theme::TEXT);
            ui.add_space(10.0);
            self.ask_name(ui, preferences);
            let chosen = self.entries(ui);
            ui.add_space(14.0);
            let room = ctx.screen_rect().bottom() - ui.cursor().top() - 16.0;
            let list = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            list.show(ui, |ui| self.waiting(ui)).inner.or(chosen)
        })
    }

    /// For a cramped window. The tables and matches that wait for the player come first.
    fn in_one_column(
        &mut self,
        ctx: &Context,
        network: &NetworkView,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        dialog::bare(ctx, "start-menu", (Align2::LEFT_TOP, vec2(24.0, 8.0)), |ui| {
            fit::within(
                ui,
                "start-menu",
                TABLES_WIDTH,
                ctx.screen_rect().size() - vec2(48.0, 16.0),
                |ui| {
                    widgets::line(ui, "Tafelrunde", bold(48.0), theme::BRASS);
                    self.ask_name(ui, preferences);
                    let joined = Self::tables(ui, network, preferences);
                    let resumed = self.waiting(ui);
                    self.entries(ui).or(joined).or(resumed)
                },
            )
        })
    }

    /// Reports that are not saved yet, and matches that are not finished.
    fn waiting(&mut self, ui: &mut Ui) -> Option<Intent> {
        let of_reports = self.report_list.rows(ui);
        self.unfinished_matches(ui).or(of_reports)
    }

    fn ask_for_rules(
        &mut self,
        ctx: &Context,
        mut chosen: Option<Intent>,
        preferences: &mut Preferences,
    ) -> Option<Intent> {
        if let Some(Intent::QuickMatch(rulebook)) = chosen
            && quick_match::needs_a_choice(rulebook, preferences)
        {
            (self.choosing_rules, chosen) = (Some(rulebook), None);
        }
        let Some(rulebook) = self.choosing_rules else { return chosen };
        let starts = quick_match::ask(ctx, rulebook, preferences)?;
        self.choosing_rules = None;
        starts.then_some(Intent::QuickMatch(rulebook))
    }

    /// Beside the menu, which stays usable: friends may be waiting.
    fn tell_of_crash(&mut self, ctx: &Context) -> Option<Intent> {
        let report = self.crash_report.as_ref()?.display().to_string();
        let (mut chosen, place) = (None, (Align2::RIGHT_BOTTOM, vec2(-24.0, -24.0)));
        let is_read = dialog::floating(ctx, "crash", place, 480.0, |ui| {
            widgets::heading(ui, &t!("crash-title"));
            widgets::body(ui, &t!("crash-text"));
            widgets::fine_print(ui, &report);
            if let Some(saved) = self.unfinished.so_far().first() {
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
        let width = (ui.available_width() - theme::GAP) / 2.0;
        let half = |button: Button| button.width(width).height(42.0);
        let start = button!("start-game").icon(icon::PLAY).primary().key(Key::Enter);
        let starts = start.width(ui.available_width()).height(42.0).show(ui);
        let with_phones = ui.horizontal(|ui| {
            let friends =
                button!("phones-play").named("start-phones".into()).icon(icon::DEVICE_MOBILE);
            let class = button!("start-present").icon(icon::CHALKBOARD_TEACHER);
            let [friends, class] = widgets::in_one_size(ui, [friends, class].map(half));
            widgets::choose(ui, vec![(friends, Intent::PlayWithPhones), (class, Intent::Present)])
        });
        let mut chosen =
            Self::quick_matches(ui).or(with_phones.inner).or(starts.then_some(Intent::Browse));
        ui.add_space(theme::GAP);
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
            offer(ui, half(button!("start-replays").icon(icon::FILM_STRIP)), Intent::OpenReplays);
            offer(ui, half(button!("start-magic").icon(icon::MAGIC_WAND)), Intent::OpenAdventure);
        });
        ui.horizontal(|ui| {
            offer(ui, half(button!("settings").icon(icon::GEAR_SIX)), Intent::OpenMenu);
            offer(ui, half(button!("quit").icon(icon::POWER)), Intent::Quit);
        });
        chosen
    }

    fn unfinished_matches(&mut self, ui: &mut Ui) -> Option<Intent> {
        let mut chosen = None;
        for saved in self.unfinished.so_far() {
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
        let answer = dialog::confirm(ctx, "give-up", &t!("leave-title"), &t!("leave-saved"), yes)?;
        self.giving_up = None;
        self.read_folder_soon();
        answer.then_some(Intent::Forget(id))
    }

    fn tables_beside(
        ctx: &Context,
        network: &NetworkView,
        preferences: &Preferences,
    ) -> Option<Intent> {
        network.tables.first()?;
        let place = (Align2::RIGHT_TOP, vec2(-24.0, 24.0));
        dialog::floating(ctx, "start-tables", place, TABLES_WIDTH, |ui| {
            Self::tables(ui, network, preferences)
        })
    }

    /// The first few. The list behind Start game has them all.
    fn tables(ui: &mut Ui, network: &NetworkView, preferences: &Preferences) -> Option<Intent> {
        network.tables.first()?;
        widgets::caption(ui, &t!("browser-title"));
        let rows = network.tables.iter().take(TABLES_SHOWN);
        let chosen = theme::well().inner_margin(6).show(ui, |ui| {
            rows.fold(None, |chosen, table| browser::row(ui, table, false, preferences).or(chosen))
        });
        if network.tables.len() > TABLES_SHOWN {
            widgets::aside(
                ui,
                &t!("start-more-tables", count = network.tables.len() - TABLES_SHOWN),
            );
        }
        chosen.inner
    }

    fn ask_name(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        let Some(typed) = &mut self.typed_name else { return };
        // Somebody new starts typing at once, and Enter must still start a game until they do.
        let is_typing =
            ui.input(|it| it.events.iter().any(|it| matches!(it, egui::Event::Text(_))));
        if is_typing && widgets::is_on_top(ui) && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(egui::Id::new("own-name")));
        }
        inputs::labelled(ui, &t!("start-name"), |ui| {
            let hint = &preferences.player().name.to_string();
            if (Field { id: "own-name", width: 240.0, max_chars: Name::MAX_CHARS, hint })
                .show(ui, typed)
                .changed()
            {
                preferences.name = Name::fitted(typed);
            }
        });
    }

    fn quick_matches(ui: &mut Ui) -> Option<Intent> {
        widgets::caption(ui, &t!("start-quick"));
        let width = (ui.available_width() - 2.0 * theme::GAP) / 3.0;
        let row = ui.horizontal_wrapped(|ui| {
            let pressed = RULEBOOKS.iter().zip(GAME_ICONS).filter(|&(rulebook, icon)| {
                let quick =
                    Button::new(format!("quick-{}", rulebook.id), text::game_title(rulebook.id));
                quick.icon(icon).width(width.floor()).height(42.0).show(ui)
            });
            pressed.last()
        });
        row.inner.map(|(rulebook, _)| Intent::QuickMatch(rulebook))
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
