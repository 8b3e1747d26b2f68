//! Remembers how texts were laid out, because shaping one takes as long as drawing a hundred.
//!
//! What changes in a game's text is nearly always a number. So texts that differ only in their
//! digits share one layout, once the font has been seen to give every digit the same room there.

use super::shaper::{Placed, Setting, Shaper};
use cosmic_text::FontSystem;
use firecrest_core::canvas::Type;
use firecrest_core::media::Media;
use firecrest_core::{Align, Vec2};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::ops::Range;
use xxhash_rust::xxh3::xxh3_64;

/// Everything is forgotten when a frame begins with more than this much.
const MOST_LAYOUTS: usize = 6000;
const MOST_GLYPHS: usize = 100_000;

/// A form is examined when this many texts have had it. That costs as much as shaping them did.
const WORTH_EXAMINING: u8 = 12;

/// Glyphs, and their extent in multiples of the size.
type Shaped = (Range<usize>, Vec2);

/// What is known of the texts that are the same but for their digits.
enum Form {
    Counted(u8),
    /// With each digit's glyph.
    Even(Shaped, [u16; 10]),
    Uneven,
}

pub(super) struct Layouts {
    shaper: Shaper,
    /// Both by a hash of the words and the setting.
    known: FxHashMap<u64, Shaped>,
    forms: FxHashMap<u64, Form>,
    placed: Vec<Placed>,
    /// Room to work in.
    form: String,
    filled: Vec<Placed>,
}

impl Layouts {
    pub fn new(media: &Media) -> Self {
        Self {
            shaper: Shaper::new(media),
            known: FxHashMap::with_capacity_and_hasher(MOST_LAYOUTS + 1000, FxBuildHasher),
            forms: FxHashMap::with_capacity_and_hasher(MOST_LAYOUTS + 1000, FxBuildHasher),
            placed: Vec::with_capacity(MOST_GLYPHS + 20_000),
            form: String::with_capacity(1024),
            filled: Vec::with_capacity(1024),
        }
    }

    pub fn memory(&self) -> usize {
        self.known.capacity() * size_of::<(u64, Shaped)>()
            + self.forms.capacity() * size_of::<(u64, Form)>()
            + self.placed.capacity() * size_of::<Placed>()
    }

    pub fn forget_if_full(&mut self) {
        if self.known.len() > MOST_LAYOUTS || self.placed.len() > MOST_GLYPHS {
            self.known.clear();
            self.forms.clear();
            self.placed.clear();
        }
    }

    /// A label's glyphs and extent, and the fonts that they are in.
    pub fn get(
        &mut self,
        words: &str,
        style: Type,
        align: Align,
        wrap: Option<f32>,
    ) -> (&[Placed], Vec2, &mut FontSystem) {
        let wrap = wrap.map(|width| (width / style.size).to_bits());
        let setting = Setting { face: style.face, roomy: style.roomy, align, wrap };
        let key = |text: &str| xxh3_64(text.as_bytes()) ^ FxBuildHasher.hash_one(setting);
        let form = words.bytes().any(|byte| byte.is_ascii_digit()).then(|| {
            with_digits(words, 0, &mut self.form);
            key(&self.form)
        });
        if let Some(Form::Even((glyphs, extent), digits)) =
            form.and_then(|form| self.forms.get(&form))
        {
            self.filled.clear();
            self.filled
                .extend(self.placed[glyphs.clone()].iter().map(|glyph| fill(glyph, words, digits)));
            return (&self.filled, *extent, &mut self.shaper.fonts);
        }
        let (glyphs, extent) = self.known.get(&key(words)).cloned().unwrap_or_else(|| {
            let start = self.placed.len();
            let extent = self.shaper.shape(words, setting, &mut self.placed);
            let shaped = (start..self.placed.len(), extent);
            self.known.insert(key(words), shaped.clone());
            form.into_iter().for_each(|form| self.count(form, words, setting, &shaped));
            shaped
        });
        (&self.placed[glyphs], extent, &mut self.shaper.fonts)
    }

    fn count(&mut self, form: u64, words: &str, setting: Setting, shaped: &Shaped) {
        match self.forms.entry(form).or_insert(Form::Counted(0)) {
            Form::Counted(count) if *count < WORTH_EXAMINING => *count += 1,
            Form::Counted(_) => {
                let even = self.even_digits(words, setting, shaped);
                self.forms.insert(
                    form,
                    even.map_or(Form::Uneven, |digits| Form::Even(shaped.clone(), digits)),
                );
            }
            _ => {}
        }
    }

    /// The digits' glyphs, if no pair of them is kerned or joined, and each fits in all of a text's places.
    fn even_digits(
        &mut self,
        words: &str,
        setting: Setting,
        (glyphs, extent): &Shaped,
    ) -> Option<[u16; 10]> {
        let Self { shaper, placed, form, filled, .. } = self;
        form.clear();
        form.extend(
            (0..100).flat_map(|pair| [pair / 10, pair % 10]).map(|digit| char::from(b'0' + digit)),
        );
        filled.clear();
        shaper.shape(form, Setting { wrap: None, align: Align::Left, ..setting }, filled);
        let pairs: &[Placed; 200] = filled.as_slice().try_into().ok()?;
        let (digits, advance) =
            (std::array::from_fn(|digit| pairs[2 * digit + 1].id), pairs[1].pen - pairs[0].pen);
        let is_even = |pair: &[Placed]| {
            pair[1].pen.abs_diff_eq(pair[0].pen + advance, 1e-4)
                && pair[1] == fill(&pair[1], form, &digits)
        };
        let even = pairs.windows(2).all(is_even);
        let fits = |digit| {
            with_digits(words, digit, form);
            filled.clear();
            let expected = placed[glyphs.clone()].iter().map(|glyph| fill(glyph, form, &digits));
            shaper.shape(form, setting, filled) == *extent && expected.eq(filled.iter().copied())
        };
        (even && (0..10).all(fits)).then_some(digits)
    }
}

fn with_digits(words: &str, digit: u8, out: &mut String) {
    out.clear();
    out.extend(
        words
            .chars()
            .map(|letter| if letter.is_ascii_digit() { char::from(b'0' + digit) } else { letter }),
    );
}

/// A glyph as it is in another text of the same form.
fn fill(glyph: &Placed, words: &str, digits: &[u16; 10]) -> Placed {
    let digit = words
        .as_bytes()
        .get(glyph.byte as usize)
        .and_then(|byte| digits.get(usize::from(byte.wrapping_sub(b'0'))));
    Placed { id: *digit.unwrap_or(&glyph.id), ..*glyph }
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest_core::Random;
    use firecrest_core::canvas::Face;

    #[test]
    fn a_shared_layout_is_what_shaping_would_give() {
        let (mut layouts, mut shaper) =
            (Layouts::new(&Media::default()), Shaper::new(&Media::default()));
        let parts = [
            "#", "##", "####", " ", "\n", "\r\n", "Score", "fi", "AV", ".", "-", "é", "\u{301}",
            "\u{2044}", "שלום", "漢",
        ];
        let mut random = Random::new(1);
        for _ in 0..150 {
            let form: String = (0..6).map(|_| *random.pick(&parts).unwrap()).collect();
            let style = Type {
                face: [Face::Regular, Face::Bold][random.below(2) as usize],
                size: 20.0,
                roomy: random.chance(0.3),
            };
            let (align, wrap) = (
                [Align::Left, Align::Center][random.below(2) as usize],
                random.chance(0.4).then_some(70.0),
            );
            let setting = Setting {
                face: style.face,
                roomy: style.roomy,
                align,
                wrap: wrap.map(|_| 3.5f32.to_bits()),
            };
            for _ in 0..30 {
                let words: String = form
                    .chars()
                    .map(|c| if c == '#' { char::from(b'0' + random.below(10) as u8) } else { c })
                    .collect();
                let mut expected = Vec::new();
                let extent = shaper.shape(&words, setting, &mut expected);
                let got = layouts.get(&words, style, align, wrap);
                assert_eq!((got.0, got.1), (&expected[..], extent), "{words:?}");
            }
        }
        let count = |is: fn(&&Form) -> bool| layouts.forms.values().filter(is).count();
        assert!(
            count(|form| matches!(form, Form::Even(..))) > 30
                && count(|form| matches!(form, Form::Uneven)) > 0
        );
    }
}
