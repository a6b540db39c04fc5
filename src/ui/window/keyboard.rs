//! Turns each system's way of reporting keys into the one that egui expects.

use macroquad::miniquad::{KeyCode, KeyMods};

const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyReports {
    /// X11: the character comes first, and a key is named by what is printed on it.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    CharacterFirst,
    /// Windows and macOS: the key comes first, and is named by its place on an American keyboard.
    #[cfg_attr(target_os = "linux", allow(dead_code))]
    PlaceFirst,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stroke {
    Down(KeyCode, KeyMods),
    Up(KeyCode, KeyMods),
    /// Always after its key's `Down`. egui drops it if the key before had Ctrl.
    Text(char),
}

pub struct Keyboard {
    reports: KeyReports,
    strokes: Vec<Stroke>,
    /// It has come ahead of its key.
    early_character: Option<char>,
    /// Each as it was reported, and as egui knows it.
    held: Vec<(KeyCode, KeyCode)>,
}

impl Keyboard {
    pub fn new(reports: KeyReports) -> Self {
        Self { reports, strokes: Vec::new(), early_character: None, held: Vec::new() }
    }

    pub fn take_strokes(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    pub fn character(&mut self, character: char, modifiers: KeyMods) {
        // A shortcut such as Ctrl+A also arrives as its letter.
        let text = Some(character).filter(|_| !without_alt_gr(modifiers).ctrl && !modifiers.logo);
        match self.reports {
            KeyReports::CharacterFirst => self.early_character = text,
            KeyReports::PlaceFirst => {
                self.rename_last_key(character);
                self.strokes.extend(text.map(Stroke::Text));
            }
        }
    }

    /// So that Ctrl+Z undoes on a German keyboard too, where Z has the place of Y.
    fn rename_last_key(&mut self, character: char) {
        let index = match character.to_ascii_lowercase() {
            letter @ 'a'..='z' => letter as usize - 'a' as usize,
            with_ctrl @ '\u{1}'..='\u{1a}' => with_ctrl as usize - 1,
            _ => return,
        };
        if let (Some(Stroke::Down(key, _)), Some((_, known_as))) =
            (self.strokes.last_mut(), self.held.last_mut())
            && LETTERS.contains(key)
        {
            (*key, *known_as) = (LETTERS[index], LETTERS[index]);
        }
    }

    /// `composed` takes the place of the key's own character. It is empty for a dead key.
    pub fn press(&mut self, key: KeyCode, modifiers: KeyMods, composed: Option<&str>) {
        let known_as = if key == KeyCode::KpEnter { KeyCode::Enter } else { key };
        self.held.retain(|(held, _)| *held != key);
        self.held.push((key, known_as));
        self.strokes.push(Stroke::Down(known_as, modifiers_after(key, true, modifiers)));
        let own = self.early_character.take();
        match composed {
            Some(text) => self.strokes.extend(text.chars().map(Stroke::Text)),
            None => self.strokes.extend(own.map(Stroke::Text)),
        }
    }

    pub fn release(&mut self, key: KeyCode, modifiers: KeyMods) {
        let held = self.held.extract_if(.., |(held, _)| *held == key).last();
        let known_as = held.map_or(key, |(_, known_as)| known_as);
        self.strokes.push(Stroke::Up(known_as, modifiers_after(key, false, modifiers)));
    }

    pub fn release_all(&mut self) {
        let held = self.held.drain(..);
        self.strokes.extend(held.map(|(_, known_as)| Stroke::Up(known_as, KeyMods::default())));
    }
}

/// X11 reports the modifiers as they were before the key, so Ctrl's own release still has Ctrl.
fn modifiers_after(key: KeyCode, is_down: bool, mut modifiers: KeyMods) -> KeyMods {
    match key {
        KeyCode::LeftControl | KeyCode::RightControl => modifiers.ctrl = is_down,
        KeyCode::LeftShift | KeyCode::RightShift => modifiers.shift = is_down,
        KeyCode::LeftSuper | KeyCode::RightSuper => modifiers.logo = is_down,
        KeyCode::LeftAlt => modifiers.alt = is_down,
        // It may be AltGr, which is no Alt.
        KeyCode::RightAlt => modifiers.alt &= is_down,
        _ => {}
    }
    without_alt_gr(modifiers)
}

/// Windows reports AltGr as Ctrl with Alt, and egui would take its characters for shortcuts.
fn without_alt_gr(modifiers: KeyMods) -> KeyMods {
    let is_alt_gr = modifiers.ctrl && modifiers.alt;
    KeyMods { ctrl: modifiers.ctrl && !is_alt_gr, alt: modifiers.alt && !is_alt_gr, ..modifiers }
}

#[cfg(test)]
mod tests {
    use KeyCode::{A, B, E, Enter, LeftAlt, LeftControl, Q, RightAlt, Unknown, Up, Y, Z};

    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };
    const ALT_GR: KeyMods = KeyMods { alt: true, ..CTRL };

    /// By egui-miniquad's rule: a character counts unless the last key had Ctrl.
    fn typed(keyboard: &mut Keyboard) -> String {
        let (mut text, mut has_ctrl) = (String::new(), false);
        for stroke in keyboard.take_strokes() {
            match stroke {
                Stroke::Down(_, modifiers) | Stroke::Up(_, modifiers) => has_ctrl = modifiers.ctrl,
                Stroke::Text(character) => text.extend((!has_ctrl).then_some(character)),
            }
        }
        text
    }

    #[test]
    fn on_x11_the_letter_after_a_shortcut_is_typed_whichever_key_is_let_go_first() {
        for releases in [[(A, CTRL), (LeftControl, CTRL)], [(LeftControl, CTRL), (A, PLAIN)]] {
            let mut keyboard = Keyboard::new(KeyReports::CharacterFirst);
            keyboard.press(LeftControl, PLAIN, None);
            keyboard.character('a', CTRL);
            keyboard.press(A, CTRL, None);
            releases.into_iter().for_each(|(key, modifiers)| keyboard.release(key, modifiers));
            assert!(matches!(keyboard.strokes.last(), Some(Stroke::Up(_, PLAIN))));
            keyboard.character('b', PLAIN);
            keyboard.press(B, PLAIN, None);
            assert_eq!(typed(&mut keyboard), "b");
        }
    }

    #[test]
    fn what_is_composed_takes_the_place_of_its_keys() {
        let mut keyboard = Keyboard::new(KeyReports::CharacterFirst);
        keyboard.press(Unknown, PLAIN, Some(""));
        for composed in [Some("é"), None] {
            keyboard.character('e', PLAIN);
            keyboard.press(E, PLAIN, composed);
        }
        assert_eq!(typed(&mut keyboard), "ée");
    }

    #[test]
    fn on_windows_alt_gr_types_and_a_shortcut_goes_by_the_letter_on_its_key() {
        let mut keyboard = Keyboard::new(KeyReports::PlaceFirst);
        keyboard.press(LeftControl, CTRL, None);
        keyboard.press(RightAlt, ALT_GR, None);
        keyboard.press(Q, ALT_GR, None);
        keyboard.character('@', ALT_GR);
        assert_eq!(typed(&mut keyboard), "@");

        keyboard.press(Y, CTRL, None);
        keyboard.character('\u{1a}', CTRL);
        keyboard.release(Y, CTRL);
        assert_eq!(keyboard.take_strokes(), [Stroke::Down(Z, CTRL), Stroke::Up(Z, CTRL)]);
        keyboard.press(Enter, PLAIN, None);
        keyboard.character('\r', PLAIN);
        assert_eq!(keyboard.take_strokes()[0], Stroke::Down(Enter, PLAIN));
    }

    #[test]
    fn keys_that_are_held_through_alt_tab_are_let_go() {
        let mut keyboard = Keyboard::new(KeyReports::PlaceFirst);
        keyboard.press(Up, PLAIN, None);
        keyboard.press(LeftAlt, ALT, None);
        keyboard.take_strokes();
        keyboard.release_all();
        assert_eq!(keyboard.take_strokes(), [Stroke::Up(Up, PLAIN), Stroke::Up(LeftAlt, PLAIN)]);
    }
}
