//! Reviewing a player's latest games, one after another, to find their weaknesses.

use std::sync::Arc;

use reversi_core::Color;
use reversi_persist::StudyLabel;

use crate::{
    Refusal, ReviewView, Study, Weaknesses, WeaknessesView, Whose,
    job::Work,
    modes::{Mode, OpenRecord},
    refusal::require,
};

#[derive(Clone)]
pub struct Survey {
    player: Option<String>,
    /// Each with the colours that the player had.
    games: Arc<[(OpenRecord, Vec<Color>)]>,
    found: Weaknesses,
    /// It is kept when it is closed, so that the player can come back for another example.
    pub is_open: bool,
}

impl Survey {
    /// Carries on with `earlier`, if that is of the same games.
    pub fn begin(whose: Whose, earlier: Option<Self>, study: &Study) -> Result<Self, Refusal> {
        let (player, games) = match whose {
            Whose::Own => (None, study.latest_games(Weaknesses::GAMES)),
            Whose::Explored => {
                let player =
                    study.exploring.shown.as_ref().and_then(|(_, view)| view.player.clone());
                let filter = study.state.filter.parse().or(Err(Refusal::NoPlayer))?;
                let games =
                    study.exploring.database.games_of(&filter).or(Err(Refusal::NoPlayer))?;
                let opened =
                    |(record, color)| (OpenRecord::new(record, StudyLabel::default()), vec![color]);
                (
                    Some(player.ok_or(Refusal::NoPlayer)?),
                    games.take(Weaknesses::GAMES).map(opened).collect(),
                )
            }
        };
        require(!games.is_empty(), Refusal::NothingToReview)?;
        let survey =
            Self { player, games: games.into(), found: Weaknesses::default(), is_open: true };
        let subjects = |of: &Self| {
            Vec::from_iter(of.games.iter().map(|(it, colors)| (it.board().line(), colors.clone())))
        };
        let same = earlier.filter(|it| subjects(it) == subjects(&survey));
        Ok(Self { found: same.map(|it| it.found).unwrap_or_default(), ..survey })
    }

    pub fn work(&self) -> Option<Work> {
        let (game, _) = self.games.get(self.found.games()).filter(|_| self.is_open)?;
        Some(Work::Review(game.board().game().clone().into(), game.record(true).imposed_moves()))
    }

    /// Takes the review that its [work](Self::work) asked for.
    pub fn receive(&mut self, review: &ReviewView) {
        self.found.add(review, &self.games[self.found.games()].1);
    }

    /// The game of a row's example, and the number of the move.
    pub fn example(&self, row: usize) -> Option<(OpenRecord, usize)> {
        let example = self.found.rows().get(row)?.example;
        Some((self.games[example.game].0.clone(), example.number))
    }

    pub fn view(&self) -> Option<WeaknessesView> {
        let (player, games, reviewed) = (self.player.clone(), self.games.len(), self.found.games());
        self.is_open.then(|| WeaknessesView { player, games, reviewed, rows: self.found.rows() })
    }
}
