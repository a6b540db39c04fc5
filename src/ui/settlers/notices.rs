//! What the screen says by itself.

use egui::{Align2, Context, Pos2, vec2};
use egui_phosphor::fill as icon;

use super::{art, controls::Controls, dialogs::Dialog, flights};
use crate::{
    rules::settlers::{Event, Stage},
    text::{settlers::calls, t, tell, variant},
    ui::kit::{
        camera::Camera,
        notice::{self, BAD, GOOD, Headline, PLAIN},
    },
};

/// `places` is where each seat is shown.
pub fn show(ctx: &Context, controls: &Controls, camera: &Camera, places: &[Pos2]) {
    let (animator, players) = (controls.animator, controls.seating.players);
    notice::order_rolls(
        ctx,
        (Align2::RIGHT_TOP, vec2(-12.0, 62.0)),
        &animator.chronicle.order_rolls,
        players,
    );
    let Some((event, progress)) = animator.staging.current() else { return hint(ctx, controls) };
    flights::show(ctx, controls, camera, places, *event, progress);
    if let Event::FoundNoTaker { seat } = *event
        && controls.seating.own.contains(seat)
    {
        return controls.announce(ctx, None, &t!("isle-hint-no-taker"));
    }
    match headline(event).zip(controls.story().sentence(event)) {
        // In the hint's place, where it covers no tile.
        Some((headline, sentence)) => {
            notice::banner(ctx, headline, &sentence, progress, vec2(0.0, 4.0))
        }
        None => hint(ctx, controls),
    }
}

fn hint(ctx: &Context, controls: &Controls) {
    let view = controls.view;
    let prompt = view.awaiting().prompt().filter(|_| !controls.animator.staging.is_busy());
    let (reader, awaited) = (controls.seating.reader(), controls.awaited());
    let seat = controls.called().or(awaited.first()).or(controls.animator.on_turn);
    let text = match (seat, view.stage(), &controls.memory.dialog) {
        (_, Stage::Over(_), _) => return,
        (_, Stage::Mapping, _) => t!("isle-hint-map"),
        (None, ..) => t!("hint-order"),
        (Some(seat), ..) if awaited.is_empty() => tell!(reader, "hint-turn", seat),
        (Some(seat), Stage::MustRoll, _) if controls.covered.is_some() => {
            calls::to(view, seat, reader)
        }
        (Some(seat), ..) if controls.called().is_none() => calls::about(view, seat, reader),
        (.., Some(Dialog::Victim(_))) => t!("isle-victim-title"),
        (Some(seat), _, Some(Dialog::Knight)) => t!("isle-hint-robber", name = reader.name(seat)),
        (Some(seat), ..) => calls::to(view, seat, reader),
    };
    let text = match view.rounds_left() {
        Some(count) => format!("{text}  ·  {}", t!("isle-rounds-left", count = count)),
        None => text,
    };
    // A first settlement takes thought, and is then placed for those who take too long.
    let is_founding =
        matches!(view.stage(), Stage::Settling | Stage::Paving(_)) && prompt.is_some();
    let text = match controls.seating.seconds_left.filter(|_| is_founding) {
        Some(left) => format!("{text}  ·  {}", t!("seconds", count = left)),
        None => text,
    };
    controls.announce(ctx, seat, &text);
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
        Event::Blocked { .. } => {
            Headline("notice-blocked", icon::PROHIBIT, BAD, t!("isle-notice-blocked"))
        }
        Event::Stole { .. } => {
            Headline("notice-stolen", icon::DETECTIVE, BAD, t!("isle-notice-stolen"))
        }
        Event::Accepted { .. } => {
            Headline("notice-accepted", icon::HANDSHAKE, GOOD, t!("notice-accepted"))
        }
        Event::Awarded { award, .. } => {
            Headline("notice-award", art::award_glyph(award), GOOD, variant("award", award))
        }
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
