//! Decides which runs of moves make the first game of a text.
//!
//! The game takes runs for as long as they are legal. It gives the later ones back if they are games
//! by themselves, and a heavier break than any inside those games sets them apart. No game has more
//! than 60 moves, so the time is linear.

use std::io::Read;

use reversi_core::Game;

use super::{
    breaks::{NONE, Run},
    lines::Lines,
    passage::Role,
};
use crate::records::{
    error::{ReadError, ReadFault},
    remarks::Remarks,
};

const DOUBT: &str = "these moves could continue the game above or start another: \
                     join the lines, or give the next game a label";
const REMARK: &str = "the squares in this sentence could be a remark or a game: \
                      put a remark in brackets, or a game on a line of its own";

/// A game after its first run, which is often its only one.
type Opening = Result<Box<(Game, Remarks)>, ReadError>;

impl<R: Read> Lines<R> {
    /// The first game, all its runs, and the passage where the next game's moves start.
    pub fn group(&mut self) -> Option<(Opening, Vec<Run>, Option<usize>)> {
        let mut runs = vec![self.first_run()?];
        let first = &self[runs[0].index];
        let board = first.start.as_deref().map(Result::as_ref).transpose();
        // A board with scores takes no moves.
        let takes_moves = board.is_ok_and(|it| it.is_none_or(|it| it.stated_score.is_none()));
        let mut game = board.ok().flatten().map_or_else(Game::new, |it| it.game.clone());
        let mut remarks = Remarks::default();
        let mut opening =
            first.play(&mut game, &mut remarks).map(|()| Box::new((game.clone(), remarks)));
        // The runs after the first `legal` are those of a game that has broken the rules.
        let (mut legal, mut next) = (usize::from(opening.is_ok()), self.next_run(&runs, &game));
        while let Some(run) = next.filter(|run| run.may_join && takes_moves) {
            let (last, before) = (runs[runs.len() - 1], game.placements().len());
            let is_inside = run.weight <= last.heaviest;
            if legal < runs.len() {
                let is_game = self[run.index].squares > 1 && self[run.index].is_game();
                if !(is_inside && !is_game || last.numbers > 1 && run.numbers > last.numbers) {
                    break;
                }
            } else {
                let head_start = usize::from(is_inside && !game.is_over());
                if self[run.index].continues(&mut game) {
                    legal += 1;
                } else if !self.spoils(run, game.placements().len() - before + head_start) {
                    break;
                }
            }
            runs.push(run);
            next = self.next_run(&runs, &game);
        }
        let cut = self.cut(&runs[..legal], runs.get(legal).or(next.as_ref())).unwrap_or(runs.len());
        // A game that wraps has shown what its breaks look like.
        let is_settled =
            |run: &Run| runs[cut - 1].heaviest > NONE && self[run.index].role != Role::Aside;
        let end =
            cut + runs[cut..].iter().take_while(|it| it.is_doubtful && !is_settled(it)).count();
        let next = runs.get(end).or(next.as_ref()).map(|run| run.index);
        runs.truncate(end);
        let is_remark = self.may_be_remark(&runs, next);
        if is_remark || end > cut || next.is_some() && self.ends_in_title(&runs) {
            let fault = ReadFault::Malformed(if is_remark { REMARK } else { DOUBT }.into());
            opening = opening.and(Err(fault.on_line(self[runs[cut.min(end - 1)].index].line)));
        }
        Some((opening, runs, next))
    }

    /// Whether a game's last move could as well be in the title of the next.
    fn ends_in_title(&self, runs: &[Run]) -> bool {
        let [.., before, last] = runs else { return false };
        self[before.index].role != Role::Mention && self[last.index].may_be_title()
    }

    /// Whether a game is only two squares in a sentence, beside other games. In a list of named
    /// games, each has its words on the same side.
    fn may_be_remark(&mut self, runs: &[Run], next: Option<usize>) -> bool {
        let (first, last) = (&self[runs[0].index], &self[runs[runs.len() - 1].index]);
        let is_short = runs.iter().map(|run| self[run.index].squares).sum::<usize>() <= 2;
        let is_plain = first.line == last.line && first.number.is_none() && first.start.is_none();
        let words = last.in_sentence();
        let other = self.sentence.replace(words).or_else(|| Some(self[next?].in_sentence()));
        let is_unlike = other.is_some_and(|other| other != words || words == [true; 2]);
        is_short && is_plain && words.contains(&true) && is_unlike
    }

    /// A run that is legal nowhere goes with the reading in which it makes more `progress`.
    fn spoils(&self, run: Run, progress: usize) -> bool {
        let passage = &self[run.index];
        let is_tied = run.weight == NONE || passage.role == Role::Mention;
        (is_tied || progress > 0) && {
            let mut alone = Game::new();
            !(passage.continues(&mut alone) && run.may_start)
                && (is_tied || progress > alone.placements().len())
        }
    }

    /// The first of these legal runs that starts another game, if the layout or the `next` says so.
    fn cut(&self, runs: &[Run], next: Option<&Run>) -> Option<usize> {
        let is_game = |runs: &[Run]| {
            runs[0].may_start && self.are_played(Game::new(), runs.iter().map(|it| it.index))
        };
        let by_layout = (1..runs.len()).find(|&cut| {
            let mut games = runs[cut..].chunk_by(|_, it| it.weight < runs[cut].weight);
            runs[cut].weight > runs[cut - 1].heaviest && games.all(is_game)
        });
        by_layout.or_else(|| {
            let &stray = next.filter(|&&it| runs.len() > 1 && it.may_join && !is_game(&[it]))?;
            (1..runs.len()).rfind(|&cut| is_game(&[&runs[cut..], &[stray]].concat()))
        })
    }
}
