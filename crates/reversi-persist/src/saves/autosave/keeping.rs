//! What is kept beside the session: studies, drills and a game's own data.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    time::SystemTime,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::saves::{
    Autosave, DrillProgress, KeptStudy, Save, Storage, StudyLabel,
    history::{fingerprint, timestamp},
    layout::{Document, Keys},
};

/// What has been handed over since the last save that succeeded.
#[derive(Debug, Default)]
pub struct Pending {
    data: Keys,
    studies: Vec<KeptStudy>,
    files_study: bool,
    drills: BTreeMap<String, DrillProgress>,
}

impl Pending {
    pub fn merge_into(&self, save: &mut Save) {
        save.unknown.top.extend(self.data.clone());
        save.merge_drills(&self.drills);
        self.studies.iter().for_each(|study| save.keep_study(study.clone()));
        if self.files_study {
            save.file_study();
        }
    }
}

impl<S: Storage + ?Sized> Autosave<S> {
    /// Reads the [studies](crate::History::studies) alone, which is much quicker if there are many games.
    ///
    /// # Errors
    ///
    /// As for [`history`](Self::history).
    pub fn studies(&mut self) -> io::Result<Vec<KeptStudy>> {
        Ok(self.overview(0)?.studies)
    }

    /// The study that was changed last on this device, unless it was deleted or is very large. This
    /// does not read the history.
    pub fn last_study(&self) -> Option<&KeptStudy> {
        self.pending
            .studies
            .last()
            .or(self.stored.save.study.as_ref())
            .filter(|it| !it.is_deleted())
    }

    /// Keeps a new version of a study, or deletes the study if `record` is `None`. It is written by
    /// the next save. `label` becomes that of the new version, so pass it again for the next change.
    ///
    /// If another copy or device has changed the same study, both versions are kept.
    ///
    /// ```
    /// use std::time::SystemTime;
    /// use reversi_persist::{Autosave, MemoryStorage, Record, StudyLabel};
    ///
    /// let (mut autosave, mut session) = Autosave::load(MemoryStorage::default(), 1);
    /// let mut label = StudyLabel::default();
    /// for moves in ["f5", "f5d6"] {
    ///     autosave.keep_study(&mut label, Some(&moves.parse::<Record>()?), SystemTime::now());
    /// }
    /// assert!(autosave.save(&mut session).is_empty());
    /// assert_eq!(autosave.studies()?.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keep_study(
        &mut self,
        label: &mut StudyLabel,
        record: Option<&impl Serialize>,
        now: SystemTime,
    ) {
        let Ok(record) = serde_json::to_value(record) else { return };
        let is_own =
            self.own_study.as_ref().is_some_and(|it| it.includes(label) && label.includes(it));
        self.salt = fingerprint(&(self.salt, &record));
        label.revise(is_own, self.salt, timestamp(now));
        self.own_study = Some(label.clone());
        self.pending.studies.retain(|earlier| !label.includes(&earlier.label));
        self.pending.studies.push(KeptStudy { label: label.clone(), record });
    }

    /// Has the next save copy the [last study](Self::last_study) to the history, where it outlasts
    /// damage to the save. Call it when the player leaves a study, and not after every change.
    pub fn leave_study(&mut self) {
        self.pending.files_study = true;
    }

    /// The progress in the drill of this name, if it has begun.
    pub fn drill(&self, name: &str) -> Option<&DrillProgress> {
        self.pending.drills.get(name).or(self.stored.save.drills.get(name))
    }

    /// Every drill that has begun, by its name.
    pub fn drills(&self) -> BTreeMap<&str, &DrillProgress> {
        let all = self.stored.save.drills.iter().chain(&self.pending.drills);
        all.map(|(name, progress)| (name.as_str(), progress)).collect()
    }

    /// Keeps the progress in a drill. The next save merges it with that of any other copy.
    pub fn keep_drill(&mut self, name: &str, progress: DrillProgress) {
        self.pending.drills.insert(name.into(), progress);
    }

    /// The value that was [stored](Self::set_data) under `key`, or `None` if there is none or it is
    /// not a valid `T`.
    pub fn data<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        match self.pending.data.get(key) {
            Some(value) => T::deserialize(value).ok(),
            None => self.stored.save.data(key),
        }
    }

    /// Stores a value of your own under `key`. It is written by the next save, and is included in
    /// backups.
    ///
    /// ```
    /// use reversi_persist::{Autosave, MemoryStorage};
    ///
    /// let (mut autosave, mut session) = Autosave::load(MemoryStorage::default(), 1);
    /// autosave.set_data("tavern_gold", &250)?;
    /// assert!(autosave.save(&mut session).is_empty());
    ///
    /// let (reloaded, _) = Autosave::load(autosave.storage().clone(), 2);
    /// assert_eq!(reloaded.data("tavern_gold"), Some(250));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the save uses `key` itself, or `value` cannot be written as JSON of at most 256 KiB.
    pub fn set_data(&mut self, key: &str, value: &impl Serialize) -> io::Result<()> {
        let refuse = |cause| Err(io::Error::new(ErrorKind::InvalidInput, cause));
        if Document::KEYS.contains(&key) {
            return refuse(format!("the key {key:?} is reserved for the save itself"));
        }
        let value = serde_json::to_value(value)?;
        if !Save::has_room_for(&value) {
            let limit = Save::LONGEST_VALUE;
            return refuse(format!("the value for {key:?} is over {limit} bytes long"));
        }
        self.pending.data.insert(key.into(), value);
        Ok(())
    }
}
