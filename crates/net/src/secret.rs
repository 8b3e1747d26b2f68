//! Keys, tokens and codes, from the system's generator.

/// No two are easily taken for each other, and 32 of them make five bits each.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The letters in a device's key or an operator's token: 130 bits.
pub const KEY_LETTERS: usize = 26;

/// The file in a server's home that has its operator's token.
pub const TOKEN_FILE: &str = "operator-token";

/// A number that nobody can guess.
pub fn number() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

/// So many letters that nobody can guess.
pub fn letters(count: usize) -> String {
    (0..count).map(|_| char::from(LETTERS[(number() % 32) as usize])).collect()
}

/// A new key or token.
pub fn key() -> String {
    letters(KEY_LETTERS)
}

/// A code or token as it was made, from how a person typed it.
pub fn as_made(typed: &str) -> String {
    let letters = typed.chars().filter(char::is_ascii_alphanumeric);
    letters
        .map(|letter| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed() {
        assert_eq!(as_made(" 7kOl-x0I m\r\n"), "7K01X01M");
        let key = key();
        assert_eq!(as_made(&key.to_lowercase()), key);
        assert_ne!(key, super::key());
    }
}
