//! Spots a game's cheats among what is pressed on the pause screen.

use crate::state::State;
use firecrest_core::input::Button;
use firecrest_core::{Cheat, Key, Pad, Typed, phrase};

/// What has been typed and pressed since the screen came up.
#[derive(Default)]
pub(crate) struct Attempt {
    letters: Typed<u8>,
    buttons: Typed<Pad>,
}

impl State {
    pub fn attempt_cheat(&mut self, button: Button) {
        match button {
            Button::Key(key) => {
                self.letter_on(key).into_iter().for_each(|letter| self.attempt.letters.push(letter))
            }
            Button::Pad(button) => self.attempt.buttons.push(button),
            Button::Mouse(_) => {}
        }
        let (cheats, Attempt { letters, buttons }) = (self.about().cheats, &mut self.attempt);
        let is_complete = |it: &&Cheat| letters.take(it.word.as_bytes()) || buttons.take(it.pad);
        let Some(cheat) = cheats.iter().find(is_complete) else { return };
        self.stage.uses.push_back((0, cheat.input()));
        self.stage.play(self.about().theme.choose_sound);
        let news = phrase("Cheat: {name}. This run counts as assisted.").with("name", cheat.name);
        self.announcement = Some(self.wording.show(news));
        // Letters such as S have moved the focus, and the next press must resume, not quit.
        self.screens.last_mut().into_iter().for_each(|top| top.1 = None);
        self.moved_on = true;
    }

    /// The letter that is printed on a key or, in another alphabet, the one on a US keyboard.
    fn letter_on(&self, key: Key) -> Option<u8> {
        let known = self.prompts.letters.iter().find(|known| known.0 == key && known.1.is_ascii());
        let standard = (key as u8 <= Key::Z as u8).then(|| b'a' + key as u8);
        known.map(|known| known.1.to_ascii_lowercase() as u8).or(standard)
    }
}
