//! Money on its way across the screen.

use egui::{Align2, Context, Pos2, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{controls::Controls, layout, words};
use crate::{
    rules::{
        Seat,
        index::Index,
        sold::{Account, Event, Field, Money},
    },
    ui::kit::{
        camera::Camera,
        notice,
        sketch::on_screen,
        stage,
        theme::{self, bold, rgb},
        timeline::{arc, between, ease},
    },
};

/// `purses` is where each seat's money is shown.
pub fn show(ctx: &Context, controls: &Controls, camera: &Camera, purses: &[Pos2]) {
    let place = |account| match account {
        Account::Player(seat) => purses[Seat::index(seat)],
        Account::Bank => camera.project(layout::BANK, stage::rect(ctx)),
        Account::Pot => camera.project(layout::centre(Field::POT), stage::rect(ctx)),
    };
    // A staged rent is paid in coins.
    match controls.animator.flourish().filter(|_| controls.animator.shown.drama.is_none()) {
        Some((&Event::Paid { from, to, paid, .. }, progress)) => {
            fly(ctx, place(from), place(to), paid, progress)
        }
        Some((&Event::DebtPaid { debtor, creditor, paid }, progress)) => {
            fly(ctx, place(Account::Player(debtor)), place(creditor), paid, progress)
        }
        _ => {}
    }
}

fn fly(ctx: &Context, from: Pos2, to: Pos2, amount: Money, progress: f32) {
    if amount == Money::ZERO {
        return;
    }
    let notes = 2 + amount.0.ilog2() as usize / 2;
    let path = |t: f32| from.lerp(to, ease(t)) - vec2(0.0, 130.0 * arc(t));
    on_screen(&notice::flight_painter(ctx), |sketch| {
        for note in 0..notes {
            let start = 0.3 * note as f32 / notes as f32;
            let t = between(progress, start, start + 0.7);
            if 0.0 < t && t < 1.0 {
                let (at, tilt) = (
                    path(t) + Vec2::angled(note as f32 * 2.4) * 22.0 * arc(t),
                    (note as f32 + t * 5.0).sin() * 0.6,
                );
                let (along, across) =
                    (Vec2::angled(tilt) * 23.0, Vec2::angled(tilt).rot90() * 14.0);
                sketch.polygon(
                    [
                        at - along + across,
                        at + along + across,
                        at + along - across,
                        at - along - across,
                    ],
                    rgb(0xe4f3d6),
                );
                sketch.tilted_icon(at, 46.0, icon::MONEY, rgb(0x3b9150), tilt);
            }
        }
        let label = Rect::from_center_size(
            path(between(progress, 0.1, 0.95)) - vec2(0.0, 46.0),
            vec2(104.0, 34.0),
        );
        sketch.rect(label, 17, theme::INK);
        sketch.text(
            label.shrink(5.0),
            Align2::CENTER_CENTER,
            &words::money(amount),
            bold(21.0),
            theme::BRASS,
        );
    });
}
