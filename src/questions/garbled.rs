//! Words whose accents are lost, as in "M„dchen" or "MÃ¤dchen". No player could type such an answer.

/// No language puts these between two letters. They stand there when a file comes from a code page of
/// MS-DOS or of an old Mac, or when a program has already saved it in the wrong encoding.
const STRAY_SIGNS: &str = "„”‚ƒ†‡ˆ‰™§¤¶¼©ŠŸŽ\u{81}\u{fffd}";
const BYTES_SAMPLED: usize = 200_000;

/// The first one, if they are too many to be slips of the finger.
pub fn first_word(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let words = start.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let accented = Vec::from_iter(words.filter(|word| !word.is_ascii()));
    let garbled = Vec::from_iter(accented.iter().copied().filter(|word| is_garbled(word)));
    let are_many = garbled.len() * 4 >= accented.len() && garbled.len() * 2000 >= start.len();
    garbled.first().copied().filter(|_| are_many)
}

/// UTF-8 that was read as Latin-1 has such a pair for each accent.
pub fn has_split_accent(text: &str) -> bool {
    text.split('Ã')
        .skip(1)
        .any(|rest| rest.starts_with(|next| matches!(next, '\u{80}'..='¿' | 'ƒ')))
}

fn is_garbled(word: &str) -> bool {
    let letters = Vec::from_iter(word.chars());
    has_split_accent(word)
        || letters.windows(3).any(|letters| {
            letters[0].is_alphabetic()
                && STRAY_SIGNS.contains(letters[1])
                && letters[2].is_ascii_lowercase()
        })
}
