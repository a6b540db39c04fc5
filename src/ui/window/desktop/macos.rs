//! macOS, where miniquad sizes the window in points, and reports drops and drags by itself.

use std::path::PathBuf;

use block2::RcBlock;
use objc2_app_kit::{NSWorkspace, NSWorkspaceWillPowerOffNotification};
use objc2_foundation::{NSActivityOptions, NSProcessInfo, ns_string};

use super::{keyboard::KeyReports, placement::DesktopArea};

pub const KEY_REPORTS: KeyReports = KeyReports::PlaceFirst;
/// `kCGEventSourceStateCombinedSessionState`
const WHOLE_SESSION: i32 = 0;
/// `kCGAnyInputEventType`
const ANY_INPUT: u32 = u32::MAX;
/// Longer than from one look to the next, with a frame and a false alarm between them.
const FRESH_SECONDS: f64 = 0.2;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, kind: u32) -> f64;
}

pub fn has_display() -> bool {
    true
}

/// Every Mac has the OpenGL that the window needs, so errors are shown there.
pub fn alert(_text: &str) {}

pub struct Desktop;

impl Desktop {
    pub fn attach() -> Self {
        // macOS would slow a hidden window's timers down, and its peer would fall silent.
        let activity = NSProcessInfo::processInfo().beginActivityWithOptions_reason(
            NSActivityOptions::UserInitiatedAllowingIdleSystemSleep,
            ns_string!("Answering the other players"),
        );
        // This comes before the request to quit. miniquad would refuse that, and so cancel the logout.
        let end = RcBlock::new(|_| crate::store::exit_quietly());
        // SAFETY: with no queue the block runs on the thread that posts, and it captures nothing.
        let observer = unsafe {
            let (center, name) = (
                NSWorkspace::sharedWorkspace().notificationCenter(),
                NSWorkspaceWillPowerOffNotification,
            );
            center.addObserverForName_object_queue_usingBlock(Some(name), None, None, &end)
        };
        // Both last as long as the process.
        std::mem::forget((activity, observer));
        Self
    }

    pub fn desktop_area(&self) -> Option<DesktopArea> {
        None
    }

    /// For any program. Looking into our own queue would run AppKit's loop, which may start a frame
    /// in the middle of this one.
    pub fn has_input(&self) -> bool {
        CGEventSourceSecondsSinceLastEventType(WHOLE_SESSION, ANY_INPUT) < FRESH_SECONDS
    }

    /// miniquad's view is no client of the system's text input.
    pub fn has_dead_keys(&self) -> bool {
        false
    }

    pub fn follow_key(&mut self) -> Option<String> {
        None
    }

    pub fn restore_keys(&self) {}

    pub fn put_off_screen_saver(&self) {}

    pub fn take_dropped_file(&self) -> Option<PathBuf> {
        None
    }
}
