//! Saves on a desktop: a file for each key, replaced whole by a thread of its own.

use super::Merge;
use crate::Launch;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

/// What the game and the writer share.
#[derive(Default)]
struct Ledger {
    /// What has not reached the disk: the text to write, or `None` to remove the file. What could
    /// not be written stays here, and so lasts until the game is closed.
    unwritten: BTreeMap<String, Option<String>>,
    /// Keys whose files could not be read or set aside, and so must not be replaced.
    guarded: Vec<String>,
    failure: Option<String>,
}

/// Windows take turns at writing by locking this file.
const TURNSTILE: &str = ".lock";

/// Work for the writer, which does it in order.
type Job = Box<dyn FnOnce(&Path, &Mutex<Ledger>) + Send>;

pub(crate) struct Storage {
    folder: PathBuf,
    downloads: PathBuf,
    ledger: Arc<Mutex<Ledger>>,
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
}

fn lock(ledger: &Mutex<Ledger>) -> MutexGuard<'_, Ledger> {
    ledger.lock().unwrap_or_else(PoisonError::into_inner)
}

fn path(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.json"))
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

/// Another window may have written `path` since this one read it, so the two are merged in turn.
fn write_merged(folder: &Path, path: &Path, text: &str, merge: Merge) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let turn = File::create(folder.join(TURNSTILE))?;
    // On a file system with no locks, saving unguarded beats not saving.
    turn.lock().ok();
    let merged = std::fs::read(path).ok().and_then(|stored| merge(text, &stored));
    write_whole(path, merged.as_deref().unwrap_or(text).as_bytes())
}

fn write_out(folder: &Path, ledger: &Mutex<Ledger>, key: String, merge: Option<Merge>) {
    let Some(change) = lock(ledger).unwritten.get(&key).cloned() else { return };
    let path = path(folder, &key);
    let written = match (&change, merge) {
        (Some(text), Some(merge)) => write_merged(folder, &path, text, merge),
        (Some(text), None) => write_whole(&path, text.as_bytes()),
        (None, _) => std::fs::remove_file(path).or_else(ignore_missing),
    };
    let mut ledger = lock(ledger);
    match written {
        Ok(()) if ledger.unwritten.get(&key) == Some(&change) => {
            drop(ledger.unwritten.remove(&key))
        }
        Ok(()) => {}
        Err(error) => ledger.failure = Some(error.kind().to_string()),
    }
}

fn ignore_missing(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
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
        let (ledger, (jobs, queue)) = (Arc::new(Mutex::default()), channel::<Job>());
        let (own_folder, own_ledger) = (folder.clone(), Arc::clone(&ledger));
        let thread =
            std::thread::spawn(move || queue.iter().for_each(|job| job(&own_folder, &own_ledger)));
        Self { folder, downloads, ledger, writer: Some((jobs, thread)) }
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

    pub(crate) fn read(&self, key: &str) -> Option<Vec<u8>> {
        if let Some(change) = lock(&self.ledger).unwritten.get(key) {
            return change.clone().map(String::into_bytes);
        }
        std::fs::read(path(&self.folder, key)).map_err(|error| self.guard(key, error)).ok()
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        // The ledger is read first: a file that lands in between is then in one of the two.
        let unwritten = lock(&self.ledger).unwritten.clone();
        let files = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let key = |file: std::fs::DirEntry| {
            Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned())
        };
        let on_disk = files.filter_map(key).filter(|key| !unwritten.contains_key(key));
        on_disk
            .chain(unwritten.iter().filter(|(_, text)| text.is_some()).map(|(key, _)| key.clone()))
            .collect()
    }

    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        if let Err(error) = std::fs::rename(path(&self.folder, from), path(&self.folder, to)) {
            self.guard(from, error);
        }
    }

    fn guard(&self, key: &str, error: io::Error) {
        if let Err(error) = ignore_missing(error) {
            let mut ledger = lock(&self.ledger);
            ledger.unwritten.insert(key.to_owned(), None);
            ledger.guarded.push(key.to_owned());
            ledger.failure = Some(error.kind().to_string());
        }
    }

    /// Replaces the text under `key`, or with none removes it.
    pub(crate) fn write(&mut self, key: &str, change: Option<String>, merge: Option<Merge>) {
        let (mut ledger, key) = (lock(&self.ledger), key.to_owned());
        ledger.unwritten.insert(key.clone(), change);
        if !ledger.guarded.contains(&key) {
            self.queue(Box::new(move |folder, ledger| write_out(folder, ledger, key, merge)));
        }
    }

    /// Waits until every write so far has been tried.
    pub(crate) fn settle(&self) {
        if !lock(&self.ledger).unwritten.is_empty() {
            let (done, wait) = channel::<()>();
            self.queue(Box::new(move |_, _| drop(done)));
            wait.recv().ok();
        }
    }

    fn queue(&self, job: Job) {
        if let Some((jobs, _)) = &self.writer {
            jobs.send(job).ok();
        }
    }

    pub(crate) fn take_failure(&mut self) -> Option<String> {
        lock(&self.ledger).failure.take()
    }
}

impl Drop for Storage {
    /// Waits for everything to be written.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
