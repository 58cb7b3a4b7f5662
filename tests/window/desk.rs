//! A scratch home with its own X server, and the game running on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a bound on hanging: nothing is judged by how long it takes.
const PATIENCE: Duration = Duration::from_secs(60);

/// Places in the default 1100 × 720 window.
pub const CARDS: [(u32, u32); 4] = [(232, 200), (444, 200), (656, 200), (868, 200)];
/// From Home: Together, and then Room.
pub const WAY_TO_ROOM: &str = "mousemove 680 530 click 1 sleep 1 mousemove 550 340 click 1";
pub const START_BUTTON: (u32, u32) = (720, 606);

/// It crosses the cards in every mode.
const ROW_OF_CARDS: u32 = 250;

/// A child process that ends with its owner.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{program:?}: {error} (scripts/test installs it)")),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[track_caller]
pub fn wait_until(what: impl Fn() -> String, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {}", what());
        sleep(Duration::from_millis(1));
    }
}

pub struct Desk {
    _server: Process,
    display: String,
    frame_buffer: File,
    pub home: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-noreset",
            "-nolisten",
            "tcp",
            "-fbdir",
        ])
        .arg(home.path());
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        fs::write(home.path().join(".asoundrc"), "pcm.!default { type hw card 99 }").unwrap();
        let frame_buffer = File::open(home.path().join("Xvfb_screen0")).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), frame_buffer, home }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command that sees only this desk: not the real home, display or sound server.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .current_dir(self.home.path());
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8");
        command
    }

    pub fn game(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_twentyfour"));
        command.args(arguments).env("RUST_LOG", "twentyfour=debug");
        command
    }

    /// Starts a command and returns at once.
    pub fn start(&self, mut command: Command) -> Running<'_> {
        let (file, log) =
            tempfile::NamedTempFile::new_in(self.home.path()).unwrap().keep().unwrap();
        Running { desk: self, process: Process::start(command.stderr(file)), log }
    }

    /// Starts the game, and waits until its cards are drawn and it has the keyboard.
    pub fn open(&self, command: Command) -> Running<'_> {
        wait_until(|| "the last window to close".into(), || !self.shows_a_card());
        let game = self.start(command);
        wait_until(|| format!("the cards:\n{}", game.log()), || self.shows_a_card());
        game.xdotool("search --onlyvisible --class twentyfour windowfocus --sync");
        game
    }

    /// One row of the screen, as blue, green, red and an unused byte for each pixel.
    pub fn pixel_row(&self, y: u32) -> Vec<u8> {
        let header = |field: u64| {
            let mut bytes = [0; 4];
            self.frame_buffer.read_exact_at(&mut bytes, field * 4).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        let (header_size, row_size, colours) = (header(0), header(12), header(19));
        let mut row = vec![0; row_size as usize];
        self.frame_buffer
            .read_exact_at(&mut row, header_size + colours * 12 + u64::from(y) * row_size)
            .unwrap();
        row
    }

    /// Waits until a screenshot holds a QR code, and returns its text.
    pub fn read_qr_code(&self) -> String {
        let mut text = Vec::new();
        wait_until(
            || "a QR code".into(),
            || {
                let greens = |y| self.pixel_row(y).into_iter().skip(1).step_by(4);
                let picture = b"P5 1280 800 255\n".iter().copied().chain((0..800).flat_map(greens));
                fs::write(self.path("screen.pgm"), Vec::from_iter(picture)).unwrap();
                let read = self
                    .command("zbarimg")
                    .args(["--quiet", "--raw", "--nodbus", "screen.pgm"])
                    .output();
                text = read.expect("scripts/test installs zbarimg").stdout;
                !text.is_empty()
            },
        );
        String::from_utf8(text).unwrap()
    }

    pub fn shows_a_card(&self) -> bool {
        let is_paper = |pixel: &&[u8]| pixel[..3].iter().all(|&channel| channel > 200);
        self.pixel_row(ROW_OF_CARDS).chunks(4).filter(is_paper).count() > 100
    }
}

pub struct Running<'a> {
    desk: &'a Desk,
    pub process: Process,
    log: PathBuf,
}

impl Running<'_> {
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into()
    }

    pub fn count(&self, event: &str) -> usize {
        self.log().matches(&format!("event=\"{event}\"")).count()
    }

    /// Waits until `event` has been logged `times` times in all.
    #[track_caller]
    pub fn logs(&self, event: &str, times: usize) -> &Self {
        wait_until(|| format!("{event} × {times}:\n{}", self.log()), || self.count(event) >= times);
        self
    }

    pub fn xdotool(&self, line: &str) -> &Self {
        self.ask_xdotool(line);
        self
    }

    pub fn ask_xdotool(&self, line: &str) -> String {
        let output = self.desk.command("xdotool").args(line.split_whitespace()).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Types with no pause between keys.
    pub fn types(&self, text: &str) -> &Self {
        assert!(
            self.desk
                .command("xdotool")
                .args(["type", "--delay", "0", "--", text])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Clicks each place, with no pause between them.
    pub fn clicks(&self, places: &[(u32, u32)]) -> &Self {
        self.xdotool(
            &places
                .iter()
                .map(|(x, y)| format!("mousemove {x} {y} mousedown 1 mouseup 1 "))
                .collect::<String>(),
        )
    }
}

/// A sound server with nothing but a null sink, which the desk's programs then play to.
pub fn start_sound_server(desk: &Desk) -> Process {
    let socket = desk.path("pulse-socket");
    fs::remove_file(&socket).ok();
    let listen =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let mut server = desk.command("pulseaudio");
    server.args([
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "-L",
        "module-null-sink sink_name=ears",
        "-L",
        &listen,
    ]);
    let server = Process::start(server.stderr(Stdio::null()));
    wait_until(|| "the sound server".into(), || socket.exists());
    fs::write(
        desk.path(".asoundrc"),
        format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display()),
    )
    .unwrap();
    server
}
