//! Bytes as a code: `fairstep1-`, then DEFLATE in URL-safe base64, then a CRC-32 in hexadecimal.

use super::{Limits, ReplayError, require};
use crate::pasted::{DASHES, is_invisible};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, deflate_flags};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const NAME: &str = "fairstep";
const VERSION: u32 = 1;
const CHECK_DIGITS: usize = 8;
/// The most that a code may inflate to.
const MOST_BYTES: usize = 2 << 20;
/// What editors, mail and chat put around a code or in it, beside white space.
const WRAPPING: &str = "\"'`‘’“”<>|\\=";
/// How many things that begin as a code are tried in one text, each at the cost of its length.
const MOST_TRIES: usize = 16;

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
    // A code may be broken over lines, so any word's end may be its own. So may the place before
    // a `-` or `_`, which are letters of base64 but also a dash and Markdown's emphasis.
    let (mut joined, mut ends) = (String::new(), Vec::new());
    for letter in as_sent(text).chars() {
        let is_gap = letter.is_whitespace() || is_invisible(letter) || WRAPPING.contains(letter);
        if (is_gap || matches!(letter, '-' | '_')) && ends.last() != Some(&joined.len()) {
            ends.push(joined.len());
        }
        joined.extend(Some(letter).filter(|_| !is_gap));
    }
    let letters = first_sound_code(&joined, &ends)?;
    let bytes = URL_SAFE_NO_PAD.decode(letters).or(Err(ReplayError::Damaged))?;
    decompress_to_vec_with_limit(&bytes, limits.bytes(MOST_BYTES)).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Damaged,
        }
    })
}

/// `text` without an address's percent escapes, typographic dashes and a sentence's capital.
fn as_sent(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            None => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    let text = String::from_utf8_lossy(&bytes).replace('—', "--").replace(DASHES, "-");
    text.replace(&format!("Fairstep{VERSION}-"), &format!("{NAME}{VERSION}-"))
}

/// The base64 of the first code whose check holds, as chat shows a shortened link before the whole
/// one. With none, the fault is that of the first code.
fn first_sound_code<'a>(text: &'a str, ends: &[usize]) -> Result<&'a str, ReplayError> {
    let tries = text.match_indices(NAME).map(|(at, _)| (at, letters_of(text, at, ends)));
    let mut first_fault = None;
    for (at, found) in tries.filter(|(_, it)| *it != Err(ReplayError::NotAReplay)).take(MOST_TRIES)
    {
        // A host or a folder may be named like a code.
        let is_in_address = text[..at].ends_with(['/', '.']) && ends.binary_search(&at).is_err();
        match found {
            Ok(letters) => return Ok(letters),
            Err(fault) => first_fault = first_fault.or((!is_in_address).then_some(fault)),
        }
    }
    Err(first_fault.unwrap_or(ReplayError::NotAReplay))
}

/// The base64 of the code that begins at `start`. It ends where its check first holds.
fn letters_of<'a>(text: &'a str, start: usize, ends: &[usize]) -> Result<&'a str, ReplayError> {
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
    let ends = ends.iter().copied().filter(|end| (first..last).contains(end)).chain([last]);
    let (mut sum, mut summed) = (crc32fast::Hasher::new(), start);
    for end in ends {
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
