//! The wrapper around recordings and snapshots, which tells what is wrong with a damaged one.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 0..8 | `FCRECORD` or `FCSNAPSH` |
//! | 8..12 | the format's version |
//! | 12..20 | the length of the body |
//! | 20..28 | XXH3 of the body |
//! | 28.. | the body, in postcard |
//!
//! Numbers are little-endian.

use crate::Fault;
use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_64;

const VERSION: u32 = 1;
const HEADER: usize = 28;

/// The largest recording or snapshot that is read.
pub const MOST_BYTES: u64 = 1 << 30;

/// Which of the two files this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A [`Recording`](super::Recording).
    Recording,
    /// A [`Snapshot`](super::Snapshot).
    Snapshot,
}

impl Kind {
    /// Its first bytes, its name, and the options that write and read it.
    fn traits(self) -> (&'static [u8; 8], &'static str, &'static str, &'static str) {
        match self {
            Self::Recording => (b"FCRECORD", "recording", "--record", "replay"),
            Self::Snapshot => (b"FCSNAPSH", "snapshot", "--save", "sim --load"),
        }
    }
}

pub(super) fn write(kind: Kind, value: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_stdvec(value).expect("recordings and snapshots are plain data");
    let (length, checksum) = ((body.len() as u64).to_le_bytes(), xxh3_64(&body).to_le_bytes());
    [&kind.traits().0[..], &VERSION.to_le_bytes(), &length, &checksum, &body].concat()
}

pub(super) fn read<T: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<T, Fault> {
    let (magic, name, written_by, _) = kind.traits();
    let again = format!("Copy it again, or make a new one with `{written_by}`.");
    if !magic.starts_with(&bytes[..bytes.len().min(8)]) {
        let mut kinds = [Kind::Recording, Kind::Snapshot].map(Kind::traits).into_iter();
        return Err(match kinds.find(|other| bytes.starts_with(other.0)) {
            Some((_, other, _, read_by)) => Fault::new(
                format!("this is a {other}, not a {name}"),
                format!("Open it with `{read_by}`."),
            ),
            None => Fault::new(
                format!("this is not a {name}"),
                format!("Make one with `{written_by}`."),
            ),
        }
        .at_byte(0));
    }
    let cut_short = || Fault::new(format!("the {name} is cut short"), &again).at_byte(bytes.len());
    let (header, body) = bytes.split_at_checked(HEADER).ok_or_else(cut_short)?;
    let number = |field: &[u8]| field.iter().rev().fold(0, |n, &byte| n << 8 | u64::from(byte));
    let version = number(&header[8..12]);
    if version != u64::from(VERSION) {
        let problem = format!("the {name} has format {version}, and this program reads {VERSION}");
        return Err(Fault::new(problem, "Open it with a newer Firecrest.").at_byte(8));
    }
    if (body.len() as u64) < number(&header[12..20]) {
        return Err(cut_short());
    }
    let damaged = || {
        Fault::new(format!("the {name} is damaged"), &again)
            .at(format!("bytes 12 to {}", bytes.len()))
    };
    if body.len() as u64 != number(&header[12..20]) || xxh3_64(body) != number(&header[20..28]) {
        return Err(damaged());
    }
    let whole = postcard::take_from_bytes(body).ok().filter(|(_, rest)| rest.is_empty());
    whole.map(|(value, _)| value).ok_or_else(damaged)
}
