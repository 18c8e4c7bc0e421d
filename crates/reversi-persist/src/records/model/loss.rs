//! What to tell a user about a file that does not hold everything. Each variant's comment is also
//! the text that it prints as.

/// A kind of information that was left out in reading or writing.
#[derive(
    Clone, Debug, PartialEq, Eq, displaydoc::Display, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    /// variations
    Variations,
    /// names
    Names,
    /// events
    Events,
    /// rounds
    Rounds,
    /// places
    Places,
    /// dates
    Dates,
    /// years
    Years,
    /// times of day
    TimesOfDay,
    /// ratings
    Ratings,
    /// time controls
    TimeControls,
    /// which moves were imposed
    ImposedMoves,
    /// comments
    Comments,
    /// moves
    Moves,
    /// scores
    Scores,
    /// theoretical scores
    TheoreticalScores,
    /// results
    Results,
    /// results that differ from the board
    DifferingResults,
    /// the reasons why games stopped
    Endings,
    /// evaluations
    Evaluations,
    /// thinking times
    ThinkingTimes,
    /// marks on moves
    Marks,
    /// notes on moves
    NotesOnMoves,
    /// notes on passes
    NotesOnPasses,
    /// repeated tags
    RepeatedTags,
    /// what variations say besides their moves
    VariationDetails,
    /// the parts of variations that could not be read
    UnreadableVariations,
    /// the app's other fields
    AppFields,
    /// lines that start with % or #
    EscapedLines,
    /// the number after Logistello's results
    LogistelloNumbers,
    /// references to names that are missing from the name files
    MissingNames,
    /// text between the games
    TextBetweenGames,
    /// bytes that are invalid in the text encoding
    InvalidBytes,
    /// the other games
    OtherGames,
    /// the later moves
    LaterMoves,
    /// the tag {0}
    Tag(String),
    /// tags or columns that have no name
    UnnamedTags,
    /// parts of {0}
    PartsOf(Box<Loss>),
    /// more
    More,
}

/// A way in which a format may mislead whoever reads the file.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Caveat {
    /// WTHOR keeps names in other files, so they are left out
    NamesElsewhere,
    /// WTHOR cannot leave a result open, so other programs will treat the disc count as final
    OpenResult,
    /// WTHOR needs a score, so a win that has none is written as 64-0
    WinWithoutScore,
}
