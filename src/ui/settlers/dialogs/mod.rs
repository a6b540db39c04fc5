//! Duck Isle's dialogs: those that a player opens, and those that the rules' prompt calls for. All
//! stand in the column beside the island.

pub mod cover;
mod development;
pub mod hands;
mod reflex;
mod robber;
mod trade;
mod trading_table;

use egui::{Align2, Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

pub use self::reflex::Reflex;
use super::{cards, controls::Controls, toolbar};
use crate::{
    rules::settlers::{Action, Ballot, Hand, Resource, Stage, Tile},
    text::{names, t},
    ui::kit::{
        dialog, fit, inputs, probe, theme,
        widgets::{self, Button, button},
    },
};

const MARGIN: f32 = 10.0;
pub const COLUMN_WIDTH: f32 = cards::ROW_WIDTH + 2.0 * MARGIN;
pub const COLUMN: (Align2, egui::Vec2) = (Align2::RIGHT_BOTTOM, vec2(-8.0, -toolbar::HEIGHT - 8.0));

#[derive(Debug, Clone)]
pub enum Dialog {
    Bank {
        give: Option<Resource>,
        take: Option<Resource>,
    },
    Trade(trade::Draft),
    Discard(Hand),
    /// The robber's tile is being chosen, and the card is not played yet.
    Knight,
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

    /// With the players, if the bank would take nothing.
    pub fn trade(controls: &Controls) -> Self {
        let view = controls.view;
        let has_a_lot = |me| {
            view.hand().kinds().any(|(kind, count)| count >= view.pieces(me).rates[kind as usize])
        };
        match controls.viewer.filter(|&me| view.options().player_trades && !has_a_lot(me)) {
            Some(me) => Self::Trade(trade::Draft::fresh(controls, me)),
            None => Self::bank(),
        }
    }
}

/// Returns whether the column is taken.
pub fn show(ctx: &Context, controls: &mut Controls) -> bool {
    let (open, view) = (controls.memory.dialog.take(), controls.view);
    let is_discarding = controls.asked.is_some() && matches!(view.stage(), Stage::Discarding(_));
    let is_taken = open.is_some() || view.offer().is_some() || is_discarding;
    if controls.covered.is_some() {
        return true;
    }
    if matches!(view.stage(), Stage::Mapping | Stage::Ordering) {
        view.ballot()
            .filter(|_| controls.asked.is_some())
            .into_iter()
            .for_each(|ballot| vote(ctx, controls, ballot));
        return true;
    }
    // Each gives the dialog for the next frame.
    controls.memory.dialog = match (open, controls.asked, view.offer()) {
        (open, Some(me), _) if is_discarding => {
            let picked = if let Some(Dialog::Discard(cards)) = open { cards } else { Hand::EMPTY };
            robber::discard(ctx, controls, me, picked)
        }
        (Some(Dialog::Trade(draft)), asked, offer)
            if draft.belongs_to(offer) && (asked.is_some() || !controls.seating.is_live) =>
        {
            trade::edit(ctx, controls, draft)
        }
        (_, _, Some(offer)) => trading_table::show(ctx, controls, offer),
        (Some(Dialog::Cards), ..) => development::list(ctx, controls),
        (Some(Dialog::Bank { give, take }), Some(me), _) => {
            trade::bank(ctx, controls, me, give, take)
        }
        (Some(Dialog::Knight), Some(_), _) => robber::knight(ctx),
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
    is_taken
}

fn panel<R>(ctx: &Context, id: &str, title: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(cards::GAP, 6.0);
        widgets::line(ui, title, theme::bold(21.0), theme::TEXT);
        let result = add(ui);
        probe::note(ui, id, title, ui.min_rect(), true);
        result
    };
    dialog::bare(ctx, id, COLUMN, |ui| {
        let room = ctx.screen_rect().size() - vec2(0.0, 2.0 * MARGIN + 4.0);
        let panel = theme::panel().inner_margin(MARGIN - 1.0);
        panel.show(ui, |ui| fit::within(ui, id, cards::ROW_WIDTH, room, contents)).inner
    })
}

fn wide(button: Button) -> Button {
    button.width(cards::ROW_WIDTH).height(38.0)
}

fn cancel(ui: &mut Ui) -> bool {
    wide(button!("cancel").key(Key::Escape)).show(ui)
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
    let is_open = matches!(action, Ok(Action::Offer { terms, .. }) if terms.has_open_side());
    let remark = obstacle.clone().or(is_open.then(|| t!("isle-open-side")));
    // It keeps its height, or the cards would move under the pointer.
    widgets::canvas(ui, vec2(cards::ROW_WIDTH, 36.0), |sketch, rect| {
        sketch.paragraph(
            rect,
            remark.as_deref().unwrap_or_default(),
            theme::regular(15.0),
            theme::BRASS,
        )
    });
    let confirm = wide(confirm).named("confirm".into()).primary().key(Key::Enter).unless(obstacle);
    let (confirmed, cancelled) = if fit::is_cramped(ui.ctx()) {
        let cross = button!("cancel").icon_only(icon::X_CIRCLE, 38.0).key(Key::Escape);
        let confirm = confirm.width(cards::ROW_WIDTH - 38.0 - cards::GAP);
        ui.horizontal(|ui| (confirm.show(ui), cross.show(ui))).inner
    } else {
        (confirm.show(ui), cancel(ui))
    };
    action.iter().filter(|_| confirmed).for_each(|action| controls.act(action));
    cancelled || confirmed
}

fn vote(ctx: &Context, controls: &mut Controls, ballot: Ballot) {
    panel(ctx, "ballot", &t!("isle-ballot-title"), |ui| {
        widgets::aside(ui, &t!("isle-ballot-text"));
        if !ballot.redraw.is_empty() {
            let names = names(controls.seating.players, ballot.redraw);
            widgets::coloured(ui, &t!("isle-ballot-against", names = names), theme::BRASS);
        }
        let redraw = button!("isle-redraw").icon(icon::ARROWS_CLOCKWISE).key(Key::R);
        controls.offer(ui, wide(redraw), &Action::AskForRedraw);
    });
}

fn pond(ctx: &Context, controls: &mut Controls, swimming: usize, mut ducks: u16) -> Option<Dialog> {
    let view = controls.view;
    let is_closed = panel(ctx, "pond", &t!("isle-pond-title"), |ui| {
        widgets::aside(ui, &t!("isle-pond-text", count = swimming, goal = view.options().ducks));
        let neighbours = [
            Some(ducks - 1).filter(|&less| less > 0),
            Some(ducks + 1).filter(|&more| more <= view.hand()[Resource::Duck]),
        ];
        let chosen = widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
            ui.add_space((cards::ROW_WIDTH - inputs::STEPPER_WIDTH) / 2.0);
            inputs::stepper(ui, "ducks", &ducks.to_string(), neighbours)
        });
        ducks = chosen.unwrap_or(ducks);
        confirm_or_cancel(ui, controls, button!("isle-pond-confirm"), Ok(Action::FillPond(ducks)))
    });
    (!is_closed).then_some(Dialog::Pond(ducks))
}
