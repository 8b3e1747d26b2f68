use super::*;
use firecrest_core::{Random, vec2};
use rosc::{OscBundle, OscMessage, OscPacket, OscType};
use std::net::Ipv4Addr;

const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn message(profile: &str, word: &str, rest: impl IntoIterator<Item = OscType>) -> OscPacket {
    let args = [word.into()].into_iter().chain(rest).collect();
    OscPacket::Message(OscMessage { addr: format!("/tuio/{profile}"), args })
}

fn bundle(content: impl IntoIterator<Item = OscPacket>) -> OscPacket {
    OscPacket::Bundle(OscBundle { timetag: (0, 1).into(), content: content.into_iter().collect() })
}

fn frame(profile: &str, number: i32, bodies: &[(i32, f32, f32)]) -> Vec<u8> {
    let sets = bodies.iter().map(|&(session, x, y)| {
        let class = profile.ends_with("obj").then_some(7.into());
        let numbers = [x, y, 0.0, 0.0, 0.0].map(OscType::Float);
        message(profile, "set", [session.into()].into_iter().chain(class).chain(numbers))
    });
    let alive = message(profile, "alive", bodies.iter().map(|body| body.0.into()));
    let all = [alive].into_iter().chain(sets).chain([message(profile, "fseq", [number.into()])]);
    rosc::encoder::encode(&bundle(all)).unwrap()
}

impl Tracker {
    fn after(&mut self, now: f64, packet: &[u8]) -> Vec<(u32, Vec2)> {
        self.receive(HERE, packet, now);
        self.advance(now);
        self.bodies().collect()
    }
}

#[test]
fn cursors_objects_and_blobs_are_bodies_and_one_session_is_one_body() {
    let mut tracker = Tracker::default();
    tracker.after(0.0, &frame("2Dcur", 5, &[(1, 0.1, 0.2)]));
    tracker.after(0.0, &frame("2Dobj", 5, &[(2, 0.3, 0.4)]));
    let all = tracker.after(0.0, &frame("2Dblb", 5, &[(1, 0.11, 0.21), (3, 0.5, 0.6)]));
    assert_eq!(all, [(1, vec2(0.1, 0.2)), (2, vec2(0.3, 0.4)), (3, vec2(0.5, 0.6))]);
    assert_eq!(tracker.ignored, [0; 4]);
}

#[test]
fn a_body_that_is_lost_for_a_moment_keeps_its_identity() {
    let mut tracker = Tracker::default();
    let both = tracker.after(0.0, &frame("2Dcur", 1, &[(1, 0.5, 0.5), (2, 0.6, 0.5)]));
    assert_eq!(tracker.after(0.5, &frame("2Dcur", 2, &[])), both);
    let back =
        tracker.after(0.8, &frame("2Dcur", 3, &[(3, 0.58, 0.5), (4, 0.48, 0.5), (5, 0.1, 0.1)]));
    assert_eq!(back, [(1, vec2(0.48, 0.5)), (2, vec2(0.58, 0.5)), (3, vec2(0.1, 0.1))]);
    assert_eq!(tracker.after(2.0, &frame("2Dcur", 4, &[])), []);
    assert_eq!(tracker.after(2.1, &frame("2Dcur", 5, &[(6, 0.1, 0.1)]))[0].0, 4);
}

#[test]
fn malformed_late_repeated_and_foreign_packets_are_ignored_and_counted() {
    let (mut tracker, first) = (Tracker::default(), frame("2Dcur", 500, &[(1, 0.5, 0.5)]));
    let before = tracker.after(0.0, &first);
    let deep = (0..500).fold(bundle([]), |inner, _| bundle([inner]));
    let [deep, short, other] =
        [deep, message("2Dcur", "set", [1.into()]), message("pen", "set", [])]
            .map(|packet| rosc::encoder::encode(&packet).unwrap());
    let moved = |number, x| frame("2Dcur", number, &[(1, x, 0.5)]);
    let cut = moved(501, 0.9)[..70].to_vec();
    for packet in
        [vec![1, 2], deep, short, cut, moved(501, f32::NAN), moved(499, 0.9), first, other]
    {
        assert_eq!(tracker.after(0.1, &packet), before);
    }
    tracker.receive(Ipv4Addr::new(127, 0, 0, 2).into(), &moved(501, 0.9), 0.1);
    assert_eq!(tracker.ignored, [5, 1, 1, 2]);
    // Another part of the frame, a repeat of the state, and a tracker that has started again.
    for (number, x) in [(500, 0.51), (-1, 0.52), (1, 0.53)] {
        assert_eq!(tracker.after(0.2, &moved(number, x)), [(1, vec2(x, 0.5))]);
    }
}

#[test]
fn a_tracker_that_drops_out_takes_its_bodies_along_and_is_heard_when_it_returns() {
    let mut tracker = Tracker::default();
    tracker.after(0.0, &frame("2Dcur", 50, &[(1, 0.5, 0.5)]));
    tracker.advance(4.0);
    assert!(!tracker.is_heard(4.0) && tracker.bodies().next().is_none());
    assert_eq!(tracker.after(5.0, &frame("2Dcur", 1, &[(1, 0.2, 0.5)])).len(), 1);
}

#[test]
fn those_who_stand_still_stay_whichever_way_their_tracker_says_so() {
    let (mut tracker, first) =
        (Tracker::default(), frame("2Dcur", 9, &[(1, 0.5, 0.5), (2, 0.2, 0.2), (3, 2.5, 0.0)]));
    (0..9).for_each(|second| assert_eq!(tracker.after(second.into(), &first).len(), 2));
    tracker.advance(15.0);
    let alive = rosc::encoder::encode(&message("2Dcur", "alive", [2.into()])).unwrap();
    assert_eq!(tracker.after(16.0, &alive), [(3, vec2(0.2, 0.2))]);
}

#[test]
fn no_damage_to_a_packet_panics_or_gives_a_wild_place() {
    let (mut tracker, mut random) = (Tracker::default(), Random::new(1));
    for round in 0..5000 {
        let mut packet = frame("2Dobj", round, &[(1, 0.5, 0.5), (round, 0.1, 0.9)]);
        for _ in 0..2 {
            let at = random.below(packet.len() as u32) as usize;
            packet[at] = random.below(256) as u8;
        }
        packet.truncate(random.below(4 * packet.len() as u32) as usize);
        let bodies = tracker.after(f64::from(round) / 30.0, &packet);
        assert!(bodies.len() <= 64 && bodies.iter().all(|body| body.1.abs().max_element() <= 2.0));
    }
}

#[test]
fn a_calibration_undoes_any_view_of_the_floor() {
    let mut random = Random::new(2);
    for _ in 0..200 {
        let turn = random.direction();
        let (mirror, tilt) =
            (if random.chance(0.5) { 1.0 } else { -1.0 }, random.direction() * 0.6);
        let camera = |at: Vec2| {
            0.5 + turn.rotate((at - 0.5) * vec2(0.6 * mirror, 0.4)) / (1.0 + tilt.dot(at - 0.5))
        };
        let (calibration, at) = (
            Calibration::new(MARKS.map(camera)).unwrap(),
            vec2(random.fraction(), random.fraction()),
        );
        assert!(calibration.to_picture(camera(at)).unwrap().distance(at) < 1e-4);
        assert_eq!(calibration.to_picture(camera(vec2(1.3, 0.5))), None);
    }
    let [a, b, c, d] = MARKS;
    assert_eq!([[a, c, b, d], [a, a, c, d]].map(Calibration::new), [None; 2]);
}
