//! `--trace`: JSON lines that say what the app shows and does, and change nothing.

use super::{Notice, Request, TraceSink};
use crate::{ArcadeSystems, Launch};
use bevy::prelude::*;
use fairstep_sim::FileError;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Resource)]
pub(crate) struct Trace {
    sink: Option<TraceSink>,
    /// The last line of each kind that is only written when it changes.
    standing: Vec<(&'static str, Value)>,
}

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Trace>().is_on() {
        app.add_systems(Update, trace_messages.in_set(ArcadeSystems::Report));
    }
}

fn trace_messages(
    mut trace: ResMut<Trace>,
    mut requests: MessageReader<Request>,
    mut notices: MessageReader<Notice>,
) {
    for request in requests.read() {
        match request {
            Request::Share { title, text } => {
                trace.write("share", || json!({ "title": title, "text": text }))
            }
            Request::Download { name, text } => {
                trace.write("download", || json!({ "name": name, "text": text }))
            }
            Request::Paste | Request::LoadWorkbench | Request::OpenInNewerRelease(_) => {}
        }
    }
    notices.read().for_each(|Notice(text)| trace.write("notice", || json!({ "text": text })));
}

impl Trace {
    pub(crate) fn open(launch: &Launch) -> Result<Self, FileError> {
        let sink = launch.trace.as_deref().map(TraceSink::open).transpose()?;
        Ok(Self { sink, standing: Vec::new() })
    }

    pub(crate) fn is_on(&self) -> bool {
        self.sink.is_some()
    }

    /// Writes the map that `fields` gives, with `"trace": kind` added.
    pub(crate) fn write<T: Serialize>(&mut self, kind: &str, fields: impl FnOnce() -> T) {
        if let Some(sink) = &mut self.sink
            && let Ok(Value::Object(mut line)) = serde_json::to_value(fields())
        {
            line.insert("trace".into(), kind.into());
            sink.write(&Value::Object(line).to_string());
        }
    }

    /// As [`Trace::write`], unless the last line of this kind said the same.
    pub(crate) fn write_if_changed(&mut self, kind: &'static str, fields: Value) {
        if !self.standing.iter().any(|(old_kind, old)| *old_kind == kind && *old == fields) {
            self.write(kind, || &fields);
            self.standing.retain(|(old_kind, _)| *old_kind != kind);
            self.standing.push((kind, fields));
        }
    }
}
