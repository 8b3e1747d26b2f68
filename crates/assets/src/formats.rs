//! The formats whose readers are large. `pack` learns which of them a game's content needs, and
//! leaves the others out of its web build.

use firecrest_core::Fault;
use std::sync::atomic::{AtomicU32, Ordering};

/// What a web build may be without.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Format {
    Svg,
    Jpeg,
    Gif,
    WebP,
    Bmp,
    Aseprite,
    /// A sheet whose frames have to be found.
    LooseFrames,
    /// Or XML: a file that has to be looked into, and may be an atlas.
    Json,
    Tiled,
    Ldtk,
    Gltf,
    BitmapFont,
    /// Any but OGG Vorbis.
    Sound,
    Utf16,
    /// The messages of playing together, and all that deals with them.
    Rooms,
}

/// What [`needed_formats`] gave, as a variable of the build.
pub const FORMATS_VARIABLE: &str = "FIRECREST_FORMATS";

const BUILT_IN: u32 = match option_env!("FIRECREST_FORMATS") {
    Some(bits) if let Ok(bits) = u32::from_str_radix(bits, 10) => bits,
    _ => u32::MAX,
};

static NEEDED: AtomicU32 = AtomicU32::new(0);

/// A bit for each format that this program has read so far.
pub fn needed_formats() -> u32 {
    NEEDED.load(Ordering::Relaxed)
}

// Inlined, so that the compiler sees which readers are never reached.
impl Format {
    /// Whether this build has it.
    #[inline(always)]
    pub const fn is_built_in(self) -> bool {
        BUILT_IN & 1 << self as u32 != 0
    }

    /// The same, and notes that it is needed.
    #[inline(always)]
    pub fn is_read(self) -> bool {
        NEEDED.fetch_or(1 << self as u32, Ordering::Relaxed);
        self.is_built_in()
    }

    #[inline(always)]
    pub(crate) fn read<T, E: From<Fault>>(
        self,
        read: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if self.is_read() { read() } else { Err(self.left_out().into()) }
    }

    fn left_out(self) -> Fault {
        let problem =
            format!("this web build has no reader for {self:?}, which its game does not use");
        Fault::new(problem, "Open it with the desktop build.")
    }
}
