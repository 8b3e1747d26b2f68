//! A frame is one picture: both eyes side by side, and under them the panel for subtitles and menus.

use crate::graphics::{self, Device};
use crate::{Failure, STEREO, pose_of, posef};
use firecrest_core::canvas::DisplayList;
use firecrest_core::{Camera3, Canvas, Headset, Pose, Quat, Rect, UVec2, Vec2, Vec3, uvec2, vec2};
use firecrest_render::{Pane, Renderer};
use firecrest_shell::Shell;
use openxr as xr;

/// Runtimes take a picture of 4,096 pixels a side.
const EYE_PIXELS: u32 = 1920;
const PANEL_PIXELS: UVec2 = uvec2(1280, 720);

/// The panel floats this far ahead, and is this wide, in metres.
const PANEL_DISTANCE: f32 = 1.2;
const PANEL_WIDTH: f32 = 1.7;

/// It stays where it is until the head has turned this far from it, and then drifts after.
const PANEL_SLACK: f32 = 0.3;

pub struct Picture {
    images: Vec<wgpu::Texture>,
    swapchain: xr::Swapchain<xr::Vulkan>,
    renderer: Renderer,
    device: Device,
    /// The left eye's, the right one's and the panel's.
    areas: [Rect; 3],
    /// The eyes', and an empty one that clears the whole.
    lists: [DisplayList; 3],
    panel_turn: Option<Quat>,
    panel: Pose,
}

/// The camera for an eye, and the size of its screen in units that are square.
fn eye_camera(view: &xr::View, space: Pose, game: &Camera3) -> (Camera3, Vec2) {
    let eye = space * pose_of(view.pose);
    let low = vec2(view.fov.angle_left.tan(), view.fov.angle_down.tan());
    let high = vec2(view.fov.angle_right.tan(), view.fov.angle_up.tan());
    let camera = Camera3 {
        position: eye.position,
        forward: eye.forward(),
        up: eye.rotation * Vec3::Y,
        shift: (low + high) / 2.0,
        fov: 2.0 * ((high.x - low.x) / 2.0).atan(),
        near: game.near.min(0.05),
        far: game.far,
    };
    (camera, (high - low) * 500.0)
}

impl Picture {
    pub fn new(
        device: Device,
        session: &xr::Session<xr::Vulkan>,
        system: xr::SystemId,
    ) -> Result<Self, Failure> {
        let views = session.instance().enumerate_view_configuration_views(system, STEREO)?;
        let view = views.first().ok_or("it has no stereo view")?;
        let eye = uvec2(view.recommended_image_rect_width, view.recommended_image_rect_height)
            .min(UVec2::splat(EYE_PIXELS));
        // A gap keeps one part from bleeding into the next.
        let size = uvec2((2 * eye.x + 8).max(PANEL_PIXELS.x), eye.y + 8 + PANEL_PIXELS.y);
        let parts = [
            (UVec2::ZERO, eye),
            (UVec2::X * (eye.x + 8), eye),
            (UVec2::Y * (eye.y + 8), PANEL_PIXELS),
        ];
        let (swapchain, images) = graphics::swapchain(&device.device, session, size)?;
        Ok(Self {
            images,
            swapchain,
            renderer: Renderer::for_device(
                device.adapter.clone(),
                device.device.clone(),
                device.queue.clone(),
                size,
            ),
            device,
            areas: parts.map(|(corner, size)| Rect::at(corner.as_vec2(), size.as_vec2())),
            lists: Default::default(),
            panel_turn: None,
            panel: Pose::default(),
        })
    }

    pub fn draw(
        &mut self,
        shell: &Shell,
        newest: Headset,
        views: &[xr::View; 2],
    ) -> Result<(), Failure> {
        let overlay = shell.overlay();
        for ((list, view), area) in self.lists.iter_mut().zip(views).zip(&mut self.areas) {
            let space = shell.draw_worn(list, newest)?;
            let (camera, screen) =
                eye_camera(view, space, &list.eye.unwrap_or(Camera3::new(Vec3::ZERO, Vec3::NEG_Z)));
            list.see_only_3d(camera, screen);
            *area = Rect::at(area.min, (screen * (area.size() / screen).min_element()).round());
        }
        let whole = self.images[0].size();
        Canvas::overlay(
            &mut self.lists[2],
            uvec2(whole.width, whole.height).as_vec2(),
            overlay.content,
        );
        let [left, right, empty] = self.lists.each_ref().map(|list| Pane { list, ..overlay });
        let place = |pane, part: usize| Pane { place: Some([self.areas[part]; 2]), ..pane };
        self.renderer.draw(&[empty, place(left, 0), place(right, 1), place(overlay, 2)])?;
        self.follow(newest.head);

        let image = &self.images[self.swapchain.acquire_image()? as usize];
        self.swapchain.wait_image(xr::Duration::INFINITE)?;
        let mut encoder = self.device.device.create_command_encoder(&Default::default());
        let drawn = self.renderer.texture().ok_or("nothing was drawn")?;
        encoder.copy_texture_to_texture(drawn.as_image_copy(), image.as_image_copy(), whole);
        // The runtime takes it back only in this layout.
        let state = wgpu::TextureUses::COLOR_TARGET;
        encoder.transition_resources(
            [].into_iter(),
            [wgpu::TextureTransition { texture: image, selector: None, state }].into_iter(),
        );
        self.device.queue.submit([encoder.finish()]);
        Ok(self.swapchain.release_image()?)
    }

    fn follow(&mut self, head: Pose) {
        let ahead = head.forward();
        let wanted = Quat::from_rotation_y((-ahead.x).atan2(-ahead.z))
            * Quat::from_rotation_x(ahead.y.clamp(-1.0, 1.0).asin());
        let turn = self.panel_turn.get_or_insert(wanted);
        *turn =
            turn.slerp(wanted, (0.2 * (turn.angle_between(wanted) - PANEL_SLACK)).clamp(0.0, 0.2));
        self.panel = Pose::new(head.position, *turn) * Pose::at(Vec3::NEG_Z * PANEL_DISTANCE);
    }

    pub fn submit(
        &self,
        stream: &mut xr::FrameStream<xr::Vulkan>,
        time: xr::Time,
        floor: &xr::Space,
        views: &[xr::View; 2],
    ) -> xr::Result<()> {
        let part = |index: usize| {
            let (corner, size) =
                (self.areas[index].min.as_ivec2(), self.areas[index].size().as_ivec2());
            let (offset, extent) = (
                xr::Offset2Di { x: corner.x, y: corner.y },
                xr::Extent2Di { width: size.x, height: size.y },
            );
            xr::SwapchainSubImage::new()
                .swapchain(&self.swapchain)
                .image_rect(xr::Rect2Di { offset, extent })
        };
        let eyes = [0, 1].map(|eye| {
            xr::CompositionLayerProjectionView::new()
                .pose(views[eye].pose)
                .fov(views[eye].fov)
                .sub_image(part(eye))
        });
        let world = xr::CompositionLayerProjection::new().space(floor).views(&eyes);
        let panel = xr::CompositionLayerQuad::new()
            .layer_flags(xr::CompositionLayerFlags::BLEND_TEXTURE_SOURCE_ALPHA)
            .space(floor)
            .eye_visibility(xr::EyeVisibility::BOTH)
            .sub_image(part(2))
            .pose(posef(self.panel))
            .size(xr::Extent2Df {
                width: PANEL_WIDTH,
                height: PANEL_WIDTH * PANEL_PIXELS.y as f32 / PANEL_PIXELS.x as f32,
            });
        stream.end(time, xr::EnvironmentBlendMode::OPAQUE, &[&world, &panel])
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        self.renderer.wait();
    }
}

#[test]
fn an_eye_sees_just_its_own_lopsided_view_however_it_is_turned() {
    let fov = xr::Fovf { angle_left: -0.9, angle_right: 0.7, angle_up: 0.8, angle_down: -1.0 };
    let (eye, space) = (
        Pose::new(Vec3::ONE, Quat::from_rotation_z(0.5)),
        Pose::new(Vec3::X, Quat::from_rotation_y(2.0)),
    );
    let (camera, screen) =
        eye_camera(&xr::View { pose: posef(eye), fov }, space, &Camera3::new(Vec3::ZERO, Vec3::X));
    for (across, up, corner) in [
        (fov.angle_left, fov.angle_up, vec2(-1.0, 1.0)),
        (fov.angle_right, fov.angle_down, vec2(1.0, -1.0)),
    ] {
        let place = space * eye * (Vec3::new(across.tan(), up.tan(), -1.0) * 3.0);
        assert!(
            camera
                .matrix(Rect::at(Vec2::ZERO, screen))
                .project_point3(place)
                .truncate()
                .distance(corner)
                < 1e-4
        );
    }
}
