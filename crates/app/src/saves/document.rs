//! The envelope round everything that is stored.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every stored document.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Document<T> {
    format: u32,
    data: T,
}

pub(crate) fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Document { format: FORMAT, data }).expect("a save is plain data")
}

/// The document's data, or what is wrong with it.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, &'static str> {
    const DAMAGED: &str = "is damaged";
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Document<serde_json::Value>>(bytes) {
        Ok(Document { format: FORMAT, data }) => serde_json::from_value(data).or(Err(DAMAGED)),
        Ok(Document { format, .. }) if format > FORMAT => Err("is from a newer version"),
        _ => Err(DAMAGED),
    }
}
