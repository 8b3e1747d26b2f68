//! Where a body can get to, found by really running and jumping there.

use super::{Body, Gait, Intent, Platform, STEEPEST_FLOOR};
use crate::Solids;
use firecrest_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Exploring stops after this many spots, so that a huge map still loads quickly.
const MOST_SPOTS: usize = 3000;

/// A move that has not landed after this many ticks is given up.
const LONGEST_MOVE: u32 = 150;

/// One short plan, such as a step or a jump, that ends on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    way: i8,
    /// The ticks between which it runs, and until which it holds jump and drop.
    run: (u8, u8),
    jump: u8,
    drop: u8,
}

impl Move {
    /// The moves that routes are made of. Their timing suits gaits like [`Gait::for_tiles`].
    pub fn all() -> impl Iterator<Item = Self> {
        let plans = [
            ((0, 4), 0),
            ((0, 9), 0),
            ((0, 255), 0),
            ((0, 255), 9),
            ((0, 10), 24),
            ((0, 20), 24),
            ((0, 31), 24),
            ((0, 255), 24),
            ((13, 25), 24),
            ((13, 255), 24),
        ];
        let sideways = plans
            .into_iter()
            .flat_map(|(run, jump)| [-1, 1].map(|way| Self { way, run, jump, drop: 0 }));
        sideways.chain([(24, 0), (0, 5)].map(|(jump, drop)| Self {
            way: 0,
            run: (0, 0),
            jump,
            drop,
        }))
    }

    /// What to do so many ticks into the move.
    pub fn intent(self, age: u32) -> Intent {
        let runs = (self.run.0.into()..self.run.1.into()).contains(&age);
        let run = if runs { self.way.into() } else { 0.0 };
        Intent { run, jump: age < self.jump.into(), drop: age < self.drop.into() }
    }

    /// Whether a body that is so many ticks into the move has finished it.
    pub fn is_done(self, age: u32, body: &Body) -> bool {
        let least = if self.jump > 0 { 2 } else { self.run.1.max(self.drop).min(12) };
        age >= LONGEST_MOVE || (body.grounded() && age >= least.into())
    }

    /// Tries it out on a copy of a body after tick `now`, and gives the body after each tick.
    pub fn rehearse(
        self,
        mut body: Body,
        now: u32,
        gait: &Gait,
        solids: &Solids,
        platforms: &[Platform],
    ) -> impl Iterator<Item = Body> {
        (0..).map_while(move |age| {
            (!self.is_done(age, &body)).then(|| {
                body.step(&(now + age + 1), gait, self.intent(age), solids, platforms);
                body
            })
        })
    }
}

/// The spots where a body can stand, and how long it takes between them. Moving platforms are left
/// out. Games use it to place things within reach, and bots to find their way.
#[derive(Clone, Debug)]
pub struct Routes {
    spacing: f32,
    spots: Vec<Vec2>,
    by_cell: BTreeMap<(i32, i32), u32>,
    /// For each spot, the spots that lead to it and the ticks that they take.
    arrivals: Vec<Vec<(u32, u32)>>,
    arena: Vec<Vec2>,
    start: Option<Vec2>,
}

/// How many ticks each spot is from the nearest goal. Reuse it, and measuring allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Distances {
    ticks: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Routes {
    /// Explores from a start, with spots about `spacing` apart. Without a start, or if that leads
    /// nowhere, it explores from every floor inside `bounds`, widest first.
    pub fn explore(
        solids: &Solids,
        gait: &Gait,
        size: Vec2,
        spacing: f32,
        bounds: Rect,
        start: Option<Vec2>,
    ) -> Self {
        let routes = Self {
            spacing,
            spots: vec![],
            by_cell: BTreeMap::new(),
            arrivals: vec![],
            arena: vec![],
            start: None,
        };
        let mut explorer = Explorer { routes, solids, gait, size, bounds, bodies: vec![] };
        if let Some(body) = start.and_then(|start| explorer.drop_at(start, 3600)) {
            explorer.flood(body);
        }
        explorer.routes.start = start.filter(|_| !explorer.bodies.is_empty());
        if explorer.bodies.is_empty() {
            let mut floors: Vec<_> =
                solids.all().iter().flat_map(|s| s.floors(STEEPEST_FLOOR)).collect();
            floors.sort_by(|a, b| (b.1.x - b.0.x).total_cmp(&(a.1.x - a.0.x)));
            for (from, to) in floors {
                // A buried floor may be open at only one end.
                for share in [0.5, 0.05, 0.95] {
                    let slope = ((to.y - from.y) / (to.x - from.x)).abs();
                    let feet =
                        from.lerp(to, share) - Vec2::Y * (slope * size.x / 2.0 + size.y / 16.0);
                    if explorer.bodies.len() < MOST_SPOTS
                        && solids.is_free(Rect::standing(feet, size))
                        && let Some(body) = explorer.drop_at(feet, 12)
                    {
                        explorer.flood(body);
                    }
                }
            }
        }
        explorer.routes.find_arena();
        explorer.routes
    }

    /// The start that it was explored from, unless that led nowhere, as one over a pit does.
    pub fn start(&self) -> Option<Vec2> {
        self.start
    }

    /// The largest set of spots between which the body can go to and fro.
    pub fn arena(&self) -> &[Vec2] {
        &self.arena
    }

    /// Measures the way to some goals, each with ticks to add for being less wanted.
    pub fn measure(&self, goals: impl IntoIterator<Item = (Vec2, u32)>, distances: &mut Distances) {
        let Distances { ticks, queue } = distances;
        ticks.clear();
        ticks.resize(self.spots.len(), u32::MAX);
        queue.extend(
            goals.into_iter().filter_map(|(at, extra)| Some(Reverse((extra, self.nearest(at)?)))),
        );
        while let Some(Reverse((so_far, spot))) = queue.pop() {
            if so_far < ticks[spot as usize] {
                ticks[spot as usize] = so_far;
                let arrivals = self.arrivals[spot as usize].iter();
                let unmeasured = arrivals.filter(|(from, _)| ticks[*from as usize] == u32::MAX);
                queue.extend(unmeasured.map(|&(from, cost)| Reverse((so_far + cost, from))));
            }
        }
    }

    /// The spot nearest to some feet, and its ticks to a measured goal if it leads to one.
    pub fn ticks_from(&self, feet: Vec2, distances: &Distances) -> Option<(Vec2, u32)> {
        let spot = self.nearest(feet)? as usize;
        Some((self.spots[spot], *distances.ticks.get(spot).filter(|&&ticks| ticks != u32::MAX)?))
    }

    fn cell(&self, feet: Vec2) -> (i32, i32) {
        // Floors tend to lie on whole and half tiles, so rows break between those.
        ((feet.x / self.spacing).floor() as i32, (feet.y / self.spacing + 0.3).floor() as i32)
    }

    fn nearest(&self, feet: Vec2) -> Option<u32> {
        self.by_cell.get(&self.cell(feet)).copied().or_else(|| {
            let distance = |&spot: &u32| self.spots[spot as usize].distance_squared(feet);
            (0..self.spots.len() as u32).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// The largest strongly connected set, by Kosaraju's two searches.
    fn find_arena(&mut self) {
        let mut departures = vec![Vec::new(); self.spots.len()];
        for (to, arrivals) in (0..).zip(&self.arrivals) {
            arrivals.iter().for_each(|&(from, cost)| departures[from as usize].push((to, cost)));
        }
        let mut seen = vec![false; self.spots.len()];
        let finished: Vec<u32> =
            (0..seen.len() as u32).flat_map(|s| search(&departures, s, &mut seen)).collect();
        seen.fill(false);
        let sets = finished.into_iter().rev().map(|spot| search(&self.arrivals, spot, &mut seen));
        let mut largest = sets.max_by_key(Vec::len).unwrap_or_default();
        largest.sort();
        self.arena = largest.into_iter().map(|spot| self.spots[spot as usize]).collect();
    }
}

/// The unseen spots that can be reached from one, each after all that it leads to.
fn search(links: &[Vec<(u32, u32)>], from: u32, seen: &mut [bool]) -> Vec<u32> {
    let (mut finished, mut stack) = (Vec::new(), vec![(from, false)]);
    while let Some((spot, leaving)) = stack.pop() {
        if leaving {
            finished.push(spot);
        } else if !std::mem::replace(&mut seen[spot as usize], true) {
            stack.push((spot, true));
            stack.extend(links[spot as usize].iter().map(|link| (link.0, false)));
        }
    }
    finished
}

struct Explorer<'a> {
    routes: Routes,
    solids: &'a Solids,
    gait: &'a Gait,
    size: Vec2,
    bounds: Rect,
    /// A body at rest on each spot.
    bodies: Vec<Body>,
}

impl Explorer<'_> {
    /// A body let go at a place, once it has landed inside the bounds.
    fn drop_at(&self, feet: Vec2, ticks: u32) -> Option<Body> {
        let mut body = Body::new(feet, self.size);
        for _ in 0..ticks {
            body.step(&0, self.gait, Intent::default(), self.solids, &[]);
            if body.grounded() || body.feet.get().y > self.bounds.max.y {
                break;
            }
        }
        Some(body).filter(|body| self.holds(body) && self.solids.is_free(body.rect()))
    }

    fn holds(&self, body: &Body) -> bool {
        body.grounded() && self.bounds.contains(body.rect().center())
    }

    fn flood(&mut self, start: Body) {
        let mut next = self.bodies.len();
        self.spot_of(start);
        while let Some(&body) = self.bodies.get(next) {
            for plan in Move::all() {
                let path = plan.rehearse(body, 0, self.gait, self.solids, &[]);
                if let Some((ticks, end)) =
                    (1..).zip(path).last().filter(|(_, end)| self.holds(end))
                    && let Some(spot) = self.spot_of(end).filter(|&spot| spot as usize != next)
                {
                    self.routes.arrivals[spot as usize].push((next as u32, ticks));
                }
            }
            next += 1;
        }
    }

    fn spot_of(&mut self, body: Body) -> Option<u32> {
        let (feet, spacing) = (body.feet.get(), self.routes.spacing);
        let cell = self.routes.cell(feet);
        if !self.routes.by_cell.contains_key(&cell) && self.bodies.len() < MOST_SPOTS {
            let middle = vec2((cell.0 as f32 + 0.5) * spacing, feet.y - self.size.y / 16.0);
            let in_cell = |body: &Body| self.routes.cell(body.feet.get()) == cell;
            let body =
                self.drop_at(middle, 12).filter(in_cell).or_else(|| self.drop_at(feet, 2))?;
            self.routes.by_cell.insert(cell, self.bodies.len() as u32);
            self.routes.spots.push(body.feet.get());
            self.routes.arrivals.push(Vec::new());
            self.bodies.push(body);
        }
        self.routes.by_cell.get(&cell).copied()
    }
}
