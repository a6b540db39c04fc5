//! Cards on their way across the screen.

use egui::{Align2, Context, Pos2, Rect, vec2};

use super::{art, cards, controls::Controls, dialogs::COLUMN_WIDTH, layout};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Card, Event, Hand, Resource},
    },
    table::Player,
    ui::kit::{
        camera::Camera,
        notice,
        sketch::{on_screen, part, spot},
        stage,
        theme::{self, bold},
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
            for (place, &resource) in
                cards.iter().enumerate().filter(|_| !controls.animator.motion.is_reduced)
            {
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
        Event::Harvested { seat, tile, cards } => {
            let on_island = |place| camera.project(fit.transform_point3(place), screen);
            let (built, source) = (controls.view.pieces(seat), on_island(layout::tile(tile)));
            let earners = (tile.corners() & (built.settlements | built.cities))
                .iter()
                .map(|it| on_island(layout::corner(it)));
            payout(ctx, source, earners, controls.seating.player(seat), cards);
            fly(source, at(seat), open(cards))
        }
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
            camera.project(layout::pond(seat), screen),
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

/// Ties the tile to the buildings that have earned from it, and says who gets what.
fn payout(
    ctx: &Context,
    tile: Pos2,
    buildings: impl Iterator<Item = Pos2>,
    player: &Player,
    cards: Hand,
) {
    on_screen(&notice::flight_painter(ctx), |sketch| {
        let colour = theme::colour(player.colour);
        for building in buildings {
            for (width, ink) in [(8.0, theme::PAPER), (4.0, colour)] {
                sketch.line([tile, building + (tile - building).normalized() * 24.0], width, ink);
                sketch.ring(building, 26.0 - width / 2.0, width, ink);
            }
        }
        let label = Rect::from_center_size(tile - vec2(0.0, 12.0), vec2(96.0, 34.0));
        sketch.rect(label.expand(2.0), 19, theme::PAPER);
        sketch.rect(label, 17, theme::INK);
        sketch.badge(spot(label, 0.18, 0.5), 14.0, player);
        sketch.text(
            part(label, [0.34, 0.68], [0.0, 1.0]),
            Align2::CENTER_CENTER,
            &format!("+{}", cards.total()),
            bold(21.0),
            theme::PAPER,
        );
        cards.kinds().for_each(|(kind, _)| {
            sketch.disc(spot(label, 0.82, 0.5), 14.0, art::glyph(kind), art::colour(kind))
        });
    });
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
