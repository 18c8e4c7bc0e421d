//! The drills that can be chosen, with all that is due at their head.

use reversi_core::{Color, Game};
use reversi_openings::Opening;
use reversi_persist::DrillProgress;
use serde::Serialize;

use super::{DrillChoice, DrillSource, LAST};
use crate::{Caption, Command, Heading, OpeningCommand, Study};

/// One row in a list of drills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DrillOffer {
    /// What to begin.
    pub choice: DrillChoice,
    /// Its name, and the player's progress in it or else its first moves.
    pub heading: Heading,
}

pub(super) fn summary(progress: &DrillProgress) -> Caption {
    let (clean, lines, to_repeat) = (progress.clean_lines, progress.lines, progress.to_repeat());
    Caption::DrillProgress { clean, lines, to_repeat }
}

impl Study {
    /// Everything that is waiting to be repeated: a row for each drill that has missed positions,
    /// the player's errors included.
    pub fn due_drills(&self) -> Vec<DrillOffer> {
        let offer = |(key, progress): (&str, &DrillProgress)| {
            let choice = DrillChoice::repeating(key).filter(|_| progress.to_repeat() > 0)?;
            Some(DrillOffer {
                heading: Heading::new(choice.title(), Caption::ToRepeat(progress.to_repeat())),
                choice,
            })
        };
        self.store.drills().into_iter().filter_map(offer).collect()
    }

    /// What can be drilled as `color`: the errors in the review on show, the explorer's player, the opened game, any opening, and each
    /// opening by its name.
    pub fn drill_offers(&self, color: Color) -> Vec<DrillOffer> {
        let player = self.exploring.shown.as_ref().and_then(|(_, view)| view.player.clone());
        let record = self.state.record().map(|(_, open)| open);
        let errors = record.filter(|it| !it.lessons(color).is_empty()).map(|_| DrillSource::Errors);
        let variations = record.filter(|it| it.has_moves()).map(|_| DrillSource::Variations);
        let sources = [errors, player.map(DrillSource::Player), variations].into_iter().flatten();
        let openings = [None].into_iter().chain(Opening::ALL.iter().copied().map(Some));
        let choices = sources
            .map(|it| DrillChoice::of(it, color))
            .chain(openings.map(|it| DrillChoice::new(it, color)));
        choices.map(|choice| self.drill_offer(choice)).collect()
    }

    /// The row for any one drill.
    pub fn drill_offer(&self, choice: DrillChoice) -> DrillOffer {
        let start = choice.opening().ok().flatten().map(Opening::game);
        let first_moves = |game: Game| Caption::FirstMoves {
            squares: game.placements().map(|it| it.square()).collect(),
            has_more: false,
        };
        let detail = self.store.drill(&choice.key()).map(summary).or(start.map(first_moves));
        let detail = match choice.source {
            DrillSource::Errors => Caption::FromThisGame { more: 0 },
            _ => detail.unwrap_or_else(|| summary(&DrillProgress::default())),
        };
        DrillOffer { heading: Heading::new(choice.title(), detail), choice }
    }

    /// The opening, the colour and the margin that were drilled last, for a front end to offer again.
    pub fn last_drill(&self) -> DrillChoice {
        self.store.data(LAST).unwrap_or_else(|| DrillChoice::new(None, Color::Black))
    }

    /// The command that begins a drill with the margin that was used last, for a front end that does not ask for one.
    pub fn drill_at_once(&self, choice: DrillChoice) -> Command {
        OpeningCommand::Drill(DrillChoice { margin: self.last_drill().margin, ..choice }).into()
    }
}
