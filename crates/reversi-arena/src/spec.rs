//! A player described in a line of text.

use std::{
    error::Error,
    fs,
    num::{IntErrorKind, NonZeroU32, NonZeroU64, NonZeroUsize, ParseIntError},
    path::PathBuf,
    str::FromStr,
    time::Duration,
};

use reversi_ai::{Limits, Options, Weights};
use reversi_core::{Clock, Level, Strength, TimeControl};
use reversi_persist::printable;

use crate::{Computer, Entrant, OutsideEngine, Random, hash::lasting_hash};

type Cause = Box<dyn Error + Send + Sync>;

/// A description of a player, in the form that `reversi match` accepts: a kind of player and its
/// settings, separated by commas, as in `hard,clock=30s`.
///
/// The kind is a level's name, `rating=N`, `random`, `gtp:COMMAND` or `nboard:COMMAND`, and is
/// Master if it is left out. With the word `mini`, the small opponent plays that level or rating.
/// A command takes the rest of the text, so it must come last. Each
/// setting is written `KEY=VALUE`. The keys are `depth`, `nodes`, `time`, `exact`, `clock`,
/// `threads`, `table`, `weights`, `book`, `dir` and `name`.
///
/// ```
/// use std::time::Duration;
/// use reversi_arena::{Match, PlayerSpec};
///
/// let entrant = |text: &str| text.parse::<PlayerSpec>()?.entrant(Duration::from_secs(60));
/// let standings = Match::new(entrant("depth=2,name=shallow")?, entrant("random")?).games(2).run()?;
/// assert_eq!(standings.entrants()[0].name(), "shallow");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSpec {
    kind: Kind,
    name: String,
    text: String,
    settings: Settings,
}

/// The reason why a [`PlayerSpec`] could not be parsed or used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// The text does not describe a player, for this reason.
    #[error("{0}")]
    Malformed(String),
    /// One setting cannot be used.
    #[error("{}", printable(&format!("{setting}: {cause}")))]
    #[non_exhaustive]
    Setting {
        /// The setting, as it was given.
        setting: String,
        /// What is wrong with its value, or with the file that it names.
        cause: Cause,
    },
}

fn require(condition: bool, reason: &str) -> Result<(), SpecError> {
    if condition { Ok(()) } else { Err(SpecError::Malformed(reason.into())) }
}

/// What chooses the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Computer(Strength),
    Mini(Strength),
    Random,
    Gtp(Vec<String>),
    Nboard(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Settings {
    depth: Option<NonZeroU32>,
    nodes: Option<NonZeroU64>,
    time: Option<Duration>,
    exact: Option<u32>,
    clock: Option<Clock>,
    threads: Option<NonZeroUsize>,
    table: Option<NonZeroUsize>,
    weights: Option<PathBuf>,
    book: Option<bool>,
    dir: Option<PathBuf>,
    name: Option<String>,
}

impl Kind {
    fn settings(&self) -> &'static [&'static str] {
        match self {
            Self::Computer(_) => &[
                "depth", "nodes", "time", "exact", "clock", "threads", "table", "weights", "book",
                "name",
            ],
            Self::Mini(_) => &["clock", "name"],
            Self::Random => &["name"],
            Self::Gtp(_) => &["clock", "dir", "name"],
            Self::Nboard(_) => &["depth", "clock", "dir", "name"],
        }
    }

    fn description(&self) -> &'static str {
        match self {
            Self::Computer(_) => "the built-in engine",
            Self::Mini(_) => "the small opponent",
            Self::Random => "the random player",
            Self::Gtp(_) => "a GTP engine",
            Self::Nboard(_) => "an NBoard engine",
        }
    }
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> Result<(), Cause> {
        require(!value.is_empty(), "the value is missing")?;
        let repeated = match key {
            "depth" => self.depth.replace(parse_count(value)?).is_some(),
            "nodes" => self.nodes.replace(parse_count(value)?).is_some(),
            "time" => self.time.replace(humantime::parse_duration(value)?).is_some(),
            "exact" => self.exact.replace(parse_empties(value)?).is_some(),
            "clock" => self.clock.replace(value.parse::<TimeControl>()?.clock()).is_some(),
            "threads" => self.threads.replace(parse_count(value)?).is_some(),
            "table" => self.table.replace(parse_count(value)?).is_some(),
            "weights" => self.weights.replace(value.into()).is_some(),
            "book" => self.book.replace(parse_switch(value)?).is_some(),
            "dir" => self.dir.replace(value.into()).is_some(),
            _ => self.name.replace(value.into()).is_some(),
        };
        Ok(require(!repeated, &format!("{key} is set twice"))?)
    }

    fn threads(&self) -> usize {
        self.threads.map_or(1, usize::from)
    }

    fn limits(&self) -> Limits {
        let (depth, nodes) = (self.depth.map(Into::into), self.nodes.map(Into::into));
        Limits::from_optional(depth, nodes, self.time).exact_from(self.exact.unwrap_or(0))
    }

    fn options(&self) -> Result<Options, SpecError> {
        let mut options = Options::new().threads(self.threads()).book(self.book.unwrap_or(true));
        if let Some(megabytes) = self.table {
            options = options.table_megabytes(megabytes.get());
        }
        if let Some(path) = &self.weights {
            let read = || Ok(Weights::from_bytes(&fs::read(path)?)?);
            let setting = path.display().to_string();
            options =
                options.weights(read().map_err(|cause| SpecError::Setting { setting, cause })?);
        }
        Ok(options)
    }
}

impl PlayerSpec {
    /// The number of threads that the player searches with. An outside engine is assumed to use
    /// one.
    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        self.settings.threads()
    }

    /// Whether the player can start from any position. A GTP engine cannot, because it must be sent
    /// the moves from the usual start.
    #[doc(hidden)]
    pub fn can_set_up_board(&self) -> bool {
        !matches!(self.kind, Kind::Gtp(_))
    }

    /// Creates the entrant for a match. `timeout` is how long an outside engine may take to answer.
    ///
    /// # Errors
    ///
    /// Fails if the file named by `weights` cannot be read, or does not hold valid weights.
    pub fn entrant(&self, timeout: Duration) -> Result<Entrant<'static>, SpecError> {
        let Self { kind, name, text, settings } = self;
        let outside = |mut engine: OutsideEngine, command: &[String]| {
            if let Some(dir) = &settings.dir {
                engine = engine.dir(dir);
            }
            Entrant::new(name, engine.args(&command[1..]).timeout(timeout))
        };
        let entrant = match kind {
            &Kind::Computer(strength) => {
                let computer = Computer::new(strength).limits(settings.limits());
                Entrant::new(name, computer.options(settings.options()?))
            }
            &Kind::Mini(strength) => Entrant::new(name, Computer::mini(strength)),
            Kind::Random => Entrant::new(name, Random),
            Kind::Gtp(command) => outside(OutsideEngine::gtp(&command[0]), command),
            Kind::Nboard(command) => {
                outside(OutsideEngine::nboard(&command[0], settings.depth.map(u32::from)), command)
            }
        };
        let names_itself = settings.name.is_none() && matches!(kind, Kind::Gtp(_));
        // Weights that were trained further under the same name are another player.
        let weights = settings.weights.iter().flat_map(fs::read).map(|it| lasting_hash(&it));
        let identity = weights.fold(text.clone(), |text, hash| format!("{text} {hash:x}"));
        let entrant = Entrant { names_itself, identity, ..entrant };
        Ok(settings.clock.into_iter().fold(entrant, Entrant::clock))
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (mut kinds, mut pairs, mut is_mini) = (Vec::new(), Vec::new(), false);
        let mut rest = text.trim();
        require(!rest.is_empty(), "expected a player, such as hard or depth=8")?;
        while !rest.is_empty() {
            if let Some(outside) = parse_outside(rest)? {
                kinds.push(outside);
                break;
            }
            let (item, after) = rest.split_once(',').unwrap_or((rest, ""));
            match item.split_once('=') {
                Some((key, value)) if key.trim().eq_ignore_ascii_case("rating") => {
                    kinds.push(parse_rating(value.trim())?);
                }
                Some((key, value)) => pairs.push((key.trim().to_ascii_lowercase(), value.trim())),
                None if item.trim().eq_ignore_ascii_case("mini") => is_mini = true,
                None => kinds.push(parse_word(item.trim())?),
            }
            rest = after.trim_start();
        }
        require(kinds.len() <= 1, "give only one of a level, rating=, random, gtp: and nboard:")?;
        let kind = match kinds.pop().unwrap_or(Kind::Computer(Level::Master.into())) {
            Kind::Computer(strength) if is_mini => Kind::Mini(strength),
            kind => require(!is_mini, "mini goes only with a level or a rating").map(|()| kind)?,
        };

        let mut settings = Settings::default();
        for (key, value) in pairs {
            let (who, known) = (kind.description(), kind.settings());
            let unknown = format!("{who} has no setting {key:?}; it takes {}", known.join(", "));
            require(known.contains(&key.as_str()), &unknown)?;
            let setting = format!("{key}={value}");
            settings.set(&key, value).map_err(|cause| SpecError::Setting { setting, cause })?;
        }
        require(
            settings.exact.is_none() || settings.depth.is_some(),
            "exact= works only together with depth=",
        )?;
        let name = settings.name.clone().unwrap_or_else(|| default_name(text, &kind));
        Ok(Self { kind, name, text: text.trim().into(), settings })
    }
}

fn parse_count<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number of 1 or more",
    })
}

fn parse_empties(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "expected a number of empty squares")
}

fn parse_switch(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err("expected on or off"),
    }
}

fn parse_rating(value: &str) -> Result<Kind, SpecError> {
    let setting = format!("rating={value}");
    let rating = value.parse().map(Strength::Rating);
    rating.map(Kind::Computer).map_err(|cause| SpecError::Setting { setting, cause: cause.into() })
}

fn parse_word(word: &str) -> Result<Kind, SpecError> {
    if word.eq_ignore_ascii_case("random") {
        return Ok(Kind::Random);
    }
    require(word.parse::<u32>().is_err(), &format!("for a rating, write rating={word}"))?;
    word.parse().map(Strength::Level).map(Kind::Computer).map_err(|_| {
        let known = "a level, mini, random, KEY=VALUE, gtp:COMMAND or nboard:COMMAND";
        SpecError::Malformed(format!("{word:?} is not {known}"))
    })
}

fn parse_outside(text: &str) -> Result<Option<Kind>, SpecError> {
    let Some((protocol, command)) = text.split_once(':') else { return Ok(None) };
    let kind = match protocol.to_ascii_lowercase().as_str() {
        "gtp" => Kind::Gtp,
        "nboard" => Kind::Nboard,
        _ => return Ok(None),
    };
    let unclosed = || SpecError::Malformed("the command has an unclosed quote".into());
    let words = shlex::split(command).ok_or_else(unclosed)?;
    require(!words.is_empty(), &format!("a command must follow {protocol}:"))?;
    Ok(Some(kind(words)))
}

/// The name of a player that was given none: the program's name for an outside engine, until it
/// states its own, and otherwise the whole text.
fn default_name(text: &str, kind: &Kind) -> String {
    match kind {
        Kind::Gtp(command) | Kind::Nboard(command) => {
            command[0].rsplit(std::path::is_separator).next().unwrap_or_default().to_owned()
        }
        Kind::Computer(_) | Kind::Mini(_) | Kind::Random => text.trim().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_alone_mean_master() {
        let spec: PlayerSpec = "Depth=8, clock=1.5s+20ms".parse().unwrap();
        assert_eq!(spec.kind, Kind::Computer(Level::Master.into()));
        assert_eq!(spec.settings.depth, NonZeroU32::new(8));
        let [remaining, increment] = [1500, 20].map(Duration::from_millis);
        assert_eq!(spec.settings.clock, Some(Clock::new(remaining, increment)));
    }

    #[test]
    fn a_clock_is_written_as_in_a_game() {
        let clock = |text: &str| text.parse::<PlayerSpec>().unwrap().settings.clock;
        assert_eq!(clock("clock=5+2"), clock("clock=5m+2s"));
    }

    #[test]
    fn a_command_takes_the_rest_whatever_it_holds() {
        let spec: PlayerSpec = r"dir=C:\engines,nboard:'./my engine' -x a=1,b:2".parse().unwrap();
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
            ("1500", "write rating=1500"),
            ("time=1\x1b[2J", "time=1\u{fffd}[2J: "),
            ("hard,easy", "only one of"),
            ("hard,rating=1800", "only one of"),
            ("rating=2801", "rating=2801: a rating is a whole number from 400 to 2800"),
            ("deep=3", "no setting \"deep\""),
            ("depth=0", "depth=0: expected a whole number of 1 or more"),
            ("depth=9999999999", "too large"),
            ("depth=2,exact=all", "exact=all: expected a number of empty squares"),
            ("depth=2,depth=3", "set twice"),
            ("exact=12", "only together with depth="),
            ("time=100", "unit"),
            ("weights=", "missing"),
            ("book=no", "book=no: expected on or off"),
            ("mini,random", "mini goes only with a level or a rating"),
            ("mini,depth=2", "the small opponent has no setting"),
            ("random,depth=2", "it takes name"),
            ("depth=2,gtp:engine", "a GTP engine has no setting"),
            ("gtp:", "a command must follow"),
            ("gtp:'engine", "unclosed quote"),
        ] {
            let error = text.parse::<PlayerSpec>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
