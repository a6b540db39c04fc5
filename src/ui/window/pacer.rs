//! When the next frame is drawn. Another thread cannot wake miniquad's loop, so the loop runs on,
//! and we hold it up while there is nothing to show.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use egui::{Context, mutex::Mutex};

const SHORTEST_FRAME: Duration = Duration::from_millis(15);
/// Whatever changes sooner by itself asks egui for a repaint.
const LONGEST_REST: Duration = Duration::from_secs(1);
const LOOK_FOR_INPUT_EVERY: Duration = Duration::from_millis(8);
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(600);
/// A desktop may report input that is meant for another program.
const DEAF_AFTER_FALSE_ALARM: Duration = Duration::from_millis(100);
/// A hidden window may get one frame a second. After a longer hold-up, animations go on where they were.
const LONGEST_STEP: Duration = Duration::from_millis(1500);

pub struct Pacer {
    /// The earliest that anything has asked for, since the last frame began.
    repaint_at: Arc<Mutex<Option<Instant>>>,
    frame_began: Instant,
    awake_until: Instant,
    /// The desktop has woken us, and no input has come of it so far.
    is_false_alarm: bool,
}

impl Pacer {
    pub fn new(ctx: &Context) -> Self {
        let repaint_at = Arc::new(Mutex::new(None::<Instant>));
        let shared = repaint_at.clone();
        ctx.set_request_repaint_callback(move |request| {
            let (mut earliest, at) =
                (shared.lock(), Instant::now() + request.delay.min(LONGEST_REST));
            *earliest = Some(earliest.map_or(at, |earlier| earlier.min(at)));
        });
        let now = Instant::now();
        Self {
            repaint_at,
            frame_began: now,
            awake_until: now + AWAKE_AFTER_INPUT,
            is_false_alarm: false,
        }
    }

    pub fn note_input(&mut self) {
        (self.awake_until, self.is_false_alarm) = (Instant::now() + AWAKE_AFTER_INPUT, false);
    }

    /// Returns when a frame is due, with the time that passes in its animations. `wait_for_news`
    /// waits at most that long, and says whether there was any.
    pub fn await_frame(
        &mut self,
        has_input: impl Fn() -> bool,
        mut wait_for_news: impl FnMut(Duration) -> bool,
    ) -> Duration {
        thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_began.elapsed()));
        let (step, now) = (self.frame_began.elapsed().min(LONGEST_STEP), Instant::now());
        let asked_for = self.repaint_at.lock().take().unwrap_or(now + LONGEST_REST);
        let due = if now < self.awake_until { now } else { asked_for };
        let is_deaf = std::mem::take(&mut self.is_false_alarm);
        let listen_from = if is_deaf { now + DEAF_AFTER_FALSE_ALARM } else { now };
        while Instant::now() < due && !self.is_false_alarm {
            if wait_for_news(LOOK_FOR_INPUT_EVERY) {
                break;
            }
            self.is_false_alarm = Instant::now() >= listen_from && has_input();
        }
        self.frame_began = Instant::now();
        step
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often it waits for news before the frame is due.
    fn waits(pacer: &mut Pacer, has_input: bool, news_after: usize) -> usize {
        let mut count = 0;
        pacer.await_frame(
            || has_input,
            |_| {
                count += 1;
                count == news_after
            },
        );
        count
    }

    #[test]
    fn it_rests_until_there_is_news_or_input_or_something_to_repaint() {
        let ctx = Context::default();
        let mut pacer = Pacer::new(&ctx);
        pacer.awake_until = Instant::now();
        assert_eq!(waits(&mut pacer, false, 5), 5);
        assert_eq!(waits(&mut pacer, true, 5), 1);
        ctx.request_repaint();
        assert_eq!(waits(&mut pacer, false, 5), 0);
        assert_eq!(waits(&mut pacer, false, 5), 5);
        pacer.note_input();
        assert_eq!(waits(&mut pacer, false, 5), 0);
    }
}
