//! Flat drawing. The same code draws on the screen and into a texture.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    epaint::Fonts, text::LayoutJob,
};

use super::theme;
use crate::table::Player;

const SMALLEST_TYPE: f32 = 8.0;
const LINE_SPACING: f32 = 1.15;

pub struct Sketch<'a> {
    fonts: &'a Fonts,
    pub shapes: Vec<Shape>,
}

/// `draw` must not call egui, whose context is locked meanwhile.
pub fn on_screen(painter: &Painter, draw: impl FnOnce(&mut Sketch)) {
    let shapes = painter.fonts(|fonts| {
        let mut sketch = Sketch::new(fonts);
        draw(&mut sketch);
        sketch.shapes
    });
    painter.extend(shapes);
}

impl<'a> Sketch<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, shapes: Vec::new() }
    }

    pub fn rect(&mut self, rect: Rect, radius: impl Into<egui::CornerRadius>, fill: Color32) {
        self.shapes.push(Shape::rect_filled(rect, radius, fill));
    }

    pub fn outline(
        &mut self,
        rect: Rect,
        radius: impl Into<egui::CornerRadius>,
        width: f32,
        colour: Color32,
    ) {
        self.shapes.push(Shape::rect_stroke(
            rect,
            radius,
            Stroke::new(width, colour),
            StrokeKind::Inside,
        ));
    }

    /// For something that floats above the scene.
    pub fn shadow(&mut self, under: Rect) {
        let shadow = egui::Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: Color32::from_black_alpha(120),
        };
        self.shapes.push(shadow.as_shape(under, 12).into());
    }

    pub fn circle(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        self.shapes.push(Shape::circle_filled(centre, radius, fill));
    }

    pub fn ring(&mut self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.shapes.push(Shape::circle_stroke(centre, radius, Stroke::new(width, colour)));
    }

    /// It must be convex.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Pos2>, fill: Color32) {
        self.shapes.push(Shape::convex_polygon(corners.into_iter().collect(), fill, Stroke::NONE));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        self.shapes.push(Shape::line(points.into_iter().collect(), Stroke::new(width, colour)));
    }

    pub fn icon(&mut self, centre: Pos2, size: f32, glyph: &str, colour: Color32) {
        self.tilted_icon(centre, size, glyph, colour, 0.0);
    }

    pub fn tilted_icon(
        &mut self,
        centre: Pos2,
        size: f32,
        glyph: &str,
        colour: Color32,
        angle: f32,
    ) {
        if glyph == theme::DUCK {
            let turn = egui::emath::Rot2::from_angle(angle);
            return self.duck(|x, y| centre + turn * egui::vec2(x, y) * size, size, colour);
        }
        let galley =
            self.fonts.layout_no_wrap(glyph.to_owned(), theme::icons(size.round()), colour);
        let corner =
            centre - egui::emath::Rot2::from_angle(angle) * galley.mesh_bounds.center().to_vec2();
        self.shapes
            .push(egui::epaint::TextShape::new(corner, galley, colour).with_angle(angle).into());
    }

    fn duck(&mut self, at: impl Fn(f32, f32) -> Pos2, size: f32, colour: Color32) {
        let round =
            (0..20).map(|step| egui::Vec2::angled(step as f32 * std::f32::consts::TAU / 20.0));
        self.polygon(round.map(|to| at(0.35 * to.x - 0.04, 0.22 * to.y + 0.16)), colour);
        self.polygon([at(-0.46, -0.1), at(-0.1, 0.02), at(-0.36, 0.24)], colour);
        self.polygon([at(0.26, -0.25), at(0.5, -0.15), at(0.26, -0.07)], colour);
        self.circle(at(0.13, -0.18), 0.19 * size, colour);
        self.circle(at(0.18, -0.22), 0.04 * size, theme::ink_on(colour));
    }

    /// An icon on a disc.
    pub fn disc(&mut self, centre: Pos2, radius: f32, glyph: &str, colour: Color32) {
        self.circle(centre, radius, colour);
        self.icon(centre, radius * 1.3, glyph, theme::ink_on(colour));
    }

    /// A player's token on a disc of their colour.
    pub fn badge(&mut self, centre: Pos2, radius: f32, player: &Player) {
        self.disc(centre, radius, theme::token_icon(player.token), theme::colour(player.colour));
    }

    pub fn width_of(&self, text: &str, font: FontId) -> f32 {
        self.fonts.layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x
    }

    /// One line, in smaller type if it would not fit into the width of `within`, and only in the
    /// smallest with an ellipsis.
    pub fn text(&mut self, within: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
        let wrap = egui::text::TextWrapping::truncate_at_width(within.width() + 1.0);
        let fits = |galley: &Galley| !galley.elided;
        let galley = self.shrink_until(fits, font, |font| LayoutJob {
            wrap: wrap.clone(),
            ..LayoutJob::simple_singleline(text.to_owned(), font, colour)
        });
        self.shapes.push(Shape::galley(
            align.align_size_within_rect(galley.size(), within).min,
            galley,
            colour,
        ));
    }

    /// Centred lines, in smaller type if they would not fit. A word breaks only if it would
    /// otherwise take half the size.
    pub fn paragraph(&mut self, within: Rect, text: &str, font: FontId, colour: Color32) {
        let size_of = |galley: &Galley| {
            galley.job.sections.first().map_or(0.0, |section| section.format.font_id.size)
        };
        let breaks_words_below = font.size * 0.55;
        let fits = |galley: &Galley| {
            let ends_between_words = |row: &egui::epaint::text::Row| {
                row.ends_with_newline
                    || row.glyphs.last().is_none_or(|glyph| matches!(glyph.chr, ' ' | '-'))
            };
            galley.size().y <= within.height()
                && (size_of(galley) < breaks_words_below
                    || galley.rows.iter().rev().skip(1).all(ends_between_words))
        };
        let galley = self.shrink_until(fits, font, |font| {
            let line_height = Some(font.size * LINE_SPACING);
            let mut job = LayoutJob::simple(text.to_owned(), font, colour, within.width());
            job.sections.iter_mut().for_each(|section| section.format.line_height = line_height);
            LayoutJob { halign: Align::Center, ..job }
        });
        // Tight lines sit low in their rows.
        let top = within.center() - egui::vec2(0.0, galley.size().y / 2.0 + size_of(&galley) * 0.1);
        self.shapes.push(Shape::galley(top, galley, colour));
    }

    fn shrink_until(
        &self,
        fits: impl Fn(&Galley) -> bool,
        mut font: FontId,
        job: impl Fn(FontId) -> LayoutJob,
    ) -> Arc<Galley> {
        loop {
            let galley = self.fonts.layout_job(job(font.clone()));
            if fits(&galley) || font.size <= SMALLEST_TYPE {
                return galley;
            }
            font.size = (font.size * 0.95).floor();
        }
    }
}

/// The part of `whole` between these fractions of its width and of its height.
pub fn part(whole: Rect, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Rect {
    Rect::from_min_max(spot(whole, left, top), spot(whole, right, bottom))
}

pub fn spot(whole: Rect, x: f32, y: f32) -> Pos2 {
    whole.lerp_inside(egui::vec2(x, y))
}
