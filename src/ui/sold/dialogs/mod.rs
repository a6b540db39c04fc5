//! Sold's dialogs: those that a player opens, and those that the rules' prompt calls for.

mod amount;
mod auction;
mod prompts;
mod property;
mod trade;

use egui::Context;

pub use self::property::{Page, work_icon, work_title};
use super::controls::Controls;
use crate::rules::{Seat, sold::Action};

#[derive(Debug, Clone)]
pub enum Dialog {
    /// Anyone's, at any time.
    Holdings(Seat),
    Property(Page),
    Partner(Option<Seat>),
    Trade(trade::Draft),
    /// Warns before this action.
    Bankruptcy(Action),
}

pub fn show(ctx: &Context, controls: &mut Controls) {
    if let Some(running) = controls.game.auction() {
        auction::show(ctx, controls, running);
    } else if let Some(me) = controls.asked
        && controls.dialog.is_none()
    {
        prompts::show(ctx, controls, me);
    }
    // Each gives the dialog for the next frame. One that needs our turn closes when that is over.
    controls.dialog = match (controls.dialog.take(), controls.asked) {
        (Some(Dialog::Holdings(seat)), _) => property::holdings(ctx, controls, seat),
        (Some(Dialog::Property(page)), Some(me)) => property::manage(ctx, controls, me, page),
        (Some(Dialog::Partner(chosen)), Some(me)) => {
            trade::choose_partner(ctx, controls, me, chosen)
        }
        (Some(Dialog::Trade(draft)), Some(me)) if draft.is_by(me) => {
            trade::edit(ctx, controls, draft)
        }
        (Some(Dialog::Bankruptcy(action)), Some(me)) => {
            prompts::warn_of_bankruptcy(ctx, controls, me, action)
        }
        // Something else is being shown, such as a third player leaving.
        (dialog, None) if !controls.seating.is_live => dialog,
        _ => None,
    };
}
