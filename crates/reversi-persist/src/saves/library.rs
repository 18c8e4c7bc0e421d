//! The player's studies, kept as versions so that no copy or device can overwrite another's work.
//!
//! Each version names all those that it was made from, and the library is the versions that no
//! other was made from. Two changes to one study therefore both stay, as two studies.

use std::{cmp::Reverse, collections::BTreeMap, time::SystemTime};

use reversi_core::Game;
use reversi_play::GameId;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::history::{fingerprint, time_of};

/// A study's name and its descent. The default is a study that has not been kept yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyLabel {
    /// The name that the player gave it, which may be empty.
    pub name: String,
    /// The player's own game that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    /// The moves that were on the board at the last change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Box<Game>>,
    /// Changes that one running copy makes in a row share an id, and count up the revision.
    id: String,
    revision: u32,
    /// The last revision of each other id that this one was made from.
    replaces: BTreeMap<String, u32>,
    time: u64,
}

/// One version of a study. [`Autosave::keep_study`](crate::Autosave::keep_study) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptStudy {
    /// Its name and its descent.
    pub label: StudyLabel,
    /// Null if the study was deleted.
    pub(super) record: Value,
}

impl StudyLabel {
    /// Tells this study from the others in the library. It may change when the study does, and is
    /// empty if the study has never been kept.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// When the study was last changed, if that is known.
    pub fn changed_at(&self) -> Option<SystemTime> {
        time_of(self.time)
    }

    /// Whether this version is `other`, or was made from it.
    pub fn includes(&self, other: &Self) -> bool {
        self.descent().any(|(id, revision)| *id == other.id && revision >= other.revision)
    }

    fn descent(&self) -> impl Iterator<Item = (&String, u32)> {
        self.replaces.iter().map(|(id, &it)| (id, it)).chain([(&self.id, self.revision)])
    }

    /// Makes this the next version. Only the copy that made the present one may go on with its id.
    pub(super) fn revise(&mut self, is_own: bool, salt: u64, time: u64) {
        if !is_own {
            let id = format!("{:016x}", fingerprint(&(salt, time, &self)));
            if !self.id.is_empty() {
                self.replaces.insert(self.id.clone(), self.revision);
            }
            (self.id, self.revision) = (id, 0);
        }
        (self.revision, self.time) = (self.revision.saturating_add(1), time);
    }
}

impl KeptStudy {
    /// What was kept, or `None` if it is not a valid `T`.
    pub fn record<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.record).ok()
    }

    /// A study from before there were versions. Equal records get equal ids, so that importing one
    /// twice adds it once.
    pub(super) fn unversioned(record: Value) -> Self {
        let mut label = StudyLabel::default();
        label.revise(false, fingerprint(&record), 0);
        Self { label, record }
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.record.is_null()
    }
}

/// A set of versions, which is the same in whatever order they are added.
#[derive(Clone, Debug, Default)]
pub struct Library {
    newest: BTreeMap<String, KeptStudy>,
    /// The highest revision of each id that has been seen, or that another was made from.
    known: BTreeMap<String, u32>,
}

impl Library {
    /// Returns whether the version is new.
    pub fn add(&mut self, study: KeptStudy) -> bool {
        let label = &study.label;
        if self.known.get(&label.id).is_some_and(|&known| known >= label.revision) {
            return false;
        }
        for (id, revision) in label.descent() {
            let known = self.known.entry(id.clone()).or_default();
            if revision >= *known {
                *known = revision;
                self.newest.remove(id);
            }
        }
        self.newest.insert(label.id.clone(), study);
        true
    }

    /// The versions that no other was made from, with those that record a deletion.
    pub fn versions(&self) -> impl Iterator<Item = &KeptStudy> {
        self.newest.values()
    }

    /// The studies, with the one that was changed last first.
    pub fn studies(&self) -> Vec<&KeptStudy> {
        let mut studies = Vec::from_iter(self.versions().filter(|it| !it.is_deleted()));
        studies.sort_by_key(|study| Reverse(study.label.time));
        studies
    }
}
