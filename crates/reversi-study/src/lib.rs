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
mod request;
mod saving;
mod state;
mod study;
mod survey;
mod view;

pub use command::{Command, EditCommand, LineCommand, OpeningCommand, Whose};
#[cfg(feature = "engine")]
pub use engine::{PosedPuzzle, PuzzleQuery, ReviewReport, Worker, WorkerThread};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use engine::{Report, measure_accuracy};
pub use exploring::GameFilter;
pub use export::{Export, ExportError, ExportFormat};
pub use game_database::GameDatabase;
pub use game_list::GameList;
pub use heading::Heading;
pub use job::{Job, Reply};
#[cfg(feature = "languages")]
#[doc(hidden)]
pub use messages::say_json;
pub use messages::{Caption, Extent, Notice};
pub use modes::{DrillChoice, DrillOffer, DrillSource};
pub use refusal::Refusal;
pub use request::{Request, RequestError};
pub use study::Study;
pub use view::{
    Allowed, AnalysisView, ClockView, Destination, DrillView, EditorView, EndingView, Example,
    ExploredMove, ExplorerView, GraphPoint, HistoryRow, HistoryView, LibraryView, LineMove,
    LineView, MomentView, MoveView, Phase, PuzzleView, RatingView, ReviewView, ScoreView,
    SideGameView, SquareView, StudyRow, Topic, UnfinishedRow, View, Weakness, Weaknesses,
    WeaknessesView,
};
