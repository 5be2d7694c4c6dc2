//! The figures as a table for people, and a sweep's as CSV.

use super::Row;
use crate::numbers::{estimate, title};
use fairstep_sim::playtest::{Estimate, Figure, Report, Statistic, key_of};
use std::collections::BTreeSet;
use std::io;

pub(super) fn for_people(report: &Report, level: &str) -> String {
    let Report { runs, seconds, unfinished, causes, .. } = report;
    let mut lines = vec![
        format!("runs: {runs}, of which {unfinished} unfinished; game time: {seconds:.0} s"),
        format!("level: {level}\n"),
        columns(["", "mean", "95% interval", "count", "p10", "median", "p90"]),
    ];
    lines.extend(report.figures().map(line));
    if !causes.is_empty() {
        lines.push("\nLosses by cause".to_owned());
        lines.extend(causes.iter().map(line));
    }
    if *unfinished > 0 {
        lines
            .push("\n≥ marks a lower bound: runs were stopped. Raise --seconds to play on.".into());
    }
    lines.join("\n")
}

fn columns([name, mean, interval, count, p10, median, p90]: [&str; 7]) -> String {
    let line =
        format!("{name:<32} {mean:>10} {interval:>22} {count:>9} {p10:>9} {median:>9} {p90:>9}");
    line.trim_end().to_owned()
}

fn line(figure: &Figure) -> String {
    let [mean, interval] = estimate(figure.estimate(Statistic::Mean), figure.scale);
    let [[median, _], [p10, _], [p90, _]] =
        figure.percentiles.map(|all| all.map(|it| estimate(it, figure.scale))).unwrap_or_default();
    let (name, count) = (title(figure.name, figure.scale), figure.count.to_string());
    columns([&name, &mean, &interval, &count, &p10, &median, &p90])
}

pub(super) fn cell(number: Option<f64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A row for each value. Every row has every cause that came up in any of them.
pub(super) fn csv(rows: &[Row<'_>]) -> io::Result<String> {
    let causes = rows.iter().flat_map(|row| &row.report.causes);
    let causes: BTreeSet<_> = causes.map(|cause| cause.name).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let (headings, numbers): (Vec<_>, Vec<_>) = cells(row, &causes).into_iter().unzip();
        if index == 0 {
            writer.write_record(headings)?;
        }
        writer.write_record(numbers.into_iter().map(cell))?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Each heading, and the number under it.
fn cells(row: &Row<'_>, causes: &BTreeSet<&'static str>) -> Vec<(String, Option<f64>)> {
    let Row { field, value, report, absent_cause } = row;
    let counts = [("runs", report.runs.into()), ("unfinished", report.unfinished.into())];
    let plain = [(*field, *value)].into_iter().chain(counts);
    let mut cells: Vec<_> = plain.map(|(name, number)| (name.to_owned(), Some(number))).collect();
    let cause = |name: &&'static str| {
        let own = report.causes.iter().find(|cause| cause.name == *name);
        (format!("cause_{}", key_of(name)), own.unwrap_or(absent_cause).estimate(Statistic::Mean))
    };
    let means = report.figures().map(|it| (key_of(it.name), it.estimate(Statistic::Mean)));
    let percentiles = report.figures().flat_map(|figure| {
        let named = Statistic::ALL[1..].iter().zip(figure.percentiles.into_iter().flatten());
        named.map(|(statistic, it)| (format!("{}_{}", key_of(figure.name), statistic.name()), it))
    });
    let all = means.chain(causes.iter().map(cause)).chain(percentiles);
    for (name, Estimate { value, low, high, .. }) in all {
        let parts = [("", value), ("_low", low), ("_high", high)];
        cells.extend(parts.map(|(suffix, number)| (format!("{name}{suffix}"), number)));
    }
    cells
}
