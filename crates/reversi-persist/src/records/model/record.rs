use std::collections::BTreeMap;

use reversi_core::{Color, Game, Goal, Move, Outcome, Position};

use super::{
    branches::Branches,
    losses::Unread,
    note::Note,
    result::{Ending, StatedResult},
    serialization::RecordFields,
    tag::{OtherTag, Tag},
};
use crate::records::warning::ReadWarning;
use crate::{Loss, printable};

/// A game or a position, with what its file says about it. Its moves are always legal. It may have
/// [variations](#variations) as well as its main line.
///
/// Its text is safe to print, because control characters are replaced as the text comes in.
/// Serialising a record keeps all of it. Deserialising validates it, and treats a missing field as
/// empty.
///
/// ```
/// use reversi_core::{Color, Game};
/// use reversi_persist::{Format, Record, Tag};
///
/// let record = Record::from("f5d6".parse::<Game>()?).with_tag(Tag::Black, "Black player");
/// let text = record.to_text(Format::Sgf)?;
///
/// let read: Record = text.parse()?;
/// assert_eq!(read.player(Color::Black), Some("Black player"));
/// assert_eq!(read.game().to_string(), "f5d6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "RecordFields", try_from = "RecordFields")]
pub struct Record {
    pub(crate) game: Game,
    /// Whether the record ends before a forced pass that `game` has already made automatically.
    pub(crate) pass_pending: bool,
    pub(crate) result: Option<StatedResult>,
    pub(crate) ending: Option<Ending>,
    pub(crate) stated_score: Option<i32>,
    pub(crate) move_scores: Vec<(Move, i32)>,
    pub(crate) theoretical: Option<Theoretical>,
    /// The indexes of the tournament, black and white in the WTHOR name files that it came with.
    pub(crate) wthor_indexes: Option<[u16; 3]>,
    pub(crate) tags: BTreeMap<Tag, String>,
    pub(crate) other_tags: Vec<OtherTag>,
    pub(crate) notes: BTreeMap<usize, Note>,
    /// GGF's notes on passes, by the number of discs placed before them.
    pub(crate) pass_notes: BTreeMap<usize, Note>,
    pub(crate) branches: Branches,
    pub(crate) unread: Unread,
}

/// Black's score out of 64, had both sides played perfectly from this many empty squares.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Theoretical {
    pub empties: u8,
    pub score: u8,
}

impl Theoretical {
    /// With one square left, perfect play is the play that happened.
    pub const TRIVIAL_EMPTIES: u8 = 1;

    pub fn is_informative(self) -> bool {
        self.empties > Self::TRIVIAL_EMPTIES
    }
}

impl Record {
    /// The start position and the main line. For a record of a position, the game has no moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The last position.
    ///
    /// Unlike in [`Game::position`], the side to move may have no legal move. That happens when a
    /// board states that side, or a GGF game ends before its forced pass is written.
    pub fn position(&self) -> Position {
        let position = self.game.position();
        if self.pass_pending { position.with_turn(!position.turn()) } else { position }
    }

    /// The name of one side's player.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.tag(match color {
            Color::Black => Tag::Black,
            Color::White => Tag::White,
        })
    }

    /// The text of a tag, such as a name, the event or the date.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags.get(&tag).map(String::as_str)
    }

    /// The text of a tag that [`Tag`] does not cover, such as PGN's `Annotator`. `name` is its name
    /// in the file, and case is ignored.
    pub fn other_tag(&self, name: &str) -> Option<&str> {
        self.other_tags.iter().find(|tag| tag.is_named(name)).map(|tag| tag.value.as_str())
    }

    /// How many of the first moves the players did not choose. A review does not grade them.
    pub fn imposed_moves(&self) -> usize {
        self.tag(Tag::ImposedMoves).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    /// The result that the file states.
    pub fn result(&self) -> Option<StatedResult> {
        self.result
    }

    /// Who won, if that is known. For a game that was played to the end, the board decides, unless
    /// the file states both a result and an [`ending`](Self::ending). For any other game, the
    /// stated result decides.
    ///
    /// ```
    /// # use reversi_core::{Color, Outcome};
    /// # use reversi_persist::Record;
    /// let wipeout: Record = "[Result \"0-1\"]\n1. d3 c3 b3 d2 e1 d6 d7 e3 f4".parse()?;
    /// assert_eq!(wipeout.outcome(), Some(Outcome::Win(Color::Black)));
    /// assert_eq!("f5d6".parse::<Record>()?.outcome(), None);
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.official_result().map(StatedResult::outcome)
    }

    /// Why the game stopped early, if the file says.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The note on a move, by its index in [`Game::placements`].
    pub fn note(&self, index: usize) -> Option<&Note> {
        self.notes.get(&index)
    }

    /// The errors that were found in the record's variations, in the order of the file. They are
    /// ignored when records are compared or serialised.
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.unread.warnings
    }

    /// What was left out in reading it. A writer reports this too, but it is not serialised.
    #[doc(hidden)]
    pub fn unread(&self) -> &crate::Losses {
        &self.unread
    }

    /// The final margin under perfect play for the side to move, as an OBF line states it.
    ///
    /// ```
    /// # use reversi_core::{Move, Position, Square};
    /// # use reversi_persist::Record;
    /// let record: Record = format!("{}; F5:+0; D3:+0;", Position::START).parse()?;
    /// assert_eq!(record.stated_score(), Some(0));
    /// assert_eq!(record.move_scores()[1], (Move::Place(Square::D3), 0));
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn stated_score(&self) -> Option<i32> {
        self.stated_score
    }

    /// The moves that an OBF line lists, in order, each with its final margin for the side to move.
    pub fn move_scores(&self) -> &[(Move, i32)] {
        &self.move_scores
    }

    /// WTHOR's theoretical score: a number of empty squares, and black's score out of 64 had both
    /// sides played perfectly from there.
    pub fn theoretical_score(&self) -> Option<(usize, usize)> {
        self.theoretical.map(|it| (it.empties.into(), it.score.into()))
    }

    /// Sets a tag, or removes it if `text` is blank or only question marks, which is how files
    /// write "unknown".
    #[must_use]
    pub fn with_tag(mut self, tag: Tag, text: &str) -> Self {
        self.set_tag(tag, text);
        self
    }

    /// Sets the result. If the game was played to the end and has no [`ending`](Self::ending),
    /// writers take the result from the board instead.
    #[must_use]
    pub fn with_result(self, result: StatedResult) -> Self {
        Self { result: Some(result), ..self }
    }

    /// Sets why the game stopped early.
    #[must_use]
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending: Some(ending), ..self }
    }

    /// Sets the note on a move, by its index in [`Game::placements`], if there is such a move.
    #[must_use]
    pub fn with_note(mut self, index: usize, note: Note) -> Self {
        self.set_note(index, note);
        self
    }

    /// The record as it stood after `placements` moves, not counting passes, or `None` if the game
    /// is shorter than that. If any moves are cut off, so are the result and the later notes and
    /// variations.
    ///
    /// ```
    /// # use reversi_persist::Record;
    /// let record: Record = "f5d6c3".parse()?;
    /// assert_eq!(record.truncated(2).unwrap().game().to_string(), "f5d6");
    /// assert_eq!(record.truncated(4), None);
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn truncated(&self, placements: usize) -> Option<Self> {
        if self.game.placements().len().checked_sub(placements)? == 0 {
            return Some(self.clone());
        }
        let mut game = self.game.clone();
        game.seek(placements);
        let earlier = |notes: &BTreeMap<usize, Note>| {
            notes.range(..placements).map(|(&index, note)| (index, note.clone())).collect()
        };
        Some(Self {
            wthor_indexes: self.wthor_indexes,
            tags: self.tags.clone(),
            other_tags: self.other_tags.clone(),
            notes: earlier(&self.notes),
            pass_notes: earlier(&self.pass_notes),
            branches: self.branches_before(placements),
            unread: self.unread.clone(),
            ..Self::from(game)
        })
    }

    pub(crate) fn set_tag(&mut self, tag: Tag, text: &str) {
        let clean = if tag == Tag::Comment { printable::lines } else { printable::single_line };
        if text.trim().chars().all(|symbol| symbol == '?') {
            self.tags.remove(&tag);
        } else {
            self.tags.insert(tag, clean(text));
        }
    }

    /// Like [`set_tag`](Self::set_tag), for a file that may state a tag twice. The last counts.
    pub(crate) fn replace_tag(&mut self, tag: Tag, text: &str) {
        let earlier = self.tags.remove(&tag);
        self.set_tag(tag, text);
        if earlier.is_some_and(|earlier| Some(&*earlier) != self.tag(tag)) {
            self.unread.add(Loss::RepeatedTags);
        }
    }

    pub(crate) fn set_note(&mut self, index: usize, note: Note) {
        if note == Note::new() {
            self.notes.remove(&index);
        } else if index < self.game.placements().len() {
            self.notes.insert(index, note);
        }
    }

    pub(crate) fn edit_note(&mut self, index: usize, edit: impl FnOnce(Note) -> Note) {
        let note = self.notes.remove(&index).unwrap_or_default();
        self.set_note(index, edit(note));
    }

    /// A file counts discs, and if fewer of them win, the lower count is the better score.
    pub(crate) fn with_counts_read_for_goal(mut self) -> Self {
        if let (Goal::Fewest, Some(counts @ StatedResult::Discs { .. })) =
            (self.game.start().goal(), self.result)
        {
            self.result = counts.margin().map(|lead| StatedResult::Margin(-lead));
        }
        self
    }

    /// How many squares the board has.
    pub(crate) fn board_size(&self) -> i32 {
        (!self.game.start().holes()).len() as i32
    }

    /// The result to write. A game played to the end gets the board's, since files often get it
    /// wrong.
    pub(crate) fn official_result(&self) -> Option<StatedResult> {
        let margin = self.game.position().final_score(Color::Black);
        let played_out = self.game.is_over().then_some(StatedResult::Margin(margin));
        self.ending.and(self.result).or(played_out).or(self.result)
    }
}

/// Moves that were undone are left out.
impl From<Game> for Record {
    fn from(mut game: Game) -> Self {
        game.forget_undone();
        Self {
            pass_pending: game.last().is_none() && game.start() != game.position(),
            game,
            result: None,
            ending: None,
            stated_score: None,
            move_scores: Vec::new(),
            theoretical: None,
            wthor_indexes: None,
            tags: BTreeMap::new(),
            other_tags: Vec::new(),
            notes: BTreeMap::new(),
            pass_notes: BTreeMap::new(),
            branches: Branches::default(),
            unread: Unread::default(),
        }
    }
}

impl From<Position> for Record {
    fn from(position: Position) -> Self {
        Game::from_position(position).into()
    }
}
