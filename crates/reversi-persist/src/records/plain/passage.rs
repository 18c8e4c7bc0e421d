//! A run of moves with the words before it, or a line of words.

use std::ops::Range;

use reversi_core::Game;

use super::{
    fields,
    tokens::{self, Kind},
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::{Record, StatedResult},
    remarks::Remarks,
    replay,
};

/// How sure it is that a passage's squares are moves, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Role {
    #[default]
    Words,
    /// It follows a comment mark.
    Aside,
    /// It has one square among words, as "Round 3, table B2" and "Tom replied d6" do.
    Mention,
    Moves,
}

#[derive(Debug, Default)]
pub struct Passage {
    pub line: usize,
    /// How many blank lines are above it, or `None` if it does not start its line.
    pub gap: Option<usize>,
    pub role: Role,
    /// The board that its moves start from, or a record that is complete without them.
    pub start: Option<Box<Result<Record, ReadError>>>,
    /// As it was written.
    pub text: String,
    /// Where its moves are in the text.
    pub moves: Range<usize>,
    pub label: String,
    /// The number of its first move. It is 0 for `1...`, which starts no game.
    pub number: Option<usize>,
    /// How many of its moves have a number, counting the first only if that is 1.
    pub numbers: usize,
    /// Whether a label, a number or a list mark comes before its moves.
    pub is_marked: bool,
    /// Whether its moves are marked with their colours.
    pub has_sides: bool,
    pub squares: usize,
    /// What follows the label: moves with their marks, words, brackets and scores.
    pub items: Vec<(Kind, String)>,
}

impl Passage {
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.items.iter().filter(move |item| item.0 == kind).map(|(_, text)| &**text)
    }

    /// Whether it has at most one move for each side, and they are written apart.
    pub fn is_pair(&self) -> bool {
        self.squares <= 2 && self.all(Kind::Moves).all(|moves| tokens::squares(moves) <= 1)
    }

    /// Whether it is one square with a label, as "Best move: f6" is.
    pub fn names_square(&self) -> bool {
        self.start.is_none() && self.squares == 1 && !self.label.is_empty()
    }

    /// Whether it would be said about a board beside it, as that and "f6 is best" would.
    pub fn is_advice(&self) -> bool {
        let has_words = || self.start.is_none() && self.squares == 1 && self.in_sentence()[1];
        (self.names_square() || has_words()) && !fields::announces_moves(&self.label)
    }

    /// Whether it could be the title of a game, as "Round 3, table B2" could.
    pub fn may_be_title(&self) -> bool {
        self.role == Role::Mention
            && self.gap.is_some()
            && self.names_square()
            && self.is_in_capitals()
    }

    /// Whether it has no words, but at most a score or brackets.
    pub fn is_bare(&self) -> bool {
        let is_near = self.gap.unwrap_or(0) == 0 || !self.text.starts_with(['(', '[']);
        let is_said = |item: &(Kind, _)| matches!(item.0, Kind::Word | Kind::Moves);
        is_near && self.role == Role::Words && !self.items.iter().any(is_said)
    }

    /// The text before its first move, and after its last.
    pub fn around(&self) -> (&str, &str) {
        (&self.text[..self.moves.start], &self.text[self.moves.end..])
    }

    /// Whether a word that is no name runs on into its moves, and whether one runs on from them.
    pub fn in_sentence(&self) -> [bool; 2] {
        if self.moves.len() == self.text.len() {
            return [false; 2];
        }
        let (before, after) = self.around();
        let before = before.trim_end_matches(' ').rsplit([' ', '\'']).next();
        let before = before.filter(|it| it.chars().all(char::is_alphabetic) && !self.has_sides);
        let words = [before.unwrap_or_default(), after.trim_start_matches([' ', ','])];
        words.map(|word| word.starts_with(|it: char| it.is_alphabetic() && !it.is_uppercase()))
    }

    pub fn score(&self) -> Option<StatedResult> {
        self.all(Kind::Score).last().and_then(tokens::score)
    }

    pub fn is_in_capitals(&self) -> bool {
        self.all(Kind::Moves).take(1).any(|moves| moves.starts_with(char::is_uppercase))
    }

    pub fn is_game(&self) -> bool {
        self.continues(&mut Game::new())
    }

    pub fn continues(&self, game: &mut Game) -> bool {
        self.play(game, &mut Remarks::default()).is_ok()
    }

    /// The moves before a fault stay played.
    pub fn play(&self, game: &mut Game, remarks: &mut Remarks) -> Result<(), ReadError> {
        let here = |fault: ReadFault| fault.on_line(self.line);
        for (kind, text) in &self.items {
            match (kind, text.as_bytes()) {
                (Kind::Moves | Kind::Mark, _) => {
                    replay::play_word(game, text, remarks).map_err(here)?
                }
                (Kind::Brackets, &[only]) => return Err(here(ReadFault::unclosed(only.into()))),
                (Kind::Brackets, [b'{', ..]) => {
                    remarks.add_pgn_comment(game, &text[1..text.len() - 1])
                }
                (Kind::Brackets, _) => remarks.add_comment(game, &text[1..text.len() - 1]),
                (Kind::Word, _) => remarks.add_comment(game, text),
                _ => {}
            }
        }
        Ok(())
    }
}
