//! The controllers: their poses and grips, and their sticks and buttons as one gamepad.

use crate::locate;
use firecrest_core::cue::Buzz;
use firecrest_core::input::DeviceEvent;
use firecrest_core::{Controller, Pad};
use openxr as xr;

/// No real gamepad has it.
const PAD: u32 = u32::MAX;

pub const LOST: DeviceEvent = DeviceEvent::PadLost(PAD);

/// For each kind of controller: what grips, its stick, and what chooses, goes back and pauses.
/// A name with a hand before it is only on that one.
const PROFILES: [(&str, [&[&str]; 5]); 5] = [
    ("khr/simple_controller", [&["select/click"], &[], &["select/click"], &[], &["menu/click"]]),
    (
        "oculus/touch_controller",
        [
            &["squeeze/value", "trigger/value"],
            &["thumbstick"],
            &["left x/click", "right a/click"],
            &["left y/click", "right b/click"],
            &["left menu/click"],
        ],
    ),
    (
        "valve/index_controller",
        [
            &["squeeze/value", "trigger/value"],
            &["thumbstick"],
            &["a/click"],
            &["right b/click"],
            &["left b/click"],
        ],
    ),
    (
        "htc/vive_controller",
        [
            &["squeeze/click", "trigger/value"],
            &["trackpad"],
            &["trackpad/click"],
            &["right menu/click"],
            &["left menu/click"],
        ],
    ),
    (
        "microsoft/motion_controller",
        [
            &["squeeze/click", "trigger/value"],
            &["thumbstick"],
            &["trackpad/click"],
            &["right menu/click"],
            &["left menu/click"],
        ],
    ),
];

const SIDES: [&str; 2] = ["left", "right"];
const STICKS: [[Pad; 4]; 2] = [
    [Pad::StickLeft, Pad::StickRight, Pad::StickDown, Pad::StickUp],
    [Pad::AimLeft, Pad::AimRight, Pad::AimDown, Pad::AimUp],
];

pub struct Controllers {
    spaces: [xr::Space; 2],
    sides: [xr::Path; 2],
    set: xr::ActionSet,
    grip: xr::Action<f32>,
    stick: xr::Action<xr::Vector2f>,
    buttons: [(Pad, xr::Action<bool>); 3],
    buzzer: xr::Action<xr::Haptic>,
    grips: [f32; 2],
    /// What the shell was last told.
    told: Vec<DeviceEvent>,
}

impl Controllers {
    pub fn new(instance: &xr::Instance, session: &xr::Session<xr::Vulkan>) -> xr::Result<Self> {
        let sides = [
            instance.string_to_path("/user/hand/left")?,
            instance.string_to_path("/user/hand/right")?,
        ];
        let set = instance.create_action_set("play", "Play", 0)?;
        let pose = set.create_action::<xr::Posef>("hand", "Hand", &sides)?;
        let (grip, stick) = (
            set.create_action("grip", "Grip", &sides)?,
            set.create_action("stick", "Stick", &sides)?,
        );
        let buzzer = set.create_action("buzz", "Buzz", &sides)?;
        let buttons = [
            (Pad::South, set.create_action("choose", "Choose", &[])?),
            (Pad::East, set.create_action("back", "Back", &[])?),
            (Pad::Start, set.create_action("pause", "Pause", &[])?),
        ];
        for (profile, [grips, sticks, choose, back, pause]) in PROFILES {
            let mut bindings = Vec::new();
            for side in SIDES {
                let path =
                    |part: &str| instance.string_to_path(&format!("/user/hand/{side}/{part}"));
                let inputs = |names: &[&str]| {
                    let parts =
                        names.iter().map(|name| name.split_once(' ').unwrap_or((side, name)));
                    let here = parts.filter(|parts| parts.0 == side);
                    here.map(|parts| path(&format!("input/{}", parts.1)))
                        .collect::<xr::Result<Vec<_>>>()
                };
                bindings.extend([
                    xr::Binding::new(&pose, path("input/grip/pose")?),
                    xr::Binding::new(&buzzer, path("output/haptic")?),
                ]);
                bindings
                    .extend(inputs(grips)?.into_iter().map(|input| xr::Binding::new(&grip, input)));
                bindings.extend(
                    inputs(sticks)?.into_iter().map(|input| xr::Binding::new(&stick, input)),
                );
                for ((_, button), names) in buttons.iter().zip([choose, back, pause]) {
                    bindings.extend(
                        inputs(names)?.into_iter().map(|input| xr::Binding::new(button, input)),
                    );
                }
            }
            let profile = instance.string_to_path(&format!("/interaction_profiles/{profile}"))?;
            instance.suggest_interaction_profile_bindings(profile, &bindings)?;
        }
        session.attach_action_sets(&[&set])?;
        let [left, right] = sides.map(|side| pose.create_space(session, side, xr::Posef::IDENTITY));
        Ok(Self {
            spaces: [left?, right?],
            sides,
            set,
            grip,
            stick,
            buttons,
            buzzer,
            grips: [0.0; 2],
            told: Vec::new(),
        })
    }

    /// Reads them, and gives what has changed on the gamepad.
    pub fn sync(&mut self, session: &xr::Session<xr::Vulkan>) -> xr::Result<Vec<DeviceEvent>> {
        session.sync_actions(&[(&self.set).into()])?;
        let mut now = vec![DeviceEvent::PadConnected(PAD, 0)];
        for (hand, side) in self.sides.into_iter().enumerate() {
            self.grips[hand] = self.grip.state(session, side)?.current_state;
            let xr::Vector2f { x, y } = self.stick.state(session, side)?.current_state;
            now.extend(
                STICKS[hand]
                    .into_iter()
                    .zip([-x, x, -y, y])
                    .map(|(way, push)| DeviceEvent::Pad(PAD, way, push.max(0.0))),
            );
        }
        for (button, action) in &self.buttons {
            now.push(DeviceEvent::Pad(
                PAD,
                *button,
                action.state(session, xr::Path::NULL)?.current_state.into(),
            ));
        }
        let before = std::mem::replace(&mut self.told, now.clone());
        now.retain(|event| !before.contains(event));
        Ok(now)
    }

    pub fn hands(&self, floor: &xr::Space, time: xr::Time) -> xr::Result<[Option<Controller>; 2]> {
        let hand = |side: usize| {
            Ok(locate(&self.spaces[side], floor, time)?
                .map(|pose| Controller { pose, grip: self.grips[side] }))
        };
        hand(0).and_then(|left| Ok([left, hand(1)?]))
    }

    /// A controller that cannot buzz is no reason to stop.
    pub fn buzz(&self, session: &xr::Session<xr::Vulkan>, Buzz { hand, strength, seconds }: Buzz) {
        let duration = xr::Duration::from_nanos((seconds.clamp(0.0, 5.0) * 1e9) as i64);
        let vibration =
            xr::HapticVibration::new().amplitude(strength.clamp(0.0, 1.0)).duration(duration);
        _ = self
            .sides
            .get(usize::from(hand))
            .map(|&side| self.buzzer.apply_feedback(session, side, &vibration));
    }
}
