//! The shipped catalogues against each other and against the front ends, and reading other people's.

use std::{collections::BTreeSet, fs, path::Path};

use reversi_core::{Color, Level, Shape, Square, coach::Reason};
use reversi_languages::{Catalogue, parameters_in};
use reversi_openings::Opening;

const ENGLISH: &str = include_str!("../catalogues/en.ftl");

fn source(tag: &str) -> String {
    fs::read_to_string(format!("{}/catalogues/{tag}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn name_id(english: &str) -> String {
    let words = english.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    format!("name-{}", Vec::from_iter(words).join("-"))
}

#[test]
fn each_language_has_the_same_messages_with_the_same_parameters() {
    let english = parameters_in(ENGLISH).unwrap();
    let names = Opening::ALL.iter().flat_map(|it| it.aliases().iter().copied().chain([it.name()]));
    let openings = BTreeSet::from_iter(names.map(name_id));
    for (tag, _) in Catalogue::SHIPPED {
        let catalogue = Catalogue::parse(&source(tag)).unwrap_or_else(|it| panic!("{tag}: {it}"));
        assert_eq!([catalogue.tag(), Catalogue::shipped(tag).unwrap().tag()], [tag; 2]);
        let own = parameters_in(&source(tag)).unwrap();
        let ids = english.keys().chain(own.keys()).filter(|id| !openings.contains(*id));
        let differing = BTreeSet::from_iter(ids.filter(|&id| english.get(id) != own.get(id)));
        assert!(differing.is_empty(), "{tag}: {differing:?}");
    }
}

#[test]
fn every_colour_level_and_shape_has_a_name() {
    let pseudo = Catalogue::shipped("en-XA").unwrap();
    let shapes = Shape::choices().map(|it| it.to_string()).filter(|it| !it.contains('x'));
    let others =
        Color::ALL.map(Color::name).into_iter().chain(Level::ALL.iter().map(|it| it.name()));
    for name in shapes.chain(others.map(String::from)) {
        assert_eq!(Catalogue::english().name(&name), name);
        assert!(10 * pseudo.name(&name).chars().count() >= 14 * name.len() - 5, "{name}");
    }
}

fn add_ids(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            add_ids(&path, ids);
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let pieces = text.split(['"', '{', '}']).filter(|it| it.starts_with("ui-"));
        ids.extend(pieces.map(String::from));
    }
}

#[test]
fn the_front_ends_use_every_message_of_theirs_and_no_other() {
    let mut used = BTreeSet::new();
    for folder in ["../reversi-web/page", "../reversi-cli/src"] {
        add_ids(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
    }
    let ids = parameters_in(ENGLISH).unwrap().into_keys();
    let known = BTreeSet::from_iter(ids.filter(|id| id.starts_with("ui-")));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&known)), [""; 0]);
}

#[test]
fn a_locale_picks_its_language() {
    for (locales, tag) in [
        (&["ja_JP.UTF-8"][..], "ja"),
        (&["de-DE", "FR-ca", "en"], "fr"),
        (&["en-GB", "ja"], "en"),
        (&["C", "", "jam"], "en"),
    ] {
        assert_eq!(Catalogue::for_locales(locales).tag(), tag);
    }
}

#[test]
fn a_catalogue_is_read_as_people_save_it_and_falls_back_to_english() {
    let text = "language-tag = de\n\nreason-builds-wall = baut eine Mauer\n    aus { $value } Steinen{ \"\\u001b\" }\n\
                reason-wedges = { $value-no-such-form }\n";
    for text in
        [text.into(), format!("\u{feff}{text}"), text.replace('\n', "\r\n"), text.trim_end().into()]
    {
        let own = Catalogue::parse(&text).unwrap();
        assert_eq!(own.tag(), "de");
        assert_eq!(own.say(&Reason::BuildsWall(6)), "baut eine Mauer aus 6 Steinen ");
        for reason in [Reason::ForcesPass, Reason::Wedges(Square::A4)] {
            assert_eq!(own.say(&reason), reason.to_string());
        }
        assert_eq!(own.text("ui-undo", []), "Undo");
    }
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (third_line, cause) in [
        ("ui-undo = { $oops\nui-redo = b", "Expected"),
        ("ui-undo zurück", "Expected"),
        ("a = again", "a is there twice"),
        ("reason-wedges = { $square }", "no parameter $square"),
        ("ui-undo = { NUMBER(1) }", "no function NUMBER"),
        ("language-tag = <de>", "language tag"),
        ("ui-undo = zur\u{fffd}ck", "UTF-8"),
        (&format!("deep = {}", "{".repeat(100_000)), "too many brackets"),
        (&format!("long = {}", "x".repeat(1 << 20)), "512 kB"),
    ] {
        let error = Catalogue::parse(&format!("a = one\n\n{third_line}\n")).unwrap_err();
        assert!(error.line() == 3 && error.to_string().contains(cause), "{error}");
    }
}
