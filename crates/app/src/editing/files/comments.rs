//! Writing over a file that a designer has commented.

use toml_edit::{DocumentMut, Item, Value};

pub(super) fn read(text: &str) -> Option<DocumentMut> {
    fairstep_sim::file::plain_toml(text.trim_start_matches('\u{feff}')).parse().ok()
}

/// Changes a value, and leaves the spaces and the comment around it.
pub(super) fn replace(entry: &mut Value, mut value: Value) {
    *value.decor_mut() = entry.decor().clone();
    *entry = value;
}

/// `text`, with the line ends of `old`.
pub(super) fn with_line_ends_of(old: &str, text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}

/// The file `old`, changed to say what `after` says. `before` is what `old` says, as the writer of
/// `after` would put it: a key on which the two agree stays just as it was typed.
pub fn keep_comments(old: &str, before: &str, after: &str) -> String {
    let file = read(old).filter(|file| !file.is_empty());
    let (Some(mut file), Some(was), Some(new)) = (file, read(before), read(after)) else {
        return after.to_owned();
    };
    file.retain(|key, _| new.contains_key(key));
    for (key, item) in new.iter() {
        if was.get(key).map(Item::to_string) == Some(item.to_string()) {
            continue;
        }
        match (file.get_mut(key).and_then(Item::as_value_mut), item.as_value()) {
            (Some(entry), Some(value)) => replace(entry, value.clone()),
            _ => drop(file.insert(key, item.clone())),
        }
    }
    with_line_ends_of(old, &file.to_string())
}
