//! What a seat hears and is told in a tick, and the bursts that it sees.

use crate::advice::advise;
use crate::counter::{self, Order};
use crate::draw::{self, fx};
use crate::kitchen::News;
use crate::layout::{BOARD, Button, DOG, Station};
use crate::recipe::{Recipe, Shout};
use crate::shift::{self, Verdict};
use crate::view::{ChefView, ManagerView, Post, TraineeView, View};
use firecrest::prelude::*;
use firecrest::words::Wording;

const COUNTDOWN_SECONDS: f32 = 10.0;

pub fn give(view: &View, tick: &mut Tick) {
    for_everyone(view, tick);
    match &view.post {
        Post::Manager(manager) => for_manager(manager, tick),
        Post::Chef(chef) => for_chef(chef, tick),
        Post::Trainee(trainee) => for_trainee(trainee, tick),
    }
    if let Some(refusal) = view.controls.just_refused(tick) {
        tick.play("sounds/nope");
        tick.describe(refusal.words());
    }
    let picker = &view.controls.picker;
    if let Some(button) = picker.just_hovered(tick).filter(|_| picker.is_stepping()) {
        describe(view, button, tick);
    }
}

fn for_everyone(view: &View, tick: &mut Tick) {
    let is_manager = matches!(view.post, Post::Manager(_));
    for &news in &view.shift.news {
        match news {
            shift::News::Delivered(recipe, Verdict::Paid(pay)) => {
                tick.play("sounds/served").pitch(1.0 + 0.04 * view.shift.streak.min(6) as f32);
                tick.announce(Shout("Served", recipe));
                tick.burst(fx::COINS, draw::TAKINGS.center());
                if !is_manager {
                    tick.popup(format_args!("+{pay}"), vec2(490.0, 270.0), draw::GOLD);
                }
            }
            shift::News::Delivered(recipe, verdict) => {
                let heading = if verdict == Verdict::Burnt { "Burnt" } else { "Nobody ordered" };
                tick.play("sounds/dog");
                tick.announce(Shout(heading, recipe));
                tick.shake(6.0);
                if is_manager {
                    tick.burst(fx::CRUMBS, DOG);
                } else {
                    tick.popup("Woof!", vec2(460.0, 270.0), draw::CREAM);
                }
            }
            shift::News::TargetReached => {
                tick.play("sounds/target");
                tick.announce("Target reached! Keep going for stars");
                tick.burst(fx::CONFETTI, draw::TAKINGS.center());
            }
            shift::News::LastOrders => {
                tick.play("sounds/rush");
                tick.announce("Last orders! Tips are doubled");
                tick.flash(draw::GOLD.faded(0.3));
            }
        }
    }
    if view.shift.clock.left(tick) <= COUNTDOWN_SECONDS && tick.every(1.0) {
        tick.play("sounds/tick");
    }
}

/// `New order: Big Pesto Fish x2`.
struct OrderWords(&'static str, Order);

impl Words for OrderWords {
    fn write(&self, wording: &Wording, out: &mut String) {
        Shout(self.0, self.1.recipe).write(wording, out);
        if self.1.count > 1 {
            format_args!(" x{}", self.1.count).write(wording, out);
        }
    }
}

fn for_manager(view: &ManagerView, tick: &mut Tick) {
    use counter::News::*;
    let tell = |tick: &mut Tick, heading, spot: u8| {
        if let Some(order) = view.counter.orders[usize::from(spot)] {
            tick.announce(OrderWords(heading, order));
        }
    };
    for &news in &view.counter.news {
        match news {
            Ordered(spot) => {
                tick.play_at("sounds/order", draw::head(spot));
                tell(tick, "New order", spot);
            }
            ChangedMind(spot) => {
                tick.play_at("sounds/fickle", draw::head(spot));
                tell(tick, "Changed order", spot);
            }
            Grumbled(spot) => {
                tick.play_at("sounds/grumble", draw::head(spot));
                tick.describe(phrase("Customer {number} is cross").with("number", spot + 1));
            }
            WalkedOut(spot) => {
                tick.play_at("sounds/walkout", draw::head(spot));
                tick.announce("A customer walked out");
                tick.burst(fx::SMOKE, draw::head(spot));
                tick.shake(8.0);
            }
            Fed(spot) => {
                tick.play_at("sounds/crunch", draw::head(spot));
                tick.burst(fx::CRUMBS, draw::head(spot));
            }
            Paid(spot, pay) => {
                tick.burst(fx::HEARTS, draw::head(spot));
                tick.popup(format_args!("+{pay}"), draw::head(spot) - Vec2::Y * 70.0, draw::GOLD);
            }
            Noted => _ = tick.play("sounds/note"),
            Called => {
                tick.play("sounds/call");
                tick.shake(3.0);
            }
            Cleared => _ = tick.play("sounds/scrap"),
        }
    }
}

/// What both of a kitchen's seats hear.
fn for_kitchen(news: News, oven: Vec2, tick: &mut Tick) {
    let one = |part| Recipe::default().with(part);
    let sound = match news {
        News::Called(recipe) => {
            tick.announce(Shout("Call-out", recipe));
            "sounds/call"
        }
        News::Scratched(recipe) => {
            tick.announce(Shout("Taken back", recipe));
            "sounds/scrap"
        }
        News::RanOut(topping) => {
            tick.announce(Shout("Empty tub", one(topping)));
            "sounds/empty"
        }
        News::AskedFor(topping) => {
            tick.announce(Shout("Chef needs", one(topping)));
            "sounds/empty"
        }
        News::Restocked(crates) => {
            tick.announce(Shout("Refilled", crates));
            "sounds/lift"
        }
        News::Jammed => {
            tick.announce("A sock is stuck in the gears!");
            tick.shake(9.0);
            "sounds/jam"
        }
        News::Smoking => {
            tick.describe("A pizza starts to smoke");
            "sounds/alarm"
        }
        News::Burnt => {
            tick.burst(fx::SMOKE, oven);
            "sounds/burnt"
        }
        News::Stoked => {
            tick.burst(fx::EMBERS, oven);
            "sounds/stoke"
        }
        News::Unjammed => "sounds/unjam",
        News::Baked => "sounds/baked",
        News::Sent => "sounds/slide",
        _ => return,
    };
    tick.play(sound);
}

fn for_chef(view: &ChefView, tick: &mut Tick) {
    for &news in view.news {
        for_kitchen(news, draw::oven_mouth(draw::CHEFS_BELT), tick);
        match news {
            News::Added(part) if part.tub().is_some() => _ = tick.play("sounds/topping"),
            News::Added(part) if view.board.size() == Some(part) => {
                tick.play("sounds/dough");
                tick.burst(fx::FLOUR, BOARD);
            }
            News::Added(part) => {
                tick.play("sounds/sauce");
                tick.burst(fx::splash(part), BOARD);
            }
            News::FireSank => {
                tick.play("sounds/embers");
                tick.announce("The fire is low");
            }
            News::Removed(_) => _ = tick.play("sounds/topping").pitch(0.7),
            News::Binned => {
                tick.play("sounds/scrap");
                tick.burst(fx::FLOUR, BOARD);
            }
            News::Restocked(crates) => {
                for topping in crates.toppings() {
                    tick.burst(fx::SPARKS, Button::Part(topping).area(1).center());
                }
            }
            _ => {}
        }
    }
}

fn for_trainee(view: &TraineeView, tick: &mut Tick) {
    for &news in view.news {
        for_kitchen(news, draw::oven_mouth(draw::TRAINEES_BELT), tick);
        match news {
            News::Sent => tick.describe("A pizza is on the belt"),
            News::Stepped => {
                tick.play("sounds/step").pitch(0.8 + 0.6 * view.belt.power);
                tick.burst(fx::SWEAT, draw::feet(Station::Wheel) - Vec2::Y * 110.0);
            }
            News::Lifted(topping) => {
                tick.play("sounds/crate");
                tick.burst(fx::FLOUR, draw::feet(Station::Shelf(topping)));
            }
            News::Jammed | News::Unjammed => tick.burst(fx::SPARKS, Station::Gears.area().center()),
            _ => {}
        }
    }
}

/// Names the button that keys or a gamepad have come to, for those who play by ear.
fn describe(view: &View, button: Button, tick: &mut Tick) {
    match (button, &view.post) {
        (Button::Customer(spot), Post::Manager(manager)) => {
            match manager.counter.orders[usize::from(spot)] {
                Some(order) => tick.describe(OrderWords("Order", order)),
                None => tick.describe("Nobody"),
            }
        }
        (Button::Slip(place), Post::Chef(chef)) => match chef.calls.get(usize::from(place)) {
            Some(call) => tick.describe(Shout("Call-out", call.recipe)),
            None => tick.describe("Nothing"),
        },
        (Button::Part(part), Post::Chef(ChefView { tubs, .. }))
        | (Button::Go(Station::Shelf(part)), Post::Trainee(TraineeView { tubs, .. }))
            if part.tub().is_some() =>
        {
            let words = phrase("{part}, {count} left").with("part", part.name());
            tick.describe(words.with("count", tubs.left(part)));
        }
        _ => tick.describe(button.name(view.shift.kitchens)),
    }
    if advise(view).button == Some(button) {
        tick.play("sounds/menu-choose").guide();
    }
}
