//! What one seat may know. Drawing, sounds, announcements, hints and bots get nothing else.

use crate::Pizzas;
use crate::belt::Belt;
use crate::counter::{Counter, SPOTS};
use crate::kitchen::{self, Call, Kitchen, Tubs};
use crate::recipe::Recipe;
use crate::seats::{Controls, Role};
use crate::shift::Shift;
use crate::trainee::Trainee;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub role: Role,
    pub shift: &'a Shift,
    pub controls: &'a Controls,
    pub post: Post<'a>,
}

#[derive(Clone, Copy)]
pub enum Post<'a> {
    Manager(ManagerView<'a>),
    Chef(ChefView<'a>),
    Trainee(TraineeView<'a>),
}

#[derive(Clone, Copy)]
pub struct ManagerView<'a> {
    pub counter: &'a Counter,
    /// For each order, how many of its pizzas are on a rail, and how many on a belt.
    pub called: [u8; SPOTS],
    pub baking: [u8; SPOTS],
    /// How many call-outs each kitchen has on its rail.
    pub backlogs: [u8; 3],
    pub unwanted_call: Option<Recipe>,
}

#[derive(Clone, Copy)]
pub struct ChefView<'a> {
    pub calls: &'a [Call],
    pub board: Recipe,
    pub tubs: &'a Tubs,
    pub belt: &'a Belt,
    pub has_trainee: bool,
    pub trainee_is_in_wheel: bool,
    pub news: &'a [kitchen::News],
}

#[derive(Clone, Copy)]
pub struct TraineeView<'a> {
    pub trainee: &'a Trainee,
    pub tubs: &'a Tubs,
    pub belt: &'a Belt,
    pub news: &'a [kitchen::News],
}

impl Pizzas {
    pub(crate) fn view(&self, seat: u8) -> View<'_> {
        let role = Role::of(seat);
        let post = match role {
            Role::Manager => Post::Manager(self.manager_view()),
            Role::Chef(number) | Role::Trainee(number) => {
                let Kitchen { calls, board, tubs, belt, trainee, news } =
                    &self.kitchens[usize::from(number)];
                match (role, trainee) {
                    (Role::Trainee(_), Some(trainee)) => {
                        Post::Trainee(TraineeView { trainee, tubs, belt, news })
                    }
                    _ => Post::Chef(ChefView {
                        calls,
                        board: *board,
                        tubs,
                        belt,
                        has_trainee: trainee.is_some(),
                        trainee_is_in_wheel: trainee.as_ref().is_some_and(Trainee::is_in_wheel),
                        news,
                    }),
                }
            }
        };
        View { role, shift: &self.shift, controls: &self.controls[usize::from(seat)], post }
    }

    fn manager_view(&self) -> ManagerView<'_> {
        let for_each_order = |count: fn(&Kitchen, Recipe) -> u8| {
            self.counter.orders.map(|order| {
                order.map_or(0, |it| self.kitchens.iter().map(|k| count(k, it.recipe)).sum())
            })
        };
        ManagerView {
            counter: &self.counter,
            called: for_each_order(Kitchen::called),
            baking: for_each_order(|kitchen, recipe| kitchen.belt.carries(recipe)),
            backlogs: [0, 1, 2]
                .map(|it| self.kitchens.get(it).map_or(0, |it| it.calls.len() as u8)),
            unwanted_call: self.counter.unwanted_call(&self.kitchens),
        }
    }
}
