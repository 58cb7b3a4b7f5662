//! The game as a screen reader finds it, over a private AT-SPI bus.

use std::collections::HashSet;
use std::fmt;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use bevy::tasks::block_on;
use serde::{Serialize, de::DeserializeOwned};
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value};
use zbus::{Connection, connection::Builder};

use crate::desk::{Desk, Process, Running, wait_until};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const FOCUSED: u32 = 1 << 12;

/// The name of a connection, and the path of one of its objects.
type Object = (String, OwnedObjectPath);

pub struct Node {
    object: Object,
    role: String,
    name: String,
    description: String,
    is_focused: bool,
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { role, name, description, is_focused, .. } = self;
        write!(f, "{}{role} “{name}” {description}", if *is_focused { "focused " } else { "" })
    }
}

pub struct Reader {
    session: Connection,
    session_address: String,
    bus: Connection,
    _launcher: Launcher,
    _session_bus: Process,
}

/// Asked to end, and not killed, so that it takes its own bus with it.
struct Launcher(Process);

impl Drop for Launcher {
    fn drop(&mut self) {
        let mut kill = std::process::Command::new("sh");
        kill.args(["-c", &format!("kill {}", self.0.0.id())]).status().unwrap();
        self.0.0.wait().unwrap();
    }
}

fn call<R: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): (&str, &str),
    (interface, method): (&str, &str),
    arguments: &(impl Serialize + DynamicType),
) -> zbus::Result<R> {
    block_on(bus.call_method(Some(name), path, Some(interface), method, arguments))?
        .body()
        .deserialize()
}

impl Reader {
    /// Starts the buses, with no reader announced yet.
    pub fn new(desk: &Desk) -> Self {
        let mut daemon = desk.command("dbus-daemon");
        let listen = format!("--address=unix:path={}", desk.path("session-bus").display());
        daemon.args(["--session", "--nofork", "--print-address", &listen]);
        let mut session_bus = Process::start(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut output = BufReader::new(session_bus.0.stdout.take().unwrap()).lines();
        let session_address = output.next().unwrap().unwrap();
        let connect = |address: &str| block_on(Builder::address(address).unwrap().build()).unwrap();
        let session = connect(&session_address);

        let mut launcher = desk.command("/usr/libexec/at-spi-bus-launcher");
        launcher.arg("--launch-immediately").env("DBUS_SESSION_BUS_ADDRESS", &session_address);
        launcher.env("GSETTINGS_BACKEND", "memory").stdout(Stdio::null()).stderr(Stdio::null());
        let launcher = Launcher(Process::start(&mut launcher));
        let (dbus, asks) = (
            ("org.freedesktop.DBus", "/org/freedesktop/DBus"),
            ("org.freedesktop.DBus", "NameHasOwner"),
        );
        wait_until(
            || "the AT-SPI bus".into(),
            || call(&session, dbus, asks, &"org.a11y.Bus").unwrap(),
        );
        let address: String =
            call(&session, ("org.a11y.Bus", "/org/a11y/bus"), ("org.a11y.Bus", "GetAddress"), &())
                .unwrap();
        Self {
            bus: connect(&address),
            session,
            session_address,
            _launcher: launcher,
            _session_bus: session_bus,
        }
    }

    pub fn open<'a>(&self, desk: &'a Desk, mut game: Command) -> Running<'a> {
        game.env("DBUS_SESSION_BUS_ADDRESS", &self.session_address);
        desk.open(game)
    }

    pub fn switch_on(&self) {
        for flag in ["IsEnabled", "ScreenReaderEnabled"] {
            let on = ("org.a11y.Status", flag, Value::from(true));
            call::<()>(&self.session, ("org.a11y.Bus", "/org/a11y/bus"), (PROPERTIES, "Set"), &on)
                .unwrap();
        }
    }

    fn walk(&self, object: Object, nodes: &mut Vec<Node>) -> zbus::Result<()> {
        let at = (object.0.as_str(), object.1.as_str());
        let text = |property: &str| -> zbus::Result<String> {
            Ok(call::<OwnedValue>(&self.bus, at, (PROPERTIES, "Get"), &(ACCESSIBLE, property))?
                .try_into()?)
        };
        let children: Vec<Object> = call(&self.bus, at, (ACCESSIBLE, "GetChildren"), &())?;
        let role = match call(&self.bus, at, (ACCESSIBLE, "GetRole"), &())? {
            29u32 => "label",
            43 => "button",
            79 => "entry",
            _ => "other",
        };
        let state: Vec<u32> = call(&self.bus, at, (ACCESSIBLE, "GetState"), &())?;
        let (name, description) = (text("Name")?, text("Description")?);
        nodes.push(Node {
            object,
            role: role.into(),
            name,
            description,
            is_focused: state[0] & FOCUSED != 0,
        });
        children.into_iter().try_for_each(|child| self.walk(child, nodes))
    }

    /// Every node, in reading order, once `is_ready` holds for one of them.
    #[track_caller]
    fn tree_with(&self, what: &str, is_ready: impl Fn(&Node) -> bool) -> Vec<Node> {
        let nodes = std::cell::RefCell::new(Vec::new());
        let root = (
            "org.a11y.atspi.Registry".to_owned(),
            "/org/a11y/atspi/accessible/root".try_into().unwrap(),
        );
        let look = || {
            let nodes = &mut *nodes.borrow_mut();
            nodes.clear();
            // A node may go while the tree is being walked.
            self.walk(root.clone(), nodes).is_ok() && nodes.iter().any(&is_ready)
        };
        wait_until(|| format!("{what} in {:#?}", nodes.borrow()), look);
        nodes.into_inner()
    }

    /// Orca reads the name and the description of what has the focus, whenever either changes.
    #[track_caller]
    pub fn hears(&self, words: &str) -> Vec<Node> {
        self.tree_with(words, |node| {
            node.is_focused && format!("{} / {}", node.name, node.description).contains(words)
        })
    }
}

pub fn names<'a>(nodes: &'a [Node], role: &str) -> Vec<&'a str> {
    let of_role = nodes.iter().filter(|node| node.role == role);
    of_role.map(|node| node.name.split(": −").next().unwrap()).collect()
}

#[test]
fn a_hand_is_won_by_keyboard_hearing_cards_refusals_hints_and_the_result() {
    let desk = Desk::new();
    let reader = Reader::new(&desk);
    reader.switch_on();
    let game = reader.open(&desk, desk.game(&["--hand", "4 4 3 8", "--seed", "1", "--mute"]));
    let dealt = reader.hears("Card 1: 4");
    let buttons = "Home, Turn sound on, Rules and keys, Your own hand, Find all, \
                   Card 1: 4, Card 2: 4, Card 3: 3, Card 4: 8, Plus, Minus, Times, Divided by, \
                   UNDO, REDO, RESET, HINT, ANSWERS: scores 0, NEXT";
    assert_eq!(names(&dealt, "button").join(", "), buttons);
    assert_eq!(names(&dealt, "label")[..4], ["Classic", "Make 24", "Score: 0", "Gentle"]);

    game.xdotool("key Tab");
    let objects = |nodes: &[Node]| nodes.iter().map(|node| node.object.clone()).collect::<Vec<_>>();
    assert_eq!(objects(&reader.hears("Card 2: 4")), objects(&dealt), "Tab keeps every node");

    // A node that has once left the tree is dead to a reader, so none may come back.
    let (mut present, mut gone) = (HashSet::new(), HashSet::new());
    for (keys, words) in [
        ("space", "Card 2: 4, picked"),
        ("minus Left space", "Card 1: 0 / 4 − 4 = 0. Cards: 0, 3, 8."),
        ("3 slash 0", "Formula"),
        ("Return", "Nothing can be divided by zero."),
        ("Escape h", "Keep the 0. Make 24 from the 3 and the 8."),
        ("3 asterisk 8", "Formula"),
        ("Return", "Now the last step: 0 + 24 = 24."),
        ("plus Left space", "NEXT / ★ First win. 24 + 0 = 24. Congratulations! 75 points."),
        ("Return", "Make 24. Cards: "),
        ("Down", "Plus"),
    ] {
        game.xdotool(&format!("key {keys}"));
        let nodes = reader.hears(words);
        assert!(names(&nodes, "label").iter().all(|name| !name.is_empty()), "{nodes:#?}");
        let now: HashSet<_> = objects(&nodes).into_iter().collect();
        assert!(now.is_disjoint(&gone), "after {keys}: {nodes:#?}");
        gone.extend(present.difference(&now).cloned());
        present = now;
    }
    assert_eq!(game.count("win"), 1);
}

#[test]
fn a_reader_that_starts_late_wakes_a_resting_window_and_can_press_its_buttons() {
    let desk = Desk::new();
    let reader = Reader::new(&desk);
    let game = reader.open(&desk, desk.game(&["--hand", "1 2 3 4", "--mute"]));
    game.xdotool("sleep 1");
    reader.switch_on();
    let nodes = reader.hears("Card 1: 1");
    let (name, path) = &nodes.iter().find(|node| node.name.starts_with("HINT")).unwrap().object;
    let action = ("org.a11y.atspi.Action", "DoAction");
    for hints in 1..=2 {
        // Until nothing else is left to wake it.
        game.xdotool("sleep 3");
        assert!(call::<bool>(&reader.bus, (name, path), action, &0i32).unwrap());
        game.logs("hint", hints);
    }
}
