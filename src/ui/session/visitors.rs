//! Those who come to a running match: knocking, watching, and taking over a bot's seat.

use std::sync::Arc;

use egui::{Align2, Context, Key, vec2};
use egui_phosphor::fill as icon;

use super::Session;
use crate::{
    rules::{Seat, SeatSet, index::Index},
    table::{Command, MatchCommand, Name, SeatRequest, Status, record::ValidCharter},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, theme,
            widgets::{self, Button, button},
        },
        popup::{Popup, knock_popup},
    },
};

impl Session {
    fn name_at(&self, seat: Seat) -> String {
        self.players[seat.index()].name.to_string()
    }

    pub(super) fn visitor_popup(&self) -> Option<Popup> {
        if let Some(visitor) = self.status.visitors.first() {
            let answer = |let_in| MatchCommand::LetIn(visitor.key, let_in).into();
            return Some(knock_popup(visitor, t!("knock-match"), answer));
        }
        let request = self
            .status
            .seat_requests
            .iter()
            .find(|request| request.is_ours || request.awaits_us)?;
        Some(if request.is_ours { self.own_request(request) } else { self.others_request(request) })
    }

    fn others_request(&self, SeatRequest { newcomer, .. }: &SeatRequest) -> Popup {
        let answer = |agree| Intent::from(MatchCommand::Invite(newcomer.clone(), agree));
        Popup {
            id: "seat-request",
            icon: icon::USER_PLUS,
            title: t!("seat-request-title", name = newcomer.name.to_string()),
            text: t!("seat-request-text", bot = self.name_at(newcomer.seat)),
            countdown: None,
            choices: vec![
                (button!("seat-request-yes").primary(), answer(true)),
                (button!("seat-request-no"), answer(false)),
            ],
        }
    }

    fn own_request(&self, request: &SeatRequest) -> Popup {
        let withdraw = Intent::from(Command::AskForSeat(None));
        let (text, button) = if !request.refused_by.is_empty() {
            (
                t!(
                    "seat-asked-refused",
                    names = self.names(request.refused_by),
                    count = request.refused_by.len()
                ),
                button!("game-over-stay"),
            )
        } else if request.undecided.is_empty() {
            (t!("seat-asked-agreed"), button!("cancel"))
        } else {
            (
                t!(
                    "seat-asked-waiting",
                    names = self.names(request.undecided),
                    count = request.undecided.len()
                ),
                button!("cancel"),
            )
        };
        Popup {
            id: "seat-asked",
            icon: if request.refused_by.is_empty() { icon::USER_PLUS } else { icon::PROHIBIT },
            title: match request.refused_by.is_empty() {
                true => t!("seat-asked-title", bot = self.name_at(request.newcomer.seat)),
                false => t!("seat-refused-title"),
            },
            text,
            countdown: None,
            choices: vec![(button.named("seat-asked-close".into()), withdraw)],
        }
    }

    /// Offers a watcher the bots' seats.
    pub(super) fn offer_seats(&mut self, ctx: &Context) -> Option<Intent> {
        let seats = self.status.seats_to_ask_for;
        if seats.is_empty()
            || self.is_member()
            || self.status.seat_requests.iter().any(|request| request.is_ours)
        {
            self.chooses_seat = false;
            return None;
        }
        if !self.chooses_seat {
            let offer = button!("seat-ask").icon(icon::USER_PLUS).primary().height(38.0);
            // Beside the tabs, which lie over the stage unless the side panel is open.
            let tabs = if self.side_panel.width(ctx) > 0.0 { 12.0 } else { 200.0 };
            let place = (Align2::RIGHT_TOP, vec2(-tabs, 12.0));
            self.chooses_seat = dialog::bare(ctx, "seat-offer", place, |ui| offer.show(ui));
            return None;
        }
        let standings = self.playback.screen().standings();
        let (chosen, is_cancelled) = dialog::modal(ctx, "seat-choice", 520.0, |ui| {
            widgets::heading(ui, &t!("seat-choice-title"));
            widgets::body(ui, &t!("seat-choice-text"));
            let mut chosen = None;
            for standing in standings.iter().filter(|standing| seats.contains(standing.seat)) {
                let label = format!("{} · {}", self.name_at(standing.seat), standing.score);
                let colour = theme::colour(self.players[standing.seat.index()].colour);
                let button = Button::new(format!("seat-take-{}", standing.seat.index()), label);
                let button =
                    button.icon(icon::ROBOT).filled(theme::RAISED.lerp_to_gamma(colour, 0.3));
                if button.width(ui.available_width()).show(ui) {
                    chosen = Some(standing.seat);
                }
            }
            (chosen, widgets::footer(ui, |ui| button!("cancel").key(Key::Escape).show(ui)))
        });
        self.chooses_seat = chosen.is_none() && !is_cancelled;
        chosen.map(|seat| Command::AskForSeat(Some(seat)).into())
    }

    /// A newcomer has taken a seat, or the round that seated it did not stand.
    pub(super) fn reseat(&mut self, charter: Arc<ValidCharter>, own: SeatSet) {
        for seat in charter.all_seats().iter() {
            let has_new_player = charter.player(seat).bot.is_none()
                && charter.seats[seat.index()] != self.charter.seats[seat.index()];
            let (name, bot) = (charter.player(seat).name.to_string(), self.name_at(seat));
            if has_new_player && own == SeatSet::of(seat) {
                self.side_panel.add_news(t!("news-own-seat", bot = bot));
            } else if has_new_player {
                self.side_panel.add_news(t!("news-taken-over", name = name, bot = bot));
            }
        }
        self.players = charter.seats.iter().map(|seat| seat.player.clone()).collect();
        self.playback.set_charter(charter.clone());
        (self.charter, self.own) = (charter, own);
    }

    /// None while nobody does.
    pub(super) fn who_watches(&self) -> Option<String> {
        let watchers = &self.status.watchers;
        (!watchers.is_empty()).then(|| t!("watchers", names = names(watchers.iter())))
    }

    pub(super) fn tell_of_watchers(&mut self, before: &Status) {
        let new = self.status.watchers.iter().filter(|name| !before.watchers.contains(name));
        if !self.own.is_empty() && new.clone().next().is_some() {
            self.side_panel.add_news(t!("watchers", names = names(new)));
        }
    }
}

fn names<'a>(watchers: impl Iterator<Item = &'a Option<Name>>) -> String {
    text::list(watchers.map(|name| text::name_or_someone(name.as_ref())))
}
