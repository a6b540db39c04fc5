//! Cards on their way across the screen.

use egui::{Context, Pos2, Rect, vec2};

use super::{art, cards, controls::Controls, dialogs::COLUMN_WIDTH, layout};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Card, Event, Hand, Resource},
    },
    ui::kit::{
        camera::Camera,
        notice,
        sketch::on_screen,
        stage,
        timeline::{arc, between, ease},
    },
};

/// `places` is where each seat is shown.
pub fn show(
    ctx: &Context,
    controls: &Controls,
    camera: &Camera,
    places: &[Pos2],
    event: Event,
    progress: f32,
) {
    let (screen, at) = (stage::rect(ctx), |seat: Seat| places[seat.index()]);
    let bank = screen.right_center() - vec2(COLUMN_WIDTH / 2.0, 0.0);
    let fit = layout::fit(controls.view.island().size);
    let open = |cards: Hand| {
        cards
            .kinds()
            .flat_map(|(resource, count)| std::iter::repeat_n(Some(resource), count.min(10).into()))
            .collect()
    };
    let fly = |from: Pos2, to: Pos2, cards: Vec<Option<Resource>>| {
        on_screen(&notice::flight_painter(ctx), |sketch| {
            for (place, &resource) in cards.iter().enumerate() {
                let start = 0.35 * place as f32 / cards.len() as f32;
                let t = between(progress, start, start + 0.65);
                if 0.0 < t && t < 1.0 {
                    let centre = from.lerp(to, ease(t)) - vec2(0.0, 70.0 * arc(t));
                    cards::draw(
                        sketch,
                        Rect::from_center_size(centre, vec2(42.0, 54.0)),
                        resource,
                        "",
                    );
                }
            }
        });
    };
    match event {
        Event::Harvested { seat, tile, cards } => fly(
            camera.project(fit.transform_point3(layout::tile(tile)), screen),
            at(seat),
            open(cards),
        ),
        Event::Played { card, .. } => hold_up(ctx, card, progress),
        Event::BoughtCard { card, .. } => {
            card.seen_by(controls.viewer).into_iter().for_each(|card| hold_up(ctx, card, progress))
        }
        Event::Surrendered { seat, to, cards } => fly(at(seat), at(to), open(cards)),
        Event::Took { seat, cards } if !controls.animator.is_monopoly() => {
            fly(bank, at(seat), open(cards))
        }
        Event::Discarded { seat, cards } => fly(at(seat), bank, open(cards)),
        Event::Stole { seat, victim, cards } => {
            fly(at(victim), at(seat), cards.seen_by(controls.viewer).map_or(vec![None], open))
        }
        Event::FilledPond { seat, ducks } => fly(
            at(seat),
            camera.project(layout::pond(seat, controls.view.order().len()), screen),
            open(Hand::of(ducks, Resource::Duck)),
        ),
        Event::TradedWithBank { seat, give, take } => {
            fly(at(seat), bank, open(give));
            fly(bank, at(seat), open(take));
        }
        Event::Accepted { seat, offer } => {
            fly(at(offer.from), at(seat), open(offer.terms.give));
            fly(at(seat), at(offer.from), open(offer.terms.take));
        }
        _ => {}
    }
}

/// Above the column, for as long as its event lasts.
fn hold_up(ctx: &Context, card: Card, progress: f32) {
    let centre = stage::rect(ctx).right_top() + vec2(-8.0 - COLUMN_WIDTH / 2.0, 140.0);
    let size = vec2(112.0, 156.0) * (0.6 + 0.4 * ease(between(progress, 0.0, 0.15)));
    on_screen(&notice::flight_painter(ctx), |sketch| {
        sketch.shadow(Rect::from_center_size(centre, size));
        art::development_card(sketch, Rect::from_center_size(centre, size), card);
    });
}
