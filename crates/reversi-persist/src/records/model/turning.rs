//! A record on a board that has been turned or mirrored.

use reversi_core::{Move, Position, Square, Symmetry};

use super::{Note, Record, Tag, branches::Branch};

impl Record {
    /// The same record on a rotated or reflected board, with its variations, its scores and the
    /// squares that its comments name. As in [`Game::transform`](reversi_core::Game::transform), four of the
    /// symmetries give the usual game a custom start.
    ///
    /// ```
    /// use reversi_core::{Square, Symmetry};
    /// use reversi_persist::Record;
    ///
    /// let record: Record = "1. d3 c5 {or c3}".parse()?;
    /// let turned = record.transform(record.symmetry_to_open_on(Square::F5).unwrap());
    /// assert_eq!(turned.game().to_string(), "f5d6");
    /// assert_eq!(turned.note(1).unwrap().comment(), Some("or f6"));
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::Identity {
            return self.clone();
        }
        let mut turned =
            Self { game: self.game.transform(symmetry), branches: <_>::default(), ..self.clone() };
        let start = self.game.start();
        let turn = |square: Square| match start.holes().contains(square) {
            true => square,
            false => start.transform_square(square, symmetry),
        };
        let mut turn_note = |note: &Note| {
            let mut note =
                note.clone().with_comment(&turn_text(note.comment().unwrap_or_default(), turn));
            // They may mark squares, in ways that only their own format knows.
            note.other_tags.drain(..).for_each(|tag| turned.unread.add_tag(&tag.name));
            note
        };
        for note in turned.notes.values_mut().chain(turned.pass_notes.values_mut()) {
            *note = turn_note(note);
        }
        for (path, branch) in self.branches.iter() {
            let path = Vec::from_iter(path.iter().copied().map(turn));
            let (square, note) = (turn(branch.square), turn_note(&branch.note));
            turned.branches.push_back(&path, Branch { square, note, color: branch.color });
        }
        for (played, _) in &mut turned.move_scores {
            *played = played.square().map_or(Move::Pass, |it| turn(it).into());
        }
        let (drawn, others): (Vec<_>, _) =
            turned.other_tags.drain(..).partition(|tag| tag.is_drawing());
        drawn.iter().for_each(|tag| turned.unread.add_tag(&tag.name));
        turned.other_tags = others;
        turned.with_tag(Tag::Comment, &turn_text(self.tag(Tag::Comment).unwrap_or_default(), turn))
    }

    /// The symmetry that makes the game open on `square`. It leaves the start as it is, if one does.
    /// There is none if the game has no move, or if the usual start would be lost.
    pub fn symmetry_to_open_on(&self, square: Square) -> Option<Symmetry> {
        let (start, first) = (self.game.start(), self.game.placements().next()?.square());
        let fitting = || {
            Symmetry::ALL.into_iter().filter(move |&it| start.transform_square(first, it) == square)
        };
        let keeping = fitting().find(|&it| start.transform(it) == start);
        keeping.or(fitting().next().filter(|_| start != Position::START))
    }
}

/// Turns each word that is made of squares.
fn turn_text(text: &str, turn: impl Fn(Square) -> Square) -> String {
    let turn_square = |pair: &[u8]| {
        let square = turn(str::from_utf8(pair).ok()?.parse().ok()?).to_string();
        Some(if pair[0].is_ascii_uppercase() { square.to_uppercase() } else { square })
    };
    let turn_word = |word: &[u8]| word.chunks(2).map(turn_square).collect::<Option<String>>();
    let words = text
        .as_bytes()
        .chunk_by(|one, next| one.is_ascii_alphanumeric() == next.is_ascii_alphanumeric());
    words
        .map(|word| turn_word(word).unwrap_or_else(|| String::from_utf8_lossy(word).into()))
        .collect()
}
