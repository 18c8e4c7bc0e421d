use std::io::Read;

use reversi_persist::{ReadError, Record, RecordReader};

use crate::Heading;

/// How many records are read between one frame and the next.
const BATCH_RECORDS: usize = 100;
const NAMED_FAULTS: usize = 3;

/// The games of a file or a pasted text, for the player to search and choose from.
///
/// ```
/// use reversi_persist::RecordReader;
/// use reversi_study::{Command, GameList, Study};
///
/// let list = GameList::read(RecordReader::new("f5d6\nf5f5\nc4e3".as_bytes()));
/// assert_eq!(list.faults(), ["record 2, line 2: move 2: f5 is already taken"]);
///
/// let (number, _) = list.matching("c4").next().unwrap();
/// assert_eq!(number, 3);
/// Study::new(0).apply(Command::from(list.get(number).unwrap().clone()))?;
/// # Ok::<(), reversi_study::Refusal>(())
/// ```
#[derive(Debug, Default)]
pub struct GameList {
    games: Vec<(usize, Heading, Record)>,
    /// The first few records that could not be read, and how many there are.
    faults: Vec<ReadError>,
    unreadable: usize,
    overflows: bool,
}

impl GameList {
    /// The most records that are read from one file. Each takes about 2 kB of memory. The largest
    /// yearly WTHOR files have under 10,000 games.
    pub const MAX_RECORDS: usize = 20_000;

    /// Reads all the records at once.
    pub fn read(mut reader: RecordReader<impl Read>) -> Self {
        let mut list = Self::default();
        while list.read_some(&mut reader) {}
        list
    }

    /// Reads the next batch of records, which takes a few milliseconds, and returns whether there
    /// may be more.
    pub fn read_some(&mut self, reader: &mut RecordReader<impl Read>) -> bool {
        for _ in 0..BATCH_RECORDS {
            let number = self.games.len() + self.unreadable + 1;
            match reader.next() {
                None => return false,
                Some(_) if number > Self::MAX_RECORDS => {
                    self.overflows = true;
                    return false;
                }
                Some(Ok(record)) => {
                    self.games.push((number, Heading::of(&record), record));
                }
                Some(Err(fault)) => {
                    self.unreadable += 1;
                    self.faults.extend((self.unreadable <= NAMED_FAULTS).then_some(fault));
                }
            }
        }
        true
    }

    /// How many games could be read.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether no game could be read.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The game with this place in the file, from 1. Records that could not be read have one too.
    pub fn get(&self, number: usize) -> Option<&Record> {
        let index = self.games.binary_search_by_key(&number, |game| game.0).ok()?;
        Some(&self.games[index].2)
    }

    /// The file's only game, if it has exactly one and no errors. A front end can open it without
    /// asking.
    pub fn only(&self) -> Option<&Record> {
        self.get(1).filter(|_| self.len() == 1 && self.unreadable == 0)
    }

    /// The games whose number is `query`, or whose heading contains all its words, ignoring case.
    pub fn matching(&self, query: &str) -> impl Iterator<Item = (usize, &Heading)> {
        let (wanted, query) = (query.trim().parse().ok(), query.to_lowercase());
        self.games.iter().map(|game| (game.0, &game.1)).filter(move |&(number, heading)| {
            let text = heading.to_string().to_lowercase();
            wanted == Some(number) || query.split_whitespace().all(|it| text.contains(it))
        })
    }

    /// What went wrong in reading, as a few short messages.
    pub fn faults(&self) -> Vec<String> {
        let unnamed = self.unreadable - self.faults.len();
        let closing = [
            (self.is_empty() && self.unreadable == 0)
                .then(|| "there is no game or board here".into()),
            (unnamed > 0).then(|| format!("{unnamed} more could not be read")),
            self.overflows
                .then(|| format!("only the first {} records were read", Self::MAX_RECORDS)),
        ];
        self.faults.iter().map(ToString::to_string).chain(closing.into_iter().flatten()).collect()
    }
}
