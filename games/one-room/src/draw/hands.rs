//! The exhibits, and the gloves that hold them.

use super::CREAM;
use crate::OneRoom;
use crate::arm::Offer;
use crate::visitor::heading;
use firecrest::prelude::*;

pub fn draw(game: &OneRoom, canvas: &mut Canvas) {
    let space = game.visitor.space.shown(canvas);
    let controllers = canvas.headset().map_or([None; 2], |headset| headset.hands);
    for exhibit in &game.room.exhibits {
        let (item, thing) = (exhibit.item, &game.room.physics[exhibit.id]);
        let holder = game
            .gloves
            .iter()
            .zip(controllers)
            .find(|(glove, _)| glove.hand.held() == Some(exhibit.id));
        let pose = match holder {
            // The hand has moved on since the latest tick.
            Some((glove, Some(newest))) => {
                space * newest.pose * glove.hand.pose().inverse() * thing.pose.get()
            }
            _ => thing.pose.shown(canvas),
        };
        let is_offered = matches!(game.arm.offer, Some(Offer::Take(offered) | Offer::Catch(offered)) if offered == item)
            || game.gloves.iter().any(|glove| glove.offer == Some(item));
        canvas
            .model(item.kind().model, pose.position)
            .rotate(pose.rotation)
            .glow(CREAM.faded(if is_offered { 0.1 } else { 0.0 }));
        if game.arm.hand.held() == Some(exhibit.id) {
            let turn = heading(pose);
            let beside =
                pose.position + turn * vec3(item.size().x / 2.0, -0.2 * item.size().y, 0.06);
            glove(
                canvas,
                Pose::new(beside, turn * Quat::from_rotation_y(0.1) * Quat::from_rotation_x(2.1)),
                1,
                false,
            );
        }
    }
    for (side, controller) in (0..).zip(controllers) {
        if let Some(Controller { pose, grip }) = controller {
            glove(canvas, space * pose, side, grip > 0.5);
        }
    }
}

fn glove(canvas: &mut Canvas, pose: Pose, side: u8, is_closed: bool) {
    let mirror = vec3(if side == 0 { -1.0 } else { 1.0 }, 1.0, 1.0);
    canvas
        .model(if is_closed { "models/fist" } else { "models/glove" }, pose.position)
        .stretch(mirror)
        .rotate(pose.rotation);
}
