//! A floor's tracker. Each part is a packet, and the length of its name is the time since the last.

use crate::bundle;
use firecrest_net::floor::Tracker;
use rosc::{OscBundle, OscMessage, OscPacket, OscType};
use std::net::Ipv4Addr;

pub fn feed(input: &[u8]) {
    let (mut tracker, mut now) = (Tracker::default(), 0.0);
    for (name, packet) in bundle::split(input) {
        now += name.len() as f64 * 0.3;
        tracker.receive(Ipv4Addr::new(127, 0, 0, 1 + u8::from(name == "2")).into(), packet, now);
        tracker.advance(now);
        tracker.take_found();
        let mut ids: Vec<_> = tracker.bodies().map(|body| body.0).collect();
        ids.sort();
        assert!(ids.is_sorted_by(|a, b| a < b) && tracker.bodies().all(|body| body.1.is_finite()));
    }
}

fn frame(profile: &str, number: i32) -> Vec<u8> {
    let message = |word: &str, rest: &[OscType]| {
        let args = [&[word.into()], rest].concat();
        OscPacket::Message(OscMessage { addr: format!("/tuio/{profile}"), args })
    };
    let session = OscType::Int(number / 2);
    let content = vec![
        message("source", &["floor".into()]),
        message("alive", &[session.clone(), 9.into()]),
        message("set", &[session, 1.into(), 0.25f32.into(), 0.5f64.into()]),
        message("set", &[9.into(), 0.5f32.into(), 0.5f32.into(), 0.5f32.into()]),
        message("fseq", &[number.into()]),
    ];
    rosc::encoder::encode(&OscPacket::Bundle(OscBundle { timetag: (0, 1).into(), content }))
        .unwrap()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |profile| {
        let packets = [1, 2, 4].map(|number| frame(profile, number));
        bundle::join(packets.iter().map(|packet| ("1", &packet[..])))
    };
    ["2Dcur", "2Dobj", "25Dblb", "3Dcur"].map(seed).into()
}
