//! The library of studies while it is being browsed.

use reversi_persist::{KeptStudy, Record, StudyLabel};

use crate::{LibraryView, Refusal, Study, StudyRow, modes::OpenRecord};

/// A name is shown on one line.
const LONGEST_NAME: usize = 120;

pub struct OpenLibrary {
    studies: Vec<(StudyRow, KeptStudy)>,
    fault: Option<String>,
    revision: u32,
    /// The study that had been changed last when the list was read.
    last_study: Option<StudyLabel>,
}

impl OpenLibrary {
    pub fn view(&self) -> LibraryView {
        LibraryView {
            studies: self.studies.len(),
            revision: self.revision,
            fault: self.fault.clone(),
        }
    }
}

impl Study {
    /// The studies of the [open](crate::Command::Library) library that [match](StudyRow::matches)
    /// `query`, with the one that was changed last first.
    pub fn study_rows(&self, query: &str) -> impl Iterator<Item = &StudyRow> {
        self.listed().map(|(row, _)| row).filter(move |row| row.matches(query))
    }

    /// Names a study of the open library. A blank name removes the one that it has.
    ///
    /// # Errors
    ///
    /// If the library has no study with this [id](StudyRow::id).
    pub fn rename_study(&mut self, id: &str, name: &str) -> Result<(), Refusal> {
        let (row, kept) = self.find_study(id)?;
        let (mut label, record) = (kept.label.clone(), row.record.clone());
        let words = Vec::from_iter(name.split_whitespace());
        label.name = words.join(" ").chars().take(LONGEST_NAME).collect();
        self.revise_study(label, Some(&record));
        Ok(())
    }

    /// Deletes a study of the open library, and closes it if it is on the board.
    ///
    /// # Errors
    ///
    /// If the library has no study with this [id](StudyRow::id).
    pub fn delete_study(&mut self, id: &str) -> Result<(), Refusal> {
        let mut label = self.find_study(id)?.1.label.clone();
        (label.name, label.place) = (String::new(), None);
        self.revise_study(label, None);
        Ok(())
    }

    fn revise_study(&mut self, mut label: StudyLabel, record: Option<&Record>) {
        self.store.keep_study(&mut label, record, (self.now)());
        self.store.leave_study();
        self.library = None;
        self.merge();
        self.follow_library();
    }

    pub(crate) fn open_study(&self, id: &str) -> Result<OpenRecord, Refusal> {
        OpenRecord::reopen(&self.find_study(id)?.1).ok_or(Refusal::NoSuchStudy)
    }

    /// The study that was changed last, unless it is open.
    pub(crate) fn last_study(&self) -> Result<OpenRecord, Refusal> {
        let open = self.state.record().map(|(_, open)| &open.label);
        let last =
            self.store.last_study().filter(|it| open.is_none_or(|open| !open.includes(&it.label)));
        last.and_then(OpenRecord::reopen).ok_or(Refusal::NothingToReopen)
    }

    /// Reads the library if it has been opened or has changed, and forgets it if it has been closed.
    pub(crate) fn update_library(&mut self) {
        let last_study = self.store.last_study().map(|it| &it.label);
        self.library
            .take_if(|open| !self.state.shows_library || open.last_study.as_ref() != last_study);
        if self.state.shows_library && self.library.is_none() {
            let last_study = last_study.cloned();
            let (kept, fault) = match self.store.studies() {
                Ok(kept) => (kept, None),
                Err(error) => (Vec::new(), Some(error.to_string())),
            };
            let studies =
                kept.into_iter().filter_map(|it| Some((StudyRow::new(&it)?, it))).collect();
            self.lists_read = self.lists_read.wrapping_add(1);
            self.library =
                Some(OpenLibrary { studies, fault, revision: self.lists_read, last_study });
        }
    }

    fn listed(&self) -> impl Iterator<Item = &(StudyRow, KeptStudy)> {
        self.library.iter().flat_map(|open| &open.studies)
    }

    fn find_study(&self, id: &str) -> Result<&(StudyRow, KeptStudy), Refusal> {
        self.listed().find(|(row, _)| row.id == id).ok_or(Refusal::NoSuchStudy)
    }
}
