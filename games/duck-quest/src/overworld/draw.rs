//! Drawing the campus.

use super::{FOLLOWING_GAP, Overworld, TALK, Thing, ground};
use crate::data::{Campus, Lore};
use crate::look::{self, GOLD, INK, PAPER};
use crate::party::Party;
use firecrest::prelude::*;

const IDLE: Facings = facings!("duck/idle");
const WALK: Facings = facings!("duck/walk");
const SWIM: Facings = facings!("duck/swim");
const SHADOW: Sprite = Sprite::named("fx/shadow");
const ARROW_AREA: Rect = Rect::new(9.0, 24.0, 302.0, 136.0);
const MINIMAP: Rect = Rect::new(250.0, 18.0, 66.0, 40.0);

/// The part of the map that a thing's picture covers.
pub fn extent(content: &Content, thing: &Thing) -> Rect {
    let size = thing.sprite.map_or(vec2(thing.area.size().x, 26.0), |sprite| content.size(sprite));
    Rect::standing(thing.feet(), size).union(thing.area)
}

impl Overworld {
    pub fn draw(&self, canvas: &mut Canvas, story: &Story<Campus>, party: &Party) {
        let lore = canvas.content.get::<Lore>();
        let (place, map) = (self.place(lore), canvas.content.map(lore.areas[self.area].map));
        canvas.camera(&self.camera);
        canvas.map(map).layer("Ground");
        canvas.map(map).layer("Details");
        if let Some(errand) = self.errand {
            canvas
                .ellipse(Rect::centered(errand.target, vec2(11.0, 6.0)), PAPER.faded(0.8))
                .stroke(1.0);
        }

        canvas.layer(1);
        canvas.map(map).layer("Props").by_depth();
        for thing in place.present(story) {
            if let Some(sprite) = if thing.is_used(story) { thing.used } else { thing.sprite } {
                // Each has a beat of its own, so that a crowd does not bob as one.
                let time = canvas.seconds() + thing.area.min.x * 0.013;
                figure(canvas, map, sprite, thing.feet(), time);
            }
        }
        self.draw_party(canvas, lore, map, party);

        canvas.layer(2);
        if !story.is_talking() {
            place.present(story).for_each(|thing| self.draw_mark(canvas, lore, story, thing));
            canvas.hud();
            self.draw_guide(canvas, lore, story);
            look::caption(canvas, &lore.areas[self.area].name, self.arrival);
        }
    }

    fn draw_party(&self, canvas: &mut Canvas, lore: &Lore, map: &TileMap, party: &Party) {
        let (moving, time) = (self.duck.is_moving(canvas), canvas.seconds());
        for (index, member) in party.members.iter().enumerate().skip(1).rev() {
            let [now, before] = [0, 1].map(|older| self.footprints[index * FOLLOWING_GAP + older]);
            let (hero, way) = (&lore.heroes[member.hero], now - before);
            let side = if 2.0 * way.x.abs() > way.y.abs() {
                2 * usize::from(way.x < 0.0)
            } else {
                1 + 2 * usize::from(way.y < 0.0)
            };
            let (sprites, lag) =
                if moving { (&hero.walk, canvas.lag()) } else { (&hero.stand, 0.0) };
            figure(canvas, map, sprites[side], now.mix(before, lag), time);
        }
        let feet = self.duck.feet.shown(canvas);
        if ground(map, feet) == "water" {
            canvas.sprite(SWIM[self.duck.heading], feet).depth(feet.y);
        } else {
            figure(canvas, map, if moving { WALK } else { IDLE }[self.duck.heading], feet, time);
        }
    }

    /// Over a thing: the key to talk, or `!` for the main quest, or `?` for news, or its own badge.
    fn draw_mark(&self, canvas: &mut Canvas, lore: &Lore, story: &Story<Campus>, thing: &Thing) {
        let bob = math::wave(canvas.ambient_seconds(), 0.9) * 1.5;
        let top = thing.feet().with_y(extent(canvas.content, thing).min.y + bob);
        let step = story.step(&lore.script, lore.rules.main_quest);
        let has_news = || {
            let scene = story.resolve(&lore.script, thing.talk);
            let is_named =
                |line: &(Id<Speaker>, Text)| !lore.script.speakers[line.0].name.is_empty();
            !story.holds(&Condition::Heard(scene))
                && lore.script.scenes[scene].say.first().is_some_and(is_named)
        };
        if self.nearby(self.place(lore), story).is_some_and(|near| std::ptr::eq(near, thing)) {
            canvas.label(TALK, top - Vec2::Y * 5.0, 7.0).color(GOLD);
        } else if step.is_some_and(|step| step.0.at.contains(&thing.talk)) && !thing.is_used(story)
        {
            canvas.sprite("things/exclaim", top);
        } else if let Some(badge) = thing.badge {
            canvas.sprite(badge, top);
        } else if has_news() {
            canvas.sprite("things/question", top);
        }
    }

    /// The minimap, and an arrow to the main quest's goal while that is out of sight.
    fn draw_guide(&self, canvas: &mut Canvas, lore: &Lore, story: &Story<Campus>) {
        let (place, goal) = (self.place(lore), self.goal(lore, story));
        let view = place.minimap.draw(canvas, MINIMAP, 1.0, self.duck.at(), 0.8);
        canvas.rect(view.area.grown(0.5), PAPER.faded(0.8)).stroke(1.0);
        let duck = Rect::centered(view.place(self.duck.at()), Vec2::splat(2.0));
        canvas.rect(duck.grown(1.0), INK);
        canvas.rect(duck, PAPER);
        let Some(goal) = goal else { return };
        canvas.label("!", view.place(goal), 8.0).color(GOLD);
        if let Some((at, way)) = self.camera.edge_marker(goal, ARROW_AREA) {
            let at = at + way * math::wave(canvas.ambient_seconds(), 0.7) * 2.0;
            let arrow = [vec2(6.0, 0.0), vec2(-4.0, 5.0), vec2(-2.0, 0.0), vec2(-4.0, -5.0)];
            let arrow = arrow.map(|corner| at + corner.rotate(way));
            canvas.polygon(arrow, INK).stroke(2.0);
            canvas.polygon(arrow, GOLD);
        }
    }
}

/// Someone with a shadow, or in water with a ripple.
fn figure(canvas: &mut Canvas, map: &TileMap, sprite: Sprite, feet: Vec2, time: f32) {
    if ground(map, feet) == "water" {
        let ripple = vec2(18.0, 6.0) * (1.0 + 0.12 * math::wave(time, 1.3));
        canvas
            .ellipse(Rect::centered(feet - Vec2::Y, ripple), PAPER.faded(0.6))
            .stroke(1.0)
            .depth(feet.y - 0.1);
    } else {
        let scale = (canvas.content.size(sprite).x / 28.0).floor().max(1.0);
        canvas.sprite(SHADOW, feet - Vec2::Y).scale(scale).depth(feet.y - 8.0);
    }
    canvas.sprite(sprite, feet).time(time).depth(feet.y);
}
