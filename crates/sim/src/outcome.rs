//! Whether a run goes on, and how it ended.

/// How a run stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Still being played.
    Unfinished,
    /// Solved, finished or won.
    Won,
    /// Lost, with every cause as a phrase for the player, such as `Came down too fast`.
    Lost(Vec<&'static str>),
}

impl Outcome {
    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        *self != Self::Unfinished
    }

    /// `unfinished`, `won` or `lost`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }

    /// Why the run was lost; empty otherwise.
    pub fn causes(&self) -> &[&'static str] {
        match self {
            Self::Lost(causes) => causes,
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_loss_has_causes_and_only_an_unfinished_run_goes_on() {
        for (outcome, expected) in [
            (Outcome::Unfinished, ("unfinished", false, &[][..])),
            (Outcome::Won, ("won", true, &[])),
            (Outcome::Lost(vec!["Fell", "Sank"]), ("lost", true, &["Fell", "Sank"])),
        ] {
            assert_eq!((outcome.name(), outcome.is_over(), outcome.causes()), expected);
        }
    }
}
