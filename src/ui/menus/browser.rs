//! The tables on the network, and opening one.

use std::{
    net::SocketAddr,
    num::NonZeroU16,
    time::{Duration, Instant},
};

use egui::{Align2, Context, Key, Label, RichText, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::new_table::NewTable;
use crate::{
    peer,
    table::{Command, Compatibility, Listing, Party},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, fit,
            inputs::{self, Field},
            probe,
            sketch::part,
            theme::{self, bold, regular},
            widgets::{self, button, canvas},
        },
        preferences::Preferences,
    },
};

const SURVEY_EVERY: Duration = Duration::from_secs(6);
const LIST_HEIGHT: f32 = 400.0;

/// What the peer has told us about the network.
#[derive(Default)]
pub struct NetworkView {
    pub tables: Vec<Listing>,
    pub addresses: Vec<SocketAddr>,
    pub is_offline: bool,
    /// From the last survey, if it found something amiss.
    pub advice: Option<String>,
}

pub struct Browser {
    next_survey: Instant,
    pub draft: Option<NewTable>,
    address: Option<AddressForm>,
}

#[derive(Default)]
struct AddressForm {
    host: String,
    port: String,
    calling: Option<String>,
}

impl Browser {
    pub fn new() -> Self {
        Self { next_survey: Instant::now(), draft: None, address: None }
    }

    pub fn ui(
        &mut self,
        ctx: &Context,
        network: &NetworkView,
        preferences: &Preferences,
    ) -> Option<Intent> {
        let chosen =
            dialog::floating(ctx, "browser", (Align2::CENTER_CENTER, Vec2::ZERO), 900.0, |ui| {
                widgets::heading(ui, &t!("browser-title"));
                let chosen = theme::well().show(ui, |ui| self.list(ui, network, preferences)).inner;
                let called = self.address.as_mut().and_then(|form| form.ui(ui, network));
                widgets::footer(ui, |ui| {
                    if button!("browser-open")
                        .icon(icon::PLUS_CIRCLE)
                        .primary_if(network.tables.is_empty())
                        .key(Key::N)
                        .show(ui)
                    {
                        self.draft = Some(NewTable::new(preferences));
                    }
                    let offline = network.is_offline.then(|| t!("browser-offline"));
                    if button!("browser-address").icon(icon::PLUGS).unless(offline).show(ui) {
                        self.address = self.address.is_none().then(AddressForm::default);
                    }
                    button!("cancel").key(egui::Key::Escape).show(ui).then_some(Intent::Leave)
                })
                .or(called)
                .or(chosen)
            });
        let drafted = self.draft.as_mut().and_then(|draft| draft.ui(ctx, preferences));
        self.draft.take_if(|_| matches!(drafted, Some(Intent::CloseMenu | Intent::Enter(_))));
        drafted.or(chosen).or_else(|| self.survey())
    }

    fn survey(&mut self) -> Option<Intent> {
        let is_due = self.next_survey <= Instant::now();
        self.next_survey = if is_due { Instant::now() + SURVEY_EVERY } else { self.next_survey };
        is_due.then_some(Intent::Peer(peer::Command::Survey))
    }

    fn list(
        &self,
        ui: &mut Ui,
        network: &NetworkView,
        preferences: &Preferences,
    ) -> Option<Intent> {
        let height = fit::list_height(ui.ctx(), LIST_HEIGHT)
            - if self.address.is_some() { 90.0 } else { 0.0 };
        ui.set_min_size(vec2(ui.available_width(), height));
        if !network.tables.is_empty() {
            let rows = ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
                ui,
                |ui| {
                    network.tables.iter().enumerate().fold(None, |chosen, (place, table)| {
                        row(ui, table, place == 0, preferences).or(chosen)
                    })
                },
            );
            return rows.inner;
        }
        let (glyph, title) = match network.is_offline {
            true => (icon::WIFI_SLASH, t!("browser-offline")),
            false => (icon::WIFI_HIGH, t!("browser-searching")),
        };
        canvas(ui, vec2(ui.available_width(), 150.0), |sketch, rect| {
            sketch.icon(part(rect, [0.0, 1.0], [0.1, 0.7]).center(), 72.0, glyph, theme::LINE);
            sketch.text(
                part(rect, [0.0, 1.0], [0.7, 1.0]),
                Align2::CENTER_CENTER,
                &title,
                bold(19.0),
                theme::MUTED,
            );
        });
        if let Some(advice) = &network.advice {
            let shown = egui::Frame::new()
                .inner_margin(vec2(70.0, 0.0))
                .show(ui, |ui| widgets::aside(ui, advice));
            probe::note(ui, "advice", advice, shown.response.rect, true);
        }
        None
    }
}

pub fn row(
    ui: &mut Ui,
    listing: &Listing,
    is_first: bool,
    preferences: &Preferences,
) -> Option<Intent> {
    let beacon = &listing.beacon;
    let state = text::table_state(listing);
    let is_running = beacon.running.is_some();
    let is_closed =
        listing.version != Compatibility::Same || (!is_running && listing.free_seats() == 0);
    let pressed = theme::well().fill(theme::PANEL).show(ui, |ui| {
        widgets::row_from_right(ui, 52.0, |ui| {
            let enter = match is_running {
                true => button!("browser-watch").icon(icon::EYE),
                false if listing.is_private => button!("browser-knock")
                    .named("browser-join".into())
                    .primary()
                    .key_if(is_first, Key::Enter),
                false => button!("browser-join").primary().key_if(is_first, Key::Enter),
            };
            let enter = if listing.is_private { enter.icon(icon::LOCK_SIMPLE) } else { enter };
            let pressed = enter.width(170.0).unless(is_closed.then(|| state.clone())).show(ui);
            let about = canvas(ui, vec2(ui.available_width() - 8.0, 52.0), |sketch, rect| {
                let title = format!("{} · {}", beacon.name, text::game_title(beacon.game.as_str()));
                sketch.text(
                    part(rect, [0.0, 0.56], [0.0, 0.55]),
                    Align2::LEFT_CENTER,
                    &title,
                    bold(19.0),
                    theme::TEXT,
                );
                let colour = if is_closed {
                    theme::BAD
                } else if is_running {
                    theme::MUTED
                } else {
                    theme::GOOD
                };
                sketch.text(
                    part(rect, [0.58, 1.0], [0.0, 0.55]),
                    Align2::RIGHT_CENTER,
                    &state,
                    bold(16.0),
                    colour,
                );
                sketch.text(
                    part(rect, [0.0, 1.0], [0.55, 1.0]),
                    Align2::LEFT_CENTER,
                    &text::list(&beacon.players),
                    regular(16.0),
                    theme::MUTED,
                );
            });
            let seats = format!("{} {}/{}", beacon.name, beacon.players.len(), beacon.seats);
            probe::note(ui, "table", &seats, about.rect, true);
            pressed
        })
    });
    pressed.inner.then(|| match beacon.running {
        Some(id) => Intent::Enter(peer::Command::Attend(id)),
        None => Intent::enter(Command::Join(beacon.table, Party::of(vec![preferences.player()]))),
    })
}

impl AddressForm {
    fn ui(&mut self, ui: &mut Ui, network: &NetworkView) -> Option<Intent> {
        widgets::aside(
            ui,
            &self
                .calling
                .clone()
                .map_or_else(|| t!("address-help"), |to| t!("address-calling", address = to)),
        );
        let called = ui.horizontal(|ui| {
            let host =
                Field { id: "host", width: 300.0, max_chars: 253, hint: &t!("address-host") }
                    .show_plain(ui, &mut self.host);
            // As it is shown on the other computer, and read out.
            if let Some((host, port)) = self.host.clone().split_once(':') {
                (self.host, self.port) = (host.into(), port.into());
                ui.memory_mut(|memory| memory.request_focus(egui::Id::new("port")));
            }
            let port = Field { id: "port", width: 90.0, max_chars: 5, hint: &t!("address-port") }
                .show_plain(ui, &mut self.port);
            let address = self
                .port
                .trim()
                .parse::<NonZeroU16>()
                .ok()
                .filter(|_| !self.host.trim().is_empty());
            let address = address.map(|port| format!("{}:{port}", self.host.trim()));
            let by_key = inputs::submitted(ui, &host) || inputs::submitted(ui, &port);
            let call = button!("address-connect")
                .height(inputs::ROW_HEIGHT)
                .unless(address.is_none().then(|| t!("address-incomplete")));
            let pressed = call.show(ui) || by_key;
            address.filter(|_| pressed)
        });
        let own = match network.addresses.is_empty() {
            true => t!("address-none"),
            false => t!("address-own", addresses = text::list(&network.addresses)),
        };
        let shown =
            ui.add(Label::new(RichText::new(&own).font(bold(17.0)).color(theme::TEXT)).wrap());
        probe::note(ui, "own-addresses", &own, shown.rect, true);
        let address = called.inner?;
        self.calling = Some(address.clone());
        Some(Intent::Peer(peer::Command::Connect(address)))
    }
}
