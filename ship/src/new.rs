//! A new game, from the files in `template/`.

use crate::files;
use crate::text::{fill, in_quotes};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Cargo would take a `Cargo.toml` in the template for a package, so those have another name.
const TEMPLATE: [(&str, &str); 11] = [
    (".cargo/config.toml", include_str!("../../.cargo/config.toml")),
    (".gitignore", include_str!("../template/gitignore")),
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("README.md", include_str!("../template/README.md")),
    ("rules/Cargo.toml", include_str!("../template/rules/Cargo.toml.in")),
    ("rules/src/bot.rs", include_str!("../template/rules/src/bot.rs")),
    ("rules/src/lib.rs", include_str!("../template/rules/src/lib.rs")),
    ("rustfmt.toml", include_str!("../template/rustfmt.toml")),
    ("src/main.rs", include_str!("../template/src/main.rs")),
    ("src/picture.rs", include_str!("../template/src/picture.rs")),
    ("web/icon.svg", include_str!("../template/web/icon.svg")),
];
const COPIED: [(&str, &[u8]); 2] = [
    ("web/icon.png", include_bytes!("../template/web/icon.png")),
    // The versions that the engine is tested with. Cargo drops the rest at its first run.
    ("Cargo.lock", include_bytes!("../../Cargo.lock")),
];
/// The longest that a replay can hold.
const LONGEST_ID: usize = 24;
/// The game's own dependencies, and what cargo forbids a program to be called.
const TAKEN_IDS: [&str; 10] = [
    "bevy",
    "build",
    "deps",
    "examples",
    "fairstep",
    "fairstep-lab",
    "fairstep-render",
    "fairstep-sim",
    "incremental",
    "rules",
];

#[derive(clap::Args)]
pub struct Options {
    /// The game's name, as players see it
    name: String,
    /// Fairstep's repository: its git address, or the folder of a checkout
    #[arg(long, value_name = "URL")]
    engine: String,
    /// Its name in cargo, links and files [default: made from the name]
    #[arg(long)]
    id: Option<String>,
}

impl Options {
    fn name(&self) -> Result<&str> {
        let name = self.name.trim();
        // The saves' folder is named for it.
        let unfit = |it: char| it.is_control() || "/\\".contains(it);
        ensure!(
            !name.trim_matches(['.', ' ']).is_empty() && !name.contains(unfit),
            "{name:?} cannot be a game's name: it needs some text, with no slash or control character"
        );
        ensure!(!name.eq_ignore_ascii_case("fairstep"), "that name would share Fairstep's saves");
        Ok(name)
    }

    fn id(&self) -> Result<String> {
        let id = self.id.clone().unwrap_or_else(|| {
            let name = self.name.to_ascii_lowercase().replace('\'', "");
            let words = name.split(|it: char| !it.is_ascii_alphanumeric());
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
        });
        let fits = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '-';
        ensure!(
            id.starts_with(|it: char| it.is_ascii_lowercase())
                && id.len() <= LONGEST_ID
                && id.chars().all(fits),
            "{id:?} cannot be the game's id: give --id up to {LONGEST_ID} small letters, digits and \
             hyphens, with a letter first"
        );
        ensure!(!TAKEN_IDS.contains(&&*id), "the id {id:?} is taken: give another with --id");
        Ok(id)
    }

    /// Where a manifest finds the engine's crate in `crates/FOLDER`.
    fn source(&self, folder: &str) -> Result<String> {
        let engine = &self.engine;
        if engine.contains("://") {
            return Ok(format!("git = \"{}\"", in_quotes(engine)));
        }
        let path = Path::new(engine).join("crates").join(folder);
        ensure!(
            path.join("Cargo.toml").is_file(),
            "--engine {engine:?} is neither a checkout of Fairstep nor a git address, which has `://`"
        );
        let path = std::path::absolute(path)?;
        let path = path.to_str().context("the engine's path is not UTF-8")?;
        Ok(format!("path = \"{}\"", in_quotes(path)))
    }
}

/// Writes the game into `folder`, or nothing if one of its files is there already.
pub fn write_game(options: &Options, folder: &Path) -> Result<()> {
    let values = [
        ("NAME", in_quotes(options.name()?)),
        ("PLAIN_NAME", options.name()?.into()),
        ("ID", options.id()?),
        ("APP", options.source("app")?),
        ("LAB", options.source("lab")?),
        ("SIM", options.source("sim")?),
    ];
    let mut game = TEMPLATE.map(|(path, text)| (path, fill(text, &values).into_bytes())).to_vec();
    game.extend(COPIED.map(|(path, contents)| (path, contents.to_vec())));
    for (path, _) in &game {
        let free = folder.join(path).symlink_metadata().is_err();
        ensure!(free, "{path} is here already: start a game in an empty folder");
    }
    game.iter().try_for_each(|(path, contents)| files::write(&folder.join(path), contents))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

    fn options(name: &str, engine: &str) -> Options {
        Options { name: name.into(), engine: engine.into(), id: None }
    }

    fn manifest(folder: &Path) -> toml::Table {
        std::fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap()
    }

    fn made(name: &str, engine: &str) -> toml::Table {
        let folder = tempfile::tempdir().unwrap();
        write_game(&options(name, engine), folder.path()).unwrap();
        manifest(folder.path())
    }

    #[test]
    fn a_game_has_its_own_name_and_the_engines_address() {
        let name = r#"Jo's "Big" <Game>"#;
        let made = made(name, "file:///engine");
        assert_eq!(made["package"]["name"].as_str(), Some("jos-big-game"));
        assert_eq!(made["package"]["metadata"]["site"]["name"].as_str(), Some(name));
        let engine = &made["workspace"]["dependencies"]["fairstep"];
        assert_eq!(engine["git"].as_str(), Some("file:///engine"));
    }

    /// Otherwise a target folder that both share would build Bevy twice.
    #[test]
    fn a_game_has_the_engines_profiles() {
        assert_eq!(made("A", ENGINE)["profile"], manifest(Path::new(ENGINE))["profile"]);
    }

    #[test]
    fn a_game_needs_no_c_runtime_on_windows() {
        let folder = tempfile::tempdir().unwrap();
        write_game(&options("A", ENGINE), folder.path()).unwrap();
        let config = std::fs::read_to_string(folder.path().join(".cargo/config.toml")).unwrap();
        assert!(config.contains("+crt-static"), "{config}");
    }

    #[test]
    fn bad_input_is_named_and_nothing_is_written() {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join("src/main.rs"), b"mine").unwrap();
        for (name, engine, cause) in [
            (" ", ENGINE, "needs some text"),
            ("../up", ENGINE, "no slash"),
            ("FAIRSTEP", ENGINE, "share Fairstep's saves"),
            ("2048", ENGINE, "give --id"),
            ("A name that is far too long", ENGINE, "give --id"),
            ("Build", ENGINE, "is taken"),
            ("Fine", "nowhere", "neither a checkout"),
            ("Fine", ENGINE, "src/main.rs is here already"),
        ] {
            let refusal = write_game(&options(name, engine), folder.path()).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{name}: {refusal}");
        }
        let left = files::read_all(folder.path()).unwrap();
        assert_eq!(left, [("src/main.rs".into(), "mine".into())].into());
    }
}
