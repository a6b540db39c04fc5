//! The log, the chat and the dice's fairness, in a panel that stays closed until it is wanted.

use std::collections::VecDeque;

use egui::{Align2, Color32, Context, Key, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::fill as icon;

use super::fairness::Fairness;
use crate::{
    rules::{Seat, index::Index},
    table::{ChatLine, MatchCommand, Player},
    text::t,
    ui::{
        kit::{
            dialog,
            inputs::{self, Field},
            probe,
            sound::{self, Cue},
            theme::{self, regular},
            widgets::{self, Button, button, canvas},
        },
        screen::GameScreen,
    },
};

const WIDTH: f32 = 290.0;
const LINES_KEPT: usize = 200;
const BUBBLE_SECONDS: f64 = 8.0;
const MOST_BUBBLES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Tab {
    Log,
    Chat,
    Dice,
}

struct Said {
    /// None for the table's own news.
    by: Option<Seat>,
    text: String,
    /// On egui's clock, once it has been on the screen.
    shown_since: Option<f64>,
}

#[derive(Default)]
pub struct SidePanel {
    /// The sentence that names them.
    pub watchers: Option<String>,
    open: Option<Tab>,
    said: VecDeque<Said>,
    typed: String,
    wants_focus: bool,
}

impl SidePanel {
    pub fn add_chat(&mut self, seat: Seat, text: String) {
        self.add(Some(seat), text);
    }

    pub fn add_news(&mut self, text: String) {
        self.add(None, text);
    }

    fn add(&mut self, by: Option<Seat>, text: String) {
        self.said.drain(..self.said.len().saturating_sub(LINES_KEPT - 1));
        self.said.push_back(Said { by, text, shown_since: None });
    }

    /// `speaker` is the seat for which the player may chat.
    pub fn ui(
        &mut self,
        ctx: &Context,
        screen: &dyn GameScreen,
        players: &[Player],
        fairness: &Fairness,
        speaker: Option<Seat>,
    ) -> Option<MatchCommand> {
        let now = ctx.input(|input| input.time);
        if self.said.back().is_some_and(|said| said.shown_since.is_none()) {
            sound::cue(ctx, Cue::Chat);
            self.said.iter_mut().for_each(|said| _ = said.shown_since.get_or_insert(now));
        }
        dialog::bare(ctx, "tabs", (Align2::RIGHT_TOP, vec2(-12.0, 12.0)), |ui| {
            ui.horizontal(|ui| self.tabs(ui, fairness.has_anything()))
        });
        let place = (Align2::RIGHT_TOP, vec2(-12.0, 58.0));
        let Some(tab) = self.open else {
            self.bubbles(ctx, place, players, now);
            return None;
        };
        let height = (ctx.screen_rect().height() - screen.toolbar_height() - 112.0).min(480.0);
        dialog::floating(ctx, "side-panel", place, WIDTH, |ui| {
            ui.set_height(height);
            self.open.take_if(|_| widgets::take_key(ui, Key::Escape));
            match tab {
                Tab::Log => {
                    widgets::caption(ui, &t!("side-log"));
                    let log = screen.log(players);
                    lines(
                        ui,
                        "log",
                        ui.available_height(),
                        players,
                        log.iter().map(|(seat, text)| (*seat, text.clone())),
                    );
                }
                Tab::Dice => {
                    let welcome = fairness.show(ui, players)?;
                    // The news of their return appears where this panel is.
                    self.open = None;
                    return Some(MatchCommand::LetBackIn(welcome, true));
                }
                Tab::Chat => {
                    let line = self.chat(ui, players, speaker.is_some())?;
                    return Some(MatchCommand::Say(speaker?, line));
                }
            }
            None
        })
    }

    fn tabs(&mut self, ui: &mut Ui, has_fairness: bool) {
        if let Some(watchers) = self.watchers.clone()
            && Button::new("watchers", watchers).icon_only(icon::EYE, 38.0).show(ui)
        {
            self.open = Some(Tab::Chat);
        }
        for (tab, button, glyph, key) in [
            (Tab::Log, button!("side-log"), icon::LIST_BULLETS, Key::L),
            (Tab::Chat, button!("side-chat"), icon::CHAT_CIRCLE_DOTS, Key::C),
            (Tab::Dice, button!("side-dice"), icon::SCALES, Key::F),
        ] {
            if (has_fairness || tab != Tab::Dice)
                && button
                    .icon_only(glyph, 38.0)
                    .key(key)
                    .primary_if(self.open == Some(tab))
                    .show(ui)
            {
                self.open = Some(tab).filter(|_| self.open != Some(tab));
                self.wants_focus = true;
            }
        }
    }

    fn chat(&mut self, ui: &mut Ui, players: &[Player], may_speak: bool) -> Option<ChatLine> {
        widgets::caption(ui, &t!("side-chat"));
        if let Some(watchers) = &self.watchers {
            widgets::aside(ui, watchers);
        }
        let height = ui.available_height() - inputs::ROW_HEIGHT - theme::GAP;
        lines(
            ui,
            "chat",
            height,
            players,
            self.said.iter().map(|said| (said.by, said.with_name(players))),
        );
        if !may_speak {
            widgets::aside(ui, &t!("chat-read-only"));
            return None;
        }
        let field = Field {
            id: "chat-line",
            width: WIDTH,
            max_chars: ChatLine::MAX_CHARS,
            hint: &t!("chat-hint"),
        }
        .show(ui, &mut self.typed);
        let is_sent = inputs::submitted(ui, &field);
        // Only after the field has been shown, or it would take the key that opened it as text.
        if !ui.is_sizing_pass() && (std::mem::take(&mut self.wants_focus) || is_sent) {
            field.request_focus();
        }
        is_sent.then(|| ChatLine::fitted(&std::mem::take(&mut self.typed)))?
    }

    fn bubbles(&self, ctx: &Context, place: (Align2, egui::Vec2), players: &[Player], now: f64) {
        let is_fresh =
            |said: &&Said| said.shown_since.is_some_and(|since| now - since < BUBBLE_SECONDS);
        let fresh: Vec<_> = self.said.iter().rev().take(MOST_BUBBLES).filter(is_fresh).collect();
        if !fresh.is_empty() {
            dialog::bare(ctx, "bubbles", place, |ui| {
                for said in fresh.into_iter().rev() {
                    theme::panel().inner_margin(10).show(ui, |ui| {
                        ui.set_width(WIDTH - 30.0);
                        entry(
                            ui,
                            "bubble",
                            said.by.map(|seat| &players[seat.index()]),
                            &said.with_name(players),
                        );
                    });
                }
            });
        }
    }
}

impl Said {
    fn with_name(&self, players: &[Player]) -> String {
        self.by.map_or_else(
            || self.text.clone(),
            |seat| format!("{}: {}", players[seat.index()].name, self.text),
        )
    }
}

fn lines(
    ui: &mut Ui,
    id: &str,
    height: f32,
    players: &[Player],
    lines: impl Iterator<Item = (Option<Seat>, String)>,
) {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).stick_to_bottom(true);
    area.max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        lines
            .for_each(|(seat, text)| entry(ui, id, seat.map(|seat| &players[seat.index()]), &text));
    });
}

fn entry(ui: &mut Ui, id: &str, player: Option<&Player>, text: &str) {
    ui.horizontal_top(|ui| {
        canvas(ui, vec2(20.0, 20.0), |sketch, rect| match player {
            Some(player) => sketch.badge(rect.center(), 10.0, player),
            None => sketch.icon(rect.center(), 20.0, icon::INFO, theme::BRASS),
        });
        let colour: Color32 = if player.is_some() { theme::TEXT } else { theme::BRASS };
        let label =
            ui.add(egui::Label::new(RichText::new(text).font(regular(16.0)).color(colour)).wrap());
        if ui.is_rect_visible(label.rect) {
            probe::note(ui, id, text, label.rect, true);
        }
    });
}
