//! The frame loop.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use egui_miniquad::EguiMq;
use macroquad::{input, miniquad, window};

use super::{
    input::Adapter,
    kit::{
        gpu::{self, Gpu},
        portraits,
        probe::{self, Probe},
        sound::{self, Speaker},
        theme,
    },
    launch::Launch,
    program::Program,
};
use crate::peer::PeerError;

const SHORTEST_FRAME: Duration = Duration::from_millis(15);
/// Another thread cannot wake miniquad's loop, so while nothing moves it sleeps this long between
/// frames, unless the peer has news.
const IDLE_FRAME: Duration = Duration::from_millis(100);
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(600);
/// An animation goes on where it was after the program has been held up.
const LONGEST_STEP: Duration = Duration::from_millis(150);

/// miniquad would panic without one.
pub fn has_display() -> bool {
    #[cfg(target_os = "linux")]
    return x11_dl::xlib::Xlib::open().is_ok_and(|xlib| {
        // SAFETY: null asks for the display that the environment names, and what opens is closed.
        unsafe {
            let display = (xlib.XOpenDisplay)(std::ptr::null());
            !display.is_null() && (xlib.XCloseDisplay)(display) == 0
        }
    });
    #[cfg(not(target_os = "linux"))]
    true
}

/// Returns when the window has been closed: with an error, if that is why.
pub fn open(launch: Launch) -> Result<(), PeerError> {
    let program = Program::new(launch);
    let config = miniquad::conf::Conf {
        window_title: "Tafelrunde".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: program.preferences().full_screen,
        icon: None,
        // Desktops find the icon by this.
        platform: miniquad::conf::Platform { linux_wm_class: "tafelrunde", ..Default::default() },
        ..Default::default()
    };
    let (report, result) = mpsc::channel();
    macroquad::Window::from_config(config, async move { _ = report.send(run(program).await) });
    result.try_recv().unwrap_or(Ok(()))
}

async fn run(mut program: Program) -> Result<(), PeerError> {
    input::prevent_quit();
    let mut speaker = Speaker::start();
    let mut gpu = Gpu::new();
    let mut egui = EguiMq::new(gpu::context());
    let ctx = egui.egui_ctx().clone();
    theme::install(&ctx);
    let subscriber = input::utils::register_input_subscriber();
    let mut probe = Probe::from_environment();
    let mut full_screen = program.preferences().full_screen;
    let (mut frame_began, mut last_input) = (Instant::now(), Instant::now());

    while !program.has_quit() {
        let step = std::mem::replace(&mut frame_began, Instant::now()).elapsed().min(LONGEST_STEP);
        let mut adapter = Adapter::new(&mut egui);
        input::utils::repeat_all_miniquad_input(&mut adapter, subscriber);
        if adapter.has_seen_input {
            last_input = frame_began;
        }
        if let Some(path) = input::get_dropped_files().into_iter().find_map(|file| file.path) {
            program.with_app(|app| app.take_dropped_file(path));
        }
        if input::is_quit_requested() {
            program.ask_to_quit();
        }

        let preferences = program.preferences();
        let anti_aliased = preferences.anti_aliasing.unwrap_or(!gpu.is_software());
        let pixels = miniquad::window::screen_size();
        let scale = (egui::Vec2::from(pixels) / theme::DESIGN_SIZE).min_elem().max(0.3);
        ctx.set_pixels_per_point(scale);
        let mut step = Some(step);
        // egui may run a frame twice, to get a layout right.
        egui.run(gpu::context(), |_, ctx| {
            program.frame(ctx, step.take().unwrap_or_default(), anti_aliased)
        });

        let scene = program.scene(&mut gpu, ctx.screen_rect());
        let has_moved = gpu.show(scene, pixels, anti_aliased);
        portraits::render(&ctx, &mut gpu);
        egui.draw(gpu::context());
        speaker.set_volumes(preferences.volumes());
        sound::take_cues(&ctx).into_iter().for_each(|cue| speaker.play(cue));
        if std::mem::replace(&mut full_screen, preferences.full_screen) != full_screen {
            window::set_fullscreen(full_screen);
        }

        window::next_frame().await;
        probe.publish(&probe::take(&ctx));
        let is_awake =
            has_moved || ctx.has_requested_repaint() || last_input.elapsed() < AWAKE_AFTER_INPUT;
        if !is_awake && program.with_app(|app| app.wait_for_news(IDLE_FRAME)).is_none() {
            std::thread::sleep(IDLE_FRAME);
        }
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(frame_began.elapsed()));
    }
    program.finish()
}
