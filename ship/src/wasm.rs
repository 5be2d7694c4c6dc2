//! Compiling the game for the web.

use crate::files::{self, Files};
use crate::project::Project;
use crate::say;
use crate::tools::{self, Tools, WASM};
use anyhow::Result;

/// One of a site's two programs.
#[derive(Clone, Copy)]
pub enum Build {
    Game,
    /// With the workbench.
    Designer,
}

impl Build {
    /// What the page calls it, and the start of its files' names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Designer => "designer",
        }
    }

    /// Its script and its WebAssembly, and their compressed copies.
    pub fn make(self, project: &Project, tools: &Tools) -> Result<Files> {
        let features = match self {
            Self::Game => &project.settings.features,
            Self::Designer => &project.settings.designer_features,
        };
        tools::run(
            (project.options.cargo("build"))
                .args(["--package", &project.id, "--bin", &project.program])
                .args(["--no-default-features", "--features", &features.join(",")])
                .args(["--target", WASM, "--profile", "web"]),
        )?;

        // Shrinking and compressing take minutes, so what they made is kept until cargo's changes.
        let compiled = project.target.join(format!("{WASM}/web/{}.wasm", project.program));
        let kept = project.target.join("fairstep-ship").join(&project.program).join(self.name());
        let (made, stamp) = (kept.join("made"), kept.join("stamp"));
        let source = format!("{} {:?}", crc32fast::hash(&files::read(&compiled)?), tools.wasm_opt);
        if files::read(&stamp).ok().as_deref() != Some(source.as_bytes()) {
            say(format!("shrinking and compressing the {} build", self.name()));
            files::remove_folder(&kept)?;
            tools.shrink(&compiled, &made, self.name())?;
            let mut all = files::read_all(&made)?;
            files::add_compressed(&mut all)?;
            all.iter().try_for_each(|(path, contents)| files::write(&made.join(path), contents))?;
            files::write(&stamp, source.as_bytes())?;
        }
        files::read_all(&made)
    }
}
