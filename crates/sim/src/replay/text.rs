//! Bytes as a code: `fairstep1-`, then DEFLATE in URL-safe base64, then a CRC-32 in hexadecimal.

use super::{Limits, ReplayError, require};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, deflate_flags};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const NAME: &str = "fairstep";
const VERSION: u32 = 1;
const CHECK_DIGITS: usize = 8;
/// The most that a code may inflate to.
const MOST_BYTES: usize = 2 << 20;
/// What editors, mail and chat put around a code, beside white space.
const WRAPPING: &str = "\u{feff}\u{200b}\"'`‘’“”<>";

/// The code of `sections`, joined. Each is a block with a Huffman table of its own.
pub(super) fn seal(sections: &[Vec<u8>]) -> String {
    // Among a player's inputs a short match is chance, and costs more than its letters.
    const ONE_PROBE: u32 = 1;
    let mut deflater = Box::new(CompressorOxide::new(
        ONE_PROBE | deflate_flags::TDEFL_GREEDY_PARSING_FLAG | deflate_flags::TDEFL_FILTER_MATCHES,
    ));
    let mut bytes = Vec::new();
    for (count, section) in (1..).zip(sections) {
        let flush = if count < sections.len() { TDEFLFlush::Sync } else { TDEFLFlush::Finish };
        compress_to_output(&mut deflater, section, flush, |more| {
            bytes.extend_from_slice(more);
            true
        });
    }
    let code = format!("{NAME}{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes));
    format!("{code}{}", digits(crc32fast::hash(code.as_bytes())))
}

/// The joined sections of the code in `text`.
pub(super) fn open(text: &str, limits: Limits) -> Result<Vec<u8>, ReplayError> {
    require(text.len() <= limits.bytes(crate::file::MAX_BYTES as usize), ReplayError::TooLarge)?;
    // A code may be broken over lines, so any word's end may be its own.
    let (mut joined, mut word_ends) = (String::new(), Vec::new());
    for word in text.split(|letter: char| letter.is_whitespace() || WRAPPING.contains(letter)) {
        joined += word;
        word_ends.push(joined.len());
    }
    word_ends.dedup();
    let starts = joined.match_indices(NAME).map(|(at, _)| at);
    // In an address, only the fragment is a code.
    let starts = starts
        .filter(|at| !joined[..*at].ends_with(['/', '.']) || word_ends.binary_search(at).is_ok());
    let mut found = starts.map(|start| letters_of(&joined, start, &word_ends));
    let letters = found.find(|it| *it != Err(ReplayError::NotAReplay));
    let letters = letters.unwrap_or(Err(ReplayError::NotAReplay))?;
    let bytes = URL_SAFE_NO_PAD.decode(letters).or(Err(ReplayError::Damaged))?;
    decompress_to_vec_with_limit(&bytes, limits.bytes(MOST_BYTES)).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Damaged,
        }
    })
}

/// The base64 of the code that begins at `start`. It ends where its check first holds.
fn letters_of<'a>(
    text: &'a str,
    start: usize,
    word_ends: &[usize],
) -> Result<&'a str, ReplayError> {
    let rest = &text[start + NAME.len()..];
    let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix('-').ok_or(ReplayError::NotAReplay)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(ReplayError::Newer),
        _ => return Err(ReplayError::NotAReplay),
    }
    let first = text.len() - rest.len();
    let is_letter = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
    let last = first + rest.bytes().take_while(is_letter).count();
    let ends = word_ends.iter().copied().filter(|end| (first..last).contains(end)).chain([last]);
    let (mut sum, mut summed) = (crc32fast::Hasher::new(), start);
    for end in ends {
        // Markdown's emphasis ends in a letter of base64, and a check never does.
        let end = end - usize::from(text[..end].ends_with('_'));
        let Some(checked) = end.checked_sub(CHECK_DIGITS).filter(|at| *at >= first.max(summed))
        else {
            continue;
        };
        sum.update(&text.as_bytes()[std::mem::replace(&mut summed, checked)..checked]);
        if text[checked..end] == digits(sum.clone().finalize()) {
            return Ok(&text[first..checked]);
        }
    }
    Err(ReplayError::Damaged)
}

/// In hexadecimal, so that no link ends in a `-` or `_` that a chat would leave out of it.
fn digits(check: u32) -> String {
    format!("{check:08x}")
}
