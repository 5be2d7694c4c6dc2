//! A designer's files. A browser has none, and there nothing here is reached.

use crate::platform::{Notice, Storage};
use fairstep_sim::{FileError, file};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

/// What tells that a file has been saved again.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}

/// A file's value, and its text.
pub(crate) type Read<T> = Result<(T, String), FileError>;

/// A file, and how it was when it was last looked at.
pub(crate) struct Watched {
    pub(crate) path: PathBuf,
    seen: Stamp,
}

impl Watched {
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), seen: stamp(path) }
    }

    /// Whether `path` is this file, however the two are spelt.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(&self.path)
            .is_ok_and(|own| fs::canonicalize(path).is_ok_and(|it| it == own))
    }

    pub(super) fn read<T>(&self, parse: fn(&str) -> Result<T, FileError>) -> Read<T> {
        let path = &self.path;
        file::load(path.display(), fs::File::open(path), |text| Ok((parse(text)?, text.to_owned())))
    }

    /// A file that is gone has not changed yet: many editors save by removing and renaming.
    pub(crate) fn read_if_changed<T>(
        &mut self,
        parse: fn(&str) -> Result<T, FileError>,
    ) -> Option<Read<T>> {
        let now = Some(stamp(&self.path)?);
        (std::mem::replace(&mut self.seen, now) != now).then(|| self.read(parse))
    }
}

/// Says that `path` was reloaded, or why not.
pub(crate) fn reloaded(path: &Path, fault: Option<&FileError>) -> Notice {
    let name = path.file_name().unwrap_or_default().display();
    Notice(match fault {
        Some(fault) => fault.clone().in_file(name).to_string(),
        None => format!("Reloaded {name}"),
    })
}

/// The file that `name` stands for: a path as it is typed, and a plain name in `folder`.
pub(super) fn resolve(folder: &Path, name: &str) -> PathBuf {
    let name = name.trim();
    match name {
        _ if name.contains(std::path::is_separator) => name.into(),
        _ if name.ends_with(".toml") => folder.join(name),
        _ => folder.join(format!("{name}.toml")),
    }
}

/// A name that [`resolve`] turns into `path`.
pub(super) fn name_of(folder: &Path, path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match path.parent() {
        _ if resolve(folder, &stem) == path => stem.into_owned(),
        Some(parent) if parent.as_os_str().is_empty() => format!("./{}", path.display()),
        _ => path.display().to_string(),
    }
}

/// The TOML files in `folder`, by name.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|kind| kind == "toml")).collect();
    files.sort();
    files
}

/// Replaces a file whole, through a link and with its permissions.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    crate::platform::write_whole(&path, text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| fs::set_permissions(&path, permissions))
}

#[cfg(target_arch = "wasm32")]
pub(super) fn write(_: &Path, _: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn designs(storage: &Storage) -> PathBuf {
    storage.folder().join(crate::platform::DESIGNS)
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn designs(_: &Storage) -> PathBuf {
    PathBuf::new()
}
