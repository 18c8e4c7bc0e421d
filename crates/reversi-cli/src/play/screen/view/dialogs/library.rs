//! The dialogs of the library of studies.

use reversi_study::StudyRow;

use super::parts::{WIDTH, field, input, list, open};
use crate::{
    play::screen::{
        app::App,
        dialog::{Field, STUDY_CHOICES},
        view::canvas::{Canvas, take_rows},
    },
    studies::{NO_STUDIES, line},
};

pub fn studies(canvas: &mut Canvas, search: &Field, selected: usize, app: &App) {
    let Some(library) = &app.view.library else { return };
    let found = Vec::from_iter(app.study.study_rows(search.text()));
    let mut area = open(canvas, "Studies", (76, 15), (!found.is_empty()).then_some("Choose"));
    if let Some(fault) = &library.fault {
        return canvas.warning(&mut area, fault);
    } else if library.studies == 0 {
        return canvas.line(&mut area, NO_STUDIES);
    }
    input(canvas, &mut area, "Find: ", search);
    list(canvas, area, found.len(), selected, |index| line(found[index]));
}

pub fn choices(canvas: &mut Canvas, row: &StudyRow, selected: usize) {
    let mut area = open(canvas, "Study", (WIDTH, STUDY_CHOICES.len() as u16 + 2), Some("Choose"));
    canvas.line(&mut take_rows(&mut area, 2), row.heading.to_string());
    list(canvas, area, STUDY_CHOICES.len(), selected, |index| STUDY_CHOICES[index].0.into());
}

pub fn name(canvas: &mut Canvas, entered: &Field) {
    let mut area = open(canvas, "Rename", (WIDTH, 4), Some("Rename"));
    field(canvas, &mut area, "Type a name for this study.", entered);
}
