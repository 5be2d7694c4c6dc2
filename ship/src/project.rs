//! What cargo knows of the game that is being built.

use crate::tools;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// What is passed on to cargo.
#[derive(clap::Args, Clone, Default)]
pub struct Options {
    /// The game's package, where several of a workspace have a site
    #[arg(long, short)]
    package: Option<String>,
    /// Fails rather than change Cargo.lock
    #[arg(long)]
    locked: bool,
}

impl Options {
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.arg(subcommand).args(self.locked.then_some("--locked"));
        cargo
    }
}

/// A manifest's `[package.metadata.site]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub name: String,
    pub description: String,
    /// The folder of `icon.svg` and `icon.png`.
    pub icons: PathBuf,
    #[serde(default)]
    pub features: Vec<String>,
    #[serde(default)]
    pub designer_features: Vec<String>,
}

pub struct Project {
    pub options: Options,
    pub settings: Settings,
    /// Cargo's id for the package.
    pub id: String,
    pub program: String,
    /// The workspace's folder.
    pub root: PathBuf,
    pub target: PathBuf,
    /// The page comes with the engine, so it always matches the version that the game is built on.
    pub page: PathBuf,
    pub font: PathBuf,
    pub bindgen_version: String,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_members: Vec<String>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    version: String,
    manifest_path: PathBuf,
    metadata: serde_json::Value,
    default_run: Option<String>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

impl Package {
    fn program(&self) -> Result<String> {
        let programs: Vec<_> = self.targets.iter().filter(|it| it.kind == ["bin"]).collect();
        match (&self.default_run, &programs[..]) {
            (Some(name), _) | (None, [Target { name, .. }]) => Ok(name.clone()),
            _ => bail!("{} needs one program, or a `default-run`", self.name),
        }
    }
}

impl Metadata {
    fn game(&self, wanted: Option<&str>) -> Result<&Package> {
        let games: Vec<_> = (self.packages.iter())
            .filter(|it| self.workspace_members.contains(&it.id) && !it.metadata["site"].is_null())
            .filter(|it| wanted.is_none_or(|name| it.name == name))
            .collect();
        match (&games[..], wanted) {
            ([game], _) => Ok(game),
            ([], Some(name)) => {
                bail!("there is no package `{name}` with a [package.metadata.site]")
            }
            ([], None) => bail!("no package here has a [package.metadata.site]"),
            _ => bail!("several packages have a site, so choose one with --package"),
        }
    }

    fn dependency(&self, name: &str) -> Result<&Package> {
        let found = self.packages.iter().find(|it| it.name == name);
        found.with_context(|| format!("the game does not depend on {name}"))
    }
}

impl Project {
    /// The game of the workspace that holds the present folder.
    pub fn find(options: &Options) -> Result<Self> {
        let mut cargo = options.cargo("metadata");
        cargo.args(["--format-version", "1", "--filter-platform", tools::WASM]);
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cargo cannot read the game's Cargo.toml");
        let all: Metadata = serde_json::from_slice(&output.stdout)?;

        let game = all.game(options.package.as_deref())?;
        let mut settings = Settings::deserialize(&game.metadata["site"]).with_context(|| {
            format!("in [package.metadata.site] of {}", game.manifest_path.display())
        })?;
        settings.icons = game.manifest_path.with_file_name("").join(&settings.icons);
        Ok(Self {
            options: options.clone(),
            settings,
            id: game.id.clone(),
            program: game.program()?,
            page: all.dependency("fairstep")?.manifest_path.with_file_name("web"),
            font: all.dependency("fairstep-render")?.manifest_path.with_file_name("font"),
            bindgen_version: all.dependency("wasm-bindgen")?.version.clone(),
            root: all.workspace_root,
            target: all.target_directory,
        })
    }

    pub fn zip_name(&self) -> String {
        format!("{}.zip", self.program)
    }
}
