//! Short hints for a first match. Each is given at the moment that it is about, and only once.

use std::collections::BTreeSet;

use egui::{Context, Id, LayerId, Order};

use super::{
    notes, probe, stage,
    widgets::{self, button},
};
use crate::text::{self, t};

#[derive(Debug, Clone, Copy, Default)]
struct Moment(Option<&'static str>);

/// Says from anywhere in a frame that this is the moment for the message `coach-ID`.
pub fn suggest(ctx: &Context, id: Option<&'static str>) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Moment(id)));
}

/// Whether a hint stood in a corner of the stage in the last frame.
pub fn is_on_stage(ctx: &Context) -> bool {
    let layer = LayerId::new(Order::Middle, Id::new("coach"));
    !stage::has_side_panel(ctx) && ctx.memory(|memory| memory.areas().visible_last_frame(&layer))
}

#[derive(Default)]
pub struct Coach {
    on_show: Option<&'static str>,
}

impl Coach {
    /// A hint counts as given once its moment has passed, or it is put away.
    pub fn show(&mut self, ctx: &Context, given: &mut BTreeSet<String>) {
        let Moment(wanted) =
            ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)));
        given.extend(self.on_show.filter(|&id| wanted != Some(id)).map(String::from));
        self.on_show = wanted.filter(|id| !given.contains(*id));
        let Some(text) = self.on_show.and_then(|id| text::lookup(&format!("coach-{id}"))) else {
            return;
        };
        notes::framed(ctx, "coach", |ui| {
            // In a cramped window, a game's own panel may reach up into the notes.
            ctx.move_to_top(ui.layer_id());
            if notes::title(ui, &t!("coach-title"), button!("coach-ok")) {
                given.extend(self.on_show.take().map(String::from));
            }
            widgets::aside(ui, &text);
            probe::note(ui, "coach", &text, ui.min_rect(), true);
        });
    }
}
