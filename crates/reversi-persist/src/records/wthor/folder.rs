//! The name files in a folder, which all of its game files may share.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    layout::{self, GAME_BYTES, HEADER_BYTES},
    names::WthorNames,
};
use crate::{OutputFile, file_error::cannot, output::follow_links, records::model::Tag};

/// This is enough for the 65,535 names that a name file can hold.
const MAX_NAME_FILE_BYTES: u64 = 1 << 21;
const EXTENSIONS: [&str; 2] = ["JOU", "TRN"];
/// The names of name files that serve a whole folder.
const SHARED_STEMS: [&str; 2] = ["wthor", "wth"];

impl WthorNames {
    /// Reads the [name files](Self::files_beside) of a `.wtb` file.
    ///
    /// # Errors
    ///
    /// If a name file exists but cannot be read. A missing one is not an error.
    pub fn beside(games: impl AsRef<Path>) -> io::Result<Self> {
        let [players, tournaments] = Self::files_beside(games).map(|path| read(path.as_deref()));
        Ok(Self::from_bytes(&players?, &tournaments?))
    }

    /// Finds the name files of a `.wtb` file: the `.JOU` file of players and the `.TRN` file of
    /// tournaments, in that order.
    ///
    /// They are looked for in the same folder, first under the `.wtb` file's own name and then as
    /// `WTHOR` or `WTH`, ignoring case. For a symbolic link, the folder of its target is searched
    /// first.
    #[doc(hidden)]
    pub fn files_beside(games: impl AsRef<Path>) -> [Option<PathBuf>; 2] {
        let (games, real) = (games.as_ref(), follow_links(games.as_ref()));
        EXTENSIONS.map(|extension| find(&real, extension).or_else(|| find(games, extension)))
    }
}

fn find(games: &Path, extension: &str) -> Option<PathBuf> {
    let stems = [games.file_stem()?, SHARED_STEMS[0].as_ref(), SHARED_STEMS[1].as_ref()];
    let ranked = neighbours(games, extension).filter_map(|path| {
        let stem = path.file_stem()?;
        Some((stems.iter().position(|known| known.eq_ignore_ascii_case(stem))?, path))
    });
    ranked.min().map(|(_, path)| path)
}

/// The files in the folder of `file` that end in `extension`.
fn neighbours(file: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let entries = fs::read_dir(folder.unwrap_or(".".as_ref())).into_iter().flatten().flatten();
    let has_extension =
        move |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    entries.map(|entry| entry.path()).filter(has_extension)
}

fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if let Some(path) = path {
        let read = File::open(path)
            .and_then(|file| file.take(MAX_NAME_FILE_BYTES).read_to_end(&mut bytes));
        read.map_err(cannot("open", path))?;
    }
    Ok(bytes)
}

/// The name files that a file of games will be read with, as they were found.
#[derive(Debug)]
pub struct NameFiles {
    games: PathBuf,
    /// For the players and the tournaments, whether or not they exist yet.
    paths: [PathBuf; 2],
    found: WthorNames,
}

impl NameFiles {
    /// Keeps other writers out of the folder while the returned file is open. Where there are no
    /// locks, [`extend`](Self::extend) still notices them.
    pub fn lock(games: &Path) -> Option<File> {
        let real = follow_links(games);
        // Windows cannot lock a folder.
        let lock = match cfg!(windows) {
            true => File::create(real.with_file_name("wthor.lock")),
            false => File::open(real.with_file_name(".")),
        };
        lock.ok().filter(|lock| lock.lock().is_ok())
    }

    /// Also returns the names to write games with. `usual` takes the place of a missing file.
    pub fn open(games: &Path, usual: WthorNames) -> io::Result<(Self, WthorNames)> {
        let (real, mut existing) =
            (follow_links(games), WthorNames::files_beside(games).into_iter());
        let paths = EXTENSIONS
            .map(|it| existing.next().flatten().unwrap_or_else(|| real.with_extension(it)));
        if paths.iter().any(|path| path.file_name() == real.file_name()) {
            return Err(cannot("write", games)(io::Error::other(
                "WTHOR needs that path for its names: use the extension .wtb",
            )));
        }
        let found = WthorNames::beside(games)?;
        let mut names = found.clone();
        let mut users = Vec::from_iter(paths.iter().flat_map(|path| users_of(path)).chain([real]));
        users.sort();
        users.dedup();
        for user in users.iter().filter(|user| user.is_file()) {
            reserve_indexes(user, &mut names).map_err(cannot("open", user))?;
        }
        for (list, usual) in
            [(&mut names.players, usual.players), (&mut names.tournaments, usual.tournaments)]
        {
            if list.is_unused() {
                *list = usual;
            }
        }
        Ok((Self { games: games.into(), paths, found }, names))
    }

    /// Writes each file to which `names` adds something. Other programs need both files, so a
    /// missing one is created.
    pub fn extend(self, names: &WthorNames) -> io::Result<()> {
        if *names == self.found {
            return Ok(());
        }
        let lists =
            [(&names.players, &self.found.players), (&names.tournaments, &self.found.tournaments)];
        let mut drafts = Vec::new();
        for (path, (list, found)) in self.paths.iter().zip(lists) {
            if list != found || !path.exists() {
                let mut draft = OutputFile::create(path)?;
                draft.write_all(&list.to_bytes(SystemTime::now().into()))?;
                draft.flush()?;
                drafts.push(draft);
            }
        }
        if WthorNames::beside(&self.games)? != self.found {
            let cause = io::Error::other("another program has changed its name files meanwhile");
            return Err(cannot("write", &self.games)(cause));
        }
        drafts.into_iter().try_for_each(OutputFile::commit)
    }
}

/// The files of games that may take their names from this name file.
fn users_of(names: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = names.file_stem().unwrap_or_default();
    let is_shared = SHARED_STEMS.iter().any(|shared| stem.eq_ignore_ascii_case(shared));
    neighbours(names, "wtb").filter(move |games| {
        is_shared || games.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem))
    })
}

/// Reserves the indexes that a file's games use. Games can be newer than their name files, and a
/// name added at one of their indexes would wrongly become theirs.
fn reserve_indexes(games: &Path, names: &mut WthorNames) -> io::Result<()> {
    let (mut file, mut header, mut game) =
        (BufReader::new(File::open(games)?), [0; HEADER_BYTES], [0; GAME_BYTES]);
    if file.read_exact(&mut header).is_ok() && layout::starts_with_header(&header) {
        while file.read_exact(&mut game).is_ok() {
            for (tag, index) in Tag::IN_WTHOR.into_iter().zip(layout::indexes(&game)) {
                names.list_mut(tag).reserve(index);
            }
        }
    }
    Ok(())
}
