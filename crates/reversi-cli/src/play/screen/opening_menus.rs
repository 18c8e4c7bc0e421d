//! What the dialogs of the explorer and the drills offer.

use reversi_core::Color;
use reversi_openings::Opening;
use reversi_study::{DrillChoice, ExplorerView, GameFilter};
use tui_input::InputRequest;

use super::{
    action::{Action, Arrow},
    dialog::Field,
};

#[derive(Clone, Copy)]
pub enum ExplorerChoice {
    Ask(ExplorerField),
    Games,
    /// Cycles the colour filter through either, black and white.
    Color,
    Hide,
}

/// A text field that the explorer's menu opens.
#[derive(Clone, Copy)]
pub enum ExplorerField {
    Files,
    Player,
    Years,
}

pub fn explorer_choices(explorer: &ExplorerView) -> Vec<(String, ExplorerChoice)> {
    use ExplorerChoice::*;
    let GameFilter { player, color, years, .. } = &explorer.filter;
    let or_all = |text: &str| if text.is_empty() { "all".into() } else { text.to_owned() };
    let (has_games, has_player) = (explorer.total > 0, !player.is_empty());
    let choices = [
        (explorer.games > 0, "List the games".into(), Games),
        (true, "Read files of games".into(), Ask(ExplorerField::Files)),
        (has_games, format!("Player: {}", or_all(player)), Ask(ExplorerField::Player)),
        (
            has_games && has_player,
            format!("Colour: {}", color.map_or("either", |it| it.name())),
            Color,
        ),
        (has_games, format!("Years: {}", or_all(years)), Ask(ExplorerField::Years)),
        (true, "Hide the openings".into(), Hide),
    ];
    choices
        .into_iter()
        .filter_map(|(applies, name, choice)| applies.then_some((name, choice)))
        .collect()
}

/// The drill that is being chosen.
pub struct DrillDraft {
    pub search: Field,
    /// An index into the openings that match the search.
    pub selected: usize,
    pub color: Color,
    pub margin: u8,
}

impl DrillDraft {
    pub fn like(last: Option<&DrillChoice>) -> Self {
        let choice = last.cloned().unwrap_or_else(|| DrillChoice::new(None, Color::Black));
        let mut draft = Self {
            search: Field::default(),
            selected: 0,
            color: choice.color,
            margin: choice.margin,
        };
        let is_last = |it: &Option<Opening>| it.map(Opening::name) == choice.opening.as_deref();
        draft.selected = draft.openings().iter().position(is_last).unwrap_or_default();
        draft
    }

    /// The openings that match the search, with an exact match first. `None` means any opening.
    pub fn openings(&self) -> Vec<Option<Opening>> {
        let wanted = self.search.text().trim().to_lowercase();
        let named = Opening::named(&wanted);
        let is_like =
            |it: &Opening| Some(*it) != named && it.name().to_lowercase().contains(&wanted);
        let found = named.into_iter().chain(Opening::ALL.iter().copied().filter(is_like));
        wanted.is_empty().then_some(None).into_iter().chain(found.map(Some)).collect()
    }

    pub fn choice(&self) -> Option<DrillChoice> {
        let opening = *self.openings().get(self.selected)?;
        let mut choice = DrillChoice::new(opening, self.color);
        choice.margin = self.margin;
        Some(choice)
    }

    /// Tab changes the colour, and Left and Right change the margin. Returns false for other keys.
    pub fn set(&mut self, action: &Action) -> bool {
        let margins = DrillChoice::MARGINS;
        let at = margins.iter().position(|&it| it == self.margin).unwrap_or_default();
        match action {
            Action::Tab => self.color = !self.color,
            Action::Arrow(Arrow::Right) | Action::Edit(InputRequest::GoToNextChar) => {
                self.margin = margins[(at + 1) % margins.len()];
            }
            Action::Edit(InputRequest::GoToPrevChar) => {
                self.margin = margins[(at + margins.len() - 1) % margins.len()];
            }
            _ => return false,
        }
        true
    }
}
