//! Duck Isle's dialogs: those that a player opens, and those that the rules' prompt calls for.

mod development;
mod robber;
mod trade;

use egui::{Align2, Context, Key, Ui, vec2};

use super::{cards, controls::Controls, toolbar};
use crate::{
    rules::settlers::{Action, Hand, Resource, Stage, Tile},
    text::t,
    ui::kit::{
        dialog, inputs, theme,
        widgets::{self, Button, button},
    },
};

#[derive(Debug, Clone)]
pub enum Dialog {
    Bank {
        give: Option<Resource>,
        take: Option<Resource>,
    },
    Trade(trade::Draft),
    Discard(Hand),
    /// Beside the robber's new tile, or for a knight where there is no robber, anyone.
    Victim(Option<Tile>),
    Cards,
    Plenty(Hand),
    Monopoly(Option<Resource>),
    Pond(u16),
}

impl Dialog {
    pub fn bank() -> Self {
        Self::Bank { give: None, take: None }
    }
}

pub fn show(ctx: &Context, controls: &mut Controls) {
    let (open, view) = (controls.memory.dialog.take(), controls.view);
    // Each gives the dialog for the next frame.
    controls.memory.dialog = match (open, controls.asked, view.offer()) {
        (open, Some(me), _) if matches!(view.stage(), Stage::Discarding(_)) => robber::discard(
            ctx,
            controls,
            me,
            if let Some(Dialog::Discard(cards)) = open { cards } else { Hand::EMPTY },
        ),
        (Some(Dialog::Trade(draft)), Some(_), offer) if draft.answers == offer => {
            trade::edit(ctx, controls, draft)
        }
        (_, Some(me), Some(offer)) => trade::answer(ctx, controls, me, offer),
        (Some(Dialog::Cards), ..) => development::list(ctx, controls),
        (Some(Dialog::Bank { give, take }), Some(me), _) => {
            trade::bank(ctx, controls, me, give, take)
        }
        (Some(Dialog::Victim(tile)), Some(_), _) => robber::victim(ctx, controls, tile),
        (Some(Dialog::Plenty(cards)), Some(_), _) => development::plenty(ctx, controls, cards),
        (Some(Dialog::Monopoly(resource)), Some(_), _) => {
            development::monopoly(ctx, controls, resource)
        }
        (Some(Dialog::Pond(ducks)), Some(me), _) => pond(ctx, controls, view.pond(me), ducks),
        // Something else is being shown, such as another player's discard.
        (open, None, _) if !controls.seating.is_live => open,
        _ => None,
    };
}

/// Above the toolbar, so that one's hand stays in view.
fn panel<R>(ctx: &Context, id: &str, title: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    dialog::floating(
        ctx,
        id,
        (Align2::CENTER_BOTTOM, vec2(0.0, -toolbar::HEIGHT - 10.0)),
        cards::ROW_WIDTH,
        |ui| {
            widgets::heading(ui, title);
            add(ui)
        },
    )
}

/// Returns whether the dialog closes. `action` is the reason why there is none yet, if there is none.
fn confirm_or_cancel(
    ui: &mut Ui,
    controls: &mut Controls,
    confirm: Button,
    action: Result<Action, String>,
) -> bool {
    let obstacle =
        action.clone().map_or_else(Some, |action| controls.why_not(controls.view.check(&action)));
    widgets::line(ui, obstacle.as_deref().unwrap_or_default(), theme::regular(16.0), theme::BRASS);
    widgets::row_from_right(ui, widgets::BUTTON_HEIGHT, |ui| {
        let confirmed =
            confirm.named("confirm".into()).primary().key(Key::Enter).unless(obstacle).show(ui);
        action.iter().filter(|_| confirmed).for_each(|action| controls.act(action));
        button!("cancel").key(Key::Escape).show(ui) || confirmed
    })
}

fn pond(ctx: &Context, controls: &mut Controls, swimming: usize, mut ducks: u16) -> Option<Dialog> {
    let view = controls.view;
    let is_closed = panel(ctx, "pond", &t!("isle-pond-title"), |ui| {
        widgets::body(ui, &t!("isle-pond-text", count = swimming, goal = view.options().ducks));
        let neighbours = [
            Some(ducks - 1).filter(|&less| less > 0),
            Some(ducks + 1).filter(|&more| more <= view.hand()[Resource::Duck]),
        ];
        ducks = inputs::labelled(ui, &t!("resource-duck"), |ui| {
            inputs::stepper(ui, "ducks", &ducks.to_string(), neighbours)
        })
        .unwrap_or(ducks);
        confirm_or_cancel(ui, controls, button!("isle-pond-confirm"), Ok(Action::FillPond(ducks)))
    });
    (!is_closed).then_some(Dialog::Pond(ducks))
}
