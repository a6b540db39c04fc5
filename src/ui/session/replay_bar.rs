//! The controls of a replay.

use egui::{Align2, Context, Key, vec2};
use egui_phosphor::fill as icon;

use super::{Session, playback::Outline};
use crate::{
    text::t,
    ui::{
        intent::Intent,
        kit::{
            dialog, fit, inputs, probe,
            sketch::{on_screen, spot},
            theme::{self, bold},
            widgets::{Button, button, canvas},
        },
    },
};

const BUTTON: f32 = 34.0;
const FASTEST: u8 = 8;

impl Session {
    pub(super) fn replay_bar(&mut self, ctx: &Context, mut is_running: bool) -> Option<Intent> {
        let (position, length) = self.playback.position();
        let at_end = self.playback.has_shown_all().then(|| t!("replay-at-end"));
        let is_cramped = fit::is_cramped(ctx);
        let close = dialog::bare(ctx, "replay", (Align2::CENTER_TOP, vec2(-100.0, 6.0)), |ui| {
            // It takes the place of the line that says whose turn it is.
            ui.ctx().move_to_top(ui.layer_id());
            let bar = theme::panel().inner_margin(6).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    let at_start = (position == 0).then(|| t!("replay-at-start"));
                    if button!("replay-back")
                        .icon_only(icon::SKIP_BACK, BUTTON)
                        .key(Key::ArrowLeft)
                        .counts_twice()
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
                        .counts_twice()
                        .unless(at_end)
                        .show(ui)
                    {
                        is_running = false;
                        self.playback.seek(position);
                        self.playback.feed_next();
                    }
                    let speed = t!("replay-speed", factor = self.replay_speed);
                    if Button::new("replay-speed", speed)
                        .key(Key::S)
                        .counts_twice()
                        .width(if is_cramped { 52.0 } else { 84.0 })
                        .height(BUTTON)
                        .show(ui)
                    {
                        self.replay_speed =
                            if self.replay_speed < FASTEST { 2 * self.replay_speed } else { 1 };
                    }
                    let Outline { turns, highlights } = self.outline.clone();
                    let next = highlights.iter().copied().find(|&highlight| highlight > position);
                    let jump = button!("replay-next-moment")
                        .icon_only(icon::STAR, BUTTON)
                        .key(Key::M)
                        .counts_twice();
                    if jump.unless(next.is_none().then(|| t!("replay-at-end"))).show(ui) {
                        next.into_iter().for_each(|next| self.playback.seek(next));
                    }
                    let share = |position| position as f32 / length.max(1) as f32;
                    let mut fraction = share(position);
                    let slider = inputs::slider(
                        ui,
                        "replay-seek",
                        if is_cramped { 130.0 } else { 280.0 },
                        &mut fraction,
                        0.02,
                    );
                    if slider.changed() {
                        self.playback.seek((fraction * length as f32).round() as usize);
                    }
                    let track = slider.rect.shrink2(vec2(10.0, 0.0));
                    on_screen(ui.painter(), |sketch| {
                        highlights.iter().for_each(|&highlight| {
                            sketch.circle(spot(track, share(highlight), 0.0), 3.0, theme::TEXT)
                        })
                    });
                    let turn = t!(
                        "replay-turn",
                        number = self.playback.screen().chronicle().turns,
                        count = turns
                    );
                    let label = canvas(
                        ui,
                        vec2(if is_cramped { 110.0 } else { 150.0 }, BUTTON),
                        |sketch, rect| {
                            sketch.text(rect, Align2::CENTER_CENTER, &turn, bold(16.0), theme::TEXT)
                        },
                    );
                    probe::note(ui, "replay-turn", &turn, label.rect, true);
                    if let Some(shows) = &mut self.shows_all_hands {
                        let hands = button!("replay-hands").icon_only(icon::CARDS, BUTTON);
                        *shows ^= hands.primary_if(*shows).key(Key::A).show(ui);
                    }
                    button!("replay-close")
                        .icon_only(icon::X_CIRCLE, BUTTON)
                        .key(Key::Escape)
                        .show(ui)
                })
            });
            bar.inner.inner
        });
        self.replaying = Some(is_running);
        self.dismissed_results &= self.playback.has_shown_all();
        close.then_some(Intent::CloseReplay)
    }
}
