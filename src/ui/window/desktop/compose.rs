//! Dead keys and the Compose key, by xkbcommon and the system's own table.

use std::{
    env,
    ffi::{CStr, CString},
    ptr::NonNull,
};

use xkbcommon_dl::{
    XkbCommonCompose, xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS,
    xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED, xkb_compose_state,
    xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS, xkb_compose_status,
    xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES, xkbcommon_compose_option, xkbcommon_option,
};

pub struct Composer {
    library: &'static XkbCommonCompose,
    state: NonNull<xkb_compose_state>,
}

impl Composer {
    /// None if the system has no table for its language.
    pub fn of_locale() -> Option<Self> {
        let (common, library) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        let named = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
        let locale = named.into_iter().find(|locale| !locale.is_empty()).unwrap_or("C".into());
        let locale = CString::new(locale).ok()?;
        // SAFETY: null is checked for. Each of the three keeps a count of the one before.
        let state = unsafe {
            let context = NonNull::new((common.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES))?;
            let table = (library.xkb_compose_table_new_from_locale)(
                context.as_ptr(),
                locale.as_ptr(),
                XKB_COMPOSE_COMPILE_NO_FLAGS,
            );
            (common.xkb_context_unref)(context.as_ptr());
            let table = NonNull::new(table)?.as_ptr();
            let state = (library.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS);
            (library.xkb_compose_table_unref)(table);
            state
        };
        Some(Self { library, state: NonNull::new(state)? })
    }

    /// None if the key types what it always does. Empty in the middle of a composition.
    pub fn feed(&mut self, key_symbol: u32) -> Option<String> {
        let (library, state, mut text) = (self.library, self.state.as_ptr(), [0u8; 256]);
        // SAFETY: the state is ours, and the text is cut to the length given, with its zero.
        unsafe {
            if (library.xkb_compose_state_feed)(state, key_symbol) == XKB_COMPOSE_FEED_IGNORED {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state) {
                xkb_compose_status::XKB_COMPOSE_COMPOSING => {}
                xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                    (library.xkb_compose_state_get_utf8)(
                        state,
                        text.as_mut_ptr().cast(),
                        text.len(),
                    );
                }
                _ => return None,
            }
        }
        Some(CStr::from_bytes_until_nul(&text).ok()?.to_string_lossy().into_owned())
    }
}

impl Drop for Composer {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the state.
        unsafe { (self.library.xkb_compose_state_unref)(self.state.as_ptr()) }
    }
}
