//! The designer's folder on a desktop, and the index by which a web page finds its files.

use super::files::Storage;
use super::{DESIGNS, tuning_path};
use fairstep_sim::same_name;
use std::fs::{self, File};
use std::io;
use std::path::Path;

const NEW_INDEX: &str =
    "# The files that are played, in the order of the pickers. A # before one leaves it out.\n";

impl Storage {
    /// The files to play, in order. It first brings the index up to date with the folder.
    pub(crate) fn index_designs(&self) -> Vec<String> {
        let folder = self.folder().join(DESIGNS);
        let (path, mut files) = (folder.join("index.txt"), playable_files(&folder));
        // No line of the index can hold such a name, so those files play only on the desktop.
        let unlistable: Vec<_> = files.extract_if(.., |file| file.contains(['\n', '\r'])).collect();
        let old = fs::read_to_string(&path);
        let is_missing = old.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        let new = updated(old.as_deref().unwrap_or(NEW_INDEX), &files);
        if old.map_or(is_missing && !files.is_empty(), |old| old != new) {
            // Only a web page needs the index, so a folder that is read-only still plays.
            fs::write(&path, &new).ok();
        }
        new.lines()
            .map(entry)
            .filter(|line| is_listed(line))
            .map(str::to_owned)
            .chain(unlistable)
            .collect()
    }

    pub(crate) fn open_design(&self, path: &str) -> io::Result<File> {
        File::open(self.folder().join(DESIGNS).join(path))
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

fn playable_files(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for game in names_in(folder) {
        for kind in names_in(&folder.join(&game)) {
            let names = names_in(&folder.join(&game).join(&kind));
            let files = names.iter().map(|name| format!("{game}/{kind}/{name}"));
            let is_levels = same_name(&kind, "levels");
            paths.extend(files.filter(|path| is_levels || same_name(path, &tuning_path(&game))));
        }
    }
    paths.retain(|path| path.to_lowercase().ends_with(".toml") && folder.join(path).is_file());
    paths
}

fn entry(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

fn is_listed(entry: &str) -> bool {
    !entry.is_empty() && !entry.starts_with('#')
}

/// `index` in its own order and with its comments, less the files that are gone and plus the new.
fn updated(index: &str, files: &[String]) -> String {
    let mut unlisted: Vec<_> = files.iter().map(String::as_str).collect();
    let mut text = String::new();
    for line in index.split_inclusive('\n') {
        let named = entry(line).trim_start_matches('#').trim_start();
        let is_there = unlisted.extract_if(.., |file| *file == named).count() > 0;
        if is_there || !is_listed(entry(line)) {
            text += line;
        }
    }
    if !unlisted.is_empty() && !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    unlisted.iter().fold(text, |text, file| text + file + "\n")
}
