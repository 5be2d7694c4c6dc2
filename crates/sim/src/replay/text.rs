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
    format!("{code}{}", check(&code))
}

/// The joined sections of the code in `text`.
pub(super) fn open(text: &str, limits: Limits) -> Result<Vec<u8>, ReplayError> {
    require(text.len() <= limits.bytes(crate::file::MAX_BYTES as usize), ReplayError::TooLarge)?;
    let fragment = text.rsplit_once('#').map_or(text, |(_, fragment)| fragment);
    let code =
        fragment.replace(|letter: char| letter.is_whitespace() || WRAPPING.contains(letter), "");
    let parts = code.strip_prefix(NAME).and_then(|rest| rest.split_once('-'));
    let (version, rest) = parts.ok_or(ReplayError::NotAReplay)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(ReplayError::Newer),
        _ => return Err(ReplayError::NotAReplay),
    }
    let parts = rest.len().checked_sub(CHECK_DIGITS).and_then(|at| rest.split_at_checked(at));
    let (letters, digits) = parts.ok_or(ReplayError::Damaged)?;
    require(digits == check(&code[..code.len() - CHECK_DIGITS]), ReplayError::Damaged)?;
    let bytes = URL_SAFE_NO_PAD.decode(letters).or(Err(ReplayError::Damaged))?;
    decompress_to_vec_with_limit(&bytes, limits.bytes(MOST_BYTES)).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Damaged,
        }
    })
}

/// In hexadecimal, so that no link ends in a `-` or `_` that a chat would leave out of it.
fn check(code: &str) -> String {
    format!("{:08x}", crc32fast::hash(code.as_bytes()))
}
