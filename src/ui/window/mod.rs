//! The frame loop. `desktop` does on each system what miniquad leaves undone.

#[cfg_attr(target_os = "linux", path = "desktop/x11.rs")]
#[cfg_attr(target_os = "macos", path = "desktop/macos.rs")]
#[cfg_attr(windows, path = "desktop/windows.rs")]
mod desktop;
mod input;
mod keyboard;
mod pacer;
mod placement;
mod trial;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc,
};

use egui_miniquad::EguiMq;
use macroquad::{
    miniquad::{self, conf},
    texture::Image,
    window,
};

use self::{desktop::Desktop, input::Inbox, pacer::Pacer};
pub use self::{desktop::has_display, trial::try_graphics};
use super::{
    kit::{
        accents,
        gpu::{self, Gpu},
        portraits,
        probe::{self, Probe},
        sound::{self, Speaker},
        stage, theme,
    },
    launch::Launch,
    program::Program,
};
use crate::{
    os::{EndSignals, StayAwake},
    peer::PeerError,
    text::t,
};

/// Returns when the window has been closed: with an error, if that is why.
pub fn open(launch: Launch) -> Result<(), PeerError> {
    let signals = EndSignals::catch()?;
    let program = Program::new(launch);
    let config = conf::Conf { fullscreen: program.preferences().full_screen, ..config() };
    let (report, result) = mpsc::channel();
    let frames = async move { _ = report.send(run(program, signals).await) };
    let show = AssertUnwindSafe(|| macroquad::Window::from_config(config, frames));
    // Without OpenGL, miniquad panics.
    if let Err(panic) = panic::catch_unwind(show) {
        let error = PeerError::of_panic(&*panic);
        desktop::alert(&format!("{}\n\n{error}", t!("window-failed")));
        return Err(error);
    }
    result.try_recv().unwrap_or(Ok(()))
}

fn config() -> conf::Conf {
    conf::Conf {
        window_title: "Tafelrunde".into(),
        window_width: placement::USUAL_SIZE.x as i32,
        window_height: placement::USUAL_SIZE.y as i32,
        high_dpi: true,
        // On macOS it would replace the bundle's sharper one.
        icon: (!cfg!(target_os = "macos")).then(icon),
        // Desktops find the menu entry by this.
        platform: conf::Platform { linux_wm_class: "tafelrunde", ..Default::default() },
        ..Default::default()
    }
}

fn icon() -> conf::Icon {
    fn pixels<const BYTES: usize>(png: &[u8]) -> [u8; BYTES] {
        let image = Image::from_file_with_format(png, None).expect("a built-in picture");
        image.bytes.try_into().expect("an icon of the size that its name says")
    }
    conf::Icon {
        small: pixels(include_bytes!("../../../assets/icon/16.png")),
        medium: pixels(include_bytes!("../../../assets/icon/32.png")),
        big: pixels(include_bytes!("../../../assets/icon/64.png")),
    }
}

async fn run(mut program: Program, signals: EndSignals) -> Result<(), PeerError> {
    let mut desktop = Desktop::attach();
    let mut speaker = Speaker::start();
    let mut gpu = Gpu::new();
    let mut egui = EguiMq::new(gpu::context());
    let ctx = egui.egui_ctx().clone();
    theme::install(&ctx);
    if !desktop.has_dead_keys() {
        accents::offer(&ctx);
    }
    let (mut inbox, mut pacer) = (Inbox::new(), Pacer::new(&ctx));
    let mut probe = Probe::from_environment();
    let mut awake = None;
    let mut full_screen = program.preferences().full_screen;
    if !full_screen {
        placement::place(&desktop);
    }

    while !program.has_quit() {
        let arrived = inbox.deliver(&mut egui, &mut desktop);
        if arrived.is_anything {
            pacer.note_input();
        }
        if let Some(path) = arrived.dropped_file {
            program.with_app(|app| app.take_dropped_file(path));
        }
        if arrived.asks_to_quit {
            program.ask_to_quit();
        }
        let step = pacer.await_frame(
            || desktop.has_input(),
            |limit| signals.has_come() || program.wait_for_news(limit),
        );
        if signals.has_come() {
            program.suspend_and_quit();
            break;
        }
        if program.must_stay_awake() {
            awake.get_or_insert_with(|| StayAwake::begin(t!("awake-reason")));
            desktop.put_off_screen_saver();
        } else {
            awake = None;
        }

        let preferences = program.preferences();
        let anti_aliased = preferences.anti_aliasing.unwrap_or(!gpu.is_software());
        let pixels = miniquad::window::screen_size();
        let least_points = theme::DESIGN_SIZE / program.text_size().factor();
        let scale = (egui::Vec2::from(pixels) / least_points).min_elem().max(0.3);
        ctx.set_pixels_per_point(scale);
        let mut step = Some(step);
        // egui may run a frame twice, to get a layout right.
        egui.run(gpu::context(), |_, ctx| {
            // Windows reports a minimised window as one pixel, and no layout fits into that.
            ctx.input_mut(|input| input.screen_rect.extend_with(least_points.to_pos2()));
            stage::set(ctx, 0.0, 0.0);
            program.frame(ctx, step.take().unwrap_or_default(), anti_aliased)
        });

        let scene = program.scene(&mut gpu, stage::rect(&ctx));
        let width = (pixels.0 * stage::rect(&ctx).width() / ctx.screen_rect().width()).ceil();
        if gpu.show(scene, (width, pixels.1), anti_aliased) {
            ctx.request_repaint();
        }
        portraits::render(&ctx, &mut gpu);
        gpu.unbind_textures();
        egui.draw(gpu::context());
        speaker.set_volumes(preferences.volumes());
        sound::take_cues(&ctx).into_iter().for_each(|cue| speaker.play(cue));
        if std::mem::replace(&mut full_screen, preferences.full_screen) != full_screen {
            window::set_fullscreen(full_screen);
            if !full_screen {
                placement::place(&desktop);
            }
        }

        window::next_frame().await;
        probe.publish(&probe::take(&ctx));
    }
    program.finish()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_has_a_clear_corner_and_a_solid_middle() {
        let big = super::icon().big;
        assert_eq!((big[3], big[(32 * 64 + 32) * 4 + 3]), (0, 255));
    }
}
