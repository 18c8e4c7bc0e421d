//! Decides which runs of moves make the first game of a text.
//!
//! The game takes runs for as long as they are legal. It gives the later ones back if they are games
//! by themselves, and a heavier break than any inside those games sets them apart. No game has more
//! than 60 moves, so the time is linear.

use std::{io::Read, ops::RangeInclusive};

use reversi_core::Game;

use super::{
    breaks::{NONE, Run},
    lines::Lines,
    passage::Role,
};
use crate::records::{error::ReadFault, remarks::Remarks};

/// The places of a game's passages.
pub struct Grouped {
    /// The game after its first run, which is often its only one.
    pub opening: Result<(Box<Game>, Remarks), ReadFault>,
    /// A run that breaks the rules comes last.
    pub runs: Vec<Run>,
    /// The last passage that belongs to it, and the run after that.
    pub last: usize,
    pub next: Option<usize>,
    /// Runs that could as well belong to it as not.
    pub doubt: Option<RangeInclusive<usize>>,
}

impl<R: Read> Lines<'_, R> {
    pub fn group(&mut self) -> Option<Grouped> {
        let first = self.first_run()?;
        let (start, mut runs) = (self[first].start(), vec![Run { index: first, ..Run::default() }]);
        let (takes_moves, mut game) = (start.is_some(), start.unwrap_or_default());
        let mut remarks = Remarks::default();
        let opening =
            self[first].play(&mut game, &mut remarks).map(|()| (Box::new(game.clone()), remarks));
        let mut is_faulty = opening.is_err();
        let mut next = self.next_run(first, &runs, &game);
        while let Some(run) = next.filter(|run| run.may_join && takes_moves && !is_faulty) {
            let before = game.placements().len();
            let is_inside = run.weight <= self.heaviest(&runs) && !game.is_over();
            if !self[run.index].continues(&mut game) {
                let progress = game.placements().len() - before + usize::from(is_inside);
                if !self.spoils(run, progress) {
                    break;
                }
                is_faulty = true;
            }
            runs.push(run);
            next = self.next_run(run.index, &runs, &game);
        }

        if let Some(cut) = self.cut(&runs, next, is_faulty) {
            let later = runs.split_off(cut);
            let (last, next) = (runs[cut - 1].index, Some(later[0].index));
            let is_settled = self.heaviest(&runs) > NONE;
            let doubtful = later.iter().take_while(|it| !is_settled && it.is_doubtful);
            let doubt = doubtful.last().map(|run| later[0].index..=run.index);
            return Some(Grouped { opening, runs, last, next, doubt });
        }
        let mut last = runs[runs.len() - 1].index;
        while let Some(run) = next.filter(|&run| is_faulty && self.is_remainder(&runs, run)) {
            (last, next) = (run.index, self.next_run(run.index, &runs, &game));
        }
        let doubt = (1..runs.len())
            .find(|&at| self.is_doubtful(&runs, at, next))
            .map(|at| runs[at].index..=last);
        Some(Grouped { opening, runs, last, next: next.map(|run| run.index), doubt })
    }

    /// Squares among words are a title, unless there is nothing else.
    fn first_run(&mut self) -> Option<usize> {
        let is_run = |role| matches!(role, Role::Moves | Role::Mention);
        let mut index = self.find(0, is_run)?;
        while !self.is_sure(index)
            && let Some(next) = self.find(index + 1, is_run)
        {
            index = next;
        }
        Some(index)
    }

    /// Whether a line may be a game that is commented out, or the title of the `next` game.
    fn is_doubtful(&self, runs: &[Run], at: usize, next: Option<Run>) -> bool {
        let passage = &self[runs[at].index];
        let is_last = at + 1 == runs.len()
            && next.is_some()
            && self[runs[at - 1].index].role != Role::Mention;
        passage.gap.is_some()
            && match passage.role {
                Role::Aside => self.are_one_game([runs[at].index]),
                role => {
                    role == Role::Mention
                        && is_last
                        && passage.is_in_capitals()
                        && !passage.label.is_empty()
                }
            }
    }

    /// A run that is legal nowhere goes with the reading in which it makes more `progress`.
    fn spoils(&self, run: Run, progress: usize) -> bool {
        let (mut alone, passage) = (Game::new(), &self[run.index]);
        let is_tied = run.weight == NONE || passage.role == Role::Mention;
        (is_tied || progress > 0)
            && !(passage.continues(&mut alone) && run.may_start)
            && (is_tied || progress > alone.placements().len())
    }

    /// Whether a run is the rest of a game that has broken the rules.
    fn is_remainder(&self, runs: &[Run], run: Run) -> bool {
        let is_numbered =
            self[runs[0].index].numbers > 0 && runs.len() > 1 && self[run.index].number.is_some();
        let is_game = self.are_one_game([run.index])
            && self[run.index].moves().map(str::len).sum::<usize>() > 2;
        run.may_join && (is_numbered || run.weight <= self.heaviest(runs) && !is_game)
    }

    /// The first of these runs that starts another game, if the layout or the `next` run says so.
    fn cut(&self, runs: &[Run], next: Option<Run>, is_faulty: bool) -> Option<usize> {
        let is_game =
            |runs: &[Run]| runs[0].may_start && self.are_one_game(runs.iter().map(|it| it.index));
        let by_layout = (1..runs.len() - usize::from(is_faulty)).find(|&cut| {
            let (weight, later) =
                (runs[cut].weight, &runs[cut..runs.len() - usize::from(is_faulty)]);
            weight > self.heaviest(&runs[..cut])
                && later.chunk_by(|_, it| it.weight < weight).all(is_game)
        });
        by_layout.or_else(|| {
            let stray =
                next.filter(|&it| runs.len() > 1 && it.may_join && !is_faulty && !is_game(&[it]));
            let all = (is_faulty || stray.is_some()).then(|| [runs, stray.as_slice()].concat())?;
            (1..runs.len()).rfind(|&cut| is_game(&all[cut..]))
        })
    }
}
