//! Asks the system what is printed on the keys. Where it cannot be asked, each key is learned as
//! it is pressed.

use firecrest_core::Key;

#[cfg(any(target_os = "linux", windows))]
fn scancodes() -> impl Iterator<Item = (Key, u32)> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    crate::window::KEYS.iter().filter_map(|&(code, key)| Some((key, code.to_scancode()?)))
}

/// Wayland desktops answer too, through Xwayland.
#[cfg(target_os = "linux")]
pub(super) fn letters() -> Option<Vec<(Key, char)>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, Setup};
    use xkeysym::Keysym;
    let (server, _) = x11rb::connect(None).ok()?;
    let &Setup { min_keycode, max_keycode, .. } = server.setup();
    let map = server
        .get_keyboard_mapping(min_keycode, max_keycode - min_keycode + 1)
        .ok()?
        .reply()
        .ok()?;
    let letter = |(key, scancode): (Key, u32)| {
        // X numbers keys 8 higher than the kernel does.
        let row = (scancode + 8).checked_sub(min_keycode.into())? as usize;
        let letter =
            match Keysym::new(*map.keysyms.get(row * usize::from(map.keysyms_per_keycode))?) {
                Keysym::dead_circumflex => '^',
                Keysym::dead_acute => '´',
                Keysym::dead_grave => '`',
                Keysym::dead_diaeresis => '¨',
                Keysym::dead_tilde => '~',
                other => other.key_char()?,
            };
        Some((key, letter))
    };
    Some(scancodes().filter_map(letter).collect())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the system's functions are foreign")]
pub(super) fn letters() -> Option<Vec<(Key, char)>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK_EX, MapVirtualKeyW,
    };
    let letter = |(key, scancode): (Key, u32)| {
        // SAFETY: it takes and gives plain numbers, and 0 for one that it does not know.
        let letter = unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK_EX), MAPVK_VK_TO_CHAR)
        };
        // The top bit marks a dead key.
        Some((key, char::from_u32(letter & 0xffff)?))
    };
    Some(scancodes().filter_map(letter).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
pub(super) fn letters() -> Option<Vec<(Key, char)>> {
    None
}
