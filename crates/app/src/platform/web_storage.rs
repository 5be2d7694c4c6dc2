//! Saves in a browser, through `web/page/saves.js`.

use crate::Launch;
use bevy::prelude::Resource;
use std::sync::Arc;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

// What fails throws its cause, as a string.
#[wasm_bindgen(js_namespace = fairstepPage)]
extern "C" {
    #[wasm_bindgen(js_name = saveKeys)]
    fn save_keys() -> Vec<String>;
    #[wasm_bindgen(catch, js_name = readSave)]
    fn read_save(key: &str) -> Result<Option<String>, JsValue>;
    /// With no text, it removes the save.
    #[wasm_bindgen(catch, js_name = writeSave)]
    fn write_save(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = onLeaving)]
    fn on_leaving(write: &Closure<dyn Fn()>);
}

fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

/// What fails gives its cause, in words for the player.
#[derive(Resource, Clone)]
pub(crate) struct Storage {
    /// Keeps apart the arcades of one origin.
    prefix: String,
    designs: Arc<[(String, Result<String, String>)]>,
}

impl Storage {
    pub(crate) fn open(arcade: &str, launch: &Launch) -> Self {
        Self { prefix: arcade.to_lowercase() + "/", designs: launch.designs.clone().into() }
    }

    /// The files that the index of the designer's folder lists.
    pub(crate) fn index_designs(&self) -> Vec<String> {
        self.designs.iter().map(|(path, _)| path.clone()).collect()
    }

    pub(crate) fn open_design(&self, path: &str) -> std::io::Result<&[u8]> {
        match self.designs.iter().find(|(own, _)| own == path) {
            Some((_, Ok(text))) => Ok(text.as_bytes()),
            Some((_, Err(cause))) => Err(std::io::Error::other(cause.clone())),
            None => Err(std::io::ErrorKind::NotFound.into()),
        }
    }

    fn name(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    /// A tab reads and writes within one task, and so needs no lock.
    pub(crate) fn take_turn(&self) -> Option<()> {
        None
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        save_keys()
            .iter()
            .filter_map(|name| Some(name.strip_prefix(&self.prefix)?.into()))
            .collect()
    }

    pub(crate) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(read_save(&self.name(key)).map_err(cause)?.map(String::into_bytes))
    }

    pub(crate) fn write(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        write_save(&self.name(key), Some(&String::from_utf8_lossy(bytes))).map_err(cause)
    }

    pub(crate) fn remove(&self, key: &str) -> Result<(), String> {
        write_save(&self.name(key), None).map_err(cause)
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }
}

/// Runs `write` whenever it is woken, and as the page hides or closes, when no frame follows.
pub(crate) struct Writer(Arc<dyn Fn() + Send + Sync>);

impl Writer {
    pub(crate) fn new(write: impl Fn() + Send + Sync + 'static) -> Self {
        let write = Arc::new(write);
        let shared = Arc::clone(&write);
        let leaving = Closure::new(move || shared());
        on_leaving(&leaving);
        leaving.forget();
        Self(write)
    }

    pub(crate) fn wake(&self) {
        (self.0)();
    }
}
