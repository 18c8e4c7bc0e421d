//! The dialogs of the explorer and the drills.

use crate::language::{left, say, spoken, t};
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
    let area = open(canvas, &t!("ui-openings"), (44, choices.len() as u16), Some("ui-choose"));
    list(canvas, area, choices.len(), selected, |index| choices[index].0.clone());
}

pub fn question(canvas: &mut Canvas, asked: ExplorerField, entered: &Field) {
    let (title, verb, prompt) = match asked {
        ExplorerField::Files => ("ui-files-of-games", "ui-read", "ui-type-the-name-of-a-file-of"),
        ExplorerField::Player => ("ui-player", "ui-apply", "ui-type-all-or-part-of"),
        ExplorerField::Years => ("ui-years", "ui-apply", "ui-type-years-such-as-2015"),
    };
    let mut area = open(canvas, &t!(title), (WIDTH, 12), Some(verb));
    field(canvas, &mut area, &t!(prompt), entered);
}

pub fn games(canvas: &mut Canvas, games: &[Heading], selected: usize, app: &App) {
    let all = app.view.explorer.as_ref().map_or(0, |explorer| explorer.games);
    let area =
        open(canvas, &t!("ui-some-games", listed = games.len(), all), (76, 15), Some("ui-open"));
    list(canvas, area, games.len(), selected, |index| say(&games[index]));
}

pub fn drill(canvas: &mut Canvas, draft: &DrillDraft, app: &App) {
    let mut area = open(canvas, &t!("ui-drill"), (76, 16), Some("ui-start"));
    let color = vec![t!("ui-you-play-side", color = draft.color).bold(), " (Tab)".dim()];
    canvas.link(&mut take_rows(&mut area, 1), color, Action::Tab);
    let margin = t!("ui-largest-loss", discs = draft.margin);
    let margin = vec![margin.bold(), format!(" {}", t!("ui-left-right")).dim()];
    canvas.link(&mut take_rows(&mut area, 1), margin, Action::Arrow(Arrow::Right));
    input(canvas, &mut area, &(t!("ui-name-or-moves") + " "), &draft.search);
    let offers = draft.offers(app.study);
    if let (true, Err(unknown)) = (offers.is_empty(), draft.search.text().parse::<Opening>()) {
        canvas.paragraph(
            &mut area,
            t!(
                "ui-the-nearest-names-are",
                names = spoken().phrases(unknown.nearest().iter().map(say))
            ),
        );
    }
    list(canvas, area, offers.len(), draft.selected, |index| {
        let Heading { title, detail, .. } = &offers[index].heading;
        format!("{} {}", left(&say(title), 42), say(detail))
    });
}
