use std::{fmt, io::Read};

use reversi_core::Color;
use reversi_openings::{Explorer, Filter, FilterError, FoundGame, GameDetails};
use reversi_persist::{Record, RecordReader, StatedResult, Tag, printable};

/// How many records are read between one frame and the next.
const BATCH_RECORDS: usize = 500;

/// The games of one or more files, indexed by an [`Explorer`]. A game that is in two files counts
/// once.
///
/// ```
/// use reversi_core::Position;
/// use reversi_openings::Filter;
/// use reversi_persist::RecordReader;
/// use reversi_study::GameDatabase;
///
/// let mut database = GameDatabase::new();
/// database.read("club.txt", RecordReader::new("f5d6\nf5f5\nc4e3".as_bytes()));
/// assert_eq!(database.faults(), ["club.txt: record 2, line 2: move 2: f5 is already taken"]);
/// assert_eq!(database.explorer().explore(Position::START, &Filter::new())?.games().len(), 2);
/// # Ok::<(), reversi_openings::FilterError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GameDatabase {
    explorer: Explorer,
    files: Vec<FileReport>,
}

#[derive(Clone, Debug)]
struct FileReport {
    name: String,
    has_games: bool,
    first_fault: Option<String>,
    faults: usize,
}

impl GameDatabase {
    /// A database with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a whole file. `name` identifies it in the [error messages](Self::faults).
    pub fn read(&mut self, name: &str, mut reader: RecordReader<impl Read>) {
        self.begin_file(name);
        while self.read_some(&mut reader) {}
    }

    /// Begins a new file. Follow it with calls of [`read_some`](Self::read_some) or
    /// [`add`](Self::add).
    pub fn begin_file(&mut self, name: &str) {
        self.explorer.begin_file();
        let name = printable(name);
        self.files.push(FileReport { name, has_games: false, first_fault: None, faults: 0 });
    }

    /// Reads the next batch of records, which takes a few milliseconds, and returns whether there
    /// may be more.
    pub fn read_some(&mut self, reader: &mut RecordReader<impl Read>) -> bool {
        let mut count = 0;
        for record in reader.take(BATCH_RECORDS) {
            match record {
                Ok(record) => self.add(&record),
                Err(fault) => self.add_fault(fault),
            }
            count += 1;
        }
        count == BATCH_RECORDS
    }

    /// Adds a record's main line as a game of the current file.
    #[doc(hidden)]
    pub fn add(&mut self, record: &Record) {
        let details = GameDetails::new()
            .with_player(Color::Black, record.player(Color::Black))
            .with_player(Color::White, record.player(Color::White))
            .with_event(record.tag(Tag::Event))
            .with_imposed_moves(record.imposed_moves())
            .with_year(record.year())
            .with_outcome(record.outcome());
        self.explorer.add(record.game(), details);
        self.files.last_mut().into_iter().for_each(|file| file.has_games = true);
    }

    /// Records an error in reading the current file, for [`faults`](Self::faults) to report.
    #[doc(hidden)]
    pub fn add_fault(&mut self, fault: impl fmt::Display) {
        if let Some(file) = self.files.last_mut() {
            file.first_fault.get_or_insert_with(|| fault.to_string());
            file.faults += 1;
        }
    }

    /// The games that have been read.
    pub const fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// Converts a game that the explorer found into a record, with all that it keeps of it.
    #[doc(hidden)]
    pub fn record(found: FoundGame) -> Record {
        let year = found.year().map(|year| year.to_string());
        let imposed = Some(found.imposed_moves()).filter(|&it| it > 0).map(|it| it.to_string());
        let tags = [
            (Tag::Black, found.player(Color::Black)),
            (Tag::White, found.player(Color::White)),
            (Tag::Event, found.event()),
            (Tag::Date, year.as_deref()),
            (Tag::ImposedMoves, imposed.as_deref()),
        ];
        let stated = tags.into_iter().filter_map(|(tag, text)| Some((tag, text?)));
        let record =
            stated.fold(Record::from(found.game()), |it, (tag, text)| it.with_tag(tag, text));
        let result =
            found.outcome().filter(|_| !record.game().is_over()).map(StatedResult::Outcome);
        result.into_iter().fold(record, Record::with_result)
    }

    /// [The games of one player](Explorer::games_of), as records.
    ///
    /// # Errors
    ///
    /// If the name matches no player, or several.
    pub fn games_of(
        &self,
        filter: &Filter,
    ) -> Result<impl Iterator<Item = (Record, Color)> + use<'_>, FilterError> {
        Ok(self
            .explorer
            .games_of(filter)?
            .into_iter()
            .map(|(game, color)| (Self::record(game), color)))
    }

    /// One message for each file that could not be read in full, or has no games.
    pub fn faults(&self) -> Vec<String> {
        let message = |FileReport { name, has_games, first_fault, faults }: &FileReport| {
            Some(match (first_fault, faults) {
                (None, _) if *has_games => return None,
                (None, _) => format!("{name} holds no game"),
                (Some(fault), 1) => format!("{name}: {fault}"),
                (Some(fault), _) => format!("{name}: {fault}; and {} more", faults - 1),
            })
        };
        self.files.iter().filter_map(message).collect()
    }
}
