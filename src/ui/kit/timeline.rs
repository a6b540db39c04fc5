//! Things that are shown one after another, each for its time.

use std::collections::VecDeque;

#[derive(Debug)]
pub struct Timeline<B> {
    beats: VecDeque<(B, f32)>,
    /// Seconds into the first beat. None until it has begun.
    elapsed: Option<f32>,
}

#[derive(Debug, PartialEq)]
pub enum Edge<B> {
    Began(B),
    Ended(B),
}

impl<B> Default for Timeline<B> {
    fn default() -> Self {
        Self { beats: VecDeque::new(), elapsed: None }
    }
}

impl<B: Clone> Timeline<B> {
    pub fn push(&mut self, beat: B, seconds: f32) {
        self.beats.push_back((beat, seconds));
    }

    pub fn is_empty(&self) -> bool {
        self.beats.is_empty()
    }

    /// With how far it has come, from 0 to 1.
    pub fn current(&self) -> Option<(&B, f32)> {
        let (beat, seconds) = self.beats.front()?;
        Some((beat, (self.elapsed? / seconds.max(f32::EPSILON)).min(1.0)))
    }

    pub fn skip_current(&mut self) {
        self.elapsed = self.elapsed.and(self.beats.front()).map(|(_, seconds)| *seconds);
    }

    /// Spends `seconds` up to the next beginning or end. Call it until it gives nothing.
    pub fn next_edge(&mut self, seconds: &mut f32) -> Option<Edge<B>> {
        let (beat, length) = self.beats.front()?;
        let Some(elapsed) = self.elapsed else {
            self.elapsed = Some(0.0);
            return Some(Edge::Began(beat.clone()));
        };
        let left = length - elapsed;
        if *seconds < left {
            self.elapsed = Some(elapsed + std::mem::take(seconds));
            return None;
        }
        (*seconds, self.elapsed) = (*seconds - left, None);
        self.beats.pop_front().map(|(beat, _)| Edge::Ended(beat))
    }
}

/// Slow at both ends.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Up and down again, 1 in the middle.
pub fn arc(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

/// How far `t` has come between `from` and `to`.
pub fn between(t: f32, from: f32, to: f32) -> f32 {
    ((t - from) / (to - from)).clamp(0.0, 1.0)
}
