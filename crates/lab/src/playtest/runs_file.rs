//! A CSV file with a row for each run.

use crate::Failure;
use crate::command::create;
use fairstep_sim::playtest::Sample;
use std::fs::File;
use std::io;
use std::path::Path;

const FIRST_HEADINGS: [&str; 3] = ["seed", "outcome", "causes"];

pub(super) struct RunsFile(csv::Writer<File>);

impl RunsFile {
    /// Has a column for the `swept` field, if there is one, and then one for each of `figures`.
    pub(super) fn create(
        path: &Path,
        swept: Option<&str>,
        figures: &[String],
    ) -> Result<Self, Failure> {
        // A spreadsheet may have saved it again, with quotes or semicolons.
        let is_ours = |text: &str| {
            let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
            words.take(FIRST_HEADINGS.len()).eq(FIRST_HEADINGS)
        };
        let mut writer = csv::Writer::from_writer(create(path, "table of runs", is_ours)?);
        let headings =
            FIRST_HEADINGS.into_iter().chain(swept).chain(figures.iter().map(|it| &**it));
        writer.write_record(headings).map_err(io::Error::from)?;
        Ok(Self(writer))
    }

    /// A measure with several values in the run gets their mean.
    pub(super) fn add(&mut self, sample: &Sample, swept: Option<f64>) -> io::Result<()> {
        let Sample { seed, outcome, .. } = sample;
        let words = [seed.to_string(), outcome.name().to_owned(), outcome.causes().join("; ")];
        let means = sample.readings().into_iter().map(|reading| reading.mean());
        let numbers = swept.map(Some).into_iter().chain(means).map(super::table::cell);
        Ok(self.0.write_record(words.into_iter().chain(numbers))?)
    }

    pub(super) fn close(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
