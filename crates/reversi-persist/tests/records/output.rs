//! Replacing a file, as a shell's user expects it.

use std::{fs, io::Write, path::Path};

use reversi_persist::{OutputFile, RecordReader};

pub fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

fn draft(path: &Path) -> OutputFile {
    let mut file = OutputFile::create(path).unwrap();
    file.write_all(b"new").and_then(|()| file.flush()).unwrap();
    file
}

#[test]
fn a_draft_that_is_dropped_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::write(&path, "old").unwrap();
    drop(draft(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::write(&path, "old").unwrap();
    make_read_only(&path);
    let error = OutputFile::create(&path).unwrap_err().to_string();
    assert!(error.ends_with("games: it is read-only"), "{error}");
}

#[test]
fn errors_name_the_path_and_are_safe_to_print() {
    let folder = tempfile::tempdir().unwrap();
    for (path, shown) in [
        (folder.path().join("no\x1b[2Jsuch/games"), "no\u{fffd}[2Jsuch"),
        (folder.path().into(), folder.path().to_str().unwrap()),
    ] {
        for error in
            [RecordReader::open(&path).unwrap_err(), OutputFile::create(&path).unwrap_err()]
        {
            assert!(error.to_string().contains(shown), "{error}");
        }
    }
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_the_mode_is_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, near, far] = ["file", "near", "far"].map(|name| folder.path().join(name));
    symlink("file", &near).and_then(|()| symlink("near", &far)).unwrap();
    draft(&far).commit().unwrap();
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();

    let output = draft(&far);
    assert!(output.replaces(&file) && !output.replaces(folder.path()));
    output.commit().unwrap();
    assert!(near.is_symlink() && far.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[cfg(unix)]
fn a_pipe_is_written_to_and_stays_a_pipe() {
    use std::{os::unix::fs::FileTypeExt, process::Command, thread};

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    thread::scope(|scope| {
        scope.spawn(|| draft(&pipe).commit().unwrap());
        assert_eq!(fs::read_to_string(&pipe).unwrap(), "new");
    });
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}
