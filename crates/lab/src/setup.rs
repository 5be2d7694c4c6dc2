//! The arguments that say what is played, and for how long.

use crate::Failure;
use crate::command::with_decimal_point;
use fairstep_sim::playtest::{Plan, USUAL_SECONDS};
use fairstep_sim::{Game, Level, Player, Setup, Time, Tuning, file, same_name};
use std::fs::File;
use std::path::{Path, PathBuf};

/// A day of game time: longer than any run, and short enough to refuse a typo.
const MAX_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub(crate) struct SetupArgs {
    /// The game's id
    pub(crate) game: String,
    /// Stop a run after this much game time, if it has not ended [default: 3600; for run, 600]
    #[arg(long, value_parser = seconds)]
    pub(crate) seconds: Option<f64>,
    /// The source of every random draw: a number, or any text
    #[arg(long, default_value_t = 1, value_parser = crate::command::seed)]
    seed: u64,
    /// A TOML file of changes to the default tuning
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Change one field, on top of --tuning; it may be repeated
    #[arg(long, value_name = "FIELD=VALUE", value_parser = field_and_value)]
    set: Vec<(String, f64)>,
    /// A level file, or a name that `levels` prints
    #[arg(long, value_name = "LEVEL")]
    level: Option<PathBuf>,
    /// Choose something about the level, such as car=truck; it may be repeated
    #[arg(long, value_name = "CHOICE=OPTION", value_parser = choice_and_option)]
    with: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub(crate) struct PlayerArgs {
    /// idle, random, newcomer, regular or expert
    #[arg(long, default_value = "regular")]
    pub(crate) player: Player,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = with_decimal_point(text)?.parse().ok();
    let seconds = seconds.filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("must be a number from 0 to {MAX_SECONDS}"))
}

fn field_and_value(text: &str) -> Result<(String, f64), String> {
    let (field, value) = text.split_once('=').ok_or("must be FIELD=VALUE, such as gravity=2")?;
    let number = with_decimal_point(value)?.parse();
    Ok((field.trim().to_owned(), number.map_err(|_| format!("`{value}` is not a number"))?))
}

fn choice_and_option(text: &str) -> Result<(String, String), String> {
    let (choice, option) =
        text.split_once('=').ok_or("must be CHOICE=OPTION, such as car=truck")?;
    Ok((choice.to_owned(), option.to_owned()))
}

pub(crate) fn read_tuning<T: Tuning>(path: &Path) -> Result<T, Failure> {
    Ok(file::load(path.display(), File::open(path), T::parse)?)
}

/// A file of that name comes before a shipped level.
fn read_level<L: Level>(path: &Path) -> Result<L, Failure> {
    let name = path.to_string_lossy();
    if path.exists() {
        return Ok(file::load(name, File::open(path), L::parse)?);
    }
    L::shipped().into_iter().find(|level| same_name(level.name(), &name)).ok_or_else(|| {
        let cause = "there is no such file, nor shipped level; the command `levels` names those";
        Failure::BadInput(format!("{name}: {cause}"))
    })
}

fn choose<L: Level>(level: &mut L, (choice, option): &(String, String)) -> Result<(), String> {
    let find = |names: &[&str], wanted: &str, kind: &str| {
        let found = names.iter().position(|name| same_name(name, wanted));
        found.ok_or_else(|| match names {
            [] => "this game's levels have nothing to choose".to_owned(),
            _ => format!("there is no {kind} `{wanted}`; choose from {}", names.join(", ")),
        })
    };
    let choices = level.choices();
    let place = find(&Vec::from_iter(choices.iter().map(|it| it.name)), choice, "choice")?;
    level.choose(place, find(&choices[place].options, option, "option")?);
    Ok(())
}

impl SetupArgs {
    pub(crate) fn load<G: Game>(&self) -> Result<Setup<G>, Failure> {
        let mut setup = Setup::<G>::new(self.seed);
        if let Some(path) = &self.tuning {
            setup.tuning = read_tuning(path)?;
        }
        for (name, value) in &self.set {
            let key = G::Tuning::find_field(name).map(|place| G::Tuning::FIELDS[place].name);
            let tuning = key.and_then(|key| setup.tuning.with_field(key, *value));
            setup.tuning = tuning.map_err(Failure::of_option("set"))?;
        }
        if let Some(path) = &self.level {
            setup.level = read_level(path)?;
        }
        for choice in &self.with {
            choose(&mut setup.level, choice).map_err(Failure::of_option("with"))?;
        }
        Ok(setup)
    }

    pub(crate) fn plan<G: Game>(&self, player: Player) -> Result<Plan<G>, Failure> {
        let limit = Time::from_seconds(self.seconds.unwrap_or(USUAL_SECONDS));
        Ok(Plan { setup: self.load()?, player, limit })
    }
}
