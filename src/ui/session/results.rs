//! Going out, and the end of the match.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::Session;
use crate::{
    rules::{Seat, SeatSet, index::Index},
    table::{Command, Ending, Player, Role},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, fit, pictures, probe,
            sketch::part,
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        screen::{Standing, Statistic},
    },
};

impl Session {
    pub(super) fn outcome(&mut self, ctx: &Context) -> Option<Intent> {
        let screen = self.playback.screen();
        let out: SeatSet = screen.chronicle().out.iter().copied().collect();
        match screen.chronicle().winners {
            Some(_) if screen.is_busy() => None,
            // The results are about to follow.
            None if out.len() + 1 >= self.players.len() => None,
            Some(_) if self.dismissed_results => {
                let reopen = button!("results-show").icon(icon::TROPHY).primary().key(Key::Enter);
                self.dismissed_results = !dialog::bare(
                    ctx,
                    "results-closed",
                    (Align2::CENTER_TOP, vec2(0.0, 12.0)),
                    |ui| reopen.show(ui),
                );
                None
            }
            Some(winners) => self.results(ctx, winners),
            None => match ((self.at_screen() & out) - self.dismissed_game_over).first() {
                Some(seat) => self.game_over(ctx, seat, out),
                None => self.offer_jump(ctx, out),
            },
        }
    }

    /// In this game's own words, if it has any.
    fn worded(&self, id: &str) -> String {
        text::lookup(&format!("{id}-{}", self.setup().game.0))
            .or_else(|| text::lookup(id))
            .unwrap_or_default()
    }

    fn players_of(&self, seats: SeatSet) -> Vec<&Player> {
        seats.iter().map(|seat| &self.players[seat.index()]).collect()
    }

    fn are_only_bots_left(&self, out: SeatSet) -> bool {
        let mut left = (SeatSet::first_n(self.players.len()) - out - self.status.stand_ins).iter();
        self.replaying.is_none()
            && !self.skips_to_end
            && left.all(|seat| self.players[seat.index()].bot.is_some())
    }

    fn offer_jump(&mut self, ctx: &Context, out: SeatSet) -> Option<Intent> {
        if self.are_only_bots_left(out) {
            let jump = button!("results-jump").icon(icon::FAST_FORWARD).primary().key(Key::J);
            self.skips_to_end =
                dialog::bare(ctx, "jump", (Align2::LEFT_TOP, vec2(12.0, 92.0)), |ui| jump.show(ui));
        }
        None
    }

    /// For each of our players who goes out, even if others at this screen play on.
    fn game_over(&mut self, ctx: &Context, seat: Seat, out: SeatSet) -> Option<Intent> {
        let is_last = self.own.is_subset(out);
        let text = match self.status.role {
            Role::Dropped => t!("game-over-dropped"),
            _ if is_last => t!("game-over-out"),
            _ => t!("game-over-shared", name = self.names(SeatSet::of(seat))),
        };
        let (stay, jump, leave) = dialog::modal(ctx, "game-over", 640.0, |ui| {
            pictures::game_over(
                ui,
                vec2(640.0, if fit::is_cramped(ctx) { 200.0 } else { 280.0 }),
                &self.players_of(SeatSet::of(seat)),
            );
            widgets::heading(ui, &t!("game-over-title"));
            widgets::body(ui, &text);
            probe::note(ui, "game-over-why", &text, ui.min_rect(), true);
            widgets::footer(ui, |ui| {
                let stay = if is_last {
                    button!("game-over-stay").icon(icon::EYE)
                } else {
                    button!("ok").named("game-over-stay".into())
                };
                (
                    stay.primary().key(Key::Enter).show(ui),
                    self.are_only_bots_left(out)
                        && button!("results-jump").icon(icon::FAST_FORWARD).show(ui),
                    is_last && button!("menu-leave").show(ui),
                )
            })
        });
        if stay || jump {
            self.dismissed_game_over.insert(seat);
            self.skips_to_end = jump;
        }
        leave.then_some(Intent::Leave)
    }

    fn statistics(&self, ui: &mut Ui) {
        let share = 0.66 / self.players.len() as f32;
        let cell = |rect, place: usize| {
            part(
                rect,
                [0.34 + place as f32 * share, 0.335 + (place + 1) as f32 * share],
                [0.0, 1.0],
            )
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        canvas(ui, vec2(ui.available_width(), 48.0), |sketch, rect| {
            for (place, player) in self.players.iter().enumerate() {
                let cell = cell(rect, place);
                sketch.badge(cell.center_top() + vec2(0.0, 14.0), 14.0, player);
                let below = cell.with_min_y(cell.top() + 30.0).shrink2(vec2(3.0, 0.0));
                sketch.text(
                    below,
                    Align2::CENTER_CENTER,
                    player.name.as_str(),
                    regular(14.0),
                    theme::TEXT,
                );
            }
        });
        let statistics = self.playback.screen().statistics();
        let height = (400.0 / statistics.len() as f32 - 4.0).min(36.0);
        for Statistic { name, by_seat } in statistics {
            let row = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
                sketch.text(
                    part(rect, [0.02, 0.33], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    &name,
                    regular(16.0),
                    theme::MUTED,
                );
                for (place, figure) in by_seat.iter().enumerate() {
                    sketch.paragraph(cell(rect, place), figure, bold(16.0), theme::TEXT);
                }
            });
            probe::note(
                ui,
                "statistic",
                &format!("{name}: {}", by_seat.join(", ")),
                row.rect,
                true,
            );
        }
    }

    fn results(&mut self, ctx: &Context, winners: SeatSet) -> Option<Intent> {
        let has_lost = !self.own.is_empty() && (self.own & winners).is_empty();
        dialog::modal(ctx, "results", 1060.0, |ui| {
            widgets::heading(ui, &self.reader().winners(winners));
            if let Some(why) = self.playback.screen().why_over() {
                widgets::aside(ui, &why);
                probe::note(ui, "results-why", &why, ui.min_rect(), true);
            }
            if self.status.role == Role::Dropped {
                widgets::aside(ui, &t!("results-dropped"));
            }
            widgets::side_by_side(ui, 900.0, |ui| {
                let width = if ui.available_width() < 900.0 { ui.available_width() } else { 400.0 };
                widgets::column(ui, width, |ui| {
                    // In a cramped window the statistics take their place.
                    if self.shows_statistics && fit::is_cramped(ctx) {
                        return;
                    }
                    let height = match self.players.len() {
                        _ if fit::is_cramped(ctx) => 120.0,
                        7.. => 180.0,
                        _ => 220.0,
                    };
                    match has_lost {
                        true => {
                            pictures::game_over(ui, vec2(width, height), &self.players_of(self.own))
                        }
                        false => {
                            pictures::victory(ui, vec2(width, height), &self.players_of(winners))
                        }
                    }
                    self.standings(ui, winners);
                });
                ui.add_space(theme::GAP);
                let height = ui.min_rect().height().max(380.0) - 70.0;
                widgets::column(ui, ui.available_width(), |ui| {
                    ui.horizontal(|ui| {
                        for (tab, shows) in [
                            (button!("results-course"), false),
                            (button!("results-statistics"), true),
                        ] {
                            if tab.height(34.0).chosen_if(shows == self.shows_statistics).show(ui) {
                                self.shows_statistics = shows;
                            }
                        }
                    });
                    ui.set_min_height(height + 70.0);
                    if self.shows_statistics {
                        return self.statistics(ui);
                    }
                    widgets::caption(ui, &self.worded("results-chart"));
                    let chronicle = self.playback.screen().chronicle();
                    canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
                        chronicle.chart.draw(sketch, rect, &self.players, &chronicle.out)
                    });
                });
            });
            widgets::footer(ui, |ui| self.what_next(ui))
        })
    }

    fn standings(&self, ui: &mut Ui, winners: SeatSet) {
        ui.spacing_mut().item_spacing.y = 4.0;
        for Standing { seat, place, score } in self.playback.screen().standings() {
            let (player, has_won) = (&self.players[seat.index()], winners.contains(seat));
            canvas(ui, vec2(ui.available_width(), 36.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
                let column = |left, right| part(rect, [left, right], [0.0, 1.0]);
                match has_won {
                    true => {
                        sketch.icon(column(0.01, 0.1).center(), 22.0, icon::CROWN, theme::BRASS)
                    }
                    false => sketch.text(
                        column(0.01, 0.1),
                        Align2::CENTER_CENTER,
                        &place.to_string(),
                        bold(18.0),
                        theme::MUTED,
                    ),
                }
                sketch.badge(column(0.1, 0.18).center(), 13.0, player);
                sketch.text(
                    column(0.2, 0.54),
                    Align2::LEFT_CENTER,
                    player.name.as_str(),
                    bold(18.0),
                    theme::TEXT,
                );
                sketch.text(
                    column(0.55, 0.97),
                    Align2::RIGHT_CENTER,
                    &score,
                    regular(18.0),
                    if has_won { theme::BRASS } else { theme::MUTED },
                );
            });
        }
    }

    fn what_next(&mut self, ui: &mut Ui) -> Option<Intent> {
        let mut intent = None;
        if self.replaying.is_none() {
            let file = self
                .ending
                .as_ref()
                .filter(|(ending, _)| matches!(ending, Ending::Finished { .. }))
                .map(|(_, file)| file);
            let not_final = file.is_none().then(|| t!("results-not-final"));
            let watcher = self.own.is_empty().then(|| t!("menu-not-playing"));
            let rematch = button!("results-rematch")
                .icon(icon::ARROWS_CLOCKWISE)
                .primary_if(self.status.role != Role::Dropped)
                .key(Key::R);
            intent = rematch
                .unless(watcher)
                .unless(not_final.clone())
                .show(ui)
                .then_some(Intent::enter(Command::Rematch));
            if button!("results-replay").icon(icon::FILM_STRIP).unless(not_final).show(ui) {
                intent = file.cloned().map(Intent::Replay);
            }
        }
        self.dismissed_results =
            widgets::Button::new("results-board", self.worded("results-board"))
                .icon(icon::EYE)
                .key(Key::Escape)
                .show(ui);
        let (way_out, leave) = match self.replaying {
            Some(_) => (button!("replay-close"), Intent::CloseReplay),
            None => (button!("to-start-menu"), Intent::Leave),
        };
        way_out.show(ui).then_some(leave).or(intent)
    }
}
