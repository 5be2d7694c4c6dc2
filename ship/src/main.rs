//! Starts a game on Fairstep, and builds its site. `docs/shipping.md` is the manual.

mod archive;
mod dist;
mod files;
mod new;
mod page;
mod project;
mod text;
mod tools;
mod wasm;

use anyhow::{Result, ensure};
use clap::{Args, Parser};
use project::Project;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use wasm::Build;

/// Starts a game on Fairstep, and builds its site and a zip for itch.io
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Writes a new game into the present folder
    New(new::Options),
    /// Builds the game's site into dist/, and prints its size
    Site(SiteOptions),
    /// Makes NAME.js and NAME_bg.wasm of any compiled program, as the site's are made
    #[command(hide = true)]
    Shrink { compiled: PathBuf, folder: PathBuf, name: String },
}

#[derive(Args)]
struct SiteOptions {
    /// Also packs the site as a zip, for itch.io
    #[arg(long)]
    zip: bool,
    /// Adds the build with the workbench, which loads on request and takes as long again
    #[arg(long)]
    designer: bool,
    /// Fails if a player downloads more bytes than these
    #[arg(long, num_args = 2, value_names = ["BROTLI", "GZIP"], action = clap::ArgAction::Set)]
    budget: Vec<usize>,
    #[command(flatten)]
    cargo: project::Options,
}

fn build_site(options: &SiteOptions) -> Result<()> {
    let project = Project::find(&options.cargo)?;
    let (folder, zip) = (project.root.join("dist"), project.root.join(project.zip_name()));
    // All that can be refused is, before the minutes of compiling.
    let page = page::Page::read(&project)?;
    dist::check_is_ours(&folder)?;
    if options.zip {
        archive::check_is_ours(&zip)?;
    }

    let tools = tools::Tools::get(&project.bindgen_version)?;
    tools::need_wasm_target()?;
    let mut programs = Build::Game.make(&project, &tools)?;
    if options.designer {
        programs.extend(Build::Designer.make(&project, &tools)?);
    }
    let site = page.assemble(programs)?;
    dist::write(&folder, &site.files)?;

    let [plain, gzip, brotli] = ["", ".gz", ".br"].map(|suffix| site.size(&site.download, suffix));
    println!("A player downloads {plain} bytes: {gzip} with gzip, {brotli} with Brotli.");
    if options.designer {
        let brotli = site.size(&site.on_request, ".br");
        println!("The inspector's build, on request: {brotli} bytes with Brotli.");
    }
    if let [most_brotli, most_gzip] = options.budget[..] {
        ensure!(
            brotli <= most_brotli && gzip <= most_gzip,
            "that is over the budget of {most_brotli} with Brotli and {most_gzip} with gzip"
        );
    }
    if options.zip {
        println!("For itch.io: {}, {} bytes.", zip.display(), archive::pack(&folder, &zip)?);
    }
    Ok(())
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::New(options) => {
            new::write_game(&options, Path::new("."))?;
            println!("`cargo run` plays it, and `fairstep-ship site --zip` builds it for the web.");
            Ok(())
        }
        Command::Site(options) => build_site(&options),
        Command::Shrink { compiled, folder, name } => {
            let version = Project::find(&project::Options::default())?.bindgen_version;
            tools::Tools::get(&version)?.shrink(&compiled, &folder, &name)
        }
    }
}

/// Tells the user what is going on, apart from the results on standard output.
fn say(message: impl std::fmt::Display) {
    eprintln!("fairstep: {message}");
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            say(format!("{cause:#}"));
            ExitCode::FAILURE
        }
    }
}
