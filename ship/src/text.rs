//! Filling in templates, so that a name is only ever text.

/// Replaces each `@KEY@` with its value. It takes one pass, so a value is never itself filled in.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('@') {
        let found = values.iter().find_map(|(key, value)| {
            Some((&value[..], after.strip_prefix(key)?.strip_prefix('@')?))
        });
        let (value, after) = found.unwrap_or(("@", after));
        filled.extend([before, value]);
        rest = after;
    }
    filled + rest
}

/// `text` as it goes in an HTML element, or between an attribute's double quotes.
pub fn in_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `text` as it goes between double quotes in JSON and TOML. With no control character in it, that
/// suits Rust too.
pub fn in_quotes(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_and_other_at_signs_are_left_as_they_are() {
        let values = [("A", "@B@".into()), ("B", "b".into())];
        assert_eq!(fill("@font-face @A@@B@ @C@ @", &values), "@font-face @B@b @C@ @");
    }
}
