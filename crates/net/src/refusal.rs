//! Why a request was not carried out.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// The kind of a refusal, for programs. After `too-often` (429) and `unavailable` (503), try again
/// later. `unknown` (401), `removed` and `forbidden` (403) are about the key. A file is `damaged`,
/// `altered`, of `other-rules`, `unranked`, on an `unissued` seed, or `crashed` the game (422).
/// `repeated` (409) means that this very file was accepted before, and `seed-used` that another was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The request is not as the API describes it.
    Malformed,
    /// The key or token is missing, or not one that this server knows.
    Unknown,
    /// The key's player was removed.
    Removed,
    /// It is only for operators.
    Forbidden,
    /// There is no such thing, or it is another player's.
    NotFound,
    /// The file is cut short, or is not of its kind.
    Damaged,
    /// The file is of another game, or of other rules or content.
    OtherRules,
    /// The run is not of a kind that is ranked.
    Unranked,
    /// The run's seed was not issued to this player.
    Unissued,
    /// This very thing was accepted before.
    Repeated,
    /// Another run on this seed was accepted before.
    SeedUsed,
    /// Replaying it does not give what was recorded.
    Altered,
    /// The game panicked or hung on it.
    Crashed,
    /// It is past a limit of size or length.
    TooLarge,
    /// The player has no room left.
    NoRoom,
    /// It is past a limit of rate. Try again later.
    TooOften,
    /// The server is busy, full or out of reach. Try again later.
    #[serde(other)]
    Unavailable,
}

impl Reason {
    /// Its HTTP status.
    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unknown => 401,
            Self::Removed | Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::Repeated | Self::SeedUsed | Self::NoRoom => 409,
            Self::TooLarge => 413,
            Self::Damaged | Self::OtherRules | Self::Unranked | Self::Unissued => 422,
            Self::Altered | Self::Crashed => 422,
            Self::TooOften => 429,
            Self::Unavailable => 503,
        }
    }

    /// A refusal of this kind.
    pub fn because(self, message: impl Display) -> Refusal {
        Refusal { reason: self, message: message.to_string() }
    }
}

/// The body of every response that is no success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Refusal {
    /// Its kind.
    pub reason: Reason,
    /// The cause, for people.
    pub message: String,
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}
