//! Lays out text in a bitmap font.

use firecrest_core::canvas::{Label, Quad};
use firecrest_core::media::{BitmapFont, BitmapLetter};
use firecrest_core::{Vec2, vec2};

pub(super) fn measure(font: &BitmapFont, words: &str, size: f32, wrap: Option<f32>) -> Vec2 {
    let scale = size / font.size;
    let add =
        |extent: Vec2, line| vec2(extent.x.max(width(font, line)), extent.y + font.line_height);
    lines(font, words, wrap.map(|width| width / scale)).fold(Vec2::ZERO, add) * scale
}

fn width(font: &BitmapFont, line: &str) -> f32 {
    pens(font, line).last().map_or(0.0, |(_, x, letter)| x + letter.advance)
}

fn lines<'a>(
    font: &'a BitmapFont,
    words: &'a str,
    limit: Option<f32>,
) -> impl Iterator<Item = &'a str> {
    let first = move |text| break_line(font, text, limit.unwrap_or(f32::INFINITY));
    let wrapped =
        move |text| std::iter::successors(Some(first(text)), move |line| line.1.map(first));
    words.lines().flat_map(wrapped).map(|(line, _)| line)
}

pub(super) fn lay_out(font: &BitmapFont, label: &Label, words: &str, quads: &mut Vec<Quad>) {
    let scale = label.size / font.size;
    let (start, mut top) = (quads.len(), 0.0);
    for line in lines(font, words, label.wrap.map(|width| width / scale)) {
        // Whole pixels of the font, so that centred pixel lettering stays sharp.
        let left = -(width(font, line) * label.align.share()).round();
        quads.extend(pens(font, line).filter_map(|(_, x, letter)| {
            let at = label.at + (vec2(left + x, top) + letter.offset) * scale;
            Some(Quad {
                at,
                frame: letter.frame?,
                tint: label.color,
                axes: [Vec2::X * scale, Vec2::Y * scale],
            })
        }));
        top += font.line_height;
    }
    if label.middle {
        quads[start..].iter_mut().for_each(|quad| quad.at.y -= (top / 2.0).round() * scale);
    }
}

/// Each letter with its byte in the text and its pen position.
fn pens<'a>(
    font: &'a BitmapFont,
    text: &'a str,
) -> impl Iterator<Item = (usize, f32, &'a BitmapLetter)> {
    let (mut x, mut before) = (0.0, '\0');
    text.char_indices().filter_map(move |(byte, c)| {
        let letter =
            [c, char::REPLACEMENT_CHARACTER, '?'].iter().find_map(|c| font.letters.get(c))?;
        let pen = x + font.kerning.get(&(before, c)).unwrap_or(&0.0);
        (x, before) = (pen + letter.advance, c);
        Some((byte, pen, letter))
    })
}

/// The first line that fits, and what is left. It breaks at a space, or else inside a word.
fn break_line<'a>(font: &BitmapFont, text: &'a str, limit: f32) -> (&'a str, Option<&'a str>) {
    let overflows =
        |&(byte, x, letter): &(usize, f32, &BitmapLetter)| byte > 0 && x + letter.advance > limit;
    let Some((byte, ..)) = pens(font, text).find(overflows) else { return (text, None) };
    let end = if text[byte..].starts_with(' ') {
        byte
    } else {
        text[..byte].rfind(' ').filter(|&space| space > 0).unwrap_or(byte)
    };
    (text[..end].trim_end(), Some(text[end..].trim_start()).filter(|rest| !rest.is_empty()))
}
