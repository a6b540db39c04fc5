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

use egui::{Context, Ui, vec2};

pub use self::{draft::Draft, property::Page, sides::completions};
use super::{controls::Controls, deed};
use crate::{
    rules::{
        Seat,
        sold::{Action, Field},
    },
    ui::kit::{fit, notes, probe, stage, theme},
};

/// At the foot of the side panel. People go on typing there while they decide.
const CHAT_LINE: f32 = 46.0;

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

pub fn show(ctx: &Context, controls: &mut Controls) {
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
    match (game.auction(), game.offer(), controls.asked) {
        _ if controls.animator.is_for_room => {}
        (Some(running), ..) => auction::show(ctx, controls, running),
        _ if controls.memory.dialog.is_some() || is_busy => {}
        (_, Some(open), _) => offer::show(ctx, controls, open),
        (.., Some(me)) => prompts::show(ctx, controls, me),
        _ => {}
    }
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
}

/// In the column of the notes, so that it covers nothing that it is about. Above it stands as much of
/// the deed as leaves the given height for the decision.
fn beside_board(
    ctx: &Context,
    controls: &mut Controls,
    id: &str,
    deed: Option<(Field, f32)>,
    add: impl FnOnce(&mut Ui, &mut Controls),
) {
    let room = notes::room(ctx) - if stage::has_side_panel(ctx) { CHAT_LINE } else { 0.0 };
    notes::bare(ctx, id, |ui| {
        if let Some((field, needed)) = deed {
            deed::show(ui, controls.view, &controls.animator.shown.estate, field, room - needed);
        }
        let frame = theme::well().inner_margin(8).stroke((1.5, theme::BRASS));
        // A cramped window lends it the end of the toolbar.
        let most = vec2(ui.available_width(), ctx.screen_rect().bottom() - ui.cursor().top() - 2.0)
            - frame.total_margin().sum();
        frame.show(ui, |ui| {
            fit::within(ui, id, most.x, most, |ui| add(ui, controls));
            probe::note(ui, id, "", ui.min_rect(), true);
        });
    });
}
