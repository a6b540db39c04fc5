//! On Windows the program is marked as one with a window, so it starts with no console.

use windows::Win32::{
    Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    },
};

/// Reads and prints in the terminal that has started us, if one has. Redirections stay.
pub fn attach() {
    // SAFETY: the handles are only asked for their type, and put back where they were.
    unsafe {
        let redirected = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream).ok()?;
            [FILE_TYPE_DISK, FILE_TYPE_PIPE]
                .contains(&GetFileType(handle))
                .then_some((stream, handle))
        });
        _ = AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected.into_iter().flatten() {
            _ = SetStdHandle(stream, handle);
        }
    }
}
