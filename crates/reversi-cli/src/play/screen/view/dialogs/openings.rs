//! The dialogs of the explorer and the drills.

use ratatui::style::Stylize;
use reversi_openings::Opening;
use reversi_study::Heading;

use super::parts::{WIDTH, field, input, list, open};
use crate::play::screen::{
    action::{Action, Arrow},
    app::App,
    dialog::Field,
    opening_menus::{DrillDraft, ExplorerField, explorer_choices},
    view::canvas::{Canvas, take_rows},
};

pub fn menu(canvas: &mut Canvas, selected: usize, app: &App) {
    let choices = app.view.explorer.as_ref().map(explorer_choices).unwrap_or_default();
    let area = open(canvas, "Openings", (44, choices.len() as u16), Some("Choose"));
    list(canvas, area, choices.len(), selected, |index| choices[index].0.clone());
}

pub fn question(canvas: &mut Canvas, asked: ExplorerField, entered: &Field) {
    let (title, verb, prompt) = match asked {
        ExplorerField::Files => (
            "Files of games",
            "Read",
            "Type the name of a file of games, or of a folder of them, such as WTHOR's.",
        ),
        ExplorerField::Player => {
            ("Player", "Apply", "Type all or part of a name, or nothing for everyone.")
        }
        ExplorerField::Years => {
            ("Years", "Apply", "Type years, such as 2015-2020, or nothing for all.")
        }
    };
    let mut area = open(canvas, title, (WIDTH, 12), Some(verb));
    field(canvas, &mut area, prompt, entered);
}

pub fn games(canvas: &mut Canvas, games: &[Heading], selected: usize, app: &App) {
    let all = app.view.explorer.as_ref().map_or(0, |explorer| explorer.games);
    let area = open(canvas, &format!("{} of {all} games", games.len()), (76, 15), Some("Open"));
    list(canvas, area, games.len(), selected, |index| games[index].to_string());
}

pub fn drill(canvas: &mut Canvas, draft: &DrillDraft, app: &App) {
    let mut area = open(canvas, "Drill", (76, 16), Some("Start"));
    let color = vec![format!("You play {}", draft.color).bold(), " (Tab)".dim()];
    canvas.link(&mut take_rows(&mut area, 1), color, Action::Tab);
    let discs = if draft.margin == 1 { "disc" } else { "discs" };
    let margin = format!("Largest loss that the drill accepts: {} {discs}", draft.margin);
    let margin = vec![margin.bold(), " (Left, Right)".dim()];
    canvas.link(&mut take_rows(&mut area, 1), margin, Action::Arrow(Arrow::Right));
    input(canvas, &mut area, "Name or moves: ", &draft.search);
    let offers = draft.offers(app.study);
    if let (true, Err(unknown)) = (offers.is_empty(), draft.search.text().parse::<Opening>()) {
        canvas.paragraph(
            &mut area,
            format!("The nearest names are {}.", unknown.nearest().join(", ")),
        );
    }
    list(canvas, area, offers.len(), draft.selected, |index| {
        let Heading { title, detail, .. } = &offers[index].heading;
        format!("{:42} {detail}", title.as_str())
    });
}
