//! Writing a site into its folder, and harming nothing else there.

use crate::files::{self, Files};
use crate::page::{INDEX, RELEASE_PREFIX};
use anyhow::{Result, ensure};
use std::path::Path;

/// Refuses a folder that has something in it, but no site from this program.
pub fn check_is_ours(folder: &Path) -> Result<()> {
    let index = files::read(&folder.join(INDEX)).unwrap_or_default();
    let ours = String::from_utf8_lossy(&index).contains(" data-game-bytes=");
    ensure!(
        ours || files::list(folder)?.is_empty(),
        "{} holds files that are not a Fairstep site's; move them away first",
        folder.display()
    );
    Ok(())
}

/// Replaces the site in `folder`. What else was put there, such as designs, stays.
pub fn write(folder: &Path, site: &Files) -> Result<()> {
    check_is_ours(folder)?;
    // First, so that the folder is known for ours even if this is interrupted.
    files::write(&folder.join(INDEX), &site[INDEX])?;
    for name in files::list(folder)? {
        if name.strip_prefix(RELEASE_PREFIX).is_some_and(|sum| sum.parse::<u32>().is_ok()) {
            let old = folder.join(name);
            if old.join("game_bg.wasm").exists() {
                files::remove_folder(&old)?;
            }
        }
    }
    site.iter().try_for_each(|(path, contents)| files::write(&folder.join(path), contents))?;
    // The page always asks for the index of a designer's folder, and a missing one logs an error.
    let designs = folder.join("designs/index.txt");
    if designs.exists() { Ok(()) } else { files::write(&designs, b"") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(release: &str) -> Files {
        let index = (INDEX.into(), r#"<body data-game-bytes="1">"#.into());
        [index, (format!("{release}/game_bg.wasm"), vec![0])].into()
    }

    #[test]
    fn a_new_release_replaces_the_old_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &site("release-1")).unwrap();
        let mut expected = site("release-2");
        for own in ["CNAME", "designs/index.txt", "release-2027/notes.txt"] {
            files::write(&folder.path().join(own), b"mine").unwrap();
            expected.insert(own.into(), "mine".into());
        }
        write(folder.path(), &site("release-2")).unwrap();
        assert_eq!(files::read_all(folder.path()).unwrap(), expected);
    }

    #[test]
    fn another_site_is_not_written_over() {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join(INDEX), b"mine").unwrap();
        let refusal = write(folder.path(), &site("release-1")).unwrap_err();
        assert!(refusal.to_string().contains("not a Fairstep site's"));
        assert_eq!(files::read_all(folder.path()).unwrap(), [(INDEX.into(), "mine".into())].into());
    }
}
