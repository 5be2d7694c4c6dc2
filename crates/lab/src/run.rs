//! `fairstep-lab run`: one run, at any step rate.

use crate::command::create;
use crate::setup::{PlayerArgs, SetupArgs};
use crate::{Failure, Output};
use fairstep_sim::replay::{Notes, Replay, ReplayError, game_of};
use fairstep_sim::report::{EventReport, RunReport};
use fairstep_sim::{Events, FileError, Game, Run, Span, Time};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

const USUAL_SECONDS: f64 = 600.0;

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    /// Steps a second; the result is the same at any rate
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    hz: u32,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Printed<'a, E> {
    #[serde(flatten)]
    result: RunReport,
    events: Vec<EventReport<'a, E>>,
}

impl RunArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let mut run = Run::played_by(self.setup.load::<G>()?, self.player.player);
        let mut events = Events::default();
        let limit = Time::from_seconds(self.setup.seconds.unwrap_or(USUAL_SECONDS));
        run.play_until(limit, Span::per_second(self.hz), &mut events);
        if let Some(path) = &self.record {
            record(&run, path)?;
        }
        let events = events.iter().map(EventReport::of).collect();
        let printed = Printed { result: RunReport::of(&run), events };
        Ok(out.print(&printed, || printed.for_people())?)
    }
}

fn record<G: Game>(run: &Run<G>, path: &Path) -> Result<(), Failure> {
    let refusal = |fault: FileError| fault.in_file(path.display());
    let code = Replay::of(run, Notes { bot: true, ..Notes::default() }).to_code();
    // A run past the limits would give a file that nothing opens.
    Replay::<G>::from_code(&code).map_err(|fault| refusal(FileError::new(fault)))?;
    // Notes, or a list of codes, hold more than the one replay that may be lost.
    let is_replay = |text: &str| {
        let code = text.trim_start_matches('\u{feff}').trim();
        code.starts_with("fairstep")
            && code.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
            && game_of(code) != Err(ReplayError::NotAReplay)
    };
    Ok(writeln!(create(path, "replay", is_replay)?, "{code}")?)
}

/// A result on one line.
pub(crate) fn summary(RunReport { outcome, score, seconds, hash, .. }: &RunReport) -> String {
    format!("{outcome} after {seconds:.3} s, score {score}, hash {hash}")
}

/// An event's value for people: its kind first, no quotes, and two decimals.
fn plainly(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            let named = fields.iter().filter(|(name, _)| *name != "kind");
            let named: Vec<_> =
                named.map(|(name, own)| format!("{name} {}", plainly(own))).collect();
            let kind = fields.get("kind").map(|kind| format!("{} ", plainly(kind)));
            let details = Some(named.join(", ")).filter(|text| !text.is_empty());
            kind.unwrap_or_default() + &details.map_or(String::new(), |text| format!("({text})"))
        }
        Value::Array(items) => items.iter().map(plainly).collect::<Vec<_>>().join(" + "),
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => {
            format!("{:.2}", number.as_f64().unwrap_or(0.0))
        }
        other => other.to_string(),
    }
}

impl<E: Serialize> Printed<'_, E> {
    fn for_people(&self) -> String {
        let events = self.events.iter();
        let mut lines: Vec<_> = events
            .map(|e| format!("{:9.3} s  {}", e.at, plainly(&json!(e.event)).trim_end()))
            .collect();
        lines.extend(self.result.causes.iter().map(|cause| format!("cause: {cause}")));
        lines.push(summary(&self.result));
        lines.join("\n")
    }
}

#[test]
fn an_event_reads_plainly() {
    let event = json!({ "kind": "crashed", "retry": false, "at_x": { "x": 1.005e3 }, "faults": ["a", "b"] });
    assert_eq!(plainly(&event), "crashed (at_x (x 1005.00), faults a + b, retry false)");
}
