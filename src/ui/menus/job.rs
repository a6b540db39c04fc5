//! Work that takes too long for the window's thread.

use std::{
    panic,
    thread::{self, JoinHandle},
};

use egui::Context;

use crate::ui::kit::repaint;

pub struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    /// Gives it once. A panic in the work goes on here, where the window reports it.
    pub fn take_result(&mut self, ctx: &Context) -> Option<T> {
        repaint::soon(ctx);
        let ended = self.0.take_if(|thread| thread.is_finished())?;
        Some(ended.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    #[should_panic(expected = "a bug on purpose")]
    fn a_panic_in_the_work_reaches_whoever_waits_for_it() {
        let (mut job, ctx) = (Job::<()>::start(|| panic!("a bug on purpose")), Context::default());
        for _ in 0..2000 {
            job.take_result(&ctx);
            thread::sleep(Duration::from_millis(10));
        }
    }
}
