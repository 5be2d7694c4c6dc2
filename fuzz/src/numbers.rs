//! A mutation for TOML. Nearly all of libFuzzer's own end at a syntax error.

use fairstep_sim::Dice;

/// Changes the text in `bytes[..length]`, and gives its new length, which is at most `most`.
/// Half of the time, that is one number for another.
pub fn mutate_text(bytes: &mut [u8], length: usize, most: usize, seed: u32) -> usize {
    let dice = &mut Dice::new(seed.into(), "mutation");
    let text = str::from_utf8(&bytes[..length]).ok().filter(|_| dice.chance(0.5));
    match text.and_then(|text| with_another_number(text, dice)) {
        Some(text) if text.len() <= most => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(bytes, length, most),
    }
}

fn with_another_number(text: &str, dice: &mut Dice) -> Option<String> {
    let (before, rest) = text.split_at_checked(dice.below(text.len() as u32) as usize)?;
    let (key, rest) = rest.split_once("= ")?;
    let (number, after) = rest.split_at(rest.find([',', ' ', '\n'])?);
    let old: f64 = number.parse().ok()?;
    let new = match dice.below(4) {
        0 => old * dice.between(0.0, 4.0),
        1 => old + dice.between(-2.0, 2.0),
        2 => dice.between(-16.0, 64.0).round(),
        _ => [0.0, 1e-300, 1e-9, 1.0, 4.0, 16.0][dice.below(6) as usize],
    };
    let new = if new.fract() == 0.0 { format!("{new}") } else { format!("{new:e}") };
    Some(format!("{before}{key}= {new}{after}"))
}
