//! Pairs: turn the cards two at a time, and find each dinosaur's twin.

mod bot;
mod draw;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;

const TABLE: Rect = Rect::new(292.0, 58.0, 650.0, 476.0);
const FLIP_SECONDS: f32 = 0.32;
/// How long two cards that differ stay open, unless the player goes on sooner.
const LOOK_SECONDS: f32 = 1.2;
/// By the number of stars, from none to three.
const RANKS: [(&str, &str); 4] = [
    ("Sleepy fossil", "ui/stars/none"),
    ("Steady stomper", "ui/stars/one"),
    ("Swift raptor", "ui/stars/two"),
    ("Jungle monarch", "ui/stars/three"),
];

/// Each one's name, picture, voice, and the place that it runs to when it is found.
const DINOS: [(&str, Sprite, f32, Vec2); 10] = [
    ("Tyrannosaurus", Sprite::named("dinos/tyrannosaurus/move"), 0.6, vec2(146.0, 516.0)),
    ("Triceratops", Sprite::named("dinos/triceratops/move"), 0.84, vec2(52.0, 496.0)),
    ("Stegosaurus", Sprite::named("dinos/stegosaurus/move"), 0.94, vec2(234.0, 430.0)),
    ("Brachiosaurus", Sprite::named("dinos/brachiosaurus/move"), 0.67, vec2(56.0, 346.0)),
    ("Pteranodon", Sprite::named("dinos/pteranodon/move"), 1.5, vec2(250.0, 170.0)),
    ("Ankylosaurus", Sprite::named("dinos/ankylosaurus/move"), 1.06, vec2(146.0, 424.0)),
    ("Spinosaurus", Sprite::named("dinos/spinosaurus/move"), 0.75, vec2(146.0, 354.0)),
    ("Parasaurolophus", Sprite::named("dinos/parasaurolophus/move"), 1.19, vec2(240.0, 350.0)),
    ("Velociraptor", Sprite::named("dinos/velociraptor/move"), 1.33, vec2(54.0, 420.0)),
    ("Hatchling", Sprite::named("dinos/hatchling/move"), 1.7, vec2(244.0, 512.0)),
];

const HOW_TO_PLAY: &str = "Turn over two cards. If they show the same dinosaur, it is set free.
If not, remember where they are. You need not wait for them to turn back.
Beginner has 6 pairs, and Intermediate 10. The quicker you are, the higher your rank.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pairs {
    grid: Grid,
    cards: Vec<Card>,
    picker: Picker<IVec2>,
    /// The card that waits for its twin.
    first: Option<IVec2>,
    /// Runs while two cards that differ are open.
    look: Timer,
    clicks: u32,
    seconds: f32,
    /// The seconds after which each star is lost.
    limits: [f32; 3],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Card {
    /// Its place in [`DINOS`].
    dino: u8,
    /// From 0, face down, to 1.
    turn: Tween<f32>,
    /// Since it was matched.
    found: Option<Timer>,
}

impl Card {
    fn is_open(&self) -> bool {
        self.turn.target() == 1.0
    }
}

impl Game for Pairs {
    fn about() -> About {
        About::new("pairs", "Pairs")
            .summary("A memory game with dancing dinosaurs")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(PICKING)
            .difficulties(&["Beginner", "Intermediate"])
            .against_the_clock()
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let grid = start.by_difficulty([Grid::new(TABLE, 4, 3), Grid::new(TABLE, 5, 4)]);
        let mut dinos = Bag::new(0..DINOS.len() as u8);
        let mut cards = Vec::new();
        while cards.len() < grid.cells().count() {
            let card = Card { dino: dinos.draw(start.random), turn: Tween::new(0.0), found: None };
            cards.extend([card, card]);
        }
        start.random.shuffle(&mut cards);
        Self {
            grid,
            cards,
            picker: Picker::new(TABLE.min),
            first: None,
            look: Timer::default(),
            clicks: 0,
            seconds: 0.0,
            limits: start.by_difficulty([[18.0, 28.0, 45.0], [40.0, 60.0, 90.0]]),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.seconds = tick.seconds();
        if tick.ticks() == 1 {
            tick.play("sounds/shuffle");
            tick.burst(draw::LAVA, draw::CRATER);
        }
        if self.look.just_done(tick) {
            self.turn_back(tick);
        }

        let grid = self.grid;
        let picked = self.picker.update(tick, grid.cells().map(|cell| (cell, grid.rect(cell))));
        if let Some(cell) = self.picker.just_hovered(tick) {
            let words =
                if self.card(cell).found.is_some() { "Found" } else { "Row {row}, card {card}" };
            tick.describe(phrase(words).with("row", cell.y + 1).with("card", cell.x + 1));
            tick.play_at("sounds/hover", grid.center(cell));
        }
        if let Some(cell) =
            picked.filter(|&it| self.card(it).found.is_none() && self.first != picked)
        {
            self.flip(tick, cell);
        }

        if self.pairs_found() == self.cards.len() / 2 {
            tick.play("sounds/erupt");
            tick.burst(Particles { count: 90, speed: 1100.0, ..draw::LAVA }, draw::CRATER);
            tick.shake(9.0);
            tick.win();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
        self.draw_hud(canvas);
    }

    fn results(&self, ui: &mut Ui) {
        let (rank, stars) = RANKS[self.stars()];
        let words =
            phrase("{rank}, in {count} clicks").with("rank", rank).with("count", self.clicks);
        ui.picture(stars, rank).height(40.0);
        ui.label(words).size(22.0).bold().align(Align::Center);
    }

    fn score(&self) -> i64 {
        self.pairs_found() as i64
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Pairs {
    fn card(&self, cell: IVec2) -> &Card {
        &self.cards[self.grid.index(cell)]
    }

    fn pairs_found(&self) -> usize {
        self.cards.iter().filter(|card| card.found.is_some()).count() / 2
    }

    fn stars(&self) -> usize {
        self.limits.iter().filter(|&&limit| self.seconds < limit).count()
    }

    fn flip(&mut self, tick: &mut Tick, cell: IVec2) {
        if self.look.running(tick) {
            self.turn_back(tick);
        }
        let (dino, at) = (self.card(cell).dino, self.grid.center(cell));
        let (name, _, voice, _) = DINOS[usize::from(dino)];
        self.clicks += 1;
        self.cards[self.grid.index(cell)].turn.go(tick, 1.0, FLIP_SECONDS, Ease::InOut);
        tick.describe(name);
        tick.play_at("sounds/flip", at);
        tick.play_at("sounds/call", at).pitch(voice);

        match self.first.take() {
            None => self.first = Some(cell),
            Some(first) if self.card(first).dino == dino => {
                for twin in [first, cell] {
                    self.cards[self.grid.index(twin)].found = Some(Timer::new(tick, 1.1));
                    tick.burst(draw::SPARKS, self.grid.center(twin));
                    tick.burst(draw::LEAVES, self.grid.center(twin));
                }
                tick.play("sounds/match").pitch(1.0 + 0.03 * self.pairs_found() as f32);
                tick.popup(name, at.min(TABLE.max - 100.0), draw::THEME.accent);
                tick.burst(draw::LAVA, draw::CRATER);
            }
            Some(_) => {
                self.look = Timer::new(tick, LOOK_SECONDS);
                tick.play("sounds/miss");
            }
        }
    }

    fn turn_back(&mut self, tick: &mut Tick) {
        for card in self.cards.iter_mut().filter(|card| card.is_open() && card.found.is_none()) {
            card.turn.go(tick, 0.0, FLIP_SECONDS, Ease::InOut);
        }
        self.look = Timer::default();
        tick.play("sounds/flip-back");
    }
}
