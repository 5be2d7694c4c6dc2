//! Figures as people read them.

use fairstep_sim::playtest::{Difference, Estimate, Scale};

pub(crate) fn shown(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Rate => format!("{:.1}%", value * 100.0),
        Scale::Amount(_) if value.abs() >= 1000.0 => format!("{value:.0}"),
        Scale::Amount(_) => format!("{value:.2}"),
    }
}

/// A measure's name, with its unit.
pub(crate) fn title(name: &str, scale: Scale) -> String {
    match scale {
        Scale::Rate | Scale::Amount("") => name.to_owned(),
        Scale::Amount(unit) => format!("{name} ({unit})"),
    }
}

fn interval(low: Option<f64>, high: Option<f64>, scale: Scale) -> String {
    match [low, high].map(|end| end.map(|end| shown(end, scale))) {
        [Some(low), Some(high)] => format!("{low} to {high}"),
        [Some(low), None] => format!("{low} or more"),
        _ => "-".to_owned(),
    }
}

/// An estimate's value, and its interval.
pub(crate) fn estimate(found: Estimate, scale: Scale) -> [String; 2] {
    let bound = if found.is_lower_bound { "≥ " } else { "" };
    let value = found.value.map_or("-".to_owned(), |it| format!("{bound}{}", shown(it, scale)));
    [value, interval(found.low, found.high, scale)]
}

/// A change, its interval, and how far to trust it.
pub(crate) fn difference(change: Difference, scale: Scale) -> String {
    let sign = if change.effect > Some(0.0) { "+" } else { "" };
    let effect = change.effect.map_or("-".to_owned(), |it| format!("{sign}{}", shown(it, scale)));
    let (interval, verdict) = (interval(change.low, change.high, scale), change.doubt());
    format!("{effect:>10} {interval:>22}  {}", verdict.unwrap_or_default()).trim_end().to_owned()
}
