//! A window that only tries the graphics driver.

use macroquad::miniquad::conf::Conf;

use crate::ui::kit::gpu::Gpu;

/// Calls `report` with the driver's name, and whether it has drawn right. Without OpenGL this panics,
/// and a bad driver may crash or hang, so give it a process of its own.
pub fn try_graphics(report: impl FnOnce(String, bool) + 'static) {
    let config = Conf { window_width: 240, window_height: 160, ..super::config() };
    macroquad::Window::from_config(config, async {
        let mut gpu = Gpu::new();
        report(gpu.driver(), gpu.passes_trial());
    });
}
