//! How a player is spelled on the command line.

use std::{
    fs,
    num::{NonZeroU32, NonZeroU64, NonZeroUsize},
    path::PathBuf,
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use reversi_ai::{Limits, Options, Weights};
use reversi_arena::{Computer, Entrant, OutsideEngine, Random};
use reversi_core::{Clock, Level};

pub const HELP: &str = "\
A player is a list of words and settings, joined by commas:

  easy, medium, hard, expert, master   a level; settings alone mean master
  random                               any legal move
  depth=N  nodes=N  time=100ms         limits on each move
  exact=N                              no depth limit from N empty squares
  clock=30s  clock=30s+500ms           time for the game, and an increment
  threads=N  table=MEGABYTES           default: one thread
  weights=FILE                         an evaluation made by reversi-train
  name=TEXT                            its name in the report and the saved games
  gtp:COMMAND  nboard:COMMAND          an outside engine; the command comes last
  dir=FOLDER                           where the command runs

Examples:
  reversi match hard medium --games 400
  reversi match time=20ms,weights=new.bin time=20ms --games 5000 --sprt 0,10
  reversi match expert 'gtp:gtp-rhino -m 4'
  reversi match clock=10s 'depth=12,dir=ntest,nboard:./ntest x s12'";

/// What chooses the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Level(Level),
    Random,
    Gtp(Vec<String>),
    Nboard(Vec<String>),
}

/// A player, as [`HELP`] describes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub name: String,
    pub settings: Settings,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub depth: Option<NonZeroU32>,
    pub nodes: Option<NonZeroU64>,
    pub time: Option<Duration>,
    pub exact: Option<u32>,
    pub clock: Option<Clock>,
    pub threads: Option<NonZeroUsize>,
    pub table: Option<NonZeroUsize>,
    pub weights: Option<PathBuf>,
    pub dir: Option<PathBuf>,
    name: Option<String>,
}

impl Kind {
    fn settings(&self) -> &'static [&'static str] {
        match self {
            Self::Level(_) => {
                &["depth", "nodes", "time", "exact", "clock", "threads", "table", "weights", "name"]
            }
            Self::Random => &["name"],
            Self::Gtp(_) => &["clock", "dir", "name"],
            Self::Nboard(_) => &["depth", "clock", "dir", "name"],
        }
    }

    fn description(&self) -> &'static str {
        match self {
            Self::Level(_) => "the built-in engine",
            Self::Random => "the random player",
            Self::Gtp(_) => "a GTP engine",
            Self::Nboard(_) => "an NBoard engine",
        }
    }
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> anyhow::Result<()> {
        ensure!(!value.is_empty(), "the value is missing");
        let repeated = match key {
            "depth" => self.depth.replace(value.parse()?).is_some(),
            "nodes" => self.nodes.replace(value.parse()?).is_some(),
            "time" => self.time.replace(humantime::parse_duration(value)?).is_some(),
            "exact" => self.exact.replace(value.parse()?).is_some(),
            "clock" => self.clock.replace(parse_clock(value)?).is_some(),
            "threads" => self.threads.replace(value.parse()?).is_some(),
            "table" => self.table.replace(value.parse()?).is_some(),
            "weights" => self.weights.replace(value.into()).is_some(),
            "dir" => self.dir.replace(value.into()).is_some(),
            _ => self.name.replace(value.into()).is_some(),
        };
        ensure!(!repeated, "{key} is set twice");
        Ok(())
    }

    fn limits(&self) -> Limits {
        let limits = Limits::new().exact_from(self.exact.unwrap_or(0));
        let limits = self.depth.map_or(limits, |depth| limits.depth(depth.get()));
        let limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes.get()));
        self.time.map_or(limits, |time| limits.time(time))
    }

    fn options(&self) -> anyhow::Result<Options> {
        let mut options = Options::new().threads(self.threads.map_or(1, usize::from));
        if let Some(megabytes) = self.table {
            options = options.table_megabytes(megabytes.get());
        }
        if let Some(path) = &self.weights {
            let read = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
            options = options.weights(read().with_context(|| path.display().to_string())?);
        }
        Ok(options)
    }
}

impl Spec {
    /// `timeout` is for an outside engine's answers.
    pub fn entrant(&self, timeout: Duration) -> anyhow::Result<Entrant<'static>> {
        let Self { kind, name, settings } = self;
        let outside = |mut engine: OutsideEngine, command: &[String]| {
            if let Some(dir) = &settings.dir {
                engine = engine.dir(dir);
            }
            Entrant::new(name, engine.args(&command[1..]).timeout(timeout))
        };
        let entrant = match kind {
            &Kind::Level(level) => {
                let computer = Computer::new(level).limits(settings.limits());
                Entrant::new(name, computer.options(settings.options()?))
            }
            Kind::Random => Entrant::new(name, Random),
            Kind::Gtp(command) => outside(OutsideEngine::gtp(&command[0]), command),
            Kind::Nboard(command) => {
                outside(OutsideEngine::nboard(&command[0], settings.depth.map(u32::from)), command)
            }
        };
        Ok(settings.clock.into_iter().fold(entrant, Entrant::clock))
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse(text).map_err(|error| format!("{error:#}"))
    }
}

fn parse(text: &str) -> anyhow::Result<Spec> {
    let (mut kinds, mut pairs) = (Vec::new(), Vec::new());
    let mut rest = text.trim();
    ensure!(!rest.is_empty(), "expected a player, such as hard or depth=8");
    while !rest.is_empty() {
        if let Some(outside) = parse_outside(rest)? {
            kinds.push(outside);
            break;
        }
        let (item, after) = rest.split_once(',').unwrap_or((rest, ""));
        match item.split_once('=') {
            Some((key, value)) => pairs.push((key.trim().to_ascii_lowercase(), value.trim())),
            None => kinds.push(parse_word(item.trim())?),
        }
        rest = after.trim_start();
    }
    ensure!(kinds.len() <= 1, "give only one of a level, random, gtp: and nboard:");
    let kind = kinds.pop().unwrap_or(Kind::Level(Level::Master));

    let mut settings = Settings::default();
    for (key, value) in pairs {
        if !kind.settings().contains(&key.as_str()) {
            let (who, known) = (kind.description(), kind.settings().join(", "));
            bail!("{who} has no setting {key:?}; it takes {known}");
        }
        settings.set(&key, value).with_context(|| format!("{key}={value}"))?;
    }
    ensure!(settings.exact.is_none() || settings.depth.is_some(), "exact= needs a depth= to lift");
    let name = settings.name.take().unwrap_or_else(|| default_name(text, &kind));
    Ok(Spec { kind, name, settings })
}

/// `30s` or `30s+500ms`.
fn parse_clock(text: &str) -> Result<Clock, humantime::DurationError> {
    let (remaining, increment) = text.split_once('+').unwrap_or((text, "0s"));
    Ok(Clock::new(humantime::parse_duration(remaining)?, humantime::parse_duration(increment)?))
}

fn parse_word(word: &str) -> anyhow::Result<Kind> {
    if word.eq_ignore_ascii_case("random") {
        return Ok(Kind::Random);
    }
    word.parse().map(Kind::Level).map_err(|_| {
        anyhow!("{word:?} is not a level, random, KEY=VALUE, gtp:COMMAND or nboard:COMMAND")
    })
}

fn parse_outside(text: &str) -> anyhow::Result<Option<Kind>> {
    let Some((protocol, command)) = text.split_once(':') else { return Ok(None) };
    let kind = match protocol.to_ascii_lowercase().as_str() {
        "gtp" => Kind::Gtp,
        "nboard" => Kind::Nboard,
        _ => return Ok(None),
    };
    let words = shlex::split(command).context("the command has an unclosed quote")?;
    ensure!(!words.is_empty(), "a command must follow {protocol}:");
    Ok(Some(kind(words)))
}

/// The spelling itself; for an outside engine, the program's name.
fn default_name(text: &str, kind: &Kind) -> String {
    match kind {
        Kind::Gtp(command) | Kind::Nboard(command) => {
            command[0].rsplit(std::path::is_separator).next().unwrap_or_default().to_owned()
        }
        Kind::Level(_) | Kind::Random => text.trim().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_alone_mean_master() {
        let spec: Spec = "Depth=8, clock=1.5s+20ms".parse().unwrap();
        assert_eq!(spec.kind, Kind::Level(Level::Master));
        assert_eq!(spec.settings.depth, NonZeroU32::new(8));
        let [remaining, increment] = [1500, 20].map(Duration::from_millis);
        assert_eq!(spec.settings.clock, Some(Clock::new(remaining, increment)));
    }

    #[test]
    fn a_command_takes_the_rest_whatever_it_holds() {
        let spec: Spec = r"dir=C:\engines,nboard:'./my engine' -x a=1,b:2".parse().unwrap();
        let words = ["./my engine", "-x", "a=1,b:2"].map(String::from);
        assert_eq!(spec.kind, Kind::Nboard(words.into()));
        assert_eq!(spec.settings.dir, Some(r"C:\engines".into()));
        assert_eq!(spec.name, "my engine");
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in [
            ("", "expected a player"),
            ("hardest", "\"hardest\" is not a level"),
            ("hard,easy", "only one of"),
            ("deep=3", "no setting \"deep\""),
            ("depth=0", "depth=0: "),
            ("depth=2,depth=3", "set twice"),
            ("exact=12", "needs a depth"),
            ("time=100", "unit"),
            ("weights=", "missing"),
            ("random,depth=2", "it takes name"),
            ("depth=2,gtp:engine", "a GTP engine has no setting"),
            ("gtp:", "a command must follow"),
            ("gtp:'engine", "unclosed quote"),
        ] {
            let error = text.parse::<Spec>().unwrap_err();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
