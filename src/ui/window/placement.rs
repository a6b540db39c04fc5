//! How large the window opens, and where.

use egui::{Pos2, Rect, Vec2, vec2};
use macroquad::miniquad::window;

use super::desktop::Desktop;

/// At a scaling of 100%.
pub const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);

/// What a desktop has for the window, in pixels.
pub struct DesktopArea {
    /// The screen, less its task bar.
    pub area: Rect,
    /// What the title bar and the borders add to the window.
    pub frame: Vec2,
    /// False where a window manager finds the place.
    pub is_ours_to_place: bool,
}

/// miniquad takes the size in pixels, so at a scaling of 200% the window would be half as large.
pub fn place(desktop: &Desktop) {
    let Some(room) = desktop.desktop_area() else { return };
    let (corner, size) = room.fit(window::dpi_scale());
    window::set_window_size(size.x as u32, size.y as u32);
    if room.is_ours_to_place {
        window::set_window_position(corner.x as u32, corner.y as u32);
    }
}

impl DesktopArea {
    /// The frame's corner, and the size inside it.
    fn fit(&self, scaling: f32) -> (Pos2, Vec2) {
        let largest = ((self.area.size() - self.frame) / USUAL_SIZE).min_elem();
        let size = (USUAL_SIZE * scaling.max(1.0).min(largest)).round();
        (self.area.center() - (size + self.frame) / 2.0, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_follows_the_scaling_and_stays_on_the_screen() {
        for (screen, scaling, width) in [
            (vec2(1920.0, 1080.0), 1.0, 1280.0),
            (vec2(1920.0, 1080.0), 1.25, 1600.0),
            (vec2(3840.0, 2160.0), 2.0, 2560.0),
            (vec2(1920.0, 1080.0), 1.5, 1707.0),
            (vec2(1366.0, 768.0), 1.0, 1223.0),
        ] {
            let area = Rect::from_min_size(Pos2::ZERO, screen - vec2(0.0, 40.0 * scaling));
            let room =
                DesktopArea { area, frame: vec2(16.0, 40.0) * scaling, is_ours_to_place: true };
            let (corner, size) = room.fit(scaling);
            assert_eq!(size.x, width);
            assert!(area.contains_rect(Rect::from_min_size(corner, size + room.frame)));
        }
    }
}
