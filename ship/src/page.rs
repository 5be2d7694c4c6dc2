//! Putting a site together from the engine's page, and a game's name, icons and programs.

use crate::files::{self, Files};
use crate::project::Project;
use crate::text::{fill, in_html, in_quotes};
use crate::wasm::Build;
use anyhow::{Result, ensure};

pub const INDEX: &str = "index.html";
/// A release's folder is this and a number.
pub const RELEASE_PREFIX: &str = "release-";
const MANIFEST: &str = "manifest.webmanifest";
const WORKER: &str = "worker.js";
const LICENCE: &str = "font-licence.txt";

/// All of a site but its programs.
pub struct Page {
    name: String,
    description: String,
    /// The files at the root, which keep their addresses from one release to the next.
    top: Files,
    release: Files,
}

pub struct Site {
    pub files: Files,
    /// What every player fetches.
    pub download: Vec<String>,
    /// The designers' build.
    pub on_request: Vec<String>,
}

impl Site {
    /// The bytes of those files, or with a suffix of their compressed copies.
    pub fn size(&self, paths: &[String], suffix: &str) -> usize {
        paths.iter().map(|path| self.files[&format!("{path}{suffix}")].len()).sum()
    }
}

impl Page {
    pub fn read(project: &Project) -> Result<Self> {
        let Project { settings, page, font, .. } = project;
        ensure!(!settings.name.trim().is_empty(), "the name in [package.metadata.site] is empty");
        let mut top = Files::from([(LICENCE.into(), files::read(&font.join("OFL.txt"))?)]);
        for name in [INDEX, MANIFEST, WORKER] {
            top.insert(name.into(), files::read(&page.join(name))?);
        }
        for name in ["icon.svg", "icon.png"] {
            top.insert(name.into(), files::read(&settings.icons.join(name))?);
        }
        let mut release = files::read_all(&page.join("page"))?;
        release.insert("Jost.ttf".into(), files::read(&font.join("Jost.ttf"))?);
        let (name, description) = (settings.name.clone(), settings.description.clone());
        Ok(Self { name, description, top, release })
    }

    pub fn assemble(mut self, programs: Files) -> Result<Site> {
        let bytes = |build: Build| programs.get(&format!("{}_bg.wasm", build.name())).map(Vec::len);
        let [game, designer] = [Build::Game, Build::Designer].map(|it| bytes(it).unwrap_or(0));
        let modules: Vec<_> = self.release.keys().filter_map(|it| it.strip_suffix(".js")).collect();
        let modules = modules.join(" ");
        self.release.extend(programs);
        let release = self.release_name();
        let mut files = self.top;
        files.extend(files::within(&release, self.release));

        let (on_request, mut download): (Vec<_>, Vec<_>) = (files.keys())
            .filter(|path| {
                files::original_of(path).is_none() && *path != LICENCE && *path != WORKER
            })
            .cloned()
            .partition(|path| path.starts_with(&format!("{release}/{}", Build::Designer.name())));
        let values = [
            ("NAME", self.name),
            ("DESCRIPTION", self.description),
            ("RELEASE", release),
            ("MODULES", modules),
            ("FILES", download.join(" ")),
            ("GAME_BYTES", game.to_string()),
            ("DESIGNER_BYTES", designer.to_string()),
        ];
        for name in [INDEX, MANIFEST, WORKER] {
            let escape = if name == INDEX { in_html } else { in_quotes };
            let values = values.each_ref().map(|(key, value)| (*key, escape(value)));
            let filled = fill(&String::from_utf8_lossy(&files[name]), &values);
            files.insert(name.into(), filled.into());
        }
        download.push(WORKER.into());
        files::add_compressed(&mut files)?;
        Ok(Site { files, download, on_request })
    }

    /// It changes with anything on the site, which is how a player's offline copy is renewed.
    fn release_name(&self) -> String {
        let mut sum = crc32fast::Hasher::new();
        [&self.name, &self.description].iter().for_each(|text| sum.update(text.as_bytes()));
        self.top.values().chain(self.release.values()).for_each(|contents| sum.update(contents));
        format!("{RELEASE_PREFIX}{}", sum.finalize())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::Settings;
    use std::path::Path;

    fn site(name: &str, wasm: &str) -> Site {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        let project = Project {
            options: Default::default(),
            settings: Settings {
                name: name.into(),
                description: "Two\nlines".into(),
                icons: here.join("template/web"),
                features: Vec::new(),
                designer_features: Vec::new(),
            },
            id: String::new(),
            program: String::new(),
            root: here.into(),
            target: here.into(),
            page: here.join("../crates/app/web"),
            font: here.join("../crates/render/font"),
            bindgen_version: String::new(),
        };
        let programs = ["game_bg.wasm", "designer_bg.wasm"].map(|path| (path.into(), wasm.into()));
        Page::read(&project).unwrap().assemble(programs.into()).unwrap()
    }

    #[test]
    fn the_name_is_the_games_own_and_stays_text() {
        let name = r#"</title><b a="'"> & \ @RELEASE@"#;
        let site = site(name, "wasm");
        let index = String::from_utf8_lossy(&site.files[INDEX]);
        let escaped = r"&lt;/title&gt;&lt;b a=&quot;'&quot;&gt; &amp; \ @RELEASE@";
        assert!(index.contains(&format!("<title>{escaped}</title>")) && !index.contains("<b "));
        let manifest: serde_json::Value = serde_json::from_slice(&site.files[MANIFEST]).unwrap();
        assert_eq!([&manifest["name"], &manifest["description"]], [name, "Two\nlines"]);
        for path in &site.download {
            let text = String::from_utf8_lossy(&site.files[path]);
            assert!(!text.contains("Fairstep") && !text.contains("FAIRSTEP"), "{path}");
        }
    }

    #[test]
    fn the_worker_keeps_the_players_files_and_not_the_designers() {
        let site = site("A", "wasm");
        let worker = String::from_utf8_lossy(&site.files[WORKER]);
        assert!(worker.contains("/game_bg.wasm") && !worker.contains("designer_bg"));
        assert_eq!(site.size(&site.on_request, ""), "wasm".len());
    }

    #[test]
    fn a_release_is_named_for_its_contents() {
        let first = site("A", "wasm").on_request;
        assert_eq!(first, site("A", "wasm").on_request);
        assert_ne!(first, site("B", "wasm").on_request);
        assert_ne!(first, site("A", "other").on_request);
    }
}
