//! The parts of a board for the room, which are read from a sofa.

use egui::{Align2, Context, Ui, Vec2, vec2};

use super::{Animator, Presenter};
use crate::{
    table::Player,
    ui::kit::{
        dialog, dice, probe,
        sketch::{part, spot},
        theme::{self, bold},
        widgets::canvas,
    },
};

pub const CALL_TYPE: f32 = 30.0;
pub const COLUMN_WIDTH: f32 = 250.0;
const TYPE: f32 = 24.0;

/// Beside the board.
pub fn column(ctx: &Context, id: &str, place: (Align2, Vec2), add: impl FnOnce(&mut Ui)) {
    dialog::bare(ctx, id, place, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        add(ui)
    });
}

/// The dice of the running turn and their sum, once they lie still.
pub fn roll<P: Presenter>(ui: &mut Ui, animator: &Animator<P>, size: Vec2) {
    let Some(thrown) = animator.thrown.filter(|_| animator.tumbling() >= 1.0) else { return };
    let (faces, sum) = ([thrown.dice.0, thrown.dice.1], thrown.dice.sum().to_string());
    let shown = canvas(ui, size, |sketch, rect| {
        sketch.rect(rect, 10, theme::PANEL);
        for (across, face) in [0.17, 0.45].into_iter().zip(faces) {
            dice::draw_face(sketch, spot(rect, across, 0.5), size.y * 0.74, face);
        }
        let beside = part(rect, [0.6, 0.98], [0.0, 1.0]);
        sketch.text(
            beside,
            Align2::CENTER_CENTER,
            &sum,
            bold((size.y * 0.72).round()),
            theme::BRASS,
        );
    });
    probe::note(ui, "roll", &sum, shown.rect, true);
}

/// One strip of a column, that many lines high, with a player's badge if it is about one.
pub fn strip(ui: &mut Ui, id: &str, player: Option<&Player>, text: &str, lines: usize) {
    let shown = canvas(ui, vec2(COLUMN_WIDTH, 12.0 + 31.0 * lines as f32), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PANEL);
        let mut room = rect.shrink2(vec2(8.0, 4.0));
        if let Some(player) = player {
            sketch.badge(rect.left_center() + vec2(24.0, 0.0), 17.0, player);
            room.min.x += 38.0;
        }
        sketch.paragraph(room, text, bold(TYPE), theme::TEXT);
    });
    probe::note(ui, id, text, shown.rect, true);
}
