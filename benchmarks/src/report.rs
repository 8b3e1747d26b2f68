//! Prints results as a table or as JSON. Lower is better for both figures.

use serde::Serialize;

pub struct Report {
    bench: &'static str,
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    bench: &'a str,
    case: &'a str,
    ours: f64,
    peer: f64,
    peer_name: &'a str,
    unit: &'a str,
}

impl Report {
    pub fn new(bench: &'static str, json: bool) -> Self {
        if !json {
            println!(
                "{:<32}{:>10}{:>10}  {:<4}{:<12}{:>8}  target",
                "case", "ours", "peer", "", "", "ratio"
            );
        }
        Self { bench, json }
    }

    /// `target` is how many times as fast as the peer it should be.
    pub fn case(
        &self,
        case: &str,
        [ours, peer]: [f64; 2],
        unit: &str,
        peer_name: &str,
        target: Option<f64>,
    ) {
        let ratio = peer / ours;
        if self.json {
            let [ours, peer] = [ours, peer].map(|figure| (figure * 1000.0).round() / 1000.0);
            let line = Line { bench: self.bench, case, ours, peer, peer_name, unit };
            println!("{}", serde_json::to_string(&line).expect("a line is plain data"));
        } else {
            let verdict =
                |target| format!("{target}x {}", if ratio >= target { "met" } else { "MISSED" });
            let verdict = target.map(verdict).unwrap_or_default();
            println!(
                "{case:<32}{ours:>10.2}{peer:>10.2}  {unit:<4}{peer_name:<12}{ratio:>7.2}x  {verdict}"
            );
        }
    }
}

/// The value that a share of the samples are at or under.
pub fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}
