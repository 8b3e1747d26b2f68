//! What a class plays with besides the window: a tracked floor, and the teacher's tablet.

mod calibrating;
mod floor;
mod tablet;

pub(crate) use calibrating::Calibrating;
pub(crate) use floor::Floor;
pub(crate) use tablet::Paired;

use crate::screens::Screen;
use crate::state::State;

/// What can be asked of them.
pub(crate) enum Order {
    /// Whether the tracker may be on another computer.
    TrackerElsewhere(bool),
    Calibrate,
    ForgetCalibration,
    Listen,
    Unpair,
    StopListening,
    Pause,
    Resume,
}

impl State {
    pub(crate) fn follow_order(&mut self, order: Order) {
        match order {
            Order::TrackerElsewhere(on) => {
                self.change_floor(|stored| stored.tracker_is_elsewhere = on)
            }
            Order::Calibrate => {
                self.floor.iter_mut().for_each(|floor| floor.calibrating = Calibrating::default());
                self.push(Screen::Calibrating);
            }
            Order::ForgetCalibration => self.change_floor(|stored| stored.calibration = None),
            Order::Listen => match self.platform.serve_tablet() {
                Ok(server) => self.tablet = Some(Paired::new(server)),
                Err(fault) => self.tell_fault(&fault),
            },
            Order::Unpair => self.tablet.iter_mut().for_each(|tablet| tablet.server.unpair()),
            Order::StopListening => {
                self.tablet = None;
                self.pop();
            }
            Order::Pause => self.pause(),
            Order::Resume => self.replace_all(Screen::Playing),
        }
    }

    /// Whether it is played from somewhere else than the window, which then need not have the focus.
    pub(crate) fn is_played_elsewhere(&self) -> bool {
        let is_tracked = self.floor.as_ref().is_some_and(Floor::is_heard);
        is_tracked || self.tablet.is_some() || self.stage.headset.is_some()
    }
}
