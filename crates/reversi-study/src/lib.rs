#![doc = include_str!("../README.md")]

mod clocks;
mod command;
#[cfg(feature = "engine")]
mod engine;
mod exploring;
mod export;
mod game_database;
mod game_list;
mod heading;
mod history;
mod job;
mod library;
mod messages;
mod modes;
mod refusal;
mod saving;
mod state;
mod study;
mod view;

pub use command::{Command, EditCommand, LineCommand, OpeningCommand};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use engine::measure_accuracy;
#[cfg(feature = "engine")]
pub use engine::{PosedPuzzle, PuzzleQuery, ReviewReport, Worker, WorkerThread};
pub use exploring::GameFilter;
pub use export::{Export, ExportError, ExportFormat};
pub use game_database::GameDatabase;
pub use game_list::GameList;
pub use heading::Heading;
pub use job::{Job, Reply};
pub use messages::{Caption, Extent, Notice};
pub use modes::DrillChoice;
pub use refusal::Refusal;
pub use study::Study;
pub use view::{
    Allowed, AnalysisView, ClockView, Destination, DrillView, EditorView, EndingView, ExploredMove,
    ExplorerView, GraphPoint, HistoryRow, HistoryView, LibraryView, LineMove, LineView, MoveView,
    PuzzleView, RatingView, ReviewView, ScoreView, SideGameView, SquareView, StudyRow,
    UnfinishedRow, View,
};
