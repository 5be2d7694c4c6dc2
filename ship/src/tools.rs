//! The WebAssembly target, wasm-bindgen and wasm-opt.

use crate::say;
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM: &str = "wasm32-unknown-unknown";
/// An older wasm-opt cannot read what Rust emits.
const OLDEST_WASM_OPT: u32 = 121;

/// Runs a program to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// What a program prints, or nothing if it is missing.
fn answer(program: impl AsRef<OsStr>, words: &[&str]) -> String {
    let printed = Command::new(program).args(words).output().map(|it| it.stdout);
    String::from_utf8_lossy(&printed.unwrap_or_default()).trim().to_owned()
}

pub fn need_wasm_target() -> Result<()> {
    if Path::new(&answer("rustc", &["--print", "target-libdir", "--target", WASM])).is_dir() {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", WASM]))
        .with_context(|| format!("please add Rust's {WASM} target"))
}

/// wasm-bindgen of just this version, which is installed apart from the user's own if need be.
fn need_bindgen(version: &str) -> Result<PathBuf> {
    let cache = std::env::var_os("XDG_CACHE_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let cache = cache.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    let root = cache.context("there is no home folder for tools")?.join("fairstep/tools");
    let own = root.join("bin/wasm-bindgen");
    let fits = |path: &PathBuf| answer(path, &["--version"]).split(' ').nth(1) == Some(version);
    if let Some(found) = ["wasm-bindgen".into(), own.clone()].into_iter().find(fits) {
        return Ok(found);
    }
    say(format!("installing wasm-bindgen {version} into {}", root.display()));
    run(Command::new("cargo")
        .env_remove("CARGO_TARGET_DIR")
        .args(["install", "--quiet", "--debug", "--locked", "wasm-bindgen-cli"])
        .args(["--version", version, "--bin", "wasm-bindgen", "--root"])
        .arg(&root))?;
    Ok(own)
}

pub struct Tools {
    bindgen: PathBuf,
    /// Its version. A site works without it, and is larger.
    pub wasm_opt: Option<u32>,
}

impl Tools {
    pub fn get(bindgen_version: &str) -> Result<Self> {
        let version = answer("wasm-opt", &["--version"]).split(' ').find_map(|it| it.parse().ok());
        let wasm_opt = version.filter(|version| *version >= OLDEST_WASM_OPT);
        if wasm_opt.is_none() {
            say(format!(
                "the download would be smaller with binaryen's wasm-opt {OLDEST_WASM_OPT} or later \
                 on the path (npm install --global binaryen)"
            ));
        }
        Ok(Self { bindgen: need_bindgen(bindgen_version)?, wasm_opt })
    }

    /// Makes `NAME.js` and `NAME_bg.wasm` in `folder`, from what cargo built.
    pub fn shrink(&self, compiled: &Path, folder: &Path, name: &str) -> Result<()> {
        run(Command::new(&self.bindgen)
            .args(["--target", "web", "--no-typescript", "--out-name", name])
            .args(["--remove-name-section", "--remove-producers-section", "--out-dir"])
            .args([folder, compiled]))?;
        if self.wasm_opt.is_some() {
            let wasm = folder.join(format!("{name}_bg.wasm"));
            run(Command::new("wasm-opt").arg("-Oz").arg(&wasm).arg("-o").arg(&wasm))?;
        }
        Ok(())
    }
}
