//! Where each role's buttons are. None ever moves, and none is under 90 units on a side.

use crate::counter::SPOTS;
use crate::kitchen::MOST_CALLS;
use crate::recipe::{PARTS, Part, TOPPINGS};
use crate::seats::Role;
use firecrest::prelude::*;

pub const HINT: Rect = Rect::new(8.0, 528.0, 524.0, 46.0);
/// Keys and gamepads begin at the button nearest to this.
pub const FIRST_FOCUS: Vec2 = vec2(54.0, 630.0);
pub const BOARD: Vec2 = vec2(290.0, 446.0);
pub const DOG: Vec2 = vec2(472.0, 460.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Button {
    Part(Part),
    Bin,
    /// The manager's, for a spot at the counter.
    Customer(u8),
    /// The manager's, for a kitchen.
    Call(u8),
    /// The chef's, for a call-out on the rail.
    Slip(u8),
    Oven,
    Belt,
    Go(Station),
}

/// Where a trainee can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Station {
    Wheel,
    Shelf(Part),
    Lift,
    Gears,
}

impl Button {
    pub fn name(self, kitchens: u8) -> &'static str {
        match self {
            Self::Part(part) | Self::Go(Station::Shelf(part)) => part.name(),
            Self::Bin => "Bin",
            Self::Customer(_) => "Order",
            Self::Call(_) if kitchens == 1 => "Call it out!",
            Self::Call(kitchen) => ["Kitchen 1", "Kitchen 2", "Kitchen 3"][usize::from(kitchen)],
            Self::Slip(_) => "Call-out",
            Self::Oven => "Oven",
            Self::Belt => "Onto the belt!",
            Self::Go(Station::Wheel) => "Wheel",
            Self::Go(Station::Lift) => "Lift",
            Self::Go(Station::Gears) => "Gears",
        }
    }

    /// Whether it is drawn as a key, and not as a thing in the scene.
    pub fn is_key(self) -> bool {
        matches!(self, Self::Part(_) | Self::Bin | Self::Call(_) | Self::Belt)
    }

    pub fn area(self, kitchens: u8) -> Rect {
        let column = |index: usize, width: f32, top, height| {
            Rect::new(index as f32 * width, top, width, height)
        };
        match self {
            Self::Part(part) => match part.tub() {
                None => column(part as usize, 108.0, 578.0, 104.0),
                Some(tub) => column(tub, 90.0, 682.0, 116.0),
            },
            Self::Bin => column(0, 135.0, 798.0, 96.0),
            Self::Belt => Rect::new(135.0, 798.0, 405.0, 96.0),
            Self::Call(kitchen) => column(kitchen.into(), 405.0 / f32::from(kitchens), 798.0, 96.0)
                .moved(vec2(135.0, 0.0)),
            Self::Customer(spot) => column(spot.into(), 135.0, 60.0, 320.0),
            Self::Slip(place) => column(place.into(), 135.0, 60.0, 160.0),
            Self::Oven => Rect::new(270.0, 220.0, 200.0, 170.0),
            Self::Go(station) => station.area(),
        }
    }
}

impl Station {
    pub fn area(self) -> Rect {
        match self {
            Self::Wheel => Rect::new(0.0, 578.0, 380.0, 316.0),
            Self::Gears => Rect::new(380.0, 578.0, 160.0, 170.0),
            Self::Lift => Rect::new(390.0, 244.0, 150.0, 280.0),
            Self::Shelf(topping) => {
                let tub = topping.tub().unwrap_or(0);
                Rect::new(130.0 * (tub % 3) as f32, 244.0 + 140.0 * (tub / 3) as f32, 130.0, 140.0)
            }
        }
    }
}

/// A role's buttons and their areas.
pub fn buttons(role: Role, kitchens: u8) -> impl Iterator<Item = (Button, Rect)> + Clone {
    let pad = PARTS.map(Button::Part).into_iter().chain([Button::Bin]);
    let manager = (0..SPOTS as u8).map(Button::Customer).chain((0..kitchens).map(Button::Call));
    let chef = (0..MOST_CALLS as u8).map(Button::Slip).chain([Button::Oven, Button::Belt]);
    let shelves = TOPPINGS.map(Station::Shelf).into_iter();
    let trainee = shelves.chain([Station::Wheel, Station::Lift, Station::Gears]).map(Button::Go);

    let manager = (role == Role::Manager).then_some(pad.clone().chain(manager));
    let chef = matches!(role, Role::Chef(_)).then_some(pad.chain(chef));
    let trainee = matches!(role, Role::Trainee(_)).then_some(trainee);
    (manager.into_iter().flatten())
        .chain(chef.into_iter().flatten())
        .chain(trainee.into_iter().flatten())
        .map(move |button| (button, button.area(kitchens)))
}
