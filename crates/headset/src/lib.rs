//! Shows a shell in an OpenXR headset, and gives it the head, the hands and their buttons.
#![cfg(any(target_os = "linux", windows))]
#![expect(clippy::disallowed_methods, reason = "poses reach a game only as quantised input")]

mod controllers;
mod graphics;
mod picture;

use controllers::Controllers;
use firecrest_core::{Headset, Pose, Quat, Vec3};
use firecrest_shell::Shell;
use openxr as xr;
use picture::Picture;

/// Why there is no headset, or no longer one.
pub type Failure = Box<dyn std::error::Error>;

const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

/// Where a runtime knows of no floor, it is taken to be this far under the head.
const EYE_HEIGHT: f32 = 1.6;

/// A session in a headset. Its fields are in the order in which they have to go.
pub struct Visor {
    controllers: Controllers,
    floor: xr::Space,
    head: xr::Space,
    stream: xr::FrameStream<xr::Vulkan>,
    waiter: xr::FrameWaiter,
    session: xr::Session<xr::Vulkan>,
    picture: Picture,
    instance: xr::Instance,
    state: xr::SessionState,
    is_running: bool,
    /// The frame that has been waited for.
    frame: Option<xr::FrameState>,
}

fn pose_of(xr::Posef { orientation: turn, position: at }: xr::Posef) -> Pose {
    Pose::new(Vec3::new(at.x, at.y, at.z), Quat::from_xyzw(turn.x, turn.y, turn.z, turn.w))
}

fn posef(Pose { position: Vec3 { x, y, z }, rotation: turn }: Pose) -> xr::Posef {
    let orientation = xr::Quaternionf { x: turn.x, y: turn.y, z: turn.z, w: turn.w };
    xr::Posef { orientation, position: xr::Vector3f { x, y, z } }
}

/// Gives nothing while it is not tracked.
fn locate(space: &xr::Space, floor: &xr::Space, time: xr::Time) -> xr::Result<Option<Pose>> {
    let (found, valid) = (space.locate(floor, time)?, xr::SpaceLocationFlags::POSITION_VALID);
    let is_valid = found.location_flags.contains(valid | xr::SpaceLocationFlags::ORIENTATION_VALID);
    Ok(is_valid.then(|| pose_of(found.pose)))
}

impl Visor {
    /// Reaches the system's OpenXR runtime, and its headset.
    pub fn open(title: &str) -> Result<Self, Failure> {
        #[expect(unsafe_code, reason = "it loads a library")]
        // SAFETY: the system's loader is taken to follow the specification.
        let entry = unsafe { xr::Entry::load(&()) }.map_err(|_| "OpenXR is not installed")?;
        let mut extensions = xr::ExtensionSet::default();
        extensions.khr_vulkan_enable2 = true;
        let application = xr::ApplicationInfo {
            application_name: &title[..title.floor_char_boundary(100)],
            application_version: 0,
            engine_name: "Firecrest",
            engine_version: 0,
            api_version: xr::Version::new(1, 0, 0),
        };
        let instance = entry.create_instance(&application, &extensions, &[], &())?;
        let system = instance.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY)?;
        let (device, (session, waiter, stream)) = graphics::open(&instance, system)?;
        let space = |kind, height: f32| {
            session.create_reference_space(kind, posef(Pose::at(Vec3::Y * height)))
        };
        let floor = space(xr::ReferenceSpaceType::STAGE, 0.0)
            .or_else(|_| space(xr::ReferenceSpaceType::LOCAL, -EYE_HEIGHT));
        Ok(Self {
            controllers: Controllers::new(&instance, &session)?,
            floor: floor?,
            head: space(xr::ReferenceSpaceType::VIEW, 0.0)?,
            picture: Picture::new(device, &session, system)?,
            stream,
            waiter,
            session,
            instance,
            state: xr::SessionState::IDLE,
            is_running: false,
            frame: None,
        })
    }

    /// Whether it paces the frames.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Before the shell's frame: waits until the headset wants one, and gives the shell its input.
    pub fn begin_frame(&mut self, shell: &mut Shell) -> Result<(), Failure> {
        self.follow_events()?;
        self.frame = self.is_running.then(|| self.waiter.wait()).transpose()?;
        // The next wait would never return if the game failed before this. A frame need not be ended.
        self.frame.map(|_| self.stream.begin()).transpose()?;
        let Some(frame) = self.frame.filter(|_| self.state == xr::SessionState::FOCUSED) else {
            shell.wear(None);
            return Ok(());
        };
        for event in self.controllers.sync(&self.session)? {
            shell.handle(event)?;
        }
        // While the head is lost for a moment, it stays where it was.
        self.poses(frame.predicted_display_time)?
            .into_iter()
            .for_each(|poses| shell.wear(Some(poses)));
        Ok(())
    }

    /// After it: asks for the poses again, which are newer by now, and shows the game from them.
    pub fn end_frame(&mut self, shell: &mut Shell) -> Result<(), Failure> {
        let Some(frame) = self.frame.take() else { return Ok(()) };
        let time = frame.predicted_display_time;
        shell.take_buzzes().for_each(|buzz| self.controllers.buzz(&self.session, buzz));
        let (newest, (_, views)) =
            (self.poses(time)?, self.session.locate_views(STEREO, time, &self.floor)?);
        match newest.filter(|_| frame.should_render).zip(views.first_chunk()) {
            Some((newest, views)) => {
                self.picture.draw(shell, newest, views)?;
                self.picture.submit(&mut self.stream, time, &self.floor, views)?;
            }
            None => self.stream.end(time, xr::EnvironmentBlendMode::OPAQUE, &[])?,
        }
        Ok(())
    }

    /// Tells the shell that its controllers have gone.
    pub fn close(self, shell: &mut Shell) {
        _ = shell.handle(controllers::LOST);
        shell.wear(None);
    }

    fn poses(&self, time: xr::Time) -> xr::Result<Option<Headset>> {
        let hands = self.controllers.hands(&self.floor, time)?;
        Ok(locate(&self.head, &self.floor, time)?.map(|head| Headset { head, hands }))
    }

    fn follow_events(&mut self) -> Result<(), Failure> {
        let mut buffer = xr::EventDataBuffer::new();
        while let Some(event) = self.instance.poll_event(&mut buffer)? {
            self.state = match event {
                xr::Event::SessionStateChanged(change) => change.state(),
                xr::Event::InstanceLossPending(_) => xr::SessionState::LOSS_PENDING,
                _ => continue,
            };
            match self.state {
                xr::SessionState::READY => {
                    self.is_running = self.session.begin(STEREO).map(|_| true)?
                }
                xr::SessionState::STOPPING => {
                    self.is_running = self.session.end().map(|_| false)?
                }
                xr::SessionState::EXITING | xr::SessionState::LOSS_PENDING => {
                    return Err("its runtime has ended the session".into());
                }
                _ => {}
            }
        }
        Ok(())
    }
}
