#![doc = include_str!("../README.md")]

mod clocks;
mod command;
mod editor;
#[cfg(feature = "engine")]
mod engine;
mod export;
mod game_list;
mod heading;
mod history;
mod job;
mod obey;
mod puzzles;
mod saving;
mod study;
mod studying;
mod view;

pub use command::{Command, EditCommand, LineCommand};
#[cfg(feature = "engine")]
pub use engine::{PosedPuzzle, PuzzleQuery, ReviewReport, Worker, WorkerThread, measure_accuracy};
pub use export::{Export, ExportError, ExportFormat};
pub use game_list::{GameList, ListedGame};
pub use heading::Heading;
pub use job::{Job, Reply};
pub use reversi_play::Refusal;
pub use study::Study;
pub use view::{
    AccuracyPoint, Allowed, AnalysisView, ClockView, Destination, EditorView, EndingView,
    HistoryRow, HistoryView, LineMove, LineView, MoveView, PuzzleView, RatingPoint, RatingView,
    ReasonView, ReviewView, ScoreView, SideGameView, SquareView, TallyView, View,
};
