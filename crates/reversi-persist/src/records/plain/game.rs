//! Decides which lines of moves make one game.

use std::io::Read;

use reversi_core::{Game, Square};

use super::{
    line::{Kind, Line},
    lookahead::Lookahead,
    moves::{self, Annotations},
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
    properties,
};

/// How many lines of prose may stand between two numbered lines of one game.
const MOST_WORDY_LINES: usize = 20;

/// A game, with the lines that are known to belong to it.
struct PartialGame {
    game: Game,
    annotations: Annotations,
    /// Whether its first line starts with the number 1.
    numbered: bool,
    /// Whether it is known to go on over several lines.
    wrapped: bool,
    /// The most blank lines between two of its lines.
    spacing: Option<usize>,
}

impl<R: Read> Lookahead<'_, R> {
    /// Lines are separate games if each is legal from the start, and otherwise continue one game.
    /// Lines that could be either wait until a later one settles it.
    pub fn read_game(&mut self, mut game: Game, first: &Line) -> Result<Record, ReadError> {
        let numbered = number(first) == Some(1);
        let annotations = play(&mut game, first).inspect_err(|_| self.skip_remains(numbered))?;
        let (mut longer, mut unsettled, mut waiting) = (game.clone(), Annotations::default(), 0);
        let mut partial =
            PartialGame { game, annotations, numbered, wrapped: numbered, spacing: None };
        while let Some(line) = self.next_of_game(&partial, &longer, waiting) {
            let (before, over) = (longer.placements().len(), longer.is_over());
            let (progress_alone, stands_alone) = try_alone(&line);
            if stands_alone && self.is_set_apart(&partial, &longer, &line, waiting) {
                break;
            }
            let continued = play(&mut longer, &line);
            let progress = longer.placements().len() - before;
            match continued {
                // A score closes a game, but numbered lines may each show the count so far.
                _ if partial.annotations.closed
                    && !numbered
                    && (progress > 0 || continued.is_err()) =>
                {
                    break;
                }
                Ok(annotations) => {
                    unsettled.append(annotations);
                    waiting += 1;
                    if stands_alone && !partial.wrapped || progress == 0 && waiting > 1 {
                        continue;
                    }
                    self.skip(std::mem::take(&mut waiting));
                    partial.annotations.append(std::mem::take(&mut unsettled));
                    partial.game = longer.clone();
                    partial.wrapped |= progress > 0;
                    partial.spacing = partial.spacing.max(Some(line.gap));
                }
                // A faulty line goes with the reading in which more of it can be played.
                Err(error)
                    if !stands_alone
                        && !over
                        && progress + usize::from(partial.wrapped) > progress_alone =>
                {
                    self.skip(waiting + 1);
                    self.skip_remains(true);
                    return Err(error);
                }
                Err(_) => break,
            }
        }
        // Where games have labels or list marks, a line without one may belong to the game above.
        let is_marked = first.label.is_some() || first.is_listed || number(first).is_some();
        if is_marked && waiting > 0 {
            let line = self.ahead[0].number;
            self.skip(waiting);
            let doubt = "these moves could continue the game above or start another: \
                         join the lines, or put a blank one between them";
            return Err(ReadFault::Malformed(doubt.into()).on_line(line));
        }
        Ok(partial.annotations.into_record(partial.game))
    }

    /// The line after those that are waiting, if it could belong to the game.
    fn next_of_game(&mut self, partial: &PartialGame, game: &Game, waiting: usize) -> Option<Line> {
        let line = self.peek(waiting)?.clone();
        if line.kind != Kind::Prose {
            return may_continue(&line).then_some(line);
        }
        let square = line.body.get(..2).and_then(|start| start.parse::<Square>().ok());
        if line.gap == 0 && square.is_some_and(|square| game.legal_moves().contains(square)) {
            return Some(line);
        }
        // Prose is a comment on the game if the move numbers continue below it.
        (partial.numbered && waiting == 0).then_some(())?;
        let words = (0..MOST_WORDY_LINES)
            .find(|&index| self.peek(index).is_none_or(|it| it.kind != Kind::Prose))?;
        let next = self.peek(words).filter(|next| may_continue(next))?;
        let goes_on = moves::fits(game, number(next)?) && play(&mut game.clone(), next).is_ok();
        goes_on.then(|| Line { body: format!("%{}", line.text), ..line })
    }

    /// Whether the layout says that a line which is legal from the start is a new game.
    fn is_set_apart(
        &mut self,
        partial: &PartialGame,
        game: &Game,
        line: &Line,
        waiting: usize,
    ) -> bool {
        if let Some(number) = number(line) {
            return !(partial.numbered && moves::fits(game, number));
        } else if line.is_listed || partial.annotations.closed {
            return true;
        } else if line.gap <= partial.spacing.unwrap_or(0) {
            return false;
        }
        // A blank line separates games, unless the next line shows that the same game goes on.
        let Some(next) = self.peek(waiting + 1).filter(|next| may_continue(next)) else {
            return true;
        };
        let [mut alone, mut longer] = [Game::new(), game.clone()];
        let goes_on = |game: &mut Game| play(game, line).and_then(|_| play(game, next)).is_ok();
        goes_on(&mut alone) && next.gap < line.gap || !goes_on(&mut longer) || try_alone(next).1
    }

    /// Skips the later lines of a faulty game that is known to be `wrapped`.
    fn skip_remains(&mut self, wrapped: bool) {
        while self.next_if(|line| wrapped && may_continue(line) && !try_alone(line).1).is_some() {}
    }
}

fn number(line: &Line) -> Option<usize> {
    moves::leading_number(&line.body).map(|(number, _)| number)
}

fn may_continue(line: &Line) -> bool {
    let starts_another = moves::starts_at_one(&line.body) || properties::is_within(&line.body);
    line.kind == Kind::Moves && line.label.is_none() && !starts_another
}

/// How many of a line's moves can be played from the start, and whether that makes it a game.
fn try_alone(line: &Line) -> (usize, bool) {
    let mut game = Game::new();
    let is_legal = play(&mut game, line).is_ok();
    (game.placements().len(), is_legal && game.last().is_some())
}

fn play(game: &mut Game, line: &Line) -> Result<Annotations, ReadError> {
    moves::play_line(game, &line.body).map_err(|fault| fault.on_line(line.number))
}
