//! Everyone's score over a match.

use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::{
    sketch::Sketch,
    theme::{self, regular},
};
use crate::{
    rules::{Seat, index::Index},
    table::Player,
    text::{self, t},
};

/// Past this, every other sample is dropped, so a long match takes no more room than a short one.
const MAX_SAMPLES: usize = 256;
const BADGE_RADIUS: f32 = 11.0;

#[derive(Debug, Default)]
pub struct Chart {
    /// Each has a score for every seat. The last is always the latest.
    samples: Vec<Vec<i64>>,
    offered: usize,
    thinnings: u32,
}

impl Chart {
    pub fn add(&mut self, scores: Vec<i64>) {
        let last_was_due = self.offered.saturating_sub(1).is_multiple_of(1 << self.thinnings);
        if !last_was_due {
            self.samples.pop();
        }
        self.samples.push(scores);
        self.offered += 1;
        if self.samples.len() > MAX_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.thinnings += 1;
        }
    }

    pub fn draw(&self, sketch: &mut Sketch, rect: Rect, players: &[Player], out: &[Seat]) {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
        let plot = Rect::from_min_max(rect.min + vec2(62.0, 18.0), rect.max - vec2(24.0, 34.0));
        let axis =
            Rect::from_x_y_ranges(plot.x_range(), rect.bottom() - 22.0..=rect.bottom() - 4.0);
        for (align, label) in [
            (Align2::LEFT_CENTER, t!("results-first-turn")),
            (Align2::RIGHT_CENTER, t!("results-last-turn")),
        ] {
            sketch.text(axis, align, &label, regular(13.0), theme::MUTED);
        }
        let scale = Scale::spanning(self.samples.iter().flatten().copied());
        let height = |score: i64| plot.bottom() - plot.height() * scale.share(score);
        for score in scale.marks() {
            let y = height(score);
            sketch.line([pos2(plot.left(), y), pos2(plot.right(), y)], 1.0, theme::RAISED);
            let label = Rect::from_min_max(
                pos2(rect.left() + 4.0, y - 9.0),
                pos2(plot.left() - 8.0, y + 9.0),
            );
            sketch.text(
                label,
                Align2::RIGHT_CENTER,
                &text::number(score),
                regular(13.0),
                theme::MUTED,
            );
        }

        let across = |index: usize| {
            plot.left() + plot.width() * index as f32 / (self.samples.len().max(2) - 1) as f32
        };
        let mut ends = Vec::new();
        for (seat, player) in players.iter().enumerate() {
            // A line stops where its player went out.
            let alive = self
                .samples
                .iter()
                .rposition(|sample| sample[seat] != 0 || !out.contains(&Seat::at(seat)))
                .map_or(1, |last| last + 2);
            let points = self
                .samples
                .iter()
                .take(alive)
                .enumerate()
                .map(|(index, sample)| pos2(across(index), height(sample[seat])));
            ends.extend(points.clone().next_back().map(|end| (end, player)));
            sketch.line(points, 2.5, theme::colour(player.colour));
        }
        let places = set_apart(ends.iter().map(|(end, _)| *end));
        for (place, (_, player)) in places.into_iter().zip(ends) {
            sketch.badge(place, BADGE_RADIUS, player);
        }
    }
}

/// Moves each badge back along its line until it lies on no other.
fn set_apart(ends: impl Iterator<Item = Pos2>) -> Vec<Pos2> {
    let mut places: Vec<Pos2> = Vec::new();
    for mut place in ends {
        while places.iter().any(|other| other.distance(place) < 2.0 * BADGE_RADIUS) {
            place.x -= BADGE_RADIUS;
        }
        places.push(place);
    }
    places
}

/// From just below the lowest score to just above the highest, so that close lines stay apart.
struct Scale {
    bottom: i64,
    step: i64,
    steps: i64,
}

impl Scale {
    fn spanning(scores: impl Iterator<Item = i64> + Clone) -> Self {
        let lowest = scores.clone().min().unwrap_or(0).max(0);
        let highest = scores.max().unwrap_or(0).max(lowest + 1);
        let round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        let step = round.into_iter().find(|step| (highest - lowest) / step < 5).unwrap_or(highest);
        let bottom = lowest / step * step;
        Self { bottom, step, steps: (highest - bottom - 1) / step + 1 }
    }

    fn marks(&self) -> impl Iterator<Item = i64> {
        (0..=self.steps).map(|mark| self.bottom + mark * self.step)
    }

    /// From 0 at the bottom to 1 at the top.
    fn share(&self, score: i64) -> f32 {
        (score - self.bottom).max(0) as f32 / (self.steps * self.step) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_spans_just_the_scores_in_round_steps() {
        let marks =
            |scores: &[i64]| Vec::from_iter(Scale::spanning(scores.iter().copied()).marks());
        assert_eq!(marks(&[1500, 1460, 1830]), [1400, 1500, 1600, 1700, 1800, 1900]);
        assert_eq!(marks(&[1500, -30, 5200]), [0, 2000, 4000, 6000]);
        assert_eq!(marks(&[2, 2]), [2, 3]);
        assert_eq!(marks(&[]), [0, 1]);
    }

    #[test]
    fn badges_of_close_scores_do_not_overlap() {
        let places = set_apart([0.0, 15.0, 30.0, 15.0].map(|y| pos2(500.0, y)).into_iter());
        assert_eq!(
            Vec::from_iter(places.iter().map(|place| place.x)),
            [500.0, 478.0, 500.0, 456.0]
        );
    }

    #[test]
    fn a_long_match_is_thinned_evenly_and_keeps_both_ends() {
        let mut chart = Chart::default();
        (0..=5001).for_each(|score| chart.add(vec![score]));
        let scores = chart.samples.concat();
        assert_eq!(scores, (0..=5001).step_by(32).chain([5001]).collect::<Vec<_>>());
    }
}
