//! Changes to a save that leave it well formed, since random bytes seldom get past its parser.
//! They start from the golden save's documents, so the corpus needs no seed.

use fairstep_sim::Dice;
use serde_json::{Value, json};

const GOLDEN: &str = include_str!("../../tests/golden/saves-1.json");
const LIMITS: [u64; 7] = [0, 1, 4, 255, u32::MAX as u64, i64::MAX as u64, u64::MAX];

fn pick<T>(dice: &mut Dice, options: impl IntoIterator<Item = T>) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let place = dice.below(options.len().max(1) as u32);
    options.into_iter().nth(place as usize)
}

/// A save like the one in `file`; or none, for libFuzzer to change its bytes.
pub fn mutated(file: &[u8], seed: u32) -> Option<Vec<u8>> {
    let dice = &mut Dice::new(seed.into(), "mutations");
    let old = serde_json::from_slice::<Value>(file).ok().filter(|save| save["data"].is_object());
    if old.is_some() && dice.chance(0.1) {
        return None;
    }
    let mut save = old.filter(|_| dice.chance(0.9)).unwrap_or(json!({ "format": 1, "data": {} }));
    let golden: Value = serde_json::from_str(GOLDEN).unwrap();
    // A save grows a document at a time, which keeps most of them quick to run.
    if save["data"] == json!({}) || dice.chance(0.15) {
        let (key, data) = pick(dice, golden["data"].as_object()?)?;
        let slot = pick(dice, ["", ".daily", ".challenge"]).filter(|_| key.starts_with("run-"));
        save["data"][key.clone() + slot.unwrap_or_default()] = data.clone();
    }
    for _ in 0..dice.below(7) {
        let (own, known) = (places(&save["data"]), places(&golden["data"]));
        let Some(place) = pick(dice, own.iter().skip(1)) else { break };
        // What the golden save has elsewhere is often a word that fits here too.
        let other = golden["data"].pointer(&pick(dice, known)?)?;
        change(save["data"].pointer_mut(place)?, other, dice);
    }
    Some(format!("{}{save}", pick(dice, ["", " "])?).into_bytes())
}

/// The pointers to `value` and to everything in it.
fn places(value: &Value) -> Vec<String> {
    let parts: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, part)| (key.clone(), part)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let within = |(key, part)| places(part).into_iter().map(move |rest| format!("/{key}{rest}"));
    [String::new()].into_iter().chain(parts.into_iter().flat_map(within)).collect()
}

/// Gives `value` an absurd value of its own type.
fn change(value: &mut Value, other: &Value, dice: &mut Dice) {
    match value {
        Value::Bool(flag) => *flag ^= true,
        // A sum overflows only when several numbers are large at once.
        Value::Array(_) | Value::Object(_) if dice.chance(0.3) => {
            let (large, key) = (pick(dice, &LIMITS[3..]), pick(dice, places(value)));
            let key = key.as_deref().and_then(|place| place.rsplit('/').next()).unwrap_or_default();
            for place in places(value).iter().filter(|place| place.ends_with(key)) {
                let number = value.pointer_mut(place).filter(|part| part.is_u64());
                number.into_iter().for_each(|number| *number = json!(large));
            }
        }
        Value::Number(number) if number.is_f64() => *value = json!(pick(dice, [0.0, -1.0, 1e308])),
        Value::Number(_) => *value = json!(pick(dice, LIMITS)),
        Value::String(_) if !other.is_string() => {
            let texts = ["", "\0é\n\u{202e}", "time_trial", "expert", &"W ".repeat(2000)];
            *value = json!(pick(dice, texts));
        }
        Value::Array(items) => {
            let count = pick(dice, [0, 1, 2, 5, 6, 7, 40]).unwrap_or_default();
            *items = items.iter().cycle().take(count).cloned().collect();
        }
        Value::Object(fields) if dice.chance(0.5) => fields.retain(|_, _| dice.chance(0.8)),
        Value::Object(fields) => {
            let key = pick(dice, ["rival", "design", "generation"]).unwrap_or_default();
            fields.insert(key.to_owned(), other.clone());
        }
        _ => *value = other.clone(),
    }
}
