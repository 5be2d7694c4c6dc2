//! Writing a level over a file that a designer has commented.

use toml_edit::{DocumentMut, Item};

/// The file `old`, changed to say what `after` says. `before` is what `old` says, as the writer of
/// `after` would put it: a key on which the two agree stays just as it was typed.
pub fn keep_comments(old: &str, before: &str, after: &str) -> String {
    let read = |text: &str| text.trim_start_matches('\u{feff}').parse::<DocumentMut>().ok();
    let (Some(mut file), Some(was), Some(new)) = (read(old), read(before), read(after)) else {
        return after.to_owned();
    };
    if file.is_empty() {
        return after.to_owned();
    }
    file.retain(|key, _| new.contains_key(key));
    for (key, item) in new.iter() {
        if was.get(key).map(Item::to_string) == Some(item.to_string()) {
            continue;
        }
        match (file.get_mut(key).and_then(Item::as_value_mut), item.as_value()) {
            (Some(entry), Some(value)) => {
                let decor = entry.decor().clone();
                *entry = value.clone();
                *entry.decor_mut() = decor;
            }
            _ => drop(file.insert(key, item.clone())),
        }
    }
    let text = file.to_string().replace("\r\n", "\n");
    if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}
