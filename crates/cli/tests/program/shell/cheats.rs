//! Sequences on the pause screen.

use super::*;
use firecrest_core::{Canvas, Cheat, Start, Tick};
use serde::{Deserialize, Serialize};

const RICHES: Cheat = Cheat::new("Riches", "sass", &[Pad::Down, Pad::Down, Pad::North]);

/// It lasts for a second, and scores how often the cheat came.
#[derive(Clone, Serialize, Deserialize)]
struct Purse(i64);

impl Game for Purse {
    fn about() -> About {
        About::new("purse", "Purse").cheats(&[RICHES])
    }

    fn new(_: &mut Start) -> Self {
        Self(0)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0 += i64::from(tick.cheated(RICHES));
        if tick.every(1.0) {
            tick.win();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn score(&self) -> i64 {
        self.0
    }
}

/// On a French keyboard, which has its A where others have Q.
fn spell(player: &mut Player, word: &str) {
    for letter in word.chars() {
        let key = match letter.to_ascii_lowercase() {
            's' => Key::S,
            'a' => Key::Q,
            _ => Key::A,
        };
        player.shell.name_key(key, letter);
        player.key(key);
    }
}

#[test]
fn a_cheat_is_told_reaches_the_game_once_replays_and_marks_the_result() {
    for hand in [Hand::Keys, Hand::Pad] {
        let mut player = Machine::new().play::<Purse>(hand);
        player.choose(&["Play"]);
        player.pause();
        if hand == Hand::Keys {
            spell(&mut player, "saSASS");
        } else {
            for button in [Pad::Down, Pad::Down, Pad::Down, Pad::North] {
                player.button(0, button);
            }
        }
        player.sees("Cheat: Riches");
        player.press(Key::Enter, Pad::South);
        assert_eq!(player.shell.screen(), Screen::Playing, "the focus is back on Resume");
        player.wait_for(Screen::Ended);
        assert_eq!(player.shell.session().run.score(), 1);
        player.choose(&["Best results"]);
        player.sees("assisted");
        player.choose(&["Back", "Watch replay"]);
        player.wait(90);
        assert_eq!(player.shell.session().run.score(), 1);
    }
}

#[test]
fn nothing_comes_of_a_word_that_is_wrong_split_or_typed_during_play() {
    let mut player = Machine::new().play::<Purse>(Hand::Keys);
    player.choose(&["Play"]);
    spell(&mut player, "sass");
    for part in ["sa", "ss", "saqss"] {
        player.pause();
        spell(&mut player, part);
        player.key(Key::Escape);
    }
    player.wait_for(Screen::Ended);
    assert_eq!(player.shell.session().run.score(), 0);
    player.choose(&["Best results"]);
    assert!(!player.text().contains("assisted"));
}
