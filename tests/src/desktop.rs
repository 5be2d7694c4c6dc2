//! The real binary in a real window, under Xvfb, with real key and mouse events.

use crate::{Pixels, Trace};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The longest that the app may take over anything that a test waits for.
const PATIENCE: Duration = Duration::from_secs(120);

/// The `fairstep` binary that was built beside the running test, with no display.
pub fn fairstep_command() -> Command {
    command_of("fairstep")
}

fn command_of(program: &str) -> Command {
    let test = std::env::current_exe().unwrap();
    let mut command = Command::new(test.ancestors().nth(2).unwrap().join(program));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// A process that ends with its owner.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X display of its own, and the arcade on it once started.
pub struct Desktop {
    app: Option<Owned>,
    /// What the app has traced.
    pub trace: Trace,
    /// A folder that goes with the desktop.
    pub folder: TempDir,
    /// The value for `DISPLAY`.
    pub display: String,
    /// What else the arcade, and any program started beside it, finds in its environment.
    pub environment: Vec<(&'static str, String)>,
    neighbours: Vec<Owned>,
    /// The lines before this one have been waited past.
    read: usize,
    size: [String; 2],
    _server: Owned,
}

impl Desktop {
    /// An empty screen of this size.
    pub fn new(width: u32, height: u32) -> Self {
        let screen = format!("{width}x{height}x24");
        let folder = TempDir::new().unwrap();
        let arguments =
            ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen];
        let started = Command::new("Xvfb")
            .args(arguments)
            .args(["-nocursor", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Owned(started.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let size = [width, height].map(|side| side.to_string());
        let (trace, display) =
            (Trace::follow(folder.path().join("trace")), format!(":{}", number.trim()));
        let (environment, neighbours) = Default::default();
        Self {
            app: None,
            trace,
            folder,
            display,
            environment,
            neighbours,
            read: 0,
            size,
            _server: server,
        }
    }

    /// Kills any arcade that is running, and starts one that fills the screen and has the focus.
    pub fn start(&mut self, arguments: &[&str]) {
        self.start_program("fairstep", arguments);
    }

    /// The same, for another of the workspace's arcades.
    pub fn start_program(&mut self, program: &str, arguments: &[&str]) {
        self.launch(program, arguments);
        let [width, height] = self.size.clone();
        let place =
            ["windowmove", "0", "0", "windowsize", &width, &height, "windowfocus", "--sync"];
        self.xdotool(&[&["search", "--sync", "--onlyvisible", "--name", "."][..], &place].concat());
        self.read = 0;
        let size = json!([width, height].map(|side| side.parse::<u32>().unwrap()));
        self.wait_for("screen", |line| line["size"] == size);
    }

    /// Kills any arcade that is running, starts `program`, and leaves its window as it opens.
    pub fn launch(&mut self, program: &str, arguments: &[&str]) {
        self.app = None;
        let path = self.folder.path().join("trace");
        std::fs::remove_file(&path).ok();
        let mut command = self.place(command_of(program));
        let app = command.args(arguments).args(["--data-dir", "data", "--trace", "trace"]).spawn();
        (self.app, self.trace, self.read) = (Some(Owned(app.unwrap())), Trace::follow(path), 0);
        self.wait_for("screen", |_| true);
    }

    /// Has `command` run on this desktop, apart from any real one's sound server and bus.
    fn place(&self, mut command: Command) -> Command {
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("PULSE_SERVER");
        command.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", self.folder.path());
        command.envs(self.environment.clone()).current_dir(&self.folder).stderr(Stdio::null());
        command
    }

    /// Starts a program, such as a window manager, which ends with the desktop. What it prints goes
    /// to a file of its name in the folder.
    pub fn start_neighbour(&mut self, program: &str, arguments: &[&str]) {
        let printed = std::fs::File::create(self.folder.path().join(program)).unwrap();
        let started = self.place(Command::new(program)).args(arguments).stdout(printed).spawn();
        self.neighbours.push(Owned(started.unwrap_or_else(|error| panic!("{program}: {error}"))));
    }

    /// Kills those programs.
    pub fn stop_neighbours(&mut self) {
        self.neighbours.clear();
    }

    /// Runs a program on this desktop, and gives what it printed if it succeeded.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.place(Command::new(program)).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// The arcade's process.
    pub fn process(&self) -> u32 {
        self.app.as_ref().expect("it has been started").0.id()
    }

    /// Runs xdotool on this display.
    pub fn xdotool(&self, arguments: &[&str]) {
        assert!(self.run("xdotool", arguments).is_some(), "xdotool {arguments:?}");
    }

    /// Presses and releases a key, by its X name.
    pub fn press(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    /// Clicks the control `id`, once its page takes input.
    pub fn click(&mut self, id: &str) {
        let is_ready = |desktop: &mut Self| desktop.trace.last("screen")["ready"] == true;
        self.wait_until("the page is ready", |desktop| is_ready(desktop).then_some(()));
        let [x, y] = self.trace.place_of(id).to_array().map(|side| side.to_string());
        self.xdotool(&["mousemove", &x, &y, "click", "1"]);
    }

    /// What the screen shows now, which may be part of one frame and part of the next.
    pub fn pixels(&self) -> Pixels {
        Pixels::from_dump(&std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }

    /// Waits for `found` to give something, while the app runs.
    #[track_caller]
    pub fn wait_until<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            let running = self.app.as_mut().is_none_or(|app| app.0.try_wait().unwrap().is_none());
            let last = self.trace.lines().last();
            assert!(
                running && began.elapsed() < PATIENCE,
                "waited in vain: {what}, after {last:?}"
            );
            // The trace is a plain file, which can only be polled.
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the next line of this kind that `wanted` accepts, and gives it.
    #[track_caller]
    pub fn wait_for(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait_until(kind, |desktop| {
            let unread = &desktop.trace.lines()[desktop.read..];
            let place = unread.iter().position(|line| line["trace"] == kind && wanted(line))?;
            desktop.read += place + 1;
            Some(unread[place].clone())
        })
    }

    /// The workbench's last line, once `wanted` accepts it.
    #[track_caller]
    pub fn workbench(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait_until("workbench", |desktop| {
            Some(desktop.trace.last("workbench")).filter(&wanted)
        })
    }

    /// Waits for the workbench's control `id`, and clicks these shares of the way across and down.
    pub fn click_tool(&mut self, id: &str, [across, down]: [f64; 2]) {
        let aim = |line: &Value| {
            let control = line["controls"].as_array()?.iter().find(|it| it["id"] == id)?;
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| control[key].as_f64().unwrap());
            let point = [x + width * across, y + height * down].map(|side| side as i32);
            (line["steady"] == true).then_some(point)
        };
        // A layout that is still settling would move the control from under the click.
        loop {
            let point = aim(&self.workbench(|line| aim(line).is_some())).unwrap();
            self.xdotool(&["mousemove", &point[0].to_string(), &point[1].to_string()]);
            let there = |line: &Value| line["pointer"] == json!(point) && aim(line).is_some();
            if aim(&self.workbench(there)) == Some(point) {
                return self.xdotool(&["click", "1"]);
            }
        }
    }

    /// Waits for the screen of this name.
    #[track_caller]
    pub fn wait_for_screen(&mut self, name: &str) -> Value {
        self.wait_for("screen", |line| line["screen"] == name)
    }

    /// Waits for an event of this kind.
    #[track_caller]
    pub fn wait_for_event(&mut self, kind: &str) -> Value {
        self.wait_for("event", |line| line["kind"] == kind)
    }
}
