//! A tracker gives a new session to someone whom it has lost for a moment. They stay one body here.

use firecrest_core::Vec2;
use firecrest_core::input::MOST_BODIES;
use std::collections::BTreeMap;

/// A body that is lost stays where it was for this long.
const KEPT_SECONDS: f64 = 1.0;

/// A new session within this share of the view from there is that body again.
const NEAR: f32 = 0.15;

struct Body {
    id: u32,
    session: i32,
    at: Vec2,
    seen: f64,
    is_lost: bool,
    is_found: bool,
}

#[derive(Default)]
pub(super) struct Bodies {
    all: Vec<Body>,
    count: u32,
}

impl Bodies {
    pub fn all(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.all.iter().map(|body| (body.id, body.at))
    }

    pub fn take_found(&mut self) -> Vec<u32> {
        let found = |body: &mut Body| std::mem::take(&mut body.is_found).then_some(body.id);
        self.all.iter_mut().filter_map(found).collect()
    }

    pub fn follow(&mut self, places: &BTreeMap<i32, Vec2>, now: f64) {
        let is_new = |all: &[Body], session| all.iter().all(|body| body.session != session);
        // The nearest pair first, so that two who are lost side by side do not change places.
        loop {
            let lost = (0..).zip(&self.all).filter(|(_, body)| !places.contains_key(&body.session));
            let pairs = lost.flat_map(|(index, body)| {
                let new = places.iter().filter(|(session, _)| is_new(&self.all, **session));
                new.map(move |(&session, at)| (at.distance(body.at), index, session))
            });
            match pairs.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((..NEAR, index, session)) => self.all[index].session = session,
                _ => break,
            }
        }
        for (&session, &at) in places {
            if let Some(body) = self.all.iter_mut().find(|body| body.session == session) {
                (body.at, body.seen) = (at, now);
                body.is_found |= body.is_lost;
            } else if self.all.len() < MOST_BODIES {
                self.count = self.count.wrapping_add(1);
                self.all.push(Body {
                    id: self.count,
                    session,
                    at,
                    seen: now,
                    is_lost: false,
                    is_found: false,
                });
            }
        }
        self.all.iter_mut().for_each(|body| body.is_lost = !places.contains_key(&body.session));
        self.all.retain(|body| now - body.seen < KEPT_SECONDS);
    }
}
