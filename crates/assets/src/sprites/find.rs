//! Finds the frames in a sheet that has no grid: each is a group of touching or nearby pixels.

use firecrest_core::media::Pixels;
use firecrest_core::{Fault, Rect, Vec2, uvec2, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

const MOST_PIECES: usize = 20_000;

/// Fainter pixels are noise from a paint program.
const FAINTEST: u8 = 8;

/// A piece with this share of a neighbour's pixels, or less, is a part of it: a spark or a hat.
const SMALL: f32 = 0.15;

/// A frame with this share of the usual length, or less, is a speck in a cloud of dust or a letter in a word.
const DUST: f32 = 0.25;

#[derive(Clone, Copy)]
struct Piece {
    area: Rect,
    pixels: f32,
}

/// The sheet without its background, and its frames row by row.
pub(super) fn frames(sheet: &Arc<Pixels>) -> Result<(Arc<Pixels>, Vec<Rect>), Fault> {
    let sheet = without_background(sheet);
    let mut pieces = pieces(&sheet)?;
    let usual = usual_size(&pieces);
    if let Some(usual) = usual {
        for axis in 0..2 {
            pieces =
                pieces.into_iter().flat_map(|piece| split(&sheet, piece, usual, axis)).collect();
        }
    }
    let frames = in_rows(swept_up(gathered(pieces), usual.map_or(0.0, Vec2::min_element) * DUST));
    if frames.is_empty() {
        return Err(Fault::new("the picture is empty", "Draw its frames, with gaps between them."));
    }
    Ok((sheet, frames))
}

/// Where no pixel is see-through, the commonest colour along the edges is the background.
fn without_background(sheet: &Arc<Pixels>) -> Arc<Pixels> {
    if sheet.rgba.iter().any(|pixel| pixel[3] < FAINTEST) {
        return sheet.clone();
    }
    let (last, mut counts) = (sheet.size - 1, BTreeMap::<[u8; 4], u32>::new());
    let across = (0..=last.x).flat_map(|x| [sheet.at(x, 0), sheet.at(x, last.y)]);
    let down = (0..=last.y).flat_map(|y| [sheet.at(0, y), sheet.at(last.x, y)]);
    across.chain(down).for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let key = counts.into_iter().max_by_key(|count| count.1).map(|count| count.0);
    let rgba = sheet.rgba.iter().map(|&pixel| if Some(pixel) == key { [0; 4] } else { pixel });
    Arc::new(Pixels { size: sheet.size, rgba: rgba.collect() })
}

/// The groups of pixels that touch, at a side or a corner.
fn pieces(sheet: &Pixels) -> Result<Vec<Piece>, Fault> {
    let mut left: Vec<bool> = sheet.rgba.iter().map(|pixel| pixel[3] >= FAINTEST).collect();
    let (mut pieces, mut waiting, last) = (Vec::new(), Vec::new(), sheet.size - 1);
    for start in 0..left.len() as u32 {
        if !std::mem::take(&mut left[start as usize]) {
            continue;
        }
        let first = uvec2(start % sheet.size.x, start / sheet.size.x);
        let (mut low, mut high, mut count) = (first, first, 0u32);
        waiting.push(first);
        while let Some(at) = waiting.pop() {
            (low, high, count) = (low.min(at), high.max(at), count + 1);
            for y in at.y.saturating_sub(1)..=(at.y + 1).min(last.y) {
                let row = at.x.saturating_sub(1)..=(at.x + 1).min(last.x);
                let new =
                    row.filter(|x| std::mem::take(&mut left[(y * sheet.size.x + x) as usize]));
                waiting.extend(new.map(|x| uvec2(x, y)));
            }
        }
        pieces.push(Piece {
            area: Rect { min: low.as_vec2(), max: (high + 1).as_vec2() },
            pixels: count as f32,
        });
        if pieces.len() > MOST_PIECES {
            let problem = format!("the picture has more than {MOST_PIECES} separate pieces");
            return Err(Fault::new(problem, "Give its frames as a `grid`, or list them."));
        }
    }
    Ok(pieces)
}

/// The size of an ordinary frame, if several pieces have about the same.
fn usual_size(pieces: &[Piece]) -> Option<Vec2> {
    let mut large = pieces.to_vec();
    large.sort_by(|a, b| b.pixels.total_cmp(&a.pixels));
    let fifth = large.get(4)?.pixels;
    large.retain(|piece| piece.pixels >= fifth * SMALL);
    let median = |axis: usize| {
        let mut lengths: Vec<_> = large.iter().map(|piece| piece.area.size()[axis]).collect();
        lengths.sort_by(f32::total_cmp);
        lengths[lengths.len() / 2]
    };
    Some(vec2(median(0), median(1)))
}

/// Frames that touch make a piece that is several long, with a thin neck between each two.
fn split(sheet: &Pixels, piece: Piece, usual: Vec2, axis: usize) -> Vec<Piece> {
    let (size, other) = (piece.area.size(), 1 - axis);
    let is_several = size[axis] >= 1.8 * usual[axis] && size[other] <= 1.6 * usual[other];
    let is_strip = size[other] >= 16.0 && size[axis] >= 3.0 * size[other];
    if !is_several && !is_strip {
        return vec![piece];
    }
    let [low, high] = [piece.area.min, piece.area.max].map(|corner| corner.as_uvec2());
    let line = |along: u32| {
        let points = (low[other]..high[other])
            .map(move |across| if axis == 0 { uvec2(along, across) } else { uvec2(across, along) });
        points.filter(|at| sheet.at(at.x, at.y)[3] >= FAINTEST)
    };
    let widths: Vec<_> = (low[axis]..high[axis]).map(|along| line(along).count()).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    let necks = |count: u32| {
        let (widths, length) = (&widths, size[axis] / count as f32);
        (1..count).map(move |index| {
            let [from, to] = [-0.15, 0.15].map(|reach| ((index as f32 + reach) * length) as usize);
            (from..=to).min_by_key(|&at| widths[at]).filter(|&at| widths[at] * 3 <= widest)
        })
    };
    // Where most frames touch, the usual size says nothing, and a strip's even necks must tell.
    let squares = (size[axis] / size[other]) as u32;
    let even = (squares / 2..=squares + 1)
        .find(|&count| is_strip && count > 2 && necks(count).all(|neck| neck.is_some()));
    let count =
        even.unwrap_or(if is_several { (size[axis] / usual[axis]).round() as u32 } else { 1 });
    let necks = necks(count).flatten().map(|at| low[axis] + at as u32);
    let ends: Vec<_> = [low[axis]].into_iter().chain(necks).chain([high[axis]]).collect();
    let part = |ends: &[u32]| {
        let points = || (ends[0]..ends[1]).flat_map(line).map(|at| at.as_vec2());
        let around = Rect::around(points())?;
        Some(Piece {
            area: Rect { max: around.max + 1.0, ..around },
            pixels: points().count() as f32,
        })
    };
    ends.windows(2).filter_map(part).collect()
}

/// Joins each piece to a larger one that it lies within, or that it is a small neighbour of.
fn gathered(mut pieces: Vec<Piece>) -> Vec<Rect> {
    pieces.sort_by(|a, b| b.pixels.total_cmp(&a.pixels));
    // Each with the piece that it began as, so that a frame does not creep along a trail of crumbs.
    let mut frames: Vec<(Piece, Rect)> = Vec::new();
    for piece in pieces {
        let claim = |(body, _): &(Piece, Rect)| {
            let apart = (body.area.min - piece.area.max).max(piece.area.min - body.area.max);
            let shared = (-apart).clamp(Vec2::ZERO, piece.area.size()).element_product();
            let (gap, reach) =
                (apart.max_element(), (body.area.size().min_element() * 0.2).max(2.0));
            let is_within = shared * 2.0 > piece.area.size().element_product();
            (is_within || piece.pixels <= body.pixels * SMALL && gap <= reach).then_some(gap)
        };
        let claims = frames.iter_mut().filter_map(|frame| Some((claim(frame)?, frame)));
        match claims.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, frame)) => frame.1 = frame.1.union(piece.area),
            None => frames.push((piece, piece.area)),
        }
    }
    frames.into_iter().map(|frame| frame.1).collect()
}

/// Joins the specks, of at most a length, that lie within half of that of each other.
fn swept_up(frames: Vec<Rect>, length: f32) -> Vec<Rect> {
    let (mut specks, mut frames): (Vec<_>, Vec<_>) =
        frames.into_iter().partition(|frame| frame.size().max_element() <= length);
    while let Some(first) = specks.pop() {
        let (mut cloud, mut waiting) = (first, vec![first]);
        while let Some(speck) = waiting.pop() {
            cloud = cloud.union(speck);
            waiting
                .extend(specks.extract_if(.., |other| other.overlaps(speck.grown(length / 2.0))));
        }
        frames.push(cloud);
    }
    frames
}

/// A frame is in the row of the highest one if either reaches the other's middle.
fn in_rows(mut frames: Vec<Rect>) -> Vec<Rect> {
    frames.sort_by(|a, b| a.center().y.total_cmp(&b.center().y));
    let mut rest = &mut frames[..];
    while let Some(&first) = rest.first() {
        let is_beside =
            |frame: &&Rect| frame.center().y < first.max.y || frame.min.y < first.center().y;
        let (row, later) = rest.split_at_mut(rest.iter().take_while(is_beside).count());
        row.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
        rest = later;
    }
    frames
}
