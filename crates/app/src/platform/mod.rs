//! What differs between a desktop and a browser, and the window that both have.

#[cfg(not(target_arch = "wasm32"))]
mod designs;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pace;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_storage;
mod window;
#[cfg(not(target_arch = "wasm32"))]
mod writer;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    files::Storage,
    native::{TraceSink, add_bevy, plugin, read_named, run, unix_millis, utc_offset},
    writer::Writer,
};
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    web::{TraceSink, add_bevy, plugin, read_named, run, unix_millis, utc_offset},
    web_storage::{Storage, Writer},
};

#[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
pub(crate) use files::write_whole;

/// The most bytes of an exported save, or of anything else that is opened.
pub(crate) const LARGEST_FILE: usize = 128 << 20;
/// Whether text is typed and copied in the page's own forms.
pub(crate) const HAS_FORMS: bool = cfg!(target_arch = "wasm32");
/// Whether the inspector can be opened. On the web it is a second build, loaded on request.
pub(crate) const HAS_INSPECTOR: bool = cfg!(any(feature = "inspector", target_arch = "wasm32"));

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    Copy {
        title: String,
        text: String,
    },
    Paste,
    /// Hands the player a text file: a download, or a file in their downloads folder.
    Download {
        name: String,
        text: String,
    },
    ToggleInspector,
}
