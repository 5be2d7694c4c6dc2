//! Tuning as TOML.

use super::Field;
use crate::file::from_toml;
use crate::{FileError, same_name};
use std::collections::BTreeMap;
use std::fmt::Display;
use toml::{Spanned, Value};

/// The value of every field: as in `text`, or else its default.
pub(super) fn read(fields: &[Field], text: &str) -> Result<Vec<f64>, FileError> {
    let table: BTreeMap<Spanned<String>, Value> = from_toml(text)?;
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let mut values: Vec<f64> = fields.iter().map(|field| field.default).collect();
    for (key, value) in entries {
        let (index, number) = check(fields, key.get_ref(), &value)
            .map_err(|cause| FileError::at(text, key.span(), cause))?;
        values[index] = number;
    }
    Ok(values)
}

pub(super) fn check(fields: &[Field], key: &str, value: &Value) -> Result<(usize, f64), String> {
    let Some(index) = fields.iter().position(|field| field.name == key) else {
        return Err(unknown_key(fields, key));
    };
    let field = &fields[index];
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    match number.filter(|&number| field.allows(number)) {
        Some(number) => Ok((index, number)),
        None => Err(fault(field, value)),
    }
}

pub(super) fn unknown_key(fields: &[Field], key: &str) -> String {
    if let Some(meant) = fields.iter().find(|field| same_name(field.name, key)) {
        return format!("unknown key `{key}`; write it as `{}`", meant.name);
    }
    let names: Vec<_> = fields.iter().map(|field| field.name).collect();
    format!("unknown key `{key}`; the keys are {}", names.join(", "))
}

fn fault(field: &Field, value: &dyn Display) -> String {
    let kind = if field.whole { "a whole number" } else { "a number" };
    format!("`{}` is {value}, but must be {kind} from {}", field.name, field.range())
}

/// Brings `values` into range, and says what was wrong with each that was not.
pub(super) fn clamp(fields: &[Field], values: &mut [f64]) -> Vec<String> {
    let mut faults = Vec::new();
    for (field, value) in fields.iter().zip(values).filter(|(field, it)| !field.allows(**it)) {
        let kept = if value.is_nan() { field.default } else { value.clamp(field.min, field.max) };
        faults.push(format!("{}. It is now {kept}", fault(field, value)));
        *value = kept;
    }
    faults
}

/// The given fields under their groups' headings, each with its meaning and range.
pub(super) fn write<'a>(fields: impl Iterator<Item = (&'a Field, f64)>) -> String {
    let mut blocks = Vec::new();
    let mut group = "";
    for (field, value) in fields {
        if std::mem::replace(&mut group, field.group) != field.group {
            blocks.push(format!("## {group}\n"));
        }
        let when = if field.at_start { "; read at the start" } else { "" };
        let value = if field.whole { Value::Integer(value as i64) } else { Value::Float(value) };
        let (meaning, range, name) = (field.meaning, field.range(), field.name);
        blocks.push(format!("# {meaning} ({range}{when})\n{name} = {value}\n"));
    }
    blocks.join("\n")
}

#[cfg(test)]
mod tests {
    use crate::Tuning;

    crate::tuning! {
        struct Ball {
            "Motion" {
                /// How hard the ground pulls.
                gravity: f64 = 9.8, "m/s²", -1.0..=30.0;
                /// Balls in hand.
                balls: u32 = 3, "", 1..=9, at_start;
            }
        }
    }

    #[test]
    fn a_file_as_people_save_it_reads_as_a_clean_one() {
        let expected = Ok(Ball { gravity: 2.0, balls: 4 });
        assert_eq!(Ball::parse("gravity = 2.0\nballs = 4\n"), expected);
        assert_eq!(Ball::parse("\u{feff}gravity=2 # low\r\n\r\n\tballs = 4.0"), expected);
    }

    #[test]
    fn each_fault_names_its_line_its_key_and_what_is_allowed() {
        let gravity = "but must be a number from -1 to 30 m/s²";
        for (entry, cause) in [
            ("gravty = 2", "unknown key `gravty`; the keys are gravity, balls".to_owned()),
            ("Gravity = 2", "unknown key `Gravity`; write it as `gravity`".to_owned()),
            ("gravity = 31", format!("`gravity` is 31, {gravity}")),
            ("gravity = nan", format!("`gravity` is nan, {gravity}")),
            ("gravity = inf", format!("`gravity` is inf, {gravity}")),
            ("gravity = \"2\"", format!("`gravity` is \"2\", {gravity}")),
            ("balls = 2.5", "`balls` is 2.5, but must be a whole number from 1 to 9".to_owned()),
        ] {
            let error = Ball::parse(&format!("# a comment\n{entry}")).unwrap_err();
            assert_eq!(error.to_string(), format!("line 2: {cause}"));
        }
    }

    #[test]
    fn a_saved_file_names_only_what_it_changes() {
        let text = Ball { gravity: 9.8, balls: 5 }.changes_to_toml();
        assert_eq!(text, "## Motion\n\n# Balls in hand. (1 to 9; read at the start)\nballs = 5\n");
    }

    #[test]
    fn a_retune_leaves_the_fields_that_are_read_at_the_start() {
        let live = Ball::default().with_live_fields_of(&Ball { gravity: 1.0, balls: 9 });
        assert_eq!(live, Ball { gravity: 1.0, balls: 3 });
    }
}
