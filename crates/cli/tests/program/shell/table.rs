//! A small game with what `hunger` lacks: seats, widgets of its own, progress, and a way to panic.

use firecrest_core::*;
use serde::{Deserialize, Serialize};

/// `VERSION` 1 has renamed the progress that 0 saves.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Table<const VERSION: usize = 0> {
    pub coins: i32,
    pub bet: i32,
    pub lucky: bool,
    pub suit: u32,
    pub motto: String,
    pub picked: Option<u8>,
    pub shop: bool,
    pub visits: u32,
    pub richest: i32,
    /// How often each seat has pressed `USE`, and has used a widget.
    pub presses: [u32; 3],
    pub commands: [u32; 3],
}

#[derive(Clone)]
enum Command {
    Earn,
    Shop(bool),
    Bet(i32),
    Lucky(bool),
    Suit(u32),
    Motto(String),
    Pick(u8),
    Win,
    Break,
}

fn rename(progress: &mut Progress) -> Result<(), Fault> {
    let visits: Option<u32> = progress.get("visits")?;
    progress.set("calls", &visits.unwrap_or(0));
    Ok(())
}

impl<const VERSION: usize> Game for Table<VERSION> {
    fn about() -> About {
        let migrations: &[fn(&mut Progress) -> _] = &[rename];
        About::new("table", "Table <&>")
            .summary("Widgets of every kind")
            .players(1..=3)
            .migrate(&migrations[..VERSION])
    }

    fn new(start: &mut Start) -> Self {
        Self {
            bet: 5,
            richest: start.saved("richest").unwrap_or(0),
            visits: start.saved(["visits", "calls"][VERSION]).unwrap_or(0),
            ..Self::default()
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.ticks() == 1 {
            tick.save(["visits", "calls"][VERSION], &(self.visits + 1));
        }
        self.shop |= tick.pressed(Action::DOWN);
        for seat in 0..3 {
            self.presses[usize::from(seat)] += u32::from(tick.seat(seat).pressed(Action::USE));
            let Some(command) = tick.command_from(seat) else { continue };
            self.commands[usize::from(seat)] += 1;
            match command {
                Command::Earn => {
                    self.coins += self.bet;
                    tick.save_best("richest", self.coins);
                }
                Command::Shop(open) => self.shop = open,
                Command::Bet(bet) => self.bet = bet,
                Command::Lucky(lucky) => self.lucky = lucky,
                Command::Suit(suit) => self.suit = suit,
                Command::Motto(motto) => {
                    tick.announce(phrase("{name}").with("name", &motto));
                    self.motto = motto;
                }
                Command::Pick(item) => self.picked = Some(item),
                Command::Win => tick.win_for(seat),
                Command::Break => assert!(self.motto != "break", "the table broke"),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(canvas.screen.center(), 200.0, Color::hex(0x25603f));
    }

    fn ui(&self, ui: &mut Ui) {
        ui.label(phrase("{count} coins").with("count", self.coins)).at(Anchor::TopLeft);
        ui.bar("Purse", self.coins as f32 / 20.0).at(Anchor::TopLeft);
        if !self.shop {
            let row = ui.row(|ui| {
                ui.button("Earn", Command::Earn);
                ui.button("Shop", Command::Shop(true));
                ui.button("Win", Command::Win).enabled(self.coins >= 10);
                ui.button("Break", Command::Break);
            });
            row.at(Anchor::BottomRight);
            return;
        }
        ui.menu(|ui| {
            ui.tabs(|ui| {
                ui.tab("Rules", |ui| {
                    ui.slider("Bet", self.bet, 1..=9, Command::Bet);
                    ui.toggle("Lucky", self.lucky, Command::Lucky);
                    ui.choice(
                        "Suit of the day",
                        ["Hearts", "Spades", "Clubs"],
                        self.suit,
                        Command::Suit,
                    );
                    ui.entry("Motto", &self.motto, Command::Motto);
                });
                ui.tab("Goods", |ui| {
                    for item in 0..30 {
                        let button = ui.button(
                            phrase("Item {number}").with("number", item),
                            Command::Pick(item),
                        );
                        button.detail(item * 3).selected(self.picked == Some(item));
                    }
                });
            });
            ui.button("Close", Command::Shop(false)).back();
        });
    }

    fn score(&self) -> i64 {
        self.coins.into()
    }

    fn bot(&self, hands: &mut Hands) {
        hands.hold(Action::USE, hands.ticks().is_multiple_of(10));
        if hands.seat == 0 && hands.ticks() % 100 == 99 {
            hands.click(if self.coins < 10 { "Earn" } else { "Win" });
        }
    }
}
