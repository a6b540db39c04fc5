//! What the screen says by itself, and the cards that fly.

use egui::{Align2, Context, Pos2, Rect, vec2};
use egui_phosphor::fill as icon;

use super::{art, cards, controls::Controls, layout, words};
use crate::{
    rules::{
        Seat,
        index::Index,
        settlers::{Award, Event, Hand, Resource, Stage},
    },
    text::{t, variant},
    ui::kit::{
        camera::Camera,
        notice::{self, BAD, GOOD, Headline, PLAIN},
        sketch::on_screen,
        stage,
        timeline::{arc, between, ease},
    },
    ui::screen::{Reader, names},
};

/// `places` is where each seat is shown.
pub fn show(ctx: &Context, controls: &Controls, camera: &Camera, places: &[Pos2]) {
    let (animator, players) = (controls.animator, controls.seating.players);
    hint(ctx, controls);
    notice::order_rolls(
        ctx,
        (Align2::RIGHT_TOP, vec2(-12.0, 62.0)),
        &animator.chronicle.order_rolls,
        players,
    );
    let Some((event, progress)) = animator.staging.current() else { return };
    flights(ctx, controls, camera, places, *event, progress);
    let reader = Reader { players, seat: controls.viewer };
    if let Some((headline, sentence)) = headline(event).zip(words::sentence(event, reader)) {
        notice::banner(ctx, headline, &sentence, progress, 52.0);
    }
}

fn hint(ctx: &Context, controls: &Controls) {
    let view = controls.view;
    let prompt = view.awaiting().prompt().filter(|_| !controls.animator.staging.is_busy());
    let seat = controls
        .asked
        .or(prompt.and_then(|prompt| prompt.seats.first()))
        .or(controls.animator.on_turn);
    let text = match (seat.map(|seat| controls.seating.name(seat)), view.stage()) {
        (_, Stage::Over(_)) => return,
        (_, Stage::Mapping) => t!("isle-hint-map"),
        (Some(name), Stage::Ordering) if controls.asked.is_some() => {
            t!("hint-order-roll", name = name)
        }
        (Some(_), Stage::Ordering) => {
            t!("hint-order-waiting", names = names(controls.seating.players, controls.awaited()))
        }
        (None, _) => t!("hint-order"),
        (Some(name), _) if prompt.and(view.offer()).is_some() => t!("hint-offer", name = name),
        (Some(name), Stage::Discarding(_)) if prompt.is_some() => {
            t!("isle-hint-discard", name = name)
        }
        (Some(name), _) if controls.asked.is_none() => t!("hint-turn", name = name),
        (Some(name), Stage::Settling) => t!("isle-hint-settle", name = name),
        (Some(name), Stage::Paving(_) | Stage::FreeRoads(_)) => t!("isle-hint-road", name = name),
        (Some(name), Stage::MovingRobber) => t!("isle-hint-robber", name = name),
        (Some(name), Stage::MustRoll) => t!("hint-roll", name = name),
        (Some(name), _) => t!("hint-end", name = name),
    };
    notice::hint(
        ctx,
        seat.map(|seat| controls.seating.player(seat)),
        &text,
        controls.asked.is_some(),
    );
}

fn headline(event: &Event) -> Option<Headline> {
    Some(match *event {
        Event::BoughtCard { .. } => {
            Headline("notice-bought", icon::CARDS, PLAIN, t!("purchase-card"))
        }
        Event::Played { card, .. } => {
            Headline("notice-played", art::card_glyph(card), PLAIN, variant("development", card))
        }
        Event::Took { .. } => Headline("notice-took", icon::BASKET, GOOD, t!("isle-notice-took")),
        Event::Stole { .. } => {
            Headline("notice-stolen", icon::DETECTIVE, BAD, t!("isle-notice-stolen"))
        }
        Event::Accepted { .. } => {
            Headline("notice-accepted", icon::HANDSHAKE, GOOD, t!("notice-accepted"))
        }
        Event::Awarded { award, .. } => Headline(
            "notice-award",
            if award == Award::LongestRoad { icon::PATH } else { icon::SWORD },
            GOOD,
            variant("award", award),
        ),
        Event::TimedOut { .. } => {
            Headline("notice-timed-out", icon::MOON_STARS, PLAIN, t!("notice-timed-out"))
        }
        Event::WentOut { .. } => {
            Headline("notice-out", icon::PERSON_SIMPLE_HIKE, BAD, t!("notice-out"))
        }
        Event::Won { .. } => Headline("notice-won", icon::TROPHY, GOOD, t!("isle-notice-won")),
        _ => return None,
    })
}

fn flights(
    ctx: &Context,
    controls: &Controls,
    camera: &Camera,
    places: &[Pos2],
    event: Event,
    progress: f32,
) {
    let (screen, at) = (stage::rect(ctx), |seat: Seat| places[seat.index()]);
    let bank = egui::pos2(screen.right() - 110.0, 200.0);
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
        Event::Harvested { seat, tile, cards } => {
            fly(camera.project(layout::tile(tile), screen), at(seat), open(cards))
        }
        Event::Took { seat, cards } => fly(bank, at(seat), open(cards)),
        Event::Discarded { seat, cards } => fly(at(seat), bank, open(cards)),
        Event::Stole { seat, victim, cards } => {
            fly(at(victim), at(seat), cards.seen_by(controls.viewer).map_or(vec![None], open))
        }
        Event::FilledPond { seat, ducks } => fly(
            at(seat),
            camera.project(art::pond_place(seat, 0), screen),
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
