//! What the monkey must have seen, by the trace, for its run to prove anything.

use crate::hands::kind_of;
use fairstep_tests::{GAMES, Trace};
use serde_json::Value;

/// Each sight, and the kinds of control that lead to it.
type Sight = (&'static str, &'static [&'static str]);
const SCREENS: [Sight; 14] = [
    ("menu", &[]),
    ("home", &["pause", "home"]),
    ("runs", &["pause", "home", "all"]),
    ("play", &[]),
    ("pause", &["pause"]),
    ("result", &["resume"]),
    ("replay", &["pause", "replay"]),
    ("records", &["pause", "home", "records"]),
    ("daily", &["daily"]),
    ("how-to-play", &["how"]),
    ("options", &["pause", "options"]),
    ("controls", &["pause", "options", "keys"]),
    ("rebind", &["pause", "options", "keys"]),
    ("ask", &["open"]),
];
const IN_EVERY_WORKBENCH: [Sight; 14] = [
    ("shows state", &["State", "Rules"]),
    ("shows mirror", &["State", "Mirror components"]),
    ("shows most", &["Play-test", "End sweep", "Measures"]),
    ("shows sweep-value", &["Tuning", "sweep"]),
    ("shows the past", &["timeline"]),
    ("shows a what-if", &["Tuning", "timeline", "slider"]),
    ("slider retunes", &["Tuning", "slider"]),
    ("value retunes", &["Tuning", "value"]),
    ("Undo retunes", &["Tuning", "slider", "Undo"]),
    ("Redo retunes", &["Tuning", "Undo", "Redo"]),
    ("reset retunes", &["Tuning", "slider", "reset"]),
    ("a dot opens a replay", &["Play-test", "End sweep", "least", "most"]),
    ("saves its tuning", &["Tuning", "slider", "Save"]),
    ("takes typing", &["name"]),
];
const IN_ONE_WORKBENCH: [(&str, Sight); 7] = [
    ("retroburn", ("wheel scrolls", &["Tuning", "slider"])),
    ("dustup", ("field edits its track", &["Track", "Save", "field"])),
    ("dustup", ("saves its track", &["Track", "field", "Save"])),
    ("dustup", ("Race starts a run", &["Track", "Undo", "Race"])),
    ("jam-jars", ("layer edits its shelf", &["Shelf", "Save", "layer"])),
    ("jam-jars", ("saves its shelf", &["Shelf", "layer", "Save"])),
    ("jam-jars", ("Play it starts a run", &["Shelf", "Deal", "Play it"])),
];

/// The sights that are yet to be seen.
#[derive(Debug)]
pub struct Sights {
    screens: Vec<Sight>,
    in_workbenches: Vec<(&'static str, Sight)>,
}

impl Sights {
    pub fn all() -> Self {
        let shared = GAMES.iter().flat_map(|game| IN_EVERY_WORKBENCH.map(|sight| (*game, sight)));
        Self { screens: SCREENS.to_vec(), in_workbenches: shared.chain(IN_ONE_WORKBENCH).collect() }
    }

    pub fn count(&self) -> usize {
        self.screens.len() + self.in_workbenches.len()
    }

    /// The kinds of control that lead to what is unseen in `game`'s workbench.
    pub fn leads(&self, game: &str) -> Vec<&'static str> {
        let own = self.in_workbenches.iter().filter(|(own, _)| *own == game);
        own.flat_map(|(_, (_, leads))| *leads).copied().collect()
    }

    /// The same, for the screens.
    pub fn leads_to_screens(&self) -> Vec<&'static str> {
        self.screens.iter().flat_map(|(_, leads)| *leads).copied().collect()
    }

    /// Takes in what came of using a control of the kind `used`, when the workbench's line was
    /// `before`.
    pub fn note(&mut self, trace: &mut Trace, before: &Value, used: &str) {
        for line in trace.all("screen") {
            self.screens.retain(|(screen, _)| line["screen"] != *screen);
        }
        let after = trace.last("workbench");
        let Some(game) = after["game"].as_str().filter(|game| before["game"] == *game) else {
            return;
        };
        let mut see = |sight: &str, seen: bool| {
            self.in_workbenches.retain(|(own, (name, _))| !seen || (*own, *name) != (game, sight));
        };
        for (id, _) in trace.tools() {
            see(&format!("shows {}", kind_of(&id)), true);
        }
        let time = &after["time"];
        see("shows the past", time["source"] == "past");
        see("shows a what-if", time["what_if"].is_array());
        see("takes typing", after["typing"] == true);
        let [was_at, is_at] = [before, &after].map(|line| {
            let mut controls = line["controls"].as_array()?.iter();
            controls.find(|control| control["id"].as_str().map(kind_of) == Some("slider"))
        });
        see("wheel scrolls", used == "wheel" && was_at != is_at);
        see(&format!("{used} retunes"), before["tuning"] != after["tuning"]);
        see(&format!("{used} starts a run"), trace.all("start").len() > 1);
        let opened = time["source"] == "replay" && time["seed"] != before["time"]["seed"];
        see("a dot opens a replay", ["least", "most"].contains(&used) && opened);
        for noun in ["tuning", "track", "shelf"] {
            let [was_unsaved, is_unsaved] = [before, &after].map(|line| {
                let initial = game[..1].to_uppercase();
                let mut names = line["unsaved"].as_array().unwrap().iter().flat_map(Value::as_str);
                names.any(|name| name.starts_with(&initial) && name.ends_with(noun))
            });
            see(&format!("{used} edits its {noun}"), !was_unsaved && is_unsaved);
            see(&format!("saves its {noun}"), used == "Save" && was_unsaved && !is_unsaved);
        }
    }
}
