//! What stays in view for a while: the player's own card, the answer to their offer, and news of the
//! others. Play goes on meanwhile.

use egui::{Context, Key, vec2};
use egui_phosphor::fill as icon;

use super::{
    card,
    controls::Controls,
    dialogs::{self, Dialog, Draft},
    notices, story, words,
};
use crate::{
    rules::{
        Seat, SeatSet,
        sold::{CardId, Event, Field, Offer},
    },
    text::t,
    ui::kit::{
        notes::{self, LOW_BUTTON},
        notice::Headline,
        probe,
        theme::{self, regular},
        widgets::{self, Button, button, canvas},
    },
};

#[derive(Default)]
pub struct Kept {
    card: Option<(Seat, CardId, Field)>,
    answer: Option<(Offer, Event)>,
    /// What is left from an earlier roll or turn shrinks to a line, and goes when the next turn begins.
    is_card_old: bool,
    is_answer_old: bool,
    /// A trade between others, or one of them going out. It goes by itself once the player has had a
    /// turn in which to react.
    news: Option<Event>,
    is_own_turn: bool,
}

impl Kept {
    /// Returns whether it takes the place of the event's notice. The token on turn stands on `field`.
    pub fn keep(&mut self, event: &Event, field: Option<Field>, own: SeatSet) -> bool {
        match *event {
            Event::DrewCard { seat, card } if own.contains(seat) => {
                (self.card, self.is_card_old) = (field.map(|field| (seat, card, field)), false);
                return true;
            }
            Event::OfferAccepted(offer)
            | Event::OfferDeclined(offer)
            | Event::OfferRefused(offer, _)
            | Event::OfferLapsed(offer)
                if own.contains(offer.from) =>
            {
                (self.answer, self.is_answer_old) = (Some((offer, event.clone())), false);
                return true;
            }
            Event::OfferAccepted(offer) if !own.is_empty() && !own.contains(offer.to) => {
                self.news = Some(event.clone())
            }
            Event::WentOut { seat, .. } if !own.is_empty() && !own.contains(seat) => {
                self.news = Some(event.clone())
            }
            Event::TurnBegan { seat } => {
                self.card.take_if(|_| std::mem::replace(&mut self.is_card_old, true));
                self.answer.take_if(|_| std::mem::replace(&mut self.is_answer_old, true));
                let was_own_turn = std::mem::replace(&mut self.is_own_turn, own.contains(seat));
                self.news.take_if(|_| was_own_turn);
            }
            Event::Rolled { .. } => self.is_card_old = true,
            Event::Won { .. } => *self = Self::default(),
            _ => {}
        }
        false
    }
}

pub fn show(ctx: &Context, controls: &mut Controls) {
    // A wide dialog would cut through them, so they wait until it has gone.
    if controls.memory.dialog.is_some() || controls.asked.and(controls.view.offer()).is_some() {
        return;
    }
    let (mut kept, board) = (std::mem::take(&mut controls.memory.kept), controls.view.board());
    kept.answer.take_if(|(offer, event)| match kept.is_answer_old {
        true => notices::headline(event)
            .is_none_or(|Headline(.., title)| show_line(ctx, "offer-ok", &title)),
        false => show_answer(ctx, controls, offer, event),
    });
    kept.card.take_if(|card| match kept.is_card_old {
        true => show_line(ctx, "card-ok", &words::effect(board, board.card(card.1).effect)),
        false => show_card(ctx, controls, *card),
    });
    kept.news.take_if(|event| show_news(ctx, controls, event));
    controls.memory.kept = kept;
}

fn ok(id: &str) -> Button {
    button!("ok").named(id.into()).key(Key::X)
}

/// This and the other notes return whether they are put away.
fn show_line(ctx: &Context, id: &str, text: &str) -> bool {
    notes::bare(ctx, &format!("earlier {id}"), |ui| {
        let shown = theme::well().inner_margin(4).show(ui, |ui| {
            widgets::row_from_right(ui, 34.0, |ui| {
                let is_put_away = ok(id).icon_only(icon::CHECK, 30.0).show(ui);
                canvas(ui, vec2(ui.available_width(), 34.0), |sketch, rect| {
                    let text = t!("kept-earlier", what = text);
                    sketch.paragraph(rect, &text, regular(14.0), theme::MUTED)
                });
                is_put_away
            })
        });
        shown.inner
    })
}

fn show_card(
    ctx: &Context,
    controls: &Controls,
    (seat, card, field): (Seat, CardId, Field),
) -> bool {
    notes::bare(ctx, "kept card", |ui| {
        let (width, player) = (ui.available_width(), controls.seating.player(seat));
        canvas(ui, vec2(width, 140.0), |sketch, rect| {
            card::draw(sketch, rect, controls.view.board(), (card, field), player)
        });
        ok("card-ok").width(width).height(LOW_BUTTON).show(ui)
    })
}

fn show_answer(ctx: &Context, controls: &mut Controls, offer: &Offer, event: &Event) -> bool {
    let sentence = story::sentence(event, controls.view.board(), controls.seating.reader());
    let Some((Headline(.., title), sentence)) = notices::headline(event).zip(sentence) else {
        return true;
    };
    notes::framed(ctx, "kept answer", |ui| {
        let is_put_away = notes::title(ui, &title, ok("offer-ok"));
        widgets::aside(ui, &sentence);
        probe::note(ui, "offer-answer", &sentence, ui.min_rect(), true);
        let is_refused = matches!(event, Event::OfferDeclined(_) | Event::OfferRefused(..));
        let edit = button!("offer-edit").icon(icon::PENCIL_SIMPLE).height(LOW_BUTTON);
        let is_edited = is_refused && edit.width(ui.available_width()).show(ui);
        if is_edited {
            controls.memory.dialog = Some(Dialog::Trade(Draft::again(offer)));
        }
        is_put_away || is_edited
    })
}

fn show_news(ctx: &Context, controls: &Controls, event: &Event) -> bool {
    let (board, reader) = (controls.view.board(), controls.seating.reader());
    let sentence = story::sentence(event, board, reader).unwrap_or_default();
    let title = if let Event::WentOut { .. } = event { t!("notice-out") } else { t!("kept-trade") };
    notes::framed(ctx, "kept news", |ui| {
        let is_put_away = notes::title(ui, &title, ok("news-ok"));
        widgets::aside(ui, &sentence);
        if let Event::OfferAccepted(offer) = event {
            let completed = dialogs::completions(controls, [offer.from, offer.to], offer.terms);
            completed.iter().for_each(|group| widgets::aside(ui, group));
        }
        probe::note(ui, "news", &sentence, ui.min_rect(), true);
        is_put_away
    })
}
