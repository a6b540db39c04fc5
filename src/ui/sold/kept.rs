//! What stays in view until the player puts it away: their own card, and the answer to their offer.
//! Play goes on meanwhile.

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    card,
    controls::Controls,
    dialogs::{Dialog, Draft},
    notices, story, words,
};
use crate::{
    rules::{
        Seat, SeatSet,
        sold::{CardId, Event, Field, Offer},
    },
    text::t,
    ui::kit::{
        dialog,
        notice::Headline,
        probe,
        theme::{self, bold, regular},
        widgets::{self, button, canvas},
    },
};

const WIDTH: f32 = 220.0;

#[derive(Default)]
pub struct Kept {
    card: Option<(Seat, CardId, Field)>,
    answer: Option<(Offer, Event)>,
    /// What is left from an earlier turn shrinks to a line, and frees the board.
    is_card_old: bool,
    is_answer_old: bool,
}

impl Kept {
    /// Returns whether it is kept. The token on turn stands on `field`.
    pub fn keep(&mut self, event: &Event, field: Option<Field>, own: SeatSet) -> bool {
        match *event {
            Event::DrewCard { seat, card } if own.contains(seat) => {
                (self.card, self.is_card_old) = (field.map(|field| (seat, card, field)), false)
            }
            Event::OfferAccepted(offer)
            | Event::OfferDeclined(offer)
            | Event::OfferRefused(offer, _)
            | Event::OfferLapsed(offer)
                if own.contains(offer.from) =>
            {
                (self.answer, self.is_answer_old) = (Some((offer, event.clone())), false)
            }
            Event::TurnBegan { .. } => {
                (self.is_card_old, self.is_answer_old) = (true, true);
                return false;
            }
            _ => return false,
        }
        true
    }
}

pub fn show(ctx: &Context, controls: &mut Controls) {
    let mut kept = std::mem::take(&mut controls.memory.kept);
    // A wide dialog would cut through them, so they wait until it has gone.
    let has_room =
        controls.memory.dialog.is_none() && controls.asked.and(controls.view.offer()).is_none();
    if has_room && (kept.card.is_some() || kept.answer.is_some()) {
        dialog::bare(ctx, "kept", (Align2::LEFT_TOP, vec2(12.0, 56.0)), |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 4.0;
            kept.answer.take_if(|(offer, event)| match kept.is_answer_old {
                true => notices::headline(event)
                    .is_none_or(|Headline(.., title)| show_line(ui, "offer-ok", &title)),
                false => show_answer(ui, controls, offer, event),
            });
            let board = controls.view.board();
            kept.card.take_if(|card| match kept.is_card_old {
                true => show_line(ui, "card-ok", &words::effect(board, board.card(card.1).effect)),
                false => show_card(ui, controls, *card),
            });
        });
    }
    controls.memory.kept = kept;
}

/// Returns whether it is put away.
fn show_line(ui: &mut Ui, id: &str, text: &str) -> bool {
    let shown = theme::panel().inner_margin(4).show(ui, |ui| {
        widgets::row_from_right(ui, 34.0, |ui| {
            let is_put_away =
                button!("ok").named(id.into()).icon_only(icon::CHECK, 30.0).key(Key::X).show(ui);
            canvas(ui, vec2(ui.available_width(), 34.0), |sketch, rect| {
                sketch.paragraph(
                    rect,
                    &t!("kept-earlier", what = text),
                    regular(14.0),
                    theme::MUTED,
                )
            });
            is_put_away
        })
    });
    shown.inner
}

/// Returns whether it is put away.
fn show_card(ui: &mut Ui, controls: &Controls, (seat, card, field): (Seat, CardId, Field)) -> bool {
    canvas(ui, vec2(WIDTH, 170.0), |sketch, rect| {
        card::draw(
            sketch,
            rect,
            controls.view.board(),
            (card, field),
            controls.seating.player(seat),
        )
    });
    button!("ok").named("card-ok".into()).key(Key::X).width(WIDTH).height(32.0).show(ui)
}

/// Returns whether it is put away.
fn show_answer(ui: &mut Ui, controls: &mut Controls, offer: &Offer, event: &Event) -> bool {
    let sentence = story::sentence(event, controls.view.board(), controls.seating.reader());
    let Some((Headline(.., title), sentence)) = notices::headline(event).zip(sentence) else {
        return true;
    };
    let shown = theme::panel().inner_margin(10).show(ui, |ui| {
        let width = ui.available_width();
        widgets::line(ui, &title, bold(19.0), theme::BRASS);
        widgets::aside(ui, &sentence);
        probe::note(ui, "offer-answer", &sentence, ui.min_rect(), true);
        let is_refused = matches!(event, Event::OfferDeclined(_) | Event::OfferRefused(..));
        let edit = button!("offer-edit").icon(icon::PENCIL_SIMPLE).width(width).height(32.0);
        let is_edited = is_refused && edit.show(ui);
        if is_edited {
            controls.memory.dialog = Some(Dialog::Trade(Draft::again(offer)));
        }
        button!("ok").named("offer-ok".into()).key(Key::X).width(width).height(32.0).show(ui)
            || is_edited
    });
    shown.inner
}
