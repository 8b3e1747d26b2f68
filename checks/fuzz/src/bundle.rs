//! Several named parts in one input. Each begins with a line `==> NAME`.

const MARK: &[u8] = b"\n==> ";

pub fn join<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let part = |(name, bytes): (&str, &[u8])| [MARK, name.as_bytes(), b"\n", bytes].concat();
    parts.into_iter().flat_map(part).collect()
}

pub fn split(input: &[u8]) -> Vec<(&str, &[u8])> {
    let marks = (0..input.len()).filter(|&at| input[at..].starts_with(MARK));
    let edges: Vec<_> = marks.chain([input.len()]).collect();
    let part = |edges: &[usize]| {
        let part = input.get(edges[0] + MARK.len()..edges[1])?;
        let end = part.iter().position(|&byte| byte == b'\n')?;
        Some((str::from_utf8(&part[..end]).ok()?, &part[end + 1..]))
    };
    edges.windows(2).filter_map(part).collect()
}
