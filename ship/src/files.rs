//! Reading, writing and compressing files, with errors that name them.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The names in a folder. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| entry.map(name)).collect())
        .with_context(|| format!("cannot list {}", folder.display()))
}

/// Every file under a folder.
pub fn read_all(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in list(folder)? {
        let path = folder.join(&name);
        if path.is_dir() {
            files.extend(within(&name, read_all(&path)?));
        } else {
            files.insert(name, read(&path)?);
        }
    }
    Ok(files)
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if !folder.exists() {
        return Ok(());
    }
    fs::remove_dir_all(folder).with_context(|| format!("cannot remove {}", folder.display()))
}

/// The same files, moved into `folder`.
pub fn within(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, contents)| (format!("{folder}/{path}"), contents)).collect()
}

/// The path of the file of which this is a compressed copy, if it is one.
pub fn original_of(path: &str) -> Option<&str> {
    path.strip_suffix(".br").or(path.strip_suffix(".gz"))
}

/// Puts a `.gz` and a `.br` beside each file that has none, for the hosts that serve those.
pub fn add_compressed(files: &mut Files) -> Result<()> {
    let mut copies = Files::new();
    for (path, contents) in files.iter() {
        if original_of(path).is_none() && !files.contains_key(&format!("{path}.br")) {
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
            gzip.write_all(contents)?;
            copies.insert(format!("{path}.gz"), gzip.finish()?);

            let (size_hint, mut packed) = (contents.len(), Vec::new());
            let best = brotli::enc::BrotliEncoderParams {
                quality: 11,
                lgwin: 24,
                size_hint,
                ..Default::default()
            };
            brotli::BrotliCompress(&mut &contents[..], &mut packed, &best)?;
            copies.insert(format!("{path}.br"), packed);
        }
    }
    files.extend(copies);
    Ok(())
}
