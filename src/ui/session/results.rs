//! Going out, and the end of the match.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::Session;
use crate::{
    rules::{SeatSet, index::Index},
    table::{Command, Ending, Player, Role},
    text::{self, t},
    ui::{
        kit::{
            dialog, pictures,
            sketch::part,
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        menus::Intent,
        screen::Standing,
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
            None if !self.own.is_empty()
                && self.own.is_subset(out)
                && !self.dismissed_game_over =>
            {
                self.game_over(ctx)
            }
            None => None,
        }
    }

    /// In this game's own words, if it has any.
    fn worded(&self, id: &str) -> String {
        text::lookup(&format!("{id}-{}", self.game().0))
            .or_else(|| text::lookup(id))
            .unwrap_or_default()
    }

    fn players_of(&self, seats: SeatSet) -> Vec<&Player> {
        seats.iter().map(|seat| &self.players[seat.index()]).collect()
    }

    fn game_over(&mut self, ctx: &Context) -> Option<Intent> {
        let (stay, leave) = dialog::modal(ctx, "game-over", 520.0, |ui| {
            canvas(ui, vec2(520.0, 250.0), |sketch, rect| {
                pictures::game_over(sketch, rect, &self.players_of(self.own))
            });
            widgets::heading(ui, &t!("game-over-title"));
            widgets::body(
                ui,
                &if self.status.role == Role::Dropped {
                    t!("game-over-dropped")
                } else {
                    t!("game-over-out")
                },
            );
            widgets::footer(ui, |ui| {
                (
                    button!("game-over-stay").icon(icon::EYE).primary().key(Key::Enter).show(ui),
                    button!("menu-leave").show(ui),
                )
            })
        });
        self.dismissed_game_over = stay;
        leave.then_some(Intent::Leave)
    }

    fn results(&mut self, ctx: &Context, winners: SeatSet) -> Option<Intent> {
        let has_lost = !self.own.is_empty() && (self.own & winners).is_empty();
        dialog::modal(ctx, "results", 960.0, |ui| {
            widgets::heading(
                ui,
                &t!("results-title", names = self.names(winners), count = winners.len()),
            );
            if self.status.role == Role::Dropped {
                widgets::aside(ui, &t!("results-dropped"));
            }
            ui.horizontal_top(|ui| {
                widgets::column(ui, 400.0, |ui| {
                    let height = if self.players.len() > 6 { 180.0 } else { 220.0 };
                    canvas(ui, vec2(400.0, height), |sketch, rect| match has_lost {
                        true => pictures::game_over(sketch, rect, &self.players_of(self.own)),
                        false => pictures::victory(sketch, rect, &self.players_of(winners)),
                    });
                    self.standings(ui, winners);
                });
                ui.add_space(theme::GAP);
                let height = ui.min_rect().height().max(340.0) - 25.0;
                widgets::column(ui, ui.available_width(), |ui| {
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
            canvas(ui, vec2(400.0, 36.0), |sketch, rect| {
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
                    column(0.2, 0.68),
                    Align2::LEFT_CENTER,
                    player.name.as_str(),
                    bold(18.0),
                    theme::TEXT,
                );
                sketch.text(
                    column(0.7, 0.97),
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
        button!("to-start-menu").show(ui).then_some(Intent::Leave).or(intent)
    }
}
