//! Reading the text files that people write, and saying where one is wrong.

use crate::pasted::{is_fence, is_invisible};
use serde::de::DeserializeOwned;
use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::ops::Range;
use toml::de::DeTable;

/// The largest tuning or level file, in bytes.
pub const MAX_BYTES: u64 = 1 << 20;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    /// The file's name, once the caller has given it with [`FileError::in_file`].
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// What is wrong, and what is allowed.
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn new(cause: impl ToString) -> Self {
        Self { file: None, line: None, cause: cause.to_string() }
    }

    /// A fault on `line`, counted from 1.
    pub fn on_line(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// A fault at the bytes `span` of `text`, as [`toml::Spanned`] gives them.
    pub fn at(text: &str, span: Range<usize>, cause: impl ToString) -> Self {
        let breaks = text.bytes().take(span.start).filter(|&byte| byte == b'\n');
        Self::on_line(breaks.count() + 1, cause)
    }

    /// The same fault, naming its file.
    pub fn in_file(self, name: impl ToString) -> Self {
        Self { file: Some(name.to_string()), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(out, "{file}, line {line}: ")?,
            (Some(file), None) => write!(out, "{file}: ")?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&self.cause)
    }
}

/// Reads TOML into `T`. Wrap a field in [`toml::Spanned`] to check it later with its line.
pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let text = &plain_toml(text);
    toml::from_str(text).map_err(|error| {
        let cause = error.message().replace("expected f64", "expected a number");
        let cause = cause.replace("expected u32", "expected a whole number");
        match error.span() {
            Some(span) => FileError::at(text, span.clone(), cause + advice(text, span)),
            None => FileError::new(cause),
        }
    })
}

/// How to mend a slip that TOML's own messages leave obscure, if the line of `span` has one.
fn advice(text: &str, span: Range<usize>) -> &'static str {
    let Some((before, rest)) = text.split_at_checked(span.start) else { return "" };
    let line = text[before.rfind('\n').map_or(0, |at| at + 1)..].lines().next().unwrap_or_default();
    let is_digit = |letter: char| letter.is_ascii_digit();
    let has_comma = |value: &str| {
        let after_digits = value.trim_start_matches([' ', '-']).trim_start_matches(is_digit);
        after_digits.strip_prefix(',').is_some_and(|fraction| fraction.starts_with(is_digit))
    };
    let is_value = before.trim_end_matches(' ').ends_with('=');
    if DeTable::parse(text).is_ok() {
        ""
    } else if line.split('=').skip(1).any(has_comma) {
        "; a number has no comma: write 1.5 or 1500"
    } else if is_value && rest.starts_with(|letter| is_digit(letter) || letter == '.') {
        "; write a bare number, as in 0.5, with no unit, or put text in quotes"
    } else {
        ""
    }
}

/// `text` without what pasting adds to TOML: a Markdown fence, no-break spaces and curly quotes.
/// Every other byte keeps its place, so that spans hold for `text`, and sound TOML is left alone.
pub fn plain_toml(text: &str) -> Cow<'_, str> {
    let may_be_pasted = !text.is_ascii() || text.contains("```");
    if !may_be_pasted || DeTable::parse(text).is_ok() {
        return text.into();
    }
    let mut plain = String::new();
    for line in text.split_inclusive('\n') {
        let is_fence = is_fence(line);
        // The marks that would end the string that is open.
        let mut closers: Option<&[char]> = None;
        for letter in line.chars() {
            let width = letter.len_utf8();
            match (closers, letter) {
                (None, '"') => closers = Some(&['"']),
                (None, '\'') => closers = Some(&['\'']),
                (None, '“' | '„') => {
                    closers = Some(&['”', '“', '"']);
                    plain += "  \"";
                    continue;
                }
                (Some(marks), _) if marks.contains(&letter) && !plain.ends_with('\\') => {
                    closers = None;
                    if width > 1 {
                        plain += "\"  ";
                        continue;
                    }
                }
                (None, _)
                    if !matches!(letter, '\r' | '\n')
                        && (is_fence || letter.is_whitespace() || is_invisible(letter)) =>
                {
                    plain += &" ".repeat(width);
                    continue;
                }
                _ => {}
            }
            plain.push(letter);
        }
    }
    plain.into()
}

/// Reads a source that the caller has tried to open, and gives its text to `parse`.
/// Every fault, from a missing file to a wrong value, comes back under `name`.
pub fn load<T>(
    name: impl ToString,
    opened: std::io::Result<impl Read>,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, FileError> {
    read_text(opened, MAX_BYTES).and_then(|text| parse(&text)).map_err(|error| error.in_file(name))
}

/// The text of a source that the caller has tried to open. It reads no further than `max_bytes`,
/// a whole number of MiB, and refuses a longer one.
pub fn read_text(opened: std::io::Result<impl Read>, max_bytes: u64) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    let length = opened.and_then(|source| source.take(max_bytes + 1).read_to_end(&mut bytes));
    if length.map_err(FileError::new)? as u64 > max_bytes {
        let limit = max_bytes >> 20;
        return Err(FileError::new(format!("the file is over the limit of {limit} MiB")));
    }
    String::from_utf8(bytes).map_err(|_| FileError::new("the file is not UTF-8 text"))
}

/// Refuses to have a file replaced by a `kind` of output, unless it is empty or `is_of_kind`
/// accepts its first bytes.
pub fn may_replace(
    opened: std::io::Result<impl Read>,
    kind: &str,
    is_of_kind: impl FnOnce(&str) -> bool,
) -> Result<(), FileError> {
    let mut start = Vec::new();
    opened.and_then(|file| file.take(1 << 16).read_to_end(&mut start)).map_err(FileError::new)?;
    match start.is_empty() || is_of_kind(&String::from_utf8_lossy(&start)) {
        true => Ok(()),
        false => Err(FileError::new(format!(
            "it is not a {kind}, so it is left as it is; name another file"
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let error = load("big.toml", Ok(std::io::repeat(b'#')), |_| Ok(())).unwrap_err();
        assert_eq!(error.to_string(), "big.toml: the file is over the limit of 1 MiB");
    }

    #[test]
    fn a_limit_is_exact_even_when_it_cuts_a_letter_in_two() {
        let text = "é".repeat(1 << 20);
        assert_eq!(read_text(Ok(text.as_bytes()), 2 << 20).as_ref(), Ok(&text));
        let error = read_text(Ok(text.as_bytes()), 1 << 20).unwrap_err();
        assert_eq!(error.cause, "the file is over the limit of 1 MiB");
    }

    #[test]
    fn a_number_in_quotes_is_refused_in_plain_words() {
        use std::collections::BTreeMap;
        let real = from_toml::<BTreeMap<String, f64>>("a = '1'").unwrap_err();
        let whole = from_toml::<BTreeMap<String, u32>>("a = '1'").unwrap_err();
        assert!(real.cause.ends_with("expected a number"), "{real}");
        assert!(whole.cause.ends_with("expected a whole number"), "{whole}");
    }

    #[test]
    fn pasted_toml_reads_as_the_clean_text_and_its_strings_are_kept() {
        let read = from_toml::<toml::Table>;
        let clean = read("a = 'x\u{a0}“y”'\nb = [{ c = \"it’s\" }]").unwrap();
        let pasted = "```toml\r\n\u{a0}a =\u{a0}'x\u{a0}“y”'\r\nb = [{\u{202f}c = “it’s” }]\r\n```";
        assert_eq!(read(pasted), Ok(clean));
        assert_eq!(read("```\n\u{a0}a = “b”\nc = = 1\n```").unwrap_err().line, Some(3));
    }

    #[test]
    fn a_number_with_a_comma_or_a_unit_is_refused_with_how_to_write_it() {
        for (text, advice) in [
            ("a = 1,25", "a number has no comma"),
            ("a = [\n{ b = 0,3 },\n{ b = 1 }]", "a number has no comma"),
            ("a = 1.25 s", "write a bare number"),
            ("a = .5", "write a bare number"),
        ] {
            let error = from_toml::<toml::Table>(text).unwrap_err();
            assert!(error.cause.contains(advice), "{text}: {error}");
        }
    }

    #[test]
    fn malformed_toml_names_its_file_and_line() {
        let text = b"a = 1\r\n\r\nb = = 2\r\n".as_slice();
        let error = load("x.toml", Ok(text), from_toml::<toml::Table>).unwrap_err();
        assert!(error.to_string().starts_with("x.toml, line 3: "), "{error}");
    }
}
