//! Writes Ogg Vorbis, after the Vorbis I specification, with one block size and with codes that
//! are fitted to each file. The usual encoder, libvorbis, would need a C compiler for every target.

use crate::RATE;
use fundsp::math::{Complex32, log, pow, sin};
use ogg::PacketWriteEndInfo::{EndPage, EndStream, NormalPacket};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::PI;

const VENDOR: &[u8] = b"firecrest sound";

#[derive(Clone, Copy)]
pub struct Coding {
    /// Half a block.
    pub hop: usize,
    /// The rounding step of a band, over the square root of its level.
    coarseness: f32,
}

pub const MUSIC: Coding = Coding { hop: 512, coarseness: 0.031 };
pub const EFFECT: Coding = Coding { hop: 256, coarseness: 0.016 };

/// Where the floor, which is the rounding step, has its corners. In 512ths of the spectrum.
const POSTS: [usize; 16] = [0, 4, 8, 14, 22, 32, 44, 60, 80, 104, 134, 170, 220, 290, 370, 512];
/// The floor has 64 heights, each four of the format's steps, which end at 1.
const FLOOR_STEP: f32 = 1.064_986_3;
const PARTITION: usize = 8;
/// For each class of partition but the silent one: the largest value, and the values in a code.
const CLASSES: [(i32, usize); 6] = [(1, 4), (2, 2), (4, 2), (8, 1), (24, 1), (254, 1)];
const CLASSES_IN_A_CODE: usize = 2;
/// Between these two lie the classes' own books, by their numbers.
const CLASS_BOOK: usize = 0;
const FLOOR_BOOK: usize = CLASSES.len() + 1;

/// Whether a file was written by this tool, and so can be made again.
pub fn made_here(file: &[u8]) -> bool {
    file[..file.len().min(200)].windows(VENDOR.len()).any(|bytes| bytes == VENDOR)
}

#[derive(Clone, Copy)]
enum Field {
    Bits(usize, u32),
    Code(usize, usize),
}

/// Encodes one or two channels, with silence up to the next whole hop. The first and last blocks
/// reach round to the other end, so that a loop has no seam.
pub fn encode(channels: &[Vec<f32>], coding: Coding) -> Vec<u8> {
    let (hop, hops) = (coding.hop, channels[0].len().div_ceil(coding.hop));
    let mdct = mdct(2 * hop);
    let spectra = |block: usize| {
        let sample = |channel: &[f32], at| {
            channel.get(((block + hops - 1) * hop + at) % (hops * hop)).copied().unwrap_or(0.0)
        };
        channels.iter().map(|channel| mdct(&|at| sample(channel, at))).collect::<Vec<_>>()
    };
    let blocks: Vec<_> = (0..=hops).map(|block| audio(&spectra(block), coding)).collect();

    let sizes = CLASSES.iter().map(|&(most, values)| (2 * most as usize + 1).pow(values as u32));
    let sizes = [(CLASSES.len() + 1).pow(CLASSES_IN_A_CODE as u32)].into_iter().chain(sizes);
    let mut counts: Vec<_> = sizes.chain([64]).map(|size| vec![0; size]).collect();
    for field in blocks.iter().flatten() {
        if let Field::Code(book, entry) = *field {
            counts[book][entry] += 1;
        }
    }
    let books: Vec<_> = counts.iter().map(|counts| huffman(counts)).collect();

    let mut writer = ogg::PacketWriter::new(Vec::new());
    let mut write = |fields: &[Field], end, position: usize| {
        let written = writer.write_packet(pack(fields, &books), 1, end, position as u64);
        written.expect("memory can be written");
    };
    for (header, end) in
        headers(channels.len(), hop, &books).iter().zip([EndPage, NormalPacket, EndPage])
    {
        write(header, end, 0);
    }
    for (index, block) in blocks.iter().enumerate() {
        write(block, if index == hops { EndStream } else { NormalPacket }, index * hop);
    }
    writer.into_inner()
}

/// The windowed transform of a block of some size, by way of a Fourier transform.
fn mdct(size: usize) -> impl Fn(&dyn Fn(usize) -> f32) -> Vec<f32> {
    let turn = |radius: f32, half_turns: f32| {
        Complex32::new(sin(PI * (half_turns + 0.5)), sin(PI * half_turns)) * radius
    };
    let n = size as f32;
    let window = |at: f32| sin(PI / 2.0 * pow(sin(PI * (at + 0.5) / n), 2.0));
    let before: Vec<_> = (0..size).map(|at| turn(window(at as f32), at as f32 / n)).collect();
    let after = |bin: f32| turn(4.0, (bin + 0.5) / n + (bin + 0.5) / 2.0 % 2.0);
    let after: Vec<_> = (0..size / 2).map(|bin| after(bin as f32)).collect();
    move |sample| {
        let mut data: Vec<_> = before.iter().zip(0..).map(|(turn, at)| turn * sample(at)).collect();
        fundsp::fft::inverse_fft(&mut data);
        after.iter().zip(data).map(|(turn, value)| (turn * value).re).collect()
    }
}

fn audio(spectra: &[Vec<f32>], coding: Coding) -> Vec<Field> {
    let (floor_fields, steps) = floor(spectra, coding);
    let mut fields = vec![Field::Bits(0, 1)];
    spectra.iter().for_each(|_| fields.extend(&floor_fields));
    // Rounding a little towards zero saves many bits.
    let round = |value: f32| ((value + 0.39_f32.copysign(value)) as i32).clamp(-127, 127);
    let rounded = |spectrum: &Vec<f32>| -> Vec<i32> {
        spectrum.iter().zip(&steps).map(|(value, step)| round(value / step)).collect()
    };
    let mut values: Vec<_> = spectra.iter().map(rounded).collect();
    if let [left, right] = values.as_mut_slice() {
        for (left, right) in left.iter_mut().zip(right) {
            let larger = if left.abs() > right.abs() { *left } else { *right };
            (*left, *right) = (larger, if larger > 0 { *left - *right } else { *right - *left });
        }
    }

    let class = |partition: &[i32]| {
        let largest = partition.iter().fold(0, |largest, value| value.abs().max(largest));
        CLASSES.iter().filter(|class| class.0 < largest).count() + usize::from(largest > 0)
    };
    for start in (0..coded_bins(coding.hop)).step_by(PARTITION * CLASSES_IN_A_CODE) {
        let partition = |channel: usize, n| &values[channel][start + n * PARTITION..][..PARTITION];
        for channel in 0..values.len() {
            let classes = (0..CLASSES_IN_A_CODE).map(|n| class(partition(channel, n)));
            let entry = classes.fold(0, |entry, class| entry * (CLASSES.len() + 1) + class);
            fields.push(Field::Code(CLASS_BOOK, entry));
        }
        for n in 0..CLASSES_IN_A_CODE {
            for partition in (0..values.len()).map(|channel| partition(channel, n)) {
                let book @ 1.. = class(partition) else { continue };
                let (most, size) = CLASSES[book - 1];
                let digit = |entry, value: &i32| entry * (2 * most + 1) + value + most;
                let entries = partition.chunks(size).map(|group| group.iter().rfold(0, digit));
                fields.extend(entries.map(|entry| Field::Code(book, entry as usize)));
            }
        }
    }
    fields
}

/// Up to 12.4 kHz.
fn coded_bins(hop: usize) -> usize {
    hop * 9 / 16
}

/// The floor that all channels share, as fields and as each bin's rounding step.
fn floor(spectra: &[Vec<f32>], coding: Coding) -> (Vec<Field>, Vec<f32>) {
    let posts = POSTS.map(|post| post * coding.hop / 512);
    let last = posts.len() - 1;
    let mut heights: [i32; POSTS.len()] = std::array::from_fn(|post| {
        let band = posts[post.saturating_sub(1)]..posts[last.min(post + 1)];
        let values = spectra.iter().flat_map(|spectrum| &spectrum[band.clone()]);
        let power = values.map(|x| x * x).sum::<f32>() / (band.len() * spectra.len()) as f32;
        let step = coding.coarseness * power.sqrt().sqrt();
        ((255.0 + log(step.max(1e-4)) / log(FLOOR_STEP)) / 4.0).round().min(63.0) as i32
    });
    heights[last] = heights[last - 1];
    let between = |x: usize, (x0, y0): (usize, i32), (x1, y1): (usize, i32)| {
        y0 + (y1 - y0) * (x - x0) as i32 / (x1 - x0) as i32
    };
    // Each height is sent as its distance from a guess. A distance of 0 would drop the corner.
    let end = |post: usize| Field::Bits(heights[post] as usize, 6);
    let mut fields = vec![Field::Bits(1, 1), end(0), end(last)];
    for post in 1..last {
        let before = (posts[post - 1], heights[post - 1]);
        let guess = between(posts[post], before, (posts[last], heights[last]));
        let height = |code: i32| match code {
            _ if code >= 2 * guess.min(64 - guess) => {
                if guess < 32 {
                    code
                } else {
                    63 - code
                }
            }
            _ if code % 2 == 1 => guess - (code + 1) / 2,
            _ => guess + code / 2,
        };
        let code = (1..64).min_by_key(|&code| (height(code) - heights[post]).abs()).unwrap_or(1);
        heights[post] = height(code);
        fields.push(Field::Code(FLOOR_BOOK, code as usize));
    }
    let corner = |post: usize| (posts[post], 4 * heights[post]);
    let line = |post| {
        (posts[post]..posts[post + 1]).map(move |x| between(x, corner(post), corner(post + 1)))
    };
    let steps = (0..last).flat_map(line).take(coded_bins(coding.hop));
    let steps = steps.map(|y| pow(FLOOR_STEP, y as f32 - 255.0)).collect();
    (fields, steps)
}

/// Each entry's code in the order of sending, and its length, which is 0 if it is unused.
type Book = Vec<(usize, u32)>;

fn huffman(counts: &[usize]) -> Book {
    // A book needs two entries, and the least weight keeps every code within 32 bits.
    let least = 1 + (counts.iter().sum::<usize>() >> 16);
    let used = (0..counts.len()).filter(|&entry| entry < 2 || counts[entry] > 0);
    let mut trees: BinaryHeap<_> =
        used.map(|entry| Reverse((counts[entry].max(least), vec![entry]))).collect();
    let mut book = vec![(0, 0); counts.len()];
    while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
        let entries = [a.1, b.1].concat();
        entries.iter().for_each(|&entry| book[entry].1 += 1);
        trees.push(Reverse((a.0 + b.0, entries)));
    }
    // The format gives each entry in turn the leftmost free branch of its length.
    let mut free = vec![(0, 0)];
    for (code, length) in book.iter_mut().filter(|entry| entry.1 > 0) {
        let fits = (0..free.len()).filter(|&branch| free[branch].1 <= *length);
        let branch = fits.max_by_key(|&branch| free[branch].1).expect("a Huffman tree is full");
        let (start, depth) = free.swap_remove(branch);
        *code = start;
        free.extend((depth..*length).map(|bit| (start | 1 << bit, bit + 1)));
    }
    book
}

/// The identification, comment and setup headers.
fn headers(channels: usize, hop: usize, books: &[Book]) -> [Vec<Field>; 3] {
    let text = |bytes: &[u8]| bytes.iter().map(|&byte| (byte.into(), 8)).collect::<Vec<_>>();
    let (range, posts) = (hop.ilog2(), &POSTS[1..POSTS.len() - 1]);
    let size = range as usize + 1;
    let identification = [
        (0, 32),
        (channels, 8),
        (RATE as usize, 32),
        (0, 32),
        (0, 32),
        (0, 32),
        (size, 4),
        (size, 4),
    ];
    let comment = [vec![(VENDOR.len(), 32)], text(VENDOR), vec![(0, 32)]].concat();

    let mut setup = vec![(books.len() - 1, 8)];
    for (index, book) in books.iter().enumerate() {
        let unvalued = if index == CLASS_BOOK { CLASSES_IN_A_CODE } else { 1 };
        let class = index.checked_sub(1).and_then(|index| CLASSES.get(index));
        let dimensions = class.map_or(unvalued, |class| class.1);
        setup.extend([(0x56_4342, 24), (dimensions, 16), (book.len(), 24), (0, 1), (1, 1)]);
        let length =
            |&(_, bits): &(_, u32)| if bits == 0 { (0, 1) } else { (2 * bits as usize - 1, 6) };
        setup.extend(book.iter().map(length));
        let Some(most) = class.map(|class| class.0 as usize) else {
            setup.push((0, 4));
            continue;
        };
        // The values run from -most to most in steps of 1. An exponent of 788 means a whole number.
        let bits = (2 * most).ilog2() + 1;
        setup.extend([(1, 4), (most, 21), (788, 10), (1, 1), (1, 21), (788, 10), (0, 1)]);
        setup.extend([(bits as usize - 1, 4), (0, 1)]);
        setup.extend((0..=2 * most).map(|value| (value, bits)));
    }
    // No time transforms, and one floor of type 1 with a partition for each post.
    setup.extend([(0, 6), (0, 16), (0, 6), (1, 16), (posts.len(), 5)]);
    setup.extend(posts.iter().map(|_| (0, 4)));
    setup.extend([(0, 3), (0, 2), (FLOOR_BOOK + 1, 8), (3, 2), (range as usize, 4)]);
    setup.extend(posts.iter().map(|post| (post * hop / 512, range)));
    // One residue of type 1, in one pass.
    setup.extend([(0, 6), (1, 16), (0, 24), (coded_bins(hop), 24), (PARTITION - 1, 24)]);
    setup.extend([(CLASSES.len(), 6), (CLASS_BOOK, 8), (0, 4)]);
    setup.extend(CLASSES.map(|_| (1, 4)));
    setup.extend((1..=CLASSES.len()).map(|book| (book, 8)));
    // One mapping, which couples two channels, and one mode.
    setup.extend([(0, 6), (0, 16), (0, 1), (channels - 1, 1)]);
    if channels == 2 {
        setup.extend([(0, 8), (0, 1), (1, 1)]);
    }
    setup.extend([(0, 2), (0, 24), (0, 6), (0, 1), (0, 32), (0, 8)]);

    [(1, &identification[..]), (3, &comment), (5, &setup)].map(|(kind, body)| {
        let all = [&[(kind, 8)], &text(b"vorbis")[..], body, &[(1, 1)]].concat();
        all.into_iter().map(|(value, bits)| Field::Bits(value, bits)).collect()
    })
}

/// Packs fields into bytes, lowest bit first.
fn pack(fields: &[Field], books: &[Book]) -> Vec<u8> {
    let (mut bytes, mut waiting, mut count) = (Vec::new(), 0_u64, 0);
    for field in fields {
        let (value, bits) = match *field {
            Field::Bits(value, bits) => (value, bits),
            Field::Code(book, entry) => books[book][entry],
        };
        (waiting, count) = (waiting | (value as u64) << count, count + bits);
        while count >= 8 {
            bytes.push(waiting as u8);
            (waiting, count) = (waiting >> 8, count - 8);
        }
    }
    bytes.extend((count > 0).then_some(waiting as u8));
    bytes
}
