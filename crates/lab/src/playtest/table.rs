//! The figures as a table for people, and a sweep's as CSV.

use super::Row;
use fairstep_sim::playtest::{Figure, Report, Scale};
use std::collections::BTreeSet;
use std::io;

pub(super) fn for_people(report: &Report) -> String {
    let Report { runs, seconds, unfinished, causes, .. } = report;
    let mut lines = vec![
        format!("runs: {runs}, of which {unfinished} unfinished; game time: {seconds:.0} s\n"),
        columns(["", "mean", "95% interval", "count"]),
    ];
    lines.extend(report.figures().map(line));
    if !causes.is_empty() {
        lines.push("\nLosses by cause".to_owned());
        lines.extend(causes.iter().map(line));
    }
    lines.join("\n")
}

fn columns([name, mean, interval, count]: [&str; 4]) -> String {
    format!("{name:<32} {mean:>10} {interval:>22} {count:>9}")
}

fn line(figure: &Figure) -> String {
    let show = |value: f64| match figure.scale {
        Scale::Rate => format!("{:.1}%", value * 100.0),
        Scale::Amount(_) if value.abs() >= 1000.0 => format!("{value:.0}"),
        Scale::Amount(_) => format!("{value:.2}"),
    };
    let name = match figure.scale {
        Scale::Rate | Scale::Amount("") => figure.name.to_owned(),
        Scale::Amount(unit) => format!("{} ({unit})", figure.name),
    };
    let interval = figure.low.zip(figure.high).map(|(a, b)| format!("{} to {}", show(a), show(b)));
    let [mean, interval] = [figure.mean.map(show), interval].map(|text| text.unwrap_or("-".into()));
    columns([&name, &mean, &interval, &figure.count.to_string()])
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
        writer
            .write_record(numbers.iter().map(|n| n.map(|n| n.to_string()).unwrap_or_default()))?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Each heading, and the number under it.
fn cells(row: &Row<'_>, causes: &BTreeSet<&'static str>) -> Vec<(String, Option<f64>)> {
    let Row { field, value, report, summary } = row;
    let counts = [("runs", report.runs.into()), ("unfinished", report.unfinished.into())];
    let plain = [(*field, *value)].into_iter().chain(counts);
    let mut cells: Vec<_> = plain.map(|(name, number)| (name.to_owned(), Some(number))).collect();
    let figures = report.figures().map(|figure| ("", *figure));
    let causes = causes.iter().map(|cause| ("cause_", summary.cause(cause)));
    for (prefix, Figure { name, mean, low, high, .. }) in figures.chain(causes) {
        let name = name.to_lowercase().replace(' ', "_");
        let parts = [("", mean), ("_low", low), ("_high", high)];
        cells.extend(parts.map(|(suffix, number)| (format!("{prefix}{name}{suffix}"), number)));
    }
    cells
}
