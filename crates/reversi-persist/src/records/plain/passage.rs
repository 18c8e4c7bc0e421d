//! A run of moves with the words before it, or a line of words.

use reversi_core::Game;

use super::tokens::{Kind, squares};
use crate::records::{
    error::{ReadError, ReadFault},
    model::{Record, StatedResult},
    remarks::Remarks,
    replay,
};

/// How sure it is that a passage's squares are moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Words,
    /// It has one square among words, as "Round 3, table B2" and "Tom replied d6" do.
    Mention,
    /// Its squares follow a comment mark, with no words.
    Aside,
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
    pub label: String,
    /// The number of its first move. It is 0 for `1...`, which starts no game.
    pub number: Option<usize>,
    /// How many of its moves have a number, counting the first only if that is 1.
    pub numbers: usize,
    /// Whether a label, a number or a list mark comes before its moves.
    pub is_marked: bool,
    /// Whether its moves are marked with their colours.
    pub has_sides: bool,
    /// What follows the label: moves with their marks, words, brackets and scores.
    pub items: Vec<(Kind, String)>,
}

impl Passage {
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter(|(kind, _)| *kind == Kind::Moves).map(|(_, text)| &**text)
    }

    /// The game that it starts, or `None` if its record has scores or an error, and takes no moves.
    pub fn start(&self) -> Option<Game> {
        let Some(start) = self.start.as_deref() else { return Some(Game::new()) };
        start.as_ref().ok().filter(|it| it.stated_score.is_none()).map(|it| it.game.clone())
    }

    /// Whether it has at most one move for each side, and they are written apart.
    pub fn is_pair(&self) -> bool {
        self.moves().count() <= 2 && self.moves().all(|it| squares(it) <= 1)
    }

    /// Whether it has no words, and can only be a score or a remark for the game above.
    pub fn is_sequel(&self) -> bool {
        let is_near = self.gap.unwrap_or(0) == 0 || !self.text.starts_with(['(', '[']);
        is_near && self.role == Role::Words && self.items.iter().all(|it| it.0 != Kind::Word)
    }

    /// Whether it is words that set games apart. A comment does so only as a heading of Markdown.
    pub fn is_heading(&self) -> bool {
        if self.role == Role::Aside { self.text.starts_with("##") } else { !self.is_sequel() }
    }

    /// The score after its last move.
    pub fn score(&self) -> Option<StatedResult> {
        let (_, text) = self.items.iter().rfind(|(kind, _)| *kind == Kind::Score)?;
        StatedResult::from_score(text)
    }

    pub fn is_in_capitals(&self) -> bool {
        self.moves().next().is_some_and(|moves| moves.starts_with(char::is_uppercase))
    }

    pub fn can_continue(&self, game: &Game) -> bool {
        self.continues(&mut game.clone())
    }

    pub fn continues(&self, game: &mut Game) -> bool {
        self.play(game, &mut Remarks::default()).is_ok()
    }

    /// The moves before a fault stay played.
    pub fn play(&self, game: &mut Game, remarks: &mut Remarks) -> Result<(), ReadFault> {
        for (kind, text) in &self.items {
            match (kind, text.as_bytes()) {
                (Kind::Moves | Kind::Mark, _) => replay::play_word(game, text, remarks)?,
                (Kind::Brackets, &[only]) => return Err(ReadFault::unclosed(only.into())),
                (Kind::Brackets, [b'{', ..]) => remarks.add_pgn_comment(game, inside(text)),
                (Kind::Brackets, _) => remarks.add_comment(game, inside(text)),
                (Kind::Word, _) => remarks.add_comment(game, text),
                _ => {}
            }
        }
        Ok(())
    }
}

pub fn inside(brackets: &str) -> &str {
    brackets.get(1..brackets.len() - 1).unwrap_or_default()
}
