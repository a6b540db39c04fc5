//! Sold's dialogs: those that a player opens, and those that the rules' prompt calls for.

mod advice;
mod amount;
mod auction;
mod draft;
mod offer;
mod overview;
mod partner;
mod prompts;
mod property;
mod raising;
mod sending;
mod sides;
mod track;

use egui::{Align2, Context, Ui, vec2};

pub use self::{draft::Draft, property::Page, sides::completions};
use super::{controls::Controls, deed, notices::LAWN_TOP};
use crate::{
    rules::{
        Seat,
        sold::{Action, Field},
    },
    ui::kit::{dialog, theme, widgets},
};

#[derive(Debug, Clone)]
pub enum Dialog {
    /// Anyone's, at any time.
    Holdings(Seat),
    /// Every group, at any time.
    Overview,
    Property(Page),
    /// With the deeds picked so far, each once for every step.
    Raising(Vec<Field>),
    Partner(Option<Seat>),
    Trade(Draft),
    /// Warns before this action.
    Bankruptcy(Action),
}

/// Returns whether something stands in the middle of the board.
pub fn show(ctx: &Context, controls: &mut Controls) -> bool {
    let (game, is_busy) = (controls.view, controls.animator.staging.is_busy());
    // An offer to us must not wait behind what we are drafting.
    if let Some(offer) = game.offer().filter(|_| controls.asked.is_some())
        && let Some(Dialog::Trade(draft)) = controls
            .memory
            .dialog
            .take_if(|open| matches!(open, Dialog::Trade(draft) if !draft.answers(offer)))
    {
        controls.memory.put_aside(draft);
    }
    let is_lawn_taken = match (game.auction(), game.offer(), controls.asked) {
        _ if controls.animator.is_for_room => false,
        (Some(running), ..) => {
            auction::show(ctx, controls, running);
            true
        }
        _ if controls.memory.dialog.is_some() || is_busy => false,
        (_, Some(open), _) => {
            offer::show(ctx, controls, open);
            true
        }
        (.., Some(me)) => prompts::show(ctx, controls, me),
        _ => false,
    };
    // Each gives the dialog for the next frame. One that needs our turn closes when that is over.
    controls.memory.dialog = match (controls.memory.dialog.take(), controls.asked) {
        (Some(Dialog::Holdings(seat)), _) => property::holdings(ctx, controls, seat),
        (Some(Dialog::Overview), _) => overview::show(ctx, controls),
        (Some(Dialog::Trade(draft)), _) => draft::edit(ctx, controls, draft),
        (Some(Dialog::Property(page)), Some(me)) => property::manage(ctx, controls, me, page),
        (Some(Dialog::Raising(picked)), Some(me)) => raising::show(ctx, controls, me, picked),
        (Some(Dialog::Partner(chosen)), Some(me)) => partner::choose(ctx, controls, me, chosen),
        (Some(Dialog::Bankruptcy(action)), Some(me)) => {
            prompts::warn_of_bankruptcy(ctx, controls, me, action)
        }
        // Something else is being shown, such as a third player leaving.
        (dialog, None) if !controls.seating.is_live => dialog,
        _ => None,
    };
    sending::show_waiting(ctx, controls);
    sending::keep_sending(controls);
    is_lawn_taken
}

/// A deed in the middle of the board, with what is to be decided about it.
fn beside_deed(
    ctx: &Context,
    controls: &mut Controls,
    id: &str,
    field: Field,
    add: impl FnOnce(&mut Ui, &mut Controls),
) {
    dialog::bare(ctx, id, (Align2::CENTER_TOP, vec2(0.0, LAWN_TOP - 24.0)), |ui| {
        ui.horizontal_top(|ui| {
            deed::show(ui, controls.view, &controls.animator.shown.estate, field);
            theme::panel()
                .inner_margin(10)
                .show(ui, |ui| widgets::column(ui, 216.0, |ui| add(ui, controls)));
        });
    });
}

/// In the middle of the board, where it hides no field.
fn on_lawn<R>(ctx: &Context, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    dialog::floating(ctx, id, (Align2::CENTER_TOP, vec2(0.0, LAWN_TOP)), width, add)
}
