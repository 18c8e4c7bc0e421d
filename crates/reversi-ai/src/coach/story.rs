//! Which of a game's errors mattered, and which are one and the same lesson.

use alloc::vec::Vec;

use super::{Reason, Review, ReviewedMove};

/// An error that costs this much of the chance of winning is worth learning from.
const REAL_CHANCE: f32 = 0.1;
const MOST_MOMENTS: usize = 3;

impl Review {
    /// Links each error to the first of its run, if one of the two moves before it made the same.
    pub(super) fn of_moves(mut moves: Vec<ReviewedMove>) -> Self {
        for index in 0..moves.len() {
            let earlier = (index.saturating_sub(2)..index)
                .find(|&it| is_same_lesson(&moves[it], &moves[index]));
            moves[index].repeats = earlier.map(|it| moves[it].repeats.unwrap_or(it));
        }
        Self { moves }
    }

    /// The errors to learn from, as indices into [`moves`](Self::moves), in the order of play. Each
    /// cost at least a tenth of the chance of winning, and is not a [usual](ReviewedMove::is_usual)
    /// book move. If a side [repeats](ReviewedMove::repeats) an error, only the costliest is listed.
    pub fn lessons(&self) -> Vec<usize> {
        let subject =
            |index: usize| (self.moves[index].color(), self.moves[index].repeats.unwrap_or(index));
        let mut lessons = Vec::<usize>::new();
        for index in self.costliest_first(0..self.moves.len()) {
            let it = &self.moves[index];
            let matters =
                it.grade().is_error() && it.chance_lost() >= REAL_CHANCE && !it.is_usual();
            if matters && lessons.iter().all(|&other| subject(other) != subject(index)) {
                lessons.push(index);
            }
        }
        lessons.sort_unstable();
        lessons
    }

    /// The moments that decided the game, in the order of play. They are the three
    /// [lessons](Self::lessons) that changed the chance of winning most, or fewer if there are not
    /// so many.
    pub fn deciding_moves(&self) -> Vec<usize> {
        let mut moments = self.costliest_first(self.lessons());
        moments.truncate(MOST_MOMENTS);
        moments.sort_unstable();
        moments
    }

    /// Of two errors that cost as much, the later had the last word.
    fn costliest_first(&self, indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (mut indices, cost) =
            (Vec::from_iter(indices), |it: usize| self.moves[it].chance_lost());
        indices.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)).then(other.cmp(&one)));
        indices
    }
}

/// Both miss the same square, or one side errs twice over the same trap or corner.
fn is_same_lesson(earlier: &ReviewedMove, later: &ReviewedMove) -> bool {
    use Reason::*;
    let is_scolded = |it: &ReviewedMove| it.grade().is_error() && !it.is_usual();
    let [first, second] = [earlier, later].map(|it| it.reasons().first().copied());
    let is_trap = matches!(first, Some(AllowsStonerTrap(_) | MissesStonerTrap(_)));
    let is_same_chance = first == second
        && earlier.color() == later.color()
        && (is_trap || matches!(first, Some(MissesCorner(_) | LosesCorner(_))));
    let is_new_trap =
        !is_same_chance && matches!(second, Some(AllowsStonerTrap(_) | MissesStonerTrap(_)));
    // A lesson must not point back to an error that may be hidden.
    let is_told = !earlier.is_harmless() || later.is_harmless();
    is_told
        && is_scolded(earlier)
        && is_scolded(later)
        && (is_same_chance || earlier.best() == later.best() && !is_new_trap)
}
