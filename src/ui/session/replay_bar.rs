use egui::{Align2, Context, Key, vec2};
use egui_phosphor::fill as icon;

use super::Session;
use crate::{
    text::t,
    ui::{
        kit::{dialog, inputs, theme, widgets::button},
        menus::Intent,
    },
};

const BUTTON: f32 = 34.0;

impl Session {
    pub(super) fn replay_bar(&mut self, ctx: &Context, mut is_running: bool) -> Option<Intent> {
        let (position, length) = self.playback.position();
        let at_end = self.playback.has_shown_all().then(|| t!("replay-at-end"));
        let close = dialog::bare(ctx, "replay", (Align2::LEFT_TOP, vec2(12.0, 12.0)), |ui| {
            let bar = theme::panel().inner_margin(6).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    let at_start = (position == 0).then(|| t!("replay-at-start"));
                    if button!("replay-back")
                        .icon_only(icon::SKIP_BACK, BUTTON)
                        .key(Key::ArrowLeft)
                        .unless(at_start)
                        .show(ui)
                    {
                        is_running = false;
                        self.playback.seek(position - 1);
                    }
                    let toggle = match is_running {
                        true => button!("replay-pause").icon_only(icon::PAUSE, BUTTON),
                        false => button!("replay-play").icon_only(icon::PLAY, BUTTON),
                    };
                    is_running ^= toggle.primary().key(Key::Space).unless(at_end.clone()).show(ui);
                    if button!("replay-step")
                        .icon_only(icon::SKIP_FORWARD, BUTTON)
                        .key(Key::ArrowRight)
                        .unless(at_end)
                        .show(ui)
                    {
                        is_running = false;
                        self.playback.seek(position);
                        self.playback.feed_next();
                    }
                    let mut fraction = position as f32 / length.max(1) as f32;
                    if inputs::slider(ui, "replay-seek", 170.0, &mut fraction, 0.02).changed() {
                        self.playback.seek((fraction * length as f32).round() as usize);
                    }
                    button!("replay-close").icon_only(icon::X_CIRCLE, BUTTON).show(ui)
                })
            });
            bar.inner.inner
        });
        self.replaying = Some(is_running);
        self.dismissed_results &= self.playback.has_shown_all();
        close.then_some(Intent::Leave)
    }
}
