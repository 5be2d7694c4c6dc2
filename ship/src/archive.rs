//! A site as the zip that itch.io takes, with `index.html` at its root.

use crate::files;
use anyhow::{Result, ensure};
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

/// The zip's comment, which is also its last bytes.
const MARK: &str = "Made by fairstep-ship";

/// Refuses a file that this program did not make.
pub fn check_is_ours(zip: &Path) -> Result<()> {
    ensure!(
        !zip.exists() || files::read(zip)?.ends_with(MARK.as_bytes()),
        "{} was not made by fairstep-ship; move it away first",
        zip.display()
    );
    Ok(())
}

/// Packs `folder` without the compressed copies, which itch.io does not serve, and gives the size.
pub fn pack(folder: &Path, zip: &Path) -> Result<usize> {
    check_is_ours(zip)?;
    let all = files::read_all(folder)?;
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment(MARK)?;
    for (path, contents) in &all {
        if !files::original_of(path).is_some_and(|original| all.contains_key(original)) {
            writer.start_file(path, SimpleFileOptions::default())?;
            writer.write_all(contents)?;
        }
    }
    let packed = writer.finish()?.into_inner();
    files::write(zip, &packed)?;
    Ok(packed.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_the_plain_files_and_replaces_only_its_own_kind() {
        let root = tempfile::tempdir().unwrap();
        let (folder, zip) = (root.path().join("dist"), root.path().join("game.zip"));
        for path in ["index.html", "index.html.br", "release-1/game.js", "release-1/game.js.gz"] {
            files::write(&folder.join(path), b"text").unwrap();
        }
        assert_eq!(pack(&folder, &zip).unwrap(), pack(&folder, &zip).unwrap());
        let mut read = zip::ZipArchive::new(std::fs::File::open(&zip).unwrap()).unwrap();
        assert_eq!(read.len(), 2);
        for path in ["index.html", "release-1/game.js"] {
            assert_eq!(std::io::read_to_string(read.by_name(path).unwrap()).unwrap(), "text");
        }

        files::write(&zip, b"mine").unwrap();
        assert!(pack(&folder, &zip).unwrap_err().to_string().contains("game.zip was not made by"));
        assert_eq!(files::read(&zip).unwrap(), b"mine");
    }
}
