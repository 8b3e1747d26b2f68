//! Counts and times for Prometheus. None of them is about one player.

use crate::rooms::Rooms;
use crate::workers::Workers;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use std::time::Duration;

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Histogram, fn() -> Histogram>,
    submissions: Family<Labels<1>, Counter>,
    queued: Gauge,
    free: Gauge,
    stored: Gauge,
    rooms: [Gauge; 2],
}

impl Metrics {
    pub fn new() -> Self {
        let times: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 4.0, 9));
        let requests = Family::new_with_constructor(times);
        let (submissions, [queued, free, stored]) = (Family::default(), <[Gauge; 3]>::default());
        let mut registry = Registry::with_prefix("firecrest");
        registry.register("request_seconds", "Requests by route and status", requests.clone());
        registry.register("submissions", "Recordings by what came of them", submissions.clone());
        registry.register(
            "queued_jobs",
            "Files that wait for a worker or have one",
            queued.clone(),
        );
        registry.register("queue_places_free", "With none, files are refused", free.clone());
        registry.register("stored_bytes", "What counts towards --storage", stored.clone());
        let rooms = <[Gauge; 2]>::default();
        registry.register("rooms", "Rooms on this instance", rooms[0].clone());
        registry.register("room_connections", "Devices that play or watch", rooms[1].clone());
        Self { registry, requests, submissions, queued, free, stored, rooms }
    }

    pub fn request(&self, route: &str, status: &str, time: Duration) {
        let labels = [("route", route.into()), ("status", status.into())];
        self.requests.get_or_create(&labels).observe(time.as_secs_f64());
    }

    pub fn submission(&self, result: String) {
        self.submissions.get_or_create(&[("result", result)]).inc();
    }

    /// In the OpenMetrics format.
    pub fn text(&self, workers: &Workers, rooms: &Rooms, stored: Option<i64>) -> String {
        self.rooms
            .iter()
            .zip(rooms.counts())
            .for_each(|(gauge, count)| _ = gauge.set(count as i64));
        self.queued.set(workers.queued() as i64);
        self.free.set(workers.free_places() as i64);
        stored.into_iter().for_each(|bytes| _ = self.stored.set(bytes));
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("writing to a string cannot fail");
        text
    }
}
