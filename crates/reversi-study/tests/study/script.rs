//! A player at a study, who acts and then says what should be on show.

use std::{
    io,
    sync::{Arc, Mutex},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use reversi_core::Game;
use reversi_persist::{Backup, MemoryStorage, Record, Storage};
use reversi_play::{Opponent, Settings};
use reversi_study::{Command, Refusal, Reply, SideGameView, Study, View, Worker};

/// A place for the save, and a time of day, that several copies share.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<MemoryStorage>>, Arc<Mutex<Duration>>, Arc<Mutex<Option<usize>>>);

impl Disk {
    /// After this many more writes, nothing reaches the disk, as if the program had been killed.
    pub fn fail_after(&self, writes: Option<usize>) {
        *self.2.lock().unwrap() = writes;
    }

    fn begin_write(&self) -> io::Result<()> {
        if let Some(left) = &mut *self.2.lock().unwrap() {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(())
    }

    fn now(&self) -> SystemTime {
        UNIX_EPOCH + Duration::from_secs(1_800_000_000) + *self.1.lock().unwrap()
    }
}

impl Storage for Disk {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.0.lock().unwrap().read()
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        self.begin_write()?;
        self.0.lock().unwrap().write(document)
    }

    fn keep_copy(&mut self) -> io::Result<String> {
        self.0.lock().unwrap().keep_copy()
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().read_history()
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        self.begin_write()?;
        self.0.lock().unwrap().append_history(lines)
    }
}

pub struct Script {
    pub study: Study,
    pub worker: Worker,
    pub disk: Disk,
}

impl Script {
    pub fn new() -> Self {
        Self::on(Disk::default(), 1)
    }

    pub fn two_players() -> Self {
        let mut script = Self::new();
        script.does(Command::Settings(Settings::new().with_opponent(Opponent::Human)));
        script
    }

    pub fn on(disk: Disk, entropy: u64) -> Self {
        let time = disk.clone();
        let study = Study::load(disk.clone(), entropy).with_time_source(move || time.now());
        Self { study, worker: Worker::new(), disk }
    }

    /// A player with these files, which must open without a warning.
    pub fn with_files(save: &str, history: &str) -> Self {
        let mut disk = Disk::default();
        disk.write(save).unwrap();
        disk.append_history(history).unwrap();
        let mut player = Self::on(disk, 1);
        assert!(player.study.take_warnings().is_empty());
        player
    }

    /// A player who has imported this backup on a new device.
    pub fn with_backup(backup: &[u8]) -> Self {
        let mut player = Self::new();
        player.study.import(&Backup::from_bytes(backup).unwrap()).unwrap();
        player
    }

    /// Another copy on the same save, or the same one after a restart.
    pub fn another_copy(&self, entropy: u64) -> Self {
        Self::on(self.disk.clone(), entropy)
    }

    /// Gives a command, and leaves any job that follows from it undone.
    #[track_caller]
    pub fn asks(&mut self, command: impl Into<Command>) -> &mut Self {
        self.study.apply(command.into()).unwrap();
        self
    }

    /// Gives a command, and waits for the engine.
    #[track_caller]
    pub fn does(&mut self, command: impl Into<Command>) -> &mut Self {
        self.asks(command).waits()
    }

    pub fn waits(&mut self) -> &mut Self {
        self.worker.finish(&mut self.study);
        self
    }

    /// Time passes, and the study is not told.
    pub fn thinks_for(&mut self, seconds: f64) -> &mut Self {
        *self.disk.1.lock().unwrap() += Duration::from_secs_f64(seconds);
        self
    }

    pub fn ticks(&mut self) -> &mut Self {
        self.study.tick();
        self
    }

    /// The engine's next reply, which the study has yet to receive.
    pub fn next_reply(&mut self) -> Reply {
        self.worker.assign(self.study.job());
        loop {
            assert!(self.worker.is_busy());
            if let Some(reply) = self.worker.think(Duration::from_millis(5)) {
                return reply;
            }
        }
    }

    #[track_caller]
    pub fn plays(&mut self, squares: &str) -> &mut Self {
        for index in (0..squares.len()).step_by(2) {
            self.does(Command::Play(squares[index..index + 2].parse().unwrap()));
        }
        self
    }

    #[track_caller]
    pub fn opens(&mut self, text: &str) -> &mut Self {
        self.does(text.parse::<Record>().unwrap())
    }

    /// The titles of the studies that have these words.
    pub fn finds(&mut self, words: &str) -> Vec<String> {
        let rows = self.asks(Command::Library(true)).study.study_rows(words);
        rows.map(|row| row.heading.title.to_string()).collect()
    }

    #[track_caller]
    pub fn study_id(&mut self, words: &str) -> String {
        self.asks(Command::Library(true)).study.study_rows(words).next().expect(words).id.clone()
    }

    #[track_caller]
    pub fn opens_study(&mut self, words: &str) -> &mut Self {
        let id = self.study_id(words);
        self.does(Command::OpenStudy(id))
    }

    /// The command gets this refusal, and changes nothing.
    #[track_caller]
    pub fn is_refused(
        &mut self,
        command: impl Into<Command>,
        refusal: impl Into<Refusal>,
    ) -> &mut Self {
        let before = (self.view(), self.study.job().cloned(), self.disk.read().unwrap());
        assert_eq!(self.study.apply(command.into()), Err(refusal.into()));
        assert_eq!((self.view(), self.study.job().cloned(), self.disk.read().unwrap()), before);
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let status = self.view().status;
        assert!(status.contains(words), "{status:?} does not say {words:?}");
        self
    }

    /// The moves on the board are these.
    #[track_caller]
    pub fn has(&mut self, transcript: &str) -> &mut Self {
        assert_eq!(self.game().to_string(), transcript);
        self
    }

    pub fn game(&self) -> &Game {
        self.study.board().game()
    }

    pub fn view(&self) -> View {
        self.study.view()
    }

    #[track_caller]
    pub fn side_game(&self) -> SideGameView {
        self.view().side_game.expect("a side game")
    }
}
