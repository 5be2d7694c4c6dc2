//! `fairstep-lab tune`: a preset that meets goals.

use crate::command::with_decimal_point;
use crate::numbers::estimate;
use crate::pool::Pool;
use crate::setup::SetupArgs;
use crate::{Failure, Output};
use fairstep_sim::playtest::{Brief, Estimate, Goal, Relation, tune};
use fairstep_sim::{Game, Player, Tuning};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct TuneArgs {
    /// Such as newcomer:length:median=300 or 'expert:length:p90<720'; it may be repeated
    #[arg(long = "goal", value_name = "G", required = true, num_args = 1.., value_parser = goal)]
    goals: Vec<Goal>,
    /// The most fields to change
    #[arg(long, value_name = "N", default_value_t = Brief::default().most)]
    most: usize,
    /// A field that must stay as it is; it may be repeated
    #[arg(long = "lock", value_name = "FIELD")]
    locked: Vec<String>,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    #[command(flatten)]
    pool: Pool,
}

fn goal(text: &str) -> Result<Goal, String> {
    let number_at = text.rfind(Relation::ALL.map(Relation::sign)).map_or(text.len(), |it| it + 1);
    let (start, number) = text.split_at(number_at);
    format!("{start}{}", with_decimal_point(number)?).parse()
}

impl TuneArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let plan = self.setup.plan::<G>(Player::Idle)?;
        let brief =
            Brief { goals: self.goals.clone(), locked: self.locked.clone(), most: self.most };
        let tuned = self.pool.finish(tune(plan.clone(), &brief).map_err(Failure::BadInput)?);

        let mut lines = vec![format!("On {} seeds that the search did not see:", tuned.seeds)];
        for (goal, found) in &tuned.figures {
            let figure = plan.find_figure(&goal.figure).map_err(Failure::BadInput)?;
            let [value, interval] = estimate(*found, plan.figures()[figure].scale);
            let verdict = if goal.is_met_by(*found) { "met" } else { "missed" };
            lines.push(format!("{goal} is {verdict}: {value} (95% interval {interval})"));
        }
        let figure = |(goal, found): &(Goal, Estimate)| json!({ "goal": goal.to_string(), "met": goal.is_met_by(*found), "found": found });
        let changes = tuned.changes.iter().map(|(field, _, value)| (*field, *value));
        let data = json!({
            "met": tuned.is_met(),
            "changes": Value::from_iter(changes.clone()),
            "goals": Value::from_iter(tuned.figures.iter().map(figure)),
            "seeds": tuned.seeds,
            "tuning": tuned.tuning,
        });
        if tuned.is_met() {
            let comments: String = lines.iter().map(|line| format!("# {line}\n")).collect();
            return Ok(
                out.print(&data, || format!("{comments}\n{}", tuned.tuning.changes_to_toml()))?
            );
        }
        // People get no preset, which a redirection could take for one that had met the goals.
        out.print_json(&data)?;
        let changes: Vec<_> = changes.map(|(field, value)| format!("{field} = {value}")).collect();
        let nearest = if changes.is_empty() { "no change".to_owned() } else { changes.join(", ") };
        let (most, lines) = (self.most, lines.join("\n"));
        Err(Failure::Check(format!(
            "no preset was found that meets every goal with --most {most}. The nearest has {nearest}.\n{lines}"
        )))
    }
}
