//! Figures in words.

use fairstep_render::text::grouped;
use fairstep_sim::playtest::{Difference, Estimate, Figure, Scale, Statistic};

/// A measure's name, with its unit.
pub(super) fn title(name: &str, scale: Scale) -> String {
    match scale {
        Scale::Amount(unit) if !unit.is_empty() => format!("{name}, {unit}"),
        _ => name.to_owned(),
    }
}

/// A value to about three figures, with no unit but `%`.
pub(super) fn brief(value: f64, scale: Scale) -> String {
    match (scale, value) {
        (_, ..0.0) => format!("-{}", brief(-value, scale)),
        (Scale::Rate, _) => format!("{:.1}%", value * 100.0),
        (_, 1000.0..) => grouped(value.round() as u64),
        (_, 100.0..) => format!("{value:.0}"),
        (_, 10.0..) => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

fn value_of(found: Estimate, scale: Scale) -> String {
    let bound = if found.is_lower_bound { "≥ " } else { "" };
    found.value.map_or("–".to_owned(), |value| format!("{bound}{}", brief(value, scale)))
}

/// A figure's mean, marked if it is only a lower bound.
pub(super) fn bounded(figure: Option<Figure>) -> String {
    figure.map_or("–".to_owned(), |it| value_of(it.estimate(Statistic::Mean), it.scale))
}

fn interval(low: Option<f64>, high: Option<f64>, scale: Scale) -> String {
    let [low, high] = [low, high].map(|end| end.map_or("?".to_owned(), |it| brief(it, scale)));
    format!("95% sure: {low} to {high}")
}

pub(super) fn with_interval(found: Estimate, scale: Scale) -> String {
    format!("{} ({})", value_of(found, scale), interval(found.low, found.high, scale))
}

/// A figure with its interval and its count.
pub(super) fn in_full(figure: &Figure) -> String {
    let mean = with_interval(figure.estimate(Statistic::Mean), figure.scale);
    format!("{mean}, of {} values", grouped(figure.count))
}

pub(super) fn signed(change: Difference, scale: Scale) -> String {
    let sign = if change.effect > Some(0.0) { "+" } else { "" };
    change.effect.map_or("–".to_owned(), |effect| format!("{sign}{}", brief(effect, scale)))
}

pub(super) fn change_in_full(change: Difference, scale: Scale) -> String {
    let doubt = change.doubt().map_or(String::new(), |doubt| format!(": {doubt}"));
    format!("{} ({}){doubt}", signed(change, scale), interval(change.low, change.high, scale))
}
