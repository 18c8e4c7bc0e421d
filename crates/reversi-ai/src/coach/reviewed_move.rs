use alloc::vec::Vec;
use core::fmt;

use reversi_core::{
    Color, Grade, Move, Placement, Position, Square,
    coach::{Comment, Spaced},
};
use reversi_openings::Book;

use super::{
    Explanation, Reason, Remark,
    facts::{merits, show_merit},
    ideas::{SOON, explain, explain_better},
    line::Line,
    remark::Shares,
    winning_chance,
};
use crate::{Report, Score, ScoredMove};

/// A move that loses this many discs is an error.
pub(super) const INACCURACY: f32 = 3.0;
/// An error that costs less of the chance of winning than this changed nothing.
const SLIGHT_CHANCE: f32 = 0.05;
/// A book move is usual if this share of tournament players choose it.
const USUAL_SHARE: f32 = 0.1;

/// One move of a [`Review`](super::Review). Its scores are for the player who made the move.
///
/// It prints as its [comment](Self::comment): `Mistake: loses 8 discs. g7 gives away the h8 corner.
/// The punishing line is h8 g8 f8 a4 a3. Best was a4.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    pub(super) position: Position,
    pub(super) played: Choice,
    pub(super) best: Choice,
    pub(super) is_exact: bool,
    pub(super) is_imposed: bool,
    pub(super) shares: Option<Shares>,
    pub(super) repeats: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) square: Square,
    pub(super) score: Score,
    pub(super) line: Vec<Move>,
    pub(super) reasons: Vec<Reason>,
}

impl Choice {
    fn new(position: Position, report: &Report, scored: &ScoredMove) -> Option<Self> {
        let square = scored.played().square()?;
        let reasons = merits(position, report, scored.line());
        Some(Self { square, score: scored.score(), line: scored.line().into(), reasons })
    }

    /// Where each of its reasons can be seen, if they are in its favour.
    fn explanations(&self, position: Position) -> Vec<Explanation> {
        let line = Line::new(position, &self.line);
        self.reasons.iter().filter_map(|&merit| show_merit(merit, line.as_ref()?)).collect()
    }
}

impl ReviewedMove {
    /// `None` if either move is a pass.
    pub(super) fn new(
        position: Position,
        report: &Report,
        played: &ScoredMove,
        best: &ScoredMove,
        is_exact: bool,
    ) -> Option<Self> {
        let mut reviewed = Self {
            position,
            played: Choice::new(position, report, played)?,
            best: Choice::new(position, report, best)?,
            is_exact,
            is_imposed: false,
            shares: None,
            repeats: None,
        };
        if reviewed.grade().is_error() {
            reviewed.played.reasons =
                reviewed.explanations().iter().map(Explanation::reason).collect();
            reviewed.best.reasons.retain(|&it| it == Reason::OnlyWinningMove);
        }
        Some(reviewed)
    }

    pub(super) fn imposed(placed: Placement, ScoredMove { line, score, .. }: ScoredMove) -> Self {
        let played = Choice { square: placed.square(), score, line, reasons: Vec::new() };
        let (position, best) = (placed.before(), played.clone());
        Self {
            position,
            played,
            best,
            is_exact: false,
            is_imposed: true,
            shares: None,
            repeats: None,
        }
    }

    /// The move that led here, with the score and the line that this position gives it.
    pub(super) fn preceded_by(&self, placed: Placement) -> ScoredMove {
        let pass = placed.forced_pass().then_some(Move::Pass);
        let line = [placed.square().into()].into_iter().chain(pass).chain(self.best.line.clone());
        let score = if placed.forced_pass() { self.best.score } else { -self.best.score };
        ScoredMove { line: line.collect(), score, exact: self.is_exact }
    }

    /// The position before the move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The player who made the move.
    pub fn color(&self) -> Color {
        self.position.turn()
    }

    /// The square played.
    pub fn played(&self) -> Square {
        self.played.square
    }

    /// The score of the move played.
    pub fn score(&self) -> Score {
        self.played.score
    }

    /// The move played, and the best play after it.
    pub fn line(&self) -> &[Move] {
        &self.played.line
    }

    /// The reasons against the move if it is [an error](Grade::is_error), and otherwise the reasons
    /// in its favour.
    pub fn reasons(&self) -> &[Reason] {
        &self.played.reasons
    }

    /// The [reasons](Self::reasons), each with the position and the squares that show it.
    pub fn explanations(&self) -> Vec<Explanation> {
        if self.grade().is_error() {
            return explain(self.position, self.line(), self.best_line());
        }
        self.played.explanations(self.position)
    }

    /// The play that punishes an error: the next five moves of its [line](Self::line), or more if
    /// its reasons need them. It is empty if the move is not an error, or ends the game.
    pub fn punishment(&self) -> &[Move] {
        if !self.grade().is_error() {
            return &[];
        }
        let shown = self.explanations().into_iter().filter(|it| self.line().starts_with(it.line()));
        let plies = shown.map(|it| it.line().len()).fold(SOON, usize::max);
        let replies = &self.line()[1..plies.min(self.line().len())];
        replies.strip_suffix(&[Move::Pass]).unwrap_or(replies)
    }

    /// The best move. This is the move played if no other scores more, or if the move was imposed.
    pub fn best(&self) -> Square {
        self.best.square
    }

    /// The score of the best move, and so of the position.
    pub fn best_score(&self) -> Score {
        self.best.score
    }

    /// The best move, and the best play after it.
    pub fn best_line(&self) -> &[Move] {
        &self.best.line
    }

    /// The reasons in favour of the best move. After an error, they are what it does that the move
    /// played does not, unless the [reasons against that](Self::explanations) have said it all.
    pub fn best_explanations(&self) -> Vec<Explanation> {
        let mut found = self.best.explanations(self.position);
        found.extend(self.merit());
        found
    }

    fn merit(&self) -> Option<Explanation> {
        self.grade()
            .is_error()
            .then(|| explain_better(self.position, self.line(), self.best_line()))?
    }

    /// The mover's [chance of winning](winning_chance) before the move, and after it.
    pub fn chances(&self) -> [f32; 2] {
        [self.best.score, self.played.score]
            .map(|it| winning_chance(self.position, it, self.is_exact))
    }

    pub(super) fn chance_lost(&self) -> f32 {
        let [before, after] = self.chances();
        before - after
    }

    /// Whether it is an error that changed nothing: it cost less than 5% of the chance of winning.
    pub fn is_harmless(&self) -> bool {
        self.grade().is_error() && self.chance_lost() < SLIGHT_CHANCE
    }

    /// Whether it is an inaccuracy that is nevertheless a usual book move, which a tenth or more of
    /// tournament players choose. The coach does not scold it.
    pub fn is_usual(&self) -> bool {
        self.usual_share().is_some()
    }

    fn usual_share(&self) -> Option<f32> {
        let share = Book::new().find(self.position, self.played())?.share();
        (self.grade() == Grade::Inaccuracy && share >= USUAL_SHARE).then_some(share)
    }

    /// The index of the earlier error whose lesson this one only repeats, as when the same chance is
    /// missed several times running.
    pub fn repeats(&self) -> Option<usize> {
        self.repeats
    }

    /// How many discs the move loses compared with the best move. It is never negative.
    pub fn loss(&self) -> Score {
        self.best.score - self.played.score
    }

    /// Whether the scores of both the move played and the best move are proven.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether the move is in the opening book. The book also holds mistakes that people often
    /// make, so a book move is graded like any other.
    pub fn is_book(&self) -> bool {
        Book::new().find(self.position, self.played()).is_some()
    }

    /// How good the move was. A loss of 3 discs or more is an inaccuracy, 6 a mistake and 12 a
    /// blunder. A move that is proven to throw away a win or a draw is at least a mistake.
    pub fn grade(&self) -> Grade {
        let grade = match self.loss().discs() {
            ..=0.0 => Grade::Best,
            ..INACCURACY => Grade::Good,
            ..6.0 => Grade::Inaccuracy,
            ..12.0 => Grade::Mistake,
            _ => Grade::Blunder,
        };
        match self.position.legal_moves().len() {
            _ if self.is_imposed => Grade::Imposed,
            1 => Grade::Forced,
            _ if self.thrown_away().is_some() => grade.max(Grade::Mistake),
            _ => grade,
        }
    }

    /// The probability that a player of the review's [rating](super::ReviewOptions::rating) plays
    /// this move, to the nearest hundredth. It is `None` if the move was forced or imposed, or if
    /// the review has no rating.
    pub fn likelihood(&self) -> Option<f32> {
        self.shares.map(|shares| f32::from(shares.played) / 100.0)
    }

    /// The [`likelihood`](Self::likelihood) of the best move.
    pub fn best_likelihood(&self) -> Option<f32> {
        self.shares.map(|shares| f32::from(shares.best) / 100.0)
    }

    /// The remarks that follow from the likelihoods of the move played and the best move. There may
    /// be none.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.shares.into_iter().flat_map(|shares| shares.remarks(self.grade().is_error()))
    }

    /// What to tell the player about the move, a sentence at a time.
    pub fn comment(&self) -> Vec<Comment> {
        let (grade, played, best) = (self.grade(), self.played(), self.best());
        if let Some(share) = self.usual_share() {
            return [Comment::Usual { percent: libm::roundf(100.0 * share) as u8, best }].into();
        }
        let mut comment = Vec::from([match self.thrown_away() {
            Some(score) => {
                Comment::ThrowsAway { grade, loss: self.loss().round(), was_win: score > 0 }
            }
            None => Comment::Graded { grade, loss: self.loss().discs(), is_exact: self.is_exact },
        }]);
        comment.extend(self.is_harmless().then_some(Comment::Harmless));
        comment.extend(self.repeats.map(|first| Comment::SameAs(first + 1)));
        // A lesson is told in full only the first time.
        let is_new = self.repeats.is_none();
        if grade.is_error() {
            let mut faults = self.explanations().into_iter();
            comment.extend(faults.next().map(|explanation| Comment::Fault { played, explanation }));
            comment.extend(faults.filter(|_| is_new).map(Comment::OtherFault));
        } else if !self.reasons().is_empty() {
            comment.push(Comment::Merits { played, reasons: self.reasons().into() });
        }
        if let (true, punishment @ [_, ..]) = (is_new, self.punishment()) {
            comment.push(Comment::Punishment(punishment.into()));
        }
        if best != played {
            let is_only_win = self.best.reasons.contains(&Reason::OnlyWinningMove);
            comment.push(Comment::Best {
                square: best,
                is_only_win,
                merit: self.merit().filter(|_| is_new),
            });
        }
        comment.extend(
            self.remarks().filter(|_| is_new).filter_map(|it| Some(self.shares?.comment(it, best))),
        );
        comment
    }

    /// The proven score that the move let slip, if that was a win or a draw.
    fn thrown_away(&self) -> Option<i32> {
        let [best, played] = [self.best.score, self.played.score].map(Score::round);
        (self.is_exact && best.signum() > played.signum()).then_some(best)
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spaced(&self.comment()).fmt(f)
    }
}
