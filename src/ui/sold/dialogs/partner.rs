//! Choosing whom to trade with.

use egui::{Align2, Context, Key, Sense, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, Draft};
use crate::{
    rules::{Game, Seat, index::Index, sold::FieldSet},
    text::t,
    ui::{
        kit::{
            dialog,
            sketch::{on_screen, part},
            theme::{self, bold, regular},
            widgets::{self, Control, button, lit},
        },
        sold::{controls::Controls, words},
    },
};

pub fn choose(
    ctx: &Context,
    controls: &Controls,
    me: Seat,
    chosen: Option<Seat>,
) -> Option<Dialog> {
    let game = controls.view;
    let partners = game.playing().without(me);
    let mut chosen = chosen
        .filter(|&seat| partners.contains(seat))
        .or(partners.first().filter(|_| partners.len() == 1));
    let (confirmed, cancelled) = dialog::modal(ctx, "partner", 520.0, |ui| {
        widgets::heading(ui, &t!("trade-partner"));
        for seat in game.order().iter().copied().filter(|&seat| partners.contains(seat)) {
            let (rect, response) = ui.allocate_exact_size(vec2(520.0, 52.0), Sense::click());
            let (player, fill) = (controls.seating.player(seat), lit(theme::RAISED, &response));
            let about = format!(
                "{}  ·  {}",
                words::money(game.balance(seat)),
                t!("sold-deeds", count = game.estate().owned_by(seat).len())
            );
            on_screen(ui.painter(), |sketch| {
                sketch.rect(rect, theme::RADIUS, fill);
                sketch.badge(rect.left_center() + vec2(28.0, 0.0), 18.0, player);
                sketch.text(
                    part(rect, [0.11, 0.5], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    player.name.as_str(),
                    bold(19.0),
                    theme::TEXT,
                );
                sketch.text(
                    part(rect, [0.52, 0.9], [0.0, 1.0]),
                    Align2::RIGHT_CENTER,
                    &about,
                    regular(16.0),
                    theme::MUTED,
                );
                if chosen == Some(seat) {
                    sketch.outline(rect, theme::RADIUS, 3.0, theme::colour(player.colour));
                    sketch.icon(
                        rect.right_center() - vec2(26.0, 0.0),
                        24.0,
                        icon::CHECK_CIRCLE,
                        theme::TEXT,
                    );
                }
            });
            let control = Control {
                id: &format!("partner-{}", seat.index()),
                text: player.name.as_str(),
                enabled: true,
                hint: None,
            };
            chosen = widgets::finish(ui, &response, control).then_some(seat).or(chosen);
        }
        widgets::footer(ui, |ui| {
            let confirm = button!("confirm")
                .primary()
                .key(Key::Enter)
                .unless(chosen.is_none().then(|| t!("trade-choose-first")));
            (confirm.show(ui), button!("cancel").key(Key::Escape).show(ui))
        })
    });
    match chosen {
        Some(partner) if confirmed => {
            Some(Dialog::Trade(Draft::asking_for(me, partner, FieldSet::EMPTY)))
        }
        _ => (!cancelled).then_some(Dialog::Partner(chosen)),
    }
}
