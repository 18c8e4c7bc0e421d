//! The dialogs of the library of studies.

use crate::language::{say, t};
use reversi_study::StudyRow;

use super::parts::{WIDTH, field, input, list, open};
use crate::{
    play::screen::{
        app::App,
        dialog::{Field, STUDY_CHOICES},
        view::canvas::{Canvas, take_rows},
    },
    studies::{line, no_studies},
};

pub fn studies(canvas: &mut Canvas, search: &Field, selected: usize, app: &App) {
    let Some(library) = &app.view.library else { return };
    let found = Vec::from_iter(app.study.study_rows(search.text()));
    let mut area =
        open(canvas, &t!("ui-studies"), (76, 15), (!found.is_empty()).then_some("ui-choose"));
    if let Some(fault) = &library.fault {
        return canvas.warning(&mut area, fault);
    } else if library.studies == 0 {
        return canvas.line(&mut area, no_studies());
    }
    input(canvas, &mut area, &(t!("ui-find") + " "), search);
    list(canvas, area, found.len(), selected, |index| line(found[index]));
}

pub fn choices(canvas: &mut Canvas, row: &StudyRow, selected: usize) {
    let mut area =
        open(canvas, &t!("ui-study"), (WIDTH, STUDY_CHOICES.len() as u16 + 2), Some("ui-choose"));
    canvas.line(&mut take_rows(&mut area, 2), say(&row.heading));
    list(canvas, area, STUDY_CHOICES.len(), selected, |index| t!(STUDY_CHOICES[index].0));
}

pub fn name(canvas: &mut Canvas, entered: &Field) {
    let mut area = open(canvas, &t!("ui-rename"), (WIDTH, 4), Some("ui-rename"));
    field(canvas, &mut area, &t!("ui-type-a-name-for-this"), entered);
}
