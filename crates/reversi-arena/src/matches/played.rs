//! A game of a match, once it has ended.

use std::time::Duration;

use reversi_core::{Clock, Color, Game, Outcome, Position};
use reversi_persist::{Ending, Note, Record, StatedResult, Tag};

use super::{ForfeitedGame, Pairing};
use crate::{Fault, ggf};

const FORFEIT: &str = "Forfeit: ";

/// A game of a [`Match`](crate::Match) that has ended, on the board or by a forfeit.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// Its place in the schedule, from 0.
    pub(crate) number: usize,
    /// The indexes of its first and its second entrant.
    pub(crate) entrants: [usize; 2],
    /// Where its opening ended.
    pub(crate) opening: Position,
    /// The colour of the first entrant.
    pub(crate) color_of_first: Color,
    /// The names of black and of white.
    pub(super) names: [String; 2],
    pub(super) clocks: [Option<Clock>; 2],
    pub(super) game: Game,
    /// The time taken over each disc placed after the opening.
    pub(super) times: Vec<Duration>,
    pub(super) forfeit: Option<(Color, Fault)>,
}

impl PlayedGame {
    /// The game of `pairing` as its opening leaves it.
    pub(super) fn begun(pairing: &Pairing) -> Self {
        Self {
            number: pairing.number,
            entrants: pairing.entrants,
            opening: pairing.opening.position(),
            color_of_first: pairing.color_of_first,
            names: Default::default(),
            clocks: [None; 2],
            game: pairing.opening.clone(),
            times: Vec::new(),
            forfeit: None,
        }
    }

    /// The game of `pairing` that [`record`](Self::record) saved, if it has an end.
    pub(crate) fn restored(pairing: &Pairing, record: &Record) -> Option<Self> {
        let note =
            record.tag(Tag::Comment).and_then(|it| it.strip_prefix(FORFEIT)?.split_once(' '));
        let forfeit = note
            .and_then(|(loser, fault)| Some((loser.parse().ok()?, Fault::Recorded(fault.into()))));
        let names = Color::ALL.map(|color| record.player(color).unwrap_or_default().to_owned());
        let has_end = forfeit.is_some() || record.game().is_over();
        has_end.then(|| Self {
            names,
            forfeit,
            game: record.game().clone(),
            ..Self::begun(pairing)
        })
    }

    /// The moves, those of the opening included.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The colour that the first entrant of the match had.
    pub const fn color_of_first(&self) -> Color {
        self.color_of_first
    }

    /// The name of the entrant that had `color`.
    pub fn player(&self, color: Color) -> &str {
        &self.names[color as usize]
    }

    /// Who won, on the board or by forfeit.
    pub fn outcome(&self) -> Outcome {
        match self.forfeit {
            Some((loser, _)) => Outcome::Win(!loser),
            None => self.game.outcome().unwrap_or(Outcome::Draw),
        }
    }

    /// The colour that forfeited the game, and why.
    pub fn forfeit(&self) -> Option<(Color, &Fault)> {
        self.forfeit.as_ref().map(|(loser, fault)| (*loser, fault))
    }

    /// The game as a record to save, with the names, the clocks, each move's time and any forfeit.
    pub fn record(&self) -> Record {
        let mut record = Record::from(self.game.clone()).with_tag(Tag::Event, "reversi match");
        let tags = [(Tag::Black, Tag::BlackClock), (Tag::White, Tag::WhiteClock)];
        for (side, (name, clock)) in tags.into_iter().enumerate() {
            let time = self.clocks[side].map(ggf::write_clock).unwrap_or_default();
            record = record.with_tag(name, &self.names[side]).with_tag(clock, &time);
        }
        for (index, &time) in (self.opening_length()..).zip(&self.times) {
            record = record.with_note(index, Note::new().with_time(time));
        }
        let Some((loser, fault)) = self.forfeit() else { return record };
        let ending = match fault {
            Fault::Hung { .. } | Fault::OutOfTime => Ending::Timeout,
            _ => Ending::Resignation,
        };
        record
            .with_result(StatedResult::Outcome(self.outcome()))
            .with_ending(ending)
            .with_tag(Tag::Comment, &format!("{FORFEIT}{loser} {fault}"))
    }

    /// The times of one side's moves.
    pub(super) fn times_of(&self, color: Color) -> impl Iterator<Item = Duration> {
        let timed = self.game.placements().skip(self.opening_length()).zip(&self.times);
        timed.filter(move |(placed, _)| placed.color() == color).map(|(_, &time)| time)
    }

    /// The first entrant's points: 1, 0.5 or 0.
    pub(crate) fn score(&self) -> f64 {
        self.outcome()
            .winner()
            .map_or(0.5, |winner| f64::from(u8::from(winner == self.color_of_first)))
    }

    /// The forfeit, if there was one, as that of the game with this number.
    pub(crate) fn forfeited(&self, game: u32) -> Option<ForfeitedGame> {
        let (loser, fault) = self.forfeit.clone()?;
        Some(ForfeitedGame {
            game,
            player: self.player(loser).into(),
            fault,
            moves: self.game.pack(),
        })
    }

    fn opening_length(&self) -> usize {
        self.game.placements().len() - self.times.len()
    }
}
