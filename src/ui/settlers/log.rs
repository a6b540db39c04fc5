//! Duck Isle's lines in the log.

use egui_phosphor::fill as icon;

use super::art;
use crate::{
    rules::settlers::{Event, Hand, Victory, View},
    text::{
        self, Reader,
        settlers::{
            story::{Story, what_won},
            words::amount,
        },
        t,
    },
    ui::screen::Line,
};

/// What the log says of the last of `events`.
pub fn lines(events: &[Event], view: View, reader: Reader) -> Vec<Line> {
    let story = Story { reader, island: view.island(), hand: hand_with_icons };
    if let Some((talks, event)) = story.talks(events).zip(events.last()) {
        let is_trade = matches!(event, Event::Accepted { .. });
        let glyph = if is_trade { icon::HANDSHAKE } else { icon::ARROWS_LEFT_RIGHT };
        return vec![Line::Update(glyph, talks)];
    }
    let mut told = story.told(events);
    if let Some(&Event::Won { seat, by: Victory::Points | Victory::Leading }) = events.last() {
        told.extend((view.points(seat) > 0).then(|| what_won(view, seat)));
    }
    match events.last() {
        Some(&Event::TurnBegan { seat }) => vec![Line::turn_of(seat, reader)],
        Some(event) => told.into_iter().map(|it| Line::Entry(icon_of(event), it)).collect(),
        None => Vec::new(),
    }
}

fn hand_with_icons(cards: Hand) -> String {
    let amounts = cards.kinds().map(|(resource, count)| {
        format!("{} {}", art::glyph(resource), amount(resource, count)).replace(' ', "\u{a0}")
    });
    if cards == Hand::EMPTY { t!("nothing") } else { text::list(amounts) }
}

fn icon_of(event: &Event) -> &'static str {
    match event {
        Event::RolledForOrder { .. } | Event::Rolled { .. } => icon::DICE_FIVE,
        Event::Harvested { .. } | Event::HarvestEnded | Event::Took { .. } => icon::BASKET,
        Event::Settled { .. }
        | Event::BuiltCity { .. }
        | Event::BuiltRoad { .. }
        | Event::InterludeBegan { .. } => icon::HAMMER,
        Event::BoughtCard { .. } | Event::Played { .. } => icon::CARDS,
        Event::Surrendered { .. } => icon::CROWN,
        Event::Discarded { .. }
        | Event::MovedRobber { .. }
        | Event::Stole { .. }
        | Event::Blocked { .. } => icon::DETECTIVE,
        Event::TradedWithBank { .. } => icon::BANK,
        Event::FilledPond { .. } => icon::WAVES,
        Event::Offered(_) | Event::Countered { .. } => icon::ARROWS_LEFT_RIGHT,
        Event::Agreed { .. } => icon::THUMBS_UP,
        Event::Declined { .. } | Event::FoundNoTaker { .. } => icon::THUMBS_DOWN,
        Event::Accepted { .. } => icon::HANDSHAKE,
        Event::Withdrew { .. } | Event::Undid { .. } => icon::ARROW_U_UP_LEFT,
        Event::Awarded { .. } | Event::Won { .. } => icon::TROPHY,
        Event::WentOut { .. } => icon::SIGN_OUT,
        Event::IslandDrawn | Event::AskedForRedraw { .. } => icon::ARROWS_CLOCKWISE,
        Event::TurnBegan { .. } | Event::TimedOut { .. } => icon::HOURGLASS,
    }
}
