//! Linux. miniquad's own connection to the X server is found through its OpenGL context.

#[path = "compose.rs"]
mod compose;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    ffi::{c_char, c_int},
    mem,
    path::PathBuf,
    ptr,
};

use egui::{Pos2, Rect, Vec2, vec2};
use x11_dl::{
    glx::Glx,
    xlib::{self, Display, XEvent, Xlib, xEvent},
};

use self::compose::Composer;
use super::{keyboard::KeyReports, placement::DesktopArea};

pub const KEY_REPORTS: KeyReports = KeyReports::CharacterFirst;
const KEYS: std::ffi::c_long = xlib::KeyPressMask | xlib::KeyReleaseMask;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

thread_local! {
    static XLIBS_DECODER: Cell<Option<Decoder>> = const { Cell::new(None) };
    /// The key events that Xlib has read, and miniquad has not yet reported.
    static UNREPORTED: RefCell<VecDeque<XEvent>> = const { RefCell::new(VecDeque::new()) };
}

/// miniquad would panic without one.
pub fn has_display() -> bool {
    Xlib::open().is_ok_and(|xlib| {
        // SAFETY: null asks for the display that the environment names, and what opens is closed.
        unsafe {
            let display = (xlib.XOpenDisplay)(ptr::null());
            !display.is_null() && (xlib.XCloseDisplay)(display) == 0
        }
    })
}

/// X11 has no message box. The desktop keeps what is printed in its log.
pub fn alert(_text: &str) {}

pub struct Desktop {
    /// None if miniquad has had to use EGL.
    connection: Option<(Xlib, *mut Display)>,
    composer: Option<Composer>,
}

impl Desktop {
    /// Only for the window's own thread, before its first frame.
    pub fn attach() -> Self {
        let connection = Xlib::open().ok().zip(Glx::open().ok()).and_then(|(xlib, glx)| {
            // SAFETY: it gives null, or a display that miniquad keeps open until the last frame.
            let display = unsafe { (glx.glXGetCurrentDisplay)() };
            (!display.is_null()).then_some((xlib, display))
        });
        let Some((xlib, display)) = &connection else { return Self { connection, composer: None } };
        for kind in [xlib::KeyPress, xlib::KeyRelease] {
            // SAFETY: Xlib offers this to extensions, and has one decoder for both kinds.
            XLIBS_DECODER.set(unsafe { (xlib.XESetWireToEvent)(*display, kind, Some(decode_key)) });
        }
        // SAFETY: the handler is for all displays, and does not return.
        unsafe { (xlib.XSetIOErrorHandler)(Some(end_with_the_display)) };
        let desktop = Self { connection, composer: Composer::of_locale() };
        // Keys from before have no copy.
        desktop.restore_keys();
        desktop
    }

    /// The whole screen: a window manager keeps the window within what is free of it.
    pub fn desktop_area(&self) -> Option<DesktopArea> {
        let (xlib, display) = self.connection.as_ref()?;
        // SAFETY: the display is open, and has a default screen.
        let [width, height] = [xlib.XDisplayWidth, xlib.XDisplayHeight]
            .map(|side| unsafe { side(*display, (xlib.XDefaultScreen)(*display)) } as f32);
        let area = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        Some(DesktopArea { area, frame: Vec2::ZERO, is_ours_to_place: false })
    }

    /// Whether miniquad may have something to report. Takes nothing from its queue.
    pub fn has_input(&self) -> bool {
        unsafe extern "C" fn note(
            _: *mut Display,
            event: *mut XEvent,
            found: *mut c_char,
        ) -> c_int {
            // SAFETY: Xlib passes an event, and the flag below.
            // A generic event tells of the mouse, wherever on the screen it moves.
            unsafe { *found.cast::<bool>() |= (*event).get_type() != xlib::GenericEvent };
            xlib::False
        }
        let Some((xlib, display)) = &self.connection else { return true };
        let mut found = false;
        // SAFETY: the display is open, and an event of zeros is valid.
        unsafe {
            (xlib.XCheckIfEvent)(*display, &mut mem::zeroed(), Some(note), (&raw mut found).cast())
        };
        found
    }

    pub fn has_dead_keys(&self) -> bool {
        self.composer.is_some()
    }

    /// For every press and release that miniquad reports. Gives what a press types in place of its
    /// own character, if it is part of a composition.
    pub fn follow_key(&mut self) -> Option<String> {
        let event = UNREPORTED.with_borrow_mut(VecDeque::pop_front);
        let mut press = event.filter(|event| event.get_type() == xlib::KeyPress)?;
        let (xlib, _) = self.connection.as_ref()?;
        let mut symbol = 0;
        // SAFETY: it is a key event, and no text is asked for.
        unsafe {
            (xlib.XLookupString)(&mut press.key, ptr::null_mut(), 0, &mut symbol, ptr::null_mut())
        };
        self.composer.as_mut()?.feed(symbol as u32)
    }

    /// While miniquad waits for a text to paste, it throws away all other events. This makes its
    /// queue hold just the keys that are still unreported.
    pub fn restore_keys(&self) {
        let Some((xlib, display)) = &self.connection else { return };
        // SAFETY: the display is open, and the events are its own.
        unsafe {
            while (xlib.XCheckMaskEvent)(*display, KEYS, &mut mem::zeroed()) != 0 {}
            for mut key in UNREPORTED.with_borrow(VecDeque::clone).into_iter().rev() {
                (xlib.XPutBackEvent)(*display, &mut key);
            }
        }
    }

    /// For the X server's own, where no desktop takes a request to stay awake.
    pub fn put_off_screen_saver(&self) {
        if let Some((xlib, display)) = &self.connection {
            // SAFETY: the display is open.
            unsafe { (xlib.XResetScreenSaver)(*display) };
        }
    }

    /// macroquad reports them.
    pub fn take_dropped_file(&self) -> Option<PathBuf> {
        None
    }
}

/// Logging out ends the X server, often before the program is asked to end.
unsafe extern "C" fn end_with_the_display(_: *mut Display) -> c_int {
    crate::store::exit_quietly()
}

/// miniquad reports a dead key with no name and no character, so we keep each key's own event.
unsafe extern "C" fn decode_key(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> c_int {
    // SAFETY: these are Xlib's own arguments, and after its decoder the event is complete.
    let is_queued = XLIBS_DECODER.get().map_or(0, |decode| unsafe { decode(display, event, wire) });
    if is_queued != 0 {
        UNREPORTED.with_borrow_mut(|keys| keys.push_back(unsafe { *event }));
    }
    is_queued
}
