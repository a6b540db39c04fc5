//! The card backs. All cards on a screen wear its owner's, so a back never gives an author away.

use egui::{Color32, Rect};
use egui_phosphor::fill as icon;

use crate::{
    store::Profile,
    ui::kit::{
        sketch::{Sketch, spot},
        theme::{BRASS, PAPER, rgb},
    },
};

pub struct CardBack {
    /// The profile's level that unlocks it.
    pub level: u32,
    ground: Color32,
    ink: Color32,
    pattern: &'static str,
    emblem: &'static str,
}

impl CardBack {
    /// A profile stores its place here, so new ones go at the end.
    pub const ALL: [Self; 6] = [
        Self {
            level: 0,
            ground: rgb(0x27507d),
            ink: PAPER,
            pattern: icon::DIAMOND,
            emblem: icon::MASK_HAPPY,
        },
        Self {
            level: 1,
            ground: rgb(0x2b6b45),
            ink: rgb(0xd9f0b8),
            pattern: icon::LEAF,
            emblem: icon::BOOK_OPEN,
        },
        Self {
            level: 2,
            ground: rgb(0xa5352b),
            ink: rgb(0xffe0b0),
            pattern: icon::FLAME,
            emblem: icon::FLASK,
        },
        Self {
            level: 3,
            ground: rgb(0x1f8c96),
            ink: rgb(0xffe85a),
            pattern: icon::WAVES,
            emblem: icon::BIRD,
        },
        Self {
            level: 5,
            ground: rgb(0x40286e),
            ink: rgb(0xdccbff),
            pattern: icon::SPARKLE,
            emblem: icon::PLANET,
        },
        Self {
            level: 8,
            ground: rgb(0x17171c),
            ink: BRASS,
            pattern: icon::STAR,
            emblem: icon::CROWN,
        },
    ];

    /// The place of the one that is chosen, if it is unlocked.
    pub fn of(profile: &Profile) -> usize {
        let chosen = usize::from(profile.card_back);
        if Self::ALL.get(chosen).is_some_and(|back| back.level <= profile.level()) {
            chosen
        } else {
            0
        }
    }

    pub fn paint(&self, sketch: &mut Sketch, rect: Rect) {
        let unit = rect.height();
        sketch.rect(rect.shrink(unit * 0.01), (unit * 0.075) as u8, PAPER);
        sketch.rect(rect.shrink(unit * 0.045), (unit * 0.05) as u8, self.ground);
        for (column, row) in (0..9)
            .flat_map(|column| (0..5).map(move |row| (column, row)))
            .filter(|(column, row)| (column + row) % 2 == 0)
        {
            let at = spot(rect, 0.1 + column as f32 * 0.1, 0.16 + row as f32 * 0.17);
            sketch.icon(at, unit * 0.15, self.pattern, self.ground.lerp_to_gamma(self.ink, 0.35));
        }
        sketch.circle(rect.center(), unit * 0.3, self.ground);
        sketch.ring(rect.center(), unit * 0.29, unit * 0.018, self.ink);
        sketch.icon(rect.center(), unit * 0.38, self.emblem, self.ink);
    }
}
