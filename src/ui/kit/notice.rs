//! What a screen says by itself. Nothing here needs a click.

use egui::{Align2, Color32, Context, Id, Order, Rect, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog, dice, fit, notes, probe,
    sketch::{Sketch, part, spot},
    sound::{self, Cue},
    stage,
    theme::{self, bold, regular, rgb},
    timeline::{between, ease},
    widgets::canvas,
};
use crate::{
    rules::{Dice, Seat, index::Index},
    table::Player,
};

pub const GOOD: Color32 = rgb(0x2f8a4c);
pub const BAD: Color32 = theme::RED_INK;
pub const PLAIN: Color32 = rgb(0x3d5f78);
const IDLE_WARNING_SECONDS: u64 = 15;

pub const HINT_TYPE: f32 = 18.0;

/// Says whom the table is waiting for, and for what, in type of that size.
pub fn hint(ctx: &Context, player: Option<&Player>, text: &str, size: f32, is_for_us: bool) {
    // Between the button for skipping and the side panel's tabs.
    let left = if fit::is_cramped(ctx) { 52.0 } else { 140.0 };
    let right = match stage::has_side_panel(ctx) {
        true if fit::is_cramped(ctx) => 4.0,
        true => left,
        false => notes::COLUMN + 30.0,
    };
    dialog::bare(ctx, "hint", (Align2::CENTER_TOP, vec2((left - right) / 2.0, 10.0)), |ui| {
        let (height, widest) = (size + 20.0, 480.0 * size / HINT_TYPE);
        let width = ui.fonts(|fonts| Sketch::new(fonts).width_of(text, bold(size)));
        let width = width.min(widest).min(stage::rect(ctx).width() - left - right - height - 24.0);
        let pill = canvas(ui, vec2(width + height + 24.0, height), |sketch, rect| {
            let (fill, ink) =
                if is_for_us { (theme::PAPER, theme::INK) } else { (theme::PANEL, theme::TEXT) };
            sketch.rect(rect, height / 2.0, fill);
            let emblem = rect.left_center() + vec2(height / 2.0 + 1.0, 0.0);
            match player {
                Some(player) => sketch.badge(emblem, height / 2.0 - 5.0, player),
                None => sketch.icon(emblem, size + 4.0, icon::DICE_FIVE, ink),
            }
            let room = Rect::from_min_size(rect.min + vec2(height + 6.0, 0.0), vec2(width, height));
            sketch.text(room, Align2::LEFT_CENTER, text, bold(size), ink);
        });
        probe::note(ui, "hint", text, pill.rect, true);
    });
}

pub fn order_rolls(
    ctx: &Context,
    place: (Align2, egui::Vec2),
    rolls: &[(Seat, Dice)],
    players: &[Player],
) {
    if rolls.is_empty() {
        return;
    }
    dialog::floating(ctx, "order", place, 250.0, |ui| {
        for &(seat, rolled) in rolls {
            canvas(ui, vec2(250.0, 28.0), |sketch, rect| {
                let player = &players[seat.index()];
                sketch.badge(spot(rect, 0.05, 0.5), 13.0, player);
                sketch.text(
                    part(rect, [0.14, 0.74], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    player.name.as_str(),
                    regular(18.0),
                    theme::TEXT,
                );
                dice::draw_face(sketch, spot(rect, 0.83, 0.5), 26.0, rolled.0);
                dice::draw_face(sketch, spot(rect, 0.95, 0.5), 26.0, rolled.1);
            });
        }
    });
}

/// The top of an event's popup.
pub struct Headline(pub &'static str, pub &'static str, pub Color32, pub String);

/// Fades in and out over `progress`, from 0 to 1. `place` is from the stage's top centre.
pub fn banner(
    ctx: &Context,
    Headline(id, glyph, colour, title): Headline,
    sentence: &str,
    progress: f32,
    place: egui::Vec2,
) {
    let entering = ease(between(progress, 0.0, 0.1));
    let area = egui::Area::new(Id::new("banner"))
        .anchor(Align2::CENTER_TOP, place)
        .constrain_to(stage::rect(ctx));
    area.order(Order::Middle).interactable(false).fade_in(false).show(ctx, |ui| {
        ui.set_opacity(entering.min(between(progress, 1.0, 0.94)));
        let banner = canvas(ui, vec2(410.0, 84.0), |sketch, rect| {
            sketch.shadow(rect);
            sketch.rect(rect, 12, theme::PAPER);
            sketch.rect(
                rect.with_max_x(rect.left() + 76.0),
                egui::CornerRadius { nw: 12, sw: 12, ..Default::default() },
                colour,
            );
            sketch.icon(rect.left_center() + vec2(38.0, 0.0), 46.0, glyph, theme::PAPER);
            let text = rect.shrink(5.0).with_min_x(rect.left() + 84.0);
            sketch.text(
                part(text, [0.0, 1.0], [0.0, 0.38]),
                Align2::CENTER_CENTER,
                &title,
                bold(24.0),
                colour,
            );
            sketch.paragraph(
                part(text, [0.0, 1.0], [0.38, 1.0]),
                sentence,
                regular(18.0),
                theme::INK,
            );
        });
        probe::note(ui, id, sentence, banner.rect, ui.opacity() == 1.0);
    });
}

/// For things that fly over the scene and the toolbar, but under every popup.
pub fn flight_painter(ctx: &Context) -> egui::Painter {
    ctx.layer_painter(egui::LayerId::new(Order::Background, Id::new("flights")))
}

/// Sounds once when a player's time begins to run out.
#[derive(Debug, Default)]
pub struct Alarm {
    has_sounded: bool,
}

impl Alarm {
    pub fn set(&mut self, ctx: &Context, is_urgent: bool) {
        if !std::mem::replace(&mut self.has_sounded, is_urgent) && is_urgent {
            sound::cue(ctx, Cue::Warning);
        }
    }

    /// On top of any dialog, since that is where the time goes. `left` is None unless we are asked.
    pub fn warn_idler(
        &mut self,
        ctx: &Context,
        left: Option<u64>,
        sentence: impl FnOnce(u64) -> Option<String>,
    ) {
        let text = left.filter(|&left| left <= IDLE_WARNING_SECONDS).and_then(sentence);
        self.set(ctx, text.is_some());
        let Some(text) = text else { return };
        let area = egui::Area::new(Id::new("idle")).anchor(Align2::CENTER_TOP, vec2(0.0, 8.0));
        area.order(Order::Tooltip).interactable(false).show(ctx, |ui| {
            let warning = canvas(ui, vec2(620.0, 46.0), |sketch, rect| {
                sketch.rect(rect, 23, theme::RED_INK);
                sketch.icon(
                    rect.left_center() + vec2(28.0, 0.0),
                    26.0,
                    icon::ALARM,
                    Color32::WHITE,
                );
                sketch.text(
                    rect.shrink2(vec2(50.0, 0.0)),
                    Align2::CENTER_CENTER,
                    &text,
                    bold(18.0),
                    Color32::WHITE,
                );
            });
            probe::note(ui, "idle-warning", &text, warning.rect, true);
        });
    }
}

/// Hides what is private while a shared screen changes hands. Returns whether it was lifted.
pub fn cover(ctx: &Context, player: &Player, lift: String) -> bool {
    dialog::floating(ctx, "cover", (Align2::CENTER_CENTER, vec2(0.0, -60.0)), 440.0, |ui| {
        canvas(ui, vec2(440.0, 132.0), |sketch, rect| {
            sketch.badge(spot(rect, 0.5, 0.24), 30.0, player);
            let title = crate::text::t!("cover-title", name = player.name.to_string());
            sketch.text(
                part(rect, [0.0, 1.0], [0.5, 0.78]),
                Align2::CENTER_CENTER,
                &title,
                bold(25.0),
                theme::TEXT,
            );
            sketch.text(
                part(rect, [0.0, 1.0], [0.78, 1.0]),
                Align2::CENTER_CENTER,
                &crate::text::t!("cover-text"),
                regular(17.0),
                theme::MUTED,
            );
        });
        super::widgets::Button::new("uncover", lift)
            .icon(icon::EYE)
            .primary()
            .key(egui::Key::Enter)
            .width(440.0)
            .show(ui)
    })
}
