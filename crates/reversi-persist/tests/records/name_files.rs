//! WTHOR's name files, which all the games in a folder may share.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs, io,
    path::Path,
    time::{Duration, SystemTime},
};

use reversi_core::Color;
use reversi_persist::{
    Format, OutputFile, RecordFile, RecordReader, RecordWriter, Tag, WthorNames,
};
use tempfile::TempDir;

use crate::{output::make_read_only, record};

/// The event, black and white.
type Names = [&'static str; 3];

const TAGS: [Tag; 3] = [Tag::Event, Tag::Black, Tag::White];
const OLD: Names = ["Old open", "Old black", "Old white"];
const NEW: Names = ["New open", "New black", "Old black"];

fn draft(path: &Path, names: Names) -> RecordFile {
    let tags = TAGS.into_iter().zip(names);
    let game = tags.fold(record("f5"), |game, (tag, name)| game.with_tag(tag, name));
    let mut file = RecordFile::new(OutputFile::create(path).unwrap(), Format::Wthor).unwrap();
    file.write(&game).unwrap();
    file
}

fn names_in(path: &Path) -> [String; 3] {
    let game = RecordReader::open(path).unwrap().next().unwrap().unwrap();
    TAGS.map(|tag| game.tag(tag).unwrap_or_default().into())
}

/// A folder with `old.wtb`, and its names in these two files.
fn database(name_files: [&str; 2]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    draft(&folder.path().join("old.wtb"), OLD).commit().unwrap();
    for (own, shared) in ["old.JOU", "old.TRN"].into_iter().zip(name_files) {
        fs::rename(folder.path().join(own), folder.path().join(shared)).unwrap();
    }
    folder
}

fn contents(folder: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn wthor_names_come_from_the_closest_match_beside_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("Club.WTB");
    for file in ["wth.jou", "WTHOR.JOU", "club.Jou"] {
        let mut writer = RecordWriter::new(Vec::new(), Format::Wthor).with_names(WthorNames::new());
        writer.write(&record("f5").with_tag(Tag::Black, file)).unwrap();
        fs::write(folder.path().join(file), writer.names().unwrap().to_bytes().0).unwrap();
        fs::write(&games, writer.finish().unwrap()).unwrap();

        let game = RecordReader::open(&games).unwrap().next().unwrap().unwrap();
        assert_eq!(game.player(Color::Black), Some(file));
    }
}

#[test]
fn shared_name_files_are_extended_whatever_their_case() {
    for name_files in [["WTHOR.JOU", "WTHOR.TRN"], ["wth.jou", "Wth.Trn"]] {
        for games in ["new.wtb", "WTHOR.wtb"] {
            let folder = database(name_files);
            let before = contents(&folder);
            draft(&folder.path().join(games), NEW).commit().unwrap();

            assert_eq!(names_in(&folder.path().join(games)), NEW);
            assert_eq!(names_in(&folder.path().join("old.wtb")), OLD);
            let after = contents(&folder);
            assert_eq!(after.len(), before.len() + 1, "no second name file is made");
            for (file, width) in name_files.map(OsString::from).iter().zip([20, 26]) {
                assert!(after[file][16..].starts_with(&before[file][16..]));
                assert_eq!(after[file].len(), before[file].len() + width);
                assert_eq!(after[file][8], before[file][8] + 1, "the header counts the names");
            }
        }
    }
}

#[test]
fn a_new_name_is_not_given_to_games_that_are_newer_than_the_name_files() {
    let folder = database(["WTHOR.JOU", "WTHOR.TRN"]);
    let (old, new) = (folder.path().join("old.wtb"), folder.path().join("new.wtb"));
    let mut bytes = fs::read(&old).unwrap();
    // White becomes the first player past the end of the name file.
    bytes[20] += 1;
    fs::write(&old, bytes).unwrap();
    draft(&new, NEW).commit().unwrap();
    assert_eq!(names_in(&old), ["Old open", "Old black", ""]);
    assert_eq!(names_in(&new), NEW);
}

#[test]
#[cfg(unix)]
fn games_written_through_a_link_have_their_names_by_either_path() {
    let (folder, elsewhere) = (database(["WTHOR.JOU", "WTHOR.TRN"]), tempfile::tempdir().unwrap());
    let (real, link) = (folder.path().join("new.wtb"), elsewhere.path().join("link.wtb"));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    draft(&link, NEW).commit().unwrap();
    assert_eq!([names_in(&real), names_in(&link)], [NEW, NEW]);
}

#[test]
fn a_name_file_that_cannot_be_written_leaves_every_file_as_it_was() {
    for read_only in ["WTHOR.JOU", "WTHOR.TRN"] {
        let folder = database(["WTHOR.JOU", "WTHOR.TRN"]);
        make_read_only(&folder.path().join(read_only));
        let before = contents(&folder);
        let error = draft(&folder.path().join("old.wtb"), NEW).commit().unwrap_err();
        assert!(error.to_string().contains(read_only), "{error}");
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn games_and_names_agree_when_only_the_names_were_written() {
    let folder = database(["WTHOR.JOU", "WTHOR.TRN"]);
    let new = folder.path().join("new.wtb");
    let file = draft(&new, NEW);
    // The last step cannot put a file in a folder's place.
    fs::create_dir(&new).unwrap();
    assert!(file.commit().unwrap_err().to_string().contains("new.wtb"));
    assert_eq!(names_in(&folder.path().join("old.wtb")), OLD);
}

#[test]
fn names_that_another_program_added_meanwhile_are_not_cut() {
    let folder = database(["WTHOR.JOU", "WTHOR.TRN"]);
    let (slow, quick) = (folder.path().join("slow.wtb"), folder.path().join("quick.wtb"));
    let file = draft(&slow, ["Slow open", "Slow black", "Slow white"]);
    draft(&quick, NEW).commit().unwrap();
    file.commit().unwrap();
    assert_eq!(names_in(&slow), ["Slow open", "Slow black", "Slow white"]);
    assert_eq!(names_in(&quick), NEW);
}

#[test]
fn all_three_files_are_dated_today() -> io::Result<()> {
    let header =
        |time| RecordWriter::new(Vec::new(), Format::Wthor).with_creation_time(time).finish();
    let now = SystemTime::now();
    // Midnight may pass meanwhile.
    let days = [header(now)?, header(now + Duration::from_secs(3600))?];
    for (name, bytes) in contents(&database(["WTHOR.JOU", "WTHOR.TRN"])) {
        assert!(days.iter().any(|day| day[..4] == bytes[..4]), "{name:?}");
    }
    Ok(())
}
