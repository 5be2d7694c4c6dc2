//! Saves on a desktop: a file for each key, each replaced whole.

use crate::Launch;
use bevy::prelude::Resource;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Windows take turns at writing by locking this file.
const LOCK: &str = ".lock";

/// What fails gives its cause, in words for the player.
#[derive(Resource, Clone)]
pub(crate) struct Storage {
    folder: PathBuf,
    downloads: PathBuf,
}

/// Replaces the file at `path`, so that a crash at any moment leaves the old or the new one whole.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn cause(error: io::Error) -> String {
    error.kind().to_string()
}

/// Nothing, where the file is not there.
fn if_there<T>(result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(cause),
    }
}

impl Storage {
    pub(crate) fn open(arcade: &str, launch: &Launch) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", arcade)?.data_dir().to_owned());
        let folder =
            launch.data_dir.clone().or_else(usual).unwrap_or_else(|| "fairstep-data".into());
        // With a data folder of its own, a run leaves nothing outside it.
        let users = || Some(directories::UserDirs::new()?.download_dir()?.to_owned());
        let downloads =
            users().filter(|_| launch.data_dir.is_none()).unwrap_or(folder.join("downloads"));
        Self { folder, downloads }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes a file for the player, under a name that no file has yet.
    pub(crate) fn download(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
        let mut paths =
            [name.to_owned()].into_iter().chain(numbered).map(|name| self.downloads.join(name));
        let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        write_whole(&path, text.as_bytes()).map(|()| path)
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.json"))
    }

    /// Keeps other windows from writing until what it gives is dropped.
    pub(crate) fn take_turn(&self) -> Option<File> {
        std::fs::create_dir_all(&self.folder).ok()?;
        // On a file system with no locks, saving unguarded beats not saving.
        File::create(self.folder.join(LOCK)).ok().filter(|file| file.lock().is_ok())
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let files = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let key = |file: std::fs::DirEntry| {
            Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned())
        };
        files.filter_map(key).collect()
    }

    pub(crate) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        if_there(std::fs::read(self.path(key)))
    }

    pub(crate) fn write(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        write_whole(&self.path(key), bytes).map_err(cause)
    }

    pub(crate) fn remove(&self, key: &str) -> Result<(), String> {
        if_there(std::fs::remove_file(self.path(key))).map(drop)
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        std::fs::rename(self.path(from), self.path(to)).map_err(cause)
    }
}
