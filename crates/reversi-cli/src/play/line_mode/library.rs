//! Line mode's commands for the library of studies.

use anyhow::{Context, bail};
use reversi_study::{Command, Study};

use super::{Answer, Dialogue};
use crate::studies::{line, no_studies};

impl Dialogue<'_> {
    /// Lists the studies that have these words.
    pub(super) fn studies(&mut self, words: &str) -> anyhow::Result<String> {
        let (rows, fault) = self.in_library(|study| {
            let rows = Vec::from_iter(study.study_rows(words).cloned());
            Ok((rows, study.view().library.and_then(|library| library.fault)))
        })?;
        self.listed_studies = rows.iter().map(|row| row.id.clone()).collect();
        let lines = (1..).zip(&rows).map(|(number, row)| format!("{number:>4}  {}", line(row)));
        let text = Vec::from_iter(lines.chain(fault)).join("\n");
        let none = if words.is_empty() { &no_studies() } else { "No study has those words." };
        Ok(if text.is_empty() { none.into() } else { text })
    }

    /// `choice` is a study's number, which may be followed by `name NAME` or by `delete`.
    pub(super) fn use_study(&mut self, choice: &str) -> anyhow::Result<Answer> {
        let mut words = choice.split_whitespace();
        let index = words.next().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let id = index.and_then(|index| self.listed_studies.get(index).cloned());
        let id = id.context("type studies first, and then use a number from its list")?;
        let (verb, name) = (words.next().map(str::to_lowercase), Vec::from_iter(words).join(" "));
        self.in_library(|study| {
            let row = study.study_rows("").find(|row| row.id == id).cloned();
            let row =
                row.context("that study has changed since it was listed: type studies again")?;
            match verb.as_deref() {
                None => {
                    return Ok(study.apply(Command::OpenStudy(row.id)).map(|()| Answer::Board)?);
                }
                Some("name") => study.rename_study(&row.id, &name)?,
                Some("delete") if name.is_empty() => study.delete_study(&row.id)?,
                Some(_) => bail!("expected study N, study N name NAME, or study N delete"),
            }
            let done = if verb.as_deref() == Some("name") { "Renamed" } else { "Deleted" };
            Ok(Answer::Text(format!("{done} {}.", row.heading)))
        })
    }

    fn in_library<T>(
        &mut self,
        work: impl FnOnce(&mut Study) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.study.apply(Command::Library(true))?;
        let result = work(self.study);
        self.study.apply(Command::Library(false))?;
        result
    }
}
