//! What the dialogs of the explorer and the drills offer.

use crate::language::{say, t};
use reversi_core::Color;
use reversi_openings::Opening;
use reversi_study::{DrillChoice, DrillOffer, DrillSource, ExplorerView, GameFilter, Study};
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
    /// Drills against the filter's player, with this colour.
    Prepare(Color),
    Weaknesses,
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
    let or_all = |text: &str| if text.is_empty() { t!("ui-all") } else { text.to_owned() };
    let (has_games, has_player) = (explorer.total > 0, !player.is_empty());
    let prepare = |own: reversi_core::Color| {
        (
            explorer.player.is_some() && *color != Some(own),
            t!("ui-practise-against-this-player-as", color = own),
            Prepare(own),
        )
    };
    let [as_black, as_white] = reversi_core::Color::ALL.map(prepare);
    let choices = [
        as_black,
        as_white,
        (explorer.player.is_some(), t!("ui-find-what-costs-this-player"), Weaknesses),
        (explorer.games > 0, t!("ui-list-the-games"), Games),
        (true, t!("ui-read-files-of-games"), Ask(ExplorerField::Files)),
        (has_games, t!("ui-player-is", player = or_all(player)), Ask(ExplorerField::Player)),
        (
            has_games && has_player,
            t!("ui-colour-is", color = color.map_or_else(|| t!("ui-either"), |it| say(&it))),
            Color,
        ),
        (has_games, t!("ui-years-are", years = or_all(years)), Ask(ExplorerField::Years)),
        (true, t!("ui-hide-the-openings"), Hide),
    ];
    choices
        .into_iter()
        .filter_map(|(applies, name, choice)| applies.then_some((name, choice)))
        .collect()
}

/// The drill that is being chosen.
pub struct DrillDraft {
    pub search: Field,
    /// An index into the drills that match the search.
    pub selected: usize,
    pub color: Color,
    pub margin: u8,
}

impl DrillDraft {
    /// It selects what is due or at hand, or else the opening that was drilled last.
    pub fn new(study: &Study) -> Self {
        let DrillChoice { color, margin, opening, .. } = study.last_drill();
        let mut draft = Self { search: Field::default(), selected: 0, color, margin };
        let is_wanted = |it: &DrillOffer| {
            it.choice.repeats_only
                || it.choice.source != DrillSource::Book
                || it.choice.opening == opening
        };
        draft.selected = draft.offers(study).iter().position(is_wanted).unwrap_or_default();
        draft
    }

    /// The drills that match the search, with an exact match or the typed moves first.
    pub fn offers(&self, study: &Study) -> Vec<DrillOffer> {
        let wanted = self.search.text().trim().to_lowercase();
        let first = match Opening::named(&wanted) {
            Some(named) => Some(DrillChoice::new(Some(named), self.color)),
            None => DrillChoice::of_text(&wanted, self.color).ok().filter(|_| !wanted.is_empty()),
        };
        let is_like = |it: &DrillOffer| {
            Some(&it.choice) != first.as_ref()
                && [it.heading.title.to_string(), say(&it.heading.title)]
                    .iter()
                    .any(|title| title.to_lowercase().contains(&wanted))
        };
        let others =
            study.due_drills().into_iter().chain(study.drill_offers(self.color)).filter(is_like);
        first.iter().map(|it| study.drill_offer(it.clone())).chain(others).collect()
    }

    pub fn choice(&self, study: &Study) -> Option<DrillChoice> {
        let mut choice = self.offers(study).into_iter().nth(self.selected)?.choice;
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
