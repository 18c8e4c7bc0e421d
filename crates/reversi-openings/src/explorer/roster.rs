use alloc::{collections::BTreeMap, string::String, vec::Vec};

use crate::words::words;

/// WTHOR cuts a name off at this length.
const CUT_LENGTH: usize = 19;

/// A name's place in the [`Roster`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameId(u32);

/// The people who played the games, or the events at which they did.
#[derive(Clone, Default)]
pub struct Roster {
    /// Each person's name, spelled as it was first seen.
    names: Vec<String>,
    by_key: BTreeMap<String, NameId>,
}

impl Roster {
    /// Returns the person with this name, and adds them if they are new. It returns `None` for a
    /// name with no letters or digits.
    pub fn enrol(&mut self, name: &str) -> Option<NameId> {
        let key = Some(key(name)).filter(|key| !key.is_empty())?;
        let next = NameId(self.names.len().try_into().ok()?);
        Some(*self.by_key.entry(key).or_insert_with(|| {
            self.names.push(name.into());
            next
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn name(&self, person: NameId) -> &str {
        &self.names[person.0 as usize]
    }

    /// The person with this full name if there is one, and otherwise everyone whose name contains
    /// all of its words, or is what is left of it after being cut off.
    pub fn matching(&self, name: &str) -> Vec<NameId> {
        let wanted = key(name);
        if let Some(&person) = self.by_key.get(&wanted) {
            return [person].into();
        }
        let fitting = self.by_key.iter().filter(|&(key, &it)| fits(self.name(it), key, &wanted));
        fitting.map(|(_, &person)| person).collect()
    }
}

/// Whether a search for `wanted` finds a player of this name, as the explorer's filter would.
pub fn name_fits(name: &str, wanted: &str) -> bool {
    fits(name, &key(name), &key(wanted))
}

fn fits(name: &str, key: &str, wanted: &str) -> bool {
    let contains_it = !wanted.is_empty() && wanted.split(' ').all(|it| key.contains(it));
    let begins_it = || key.split(' ').all(|own| wanted.split(' ').any(|it| it.starts_with(own)));
    contains_it || name.len() == CUT_LENGTH && begins_it()
}

/// The form in which names are compared. The words are sorted, because some files put the family
/// name first and others put it last.
fn key(name: &str) -> String {
    let mut words = Vec::from_iter(words(name));
    words.sort_unstable();
    words.join(" ")
}
