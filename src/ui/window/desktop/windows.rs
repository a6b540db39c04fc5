//! Windows. The window's messages pass through [`intercept`] on their way to miniquad.

use std::{cell::Cell, ffi::OsString, mem, os::windows::ffi::OsStringExt, path::PathBuf};

use egui::{Rect, pos2};
use windows::{
    Win32::{
        Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM},
        Graphics::{Gdi::WindowFromDC, OpenGL::wglGetCurrentDC},
        UI::{
            Input::KeyboardAndMouse::{ReleaseCapture, SetCapture},
            Shell::{DragFinish, DragQueryFileW, HDROP},
            WindowsAndMessaging::*,
        },
    },
    core::{HSTRING, w},
};

use super::{keyboard::KeyReports, placement::DesktopArea};

pub const KEY_REPORTS: KeyReports = KeyReports::PlaceFirst;
/// `MK_LBUTTON`, `MK_RBUTTON` and `MK_MBUTTON`
const HELD_BUTTONS: usize = 0x13;

thread_local! {
    static MINIQUADS_HANDLER: Cell<WNDPROC> = const { Cell::new(None) };
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

pub fn has_display() -> bool {
    true
}

/// For what goes wrong without a window. After a double click there is no terminal to print to.
pub fn alert(text: &str) {
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(None, &HSTRING::from(text), w!("Tafelrunde"), MB_OK | MB_ICONERROR) };
}

pub struct Desktop;

impl Desktop {
    /// Only for the window's own thread, once the window is open.
    pub fn attach() -> Self {
        // SAFETY: miniquad's OpenGL context is current on this thread, and draws to its window.
        Self::attach_to(unsafe { WindowFromDC(wglGetCurrentDC()) })
    }

    fn attach_to(window: HWND) -> Self {
        // SAFETY: the window is this thread's, and this slot holds its handler or null.
        MINIQUADS_HANDLER.set(unsafe {
            let handler = SetWindowLongPtrW(window, GWLP_WNDPROC, intercept as *const () as isize);
            mem::transmute::<isize, WNDPROC>(handler)
        });
        Self
    }

    /// On the main monitor, whose scaling miniquad follows.
    pub fn desktop_area(&self) -> Option<DesktopArea> {
        let (mut area, mut frame) = (RECT::default(), RECT::default());
        // SAFETY: each call fills one rectangle.
        unsafe {
            let into = Some((&raw mut area).cast());
            SystemParametersInfoW(SPI_GETWORKAREA, 0, into, Default::default()).ok()?;
            AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, false).ok()?;
        }
        let [area, frame] = [area, frame].map(|RECT { left, top, right, bottom }| {
            Rect::from_min_max(pos2(left as f32, top as f32), pos2(right as f32, bottom as f32))
        });
        Some(DesktopArea { area, frame: frame.size(), is_ours_to_place: true })
    }

    /// Whether miniquad may have something to report. Takes nothing from its queue.
    pub fn has_input(&self) -> bool {
        // SAFETY: it only reads. The high word says what kinds of message are waiting.
        unsafe { GetQueueStatus(QS_ALLINPUT) >> 16 != 0 }
    }

    /// Windows composes them itself.
    pub fn has_dead_keys(&self) -> bool {
        true
    }

    pub fn follow_key(&mut self) -> Option<String> {
        None
    }

    pub fn restore_keys(&self) {}

    pub fn put_off_screen_saver(&self) {}

    pub fn take_dropped_file(&self) -> Option<PathBuf> {
        DROPPED.take()
    }
}

unsafe extern "system" fn intercept(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // SAFETY: these are the arguments of a message to our own window.
    unsafe {
        match message {
            // miniquad would tell nobody, read the whole file, and abort if it is a folder.
            WM_DROPFILES => {
                let files = HDROP(w.0 as _);
                let mut path = vec![0; DragQueryFileW(files, 0, None) as usize + 1];
                let length = DragQueryFileW(files, 0, Some(&mut path)) as usize;
                DragFinish(files);
                DROPPED.set((length > 0).then(|| OsString::from_wide(&path[..length]).into()));
                return LRESULT(0);
            }
            // Windows ends the process as soon as this is answered.
            WM_ENDSESSION if w.0 != 0 => crate::store::exit_quietly(),
            // Or a release outside the window would never be reported.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if w.0 & HELD_BUTTONS == 0 => {
                _ = ReleaseCapture()
            }
            _ => {}
        }
        CallWindowProcW(MINIQUADS_HANDLER.get(), window, message, w, l)
    }
}

#[cfg(test)]
mod tests {
    use windows::Win32::{
        System::Memory::{GPTR, GlobalAlloc},
        UI::{Input::KeyboardAndMouse::GetCapture, Shell::DROPFILES},
    };

    use super::*;

    #[test]
    fn a_dropped_folder_is_reported_and_the_mouse_is_held_while_a_button_is_down() {
        let folder = format!(r"C:\Meine Fragen\{}", "ü".repeat(300));
        let name = Vec::from_iter(folder.encode_utf16());
        unsafe {
            let (class, none) = (w!("STATIC"), Default::default());
            let window =
                CreateWindowExW(none, class, None, WS_POPUP, 0, 0, 9, 9, None, None, None, None)
                    .unwrap();
            let desktop = Desktop::attach_to(window);

            let start = size_of::<DROPFILES>();
            let files = GlobalAlloc(GPTR, start + (name.len() + 2) * 2).unwrap().0;
            let header =
                DROPFILES { pFiles: start as u32, fWide: true.into(), ..Default::default() };
            files.cast::<DROPFILES>().write(header);
            files.add(start).cast::<u16>().copy_from(name.as_ptr(), name.len());
            SendMessageW(window, WM_DROPFILES, Some(WPARAM(files as usize)), None);
            assert_eq!(desktop.take_dropped_file(), Some(folder.into()));

            SendMessageW(window, WM_LBUTTONDOWN, Some(WPARAM(1)), None);
            SendMessageW(window, WM_RBUTTONUP, Some(WPARAM(1)), None);
            assert_eq!(GetCapture(), window);
            SendMessageW(window, WM_LBUTTONUP, None, None);
            assert!(GetCapture().is_invalid());
        }
    }
}
