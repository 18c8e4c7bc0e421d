//! One side of a match: the recipe from which each table makes its own player.

use std::{fs, num::NonZero, time::Duration};

use anyhow::Context;
use reversi_ai::{Engine, Options, Weights};
use reversi_core::Level;

use super::{
    player::{Computer, Fault, Gtp, Nboard, Player, Process, Random},
    referee,
    spec::{Kind, Settings, Spec},
};
use crate::strength::Strength;

pub struct Entrant {
    pub spec: Spec,
    options: Options,
    timeout: Duration,
}

impl Entrant {
    pub fn new(spec: Spec, timeout: Duration) -> anyhow::Result<Self> {
        Ok(Self { options: options(&spec.settings)?, spec, timeout })
    }

    /// A player that is ready to think at once. A program that cannot be run at all is the user's
    /// mistake, and an error; one that runs and then fails is at fault itself.
    pub fn start(&self) -> anyhow::Result<Result<Box<dyn Player>, Fault>> {
        let settings = &self.spec.settings;
        let greeted = match &self.spec.kind {
            &Kind::Level(level) => Ok(boxed(Computer {
                engine: Engine::with_options(self.options.clone()),
                strength: strength(level, settings),
            })),
            Kind::Random => Ok(boxed(Random)),
            Kind::Gtp(command) => Gtp::greet(self.launch(command)?).map(boxed),
            Kind::Nboard(command) => {
                Nboard::greet(self.launch(command)?, settings.depth).map(boxed)
            }
        };
        Ok(greeted.and_then(|mut player| {
            referee::warm_up(player.as_mut(), settings.clock)?;
            Ok(player)
        }))
    }

    fn launch(&self, command: &[String]) -> anyhow::Result<Process> {
        let dir = self.spec.settings.dir.as_deref();
        Process::start(command, dir, self.timeout).with_context(|| match dir {
            Some(dir) => format!("cannot run {:?} in {}", command[0], dir.display()),
            None => format!("cannot run {:?}", command[0]),
        })
    }
}

fn boxed(player: impl Player + 'static) -> Box<dyn Player> {
    Box::new(player)
}

fn options(settings: &Settings) -> anyhow::Result<Options> {
    let mut options = Options::new();
    if let Some(threads) = settings.threads {
        options = options.threads(threads.get());
    }
    if let Some(megabytes) = settings.table {
        options = options.table_megabytes(megabytes.get());
    }
    if let Some(path) = &settings.weights {
        let read = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
        options = options.weights(read().with_context(|| path.display().to_string())?);
    }
    Ok(options)
}

fn strength(level: Level, settings: &Settings) -> Strength {
    Strength {
        level,
        depth: settings.depth.map(NonZero::get),
        exact_from: settings.exact.unwrap_or(0),
        nodes: settings.nodes.map(NonZero::get),
        time: settings.time,
    }
}
