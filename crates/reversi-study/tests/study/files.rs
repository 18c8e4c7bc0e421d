use std::fs;

use reversi_persist::{Format, Record, RecordReader, SaveFolder};
use reversi_study::{Command::*, ExportError, GameList, Study};

use crate::script::Script;

const NAMED: &str = "(;GM[2]PB[Black player]PW[White player];B[f5];W[d6];B[c3])";

fn list(text: &str) -> GameList {
    GameList::read(RecordReader::new(text.as_bytes()))
}

#[test]
fn a_list_is_searched_by_words_or_number_and_names_its_faults() {
    let games = list(&format!("{NAMED}{}(;GM[2]PB[Other];B[d3])", "(;GM[2];B[a1])".repeat(5)));
    let numbers = |query| Vec::from_iter(games.matching(query).map(|game| game.0));
    assert_eq!([numbers(""), numbers("WHITE black"), numbers("7")], [vec![1, 7], vec![1], vec![7]]);
    assert!(games.get(2).is_none() && games.only().is_none());
    assert_eq!(games.faults().len(), 4);
    assert_eq!(games.faults()[3], "2 more could not be read");
    assert!(list(NAMED).only().is_some());
    assert_eq!(list("").faults(), ["there is no game or board here"]);
}

#[test]
fn a_list_stops_at_its_limit_and_says_so() {
    let games = list(&"f5\n".repeat(GameList::MAX_RECORDS + 1));
    assert_eq!(games.len(), GameList::MAX_RECORDS);
    assert_eq!(games.faults(), ["only the first 20000 records were read"]);
}

#[test]
fn a_record_is_exported_whole_with_its_names_and_a_board_as_it_is_on_show() {
    let mut player = Script::two_players();
    let exported = |script: &mut Script, format: Format| -> Record {
        let bytes = script.study.export(format.into()).unwrap().bytes;
        String::from_utf8(bytes).unwrap().parse().unwrap()
    };
    let on_show = player.opens(NAMED).does(Seek(1)).game().position();
    assert_eq!(exported(&mut player, Format::Board).position(), on_show);
    let whole = exported(&mut player, Format::Pgn);
    assert!(whole.game().to_string() == "f5d6c3" && whole.title().is_some());
    let [tree, line] =
        [Format::Pgn, Format::Ggf].map(|it| exported(player.does(Seek(1)).plays("f6"), it));
    assert!(tree.game() == whole.game() && tree.has_variations() && tree.title().is_some());
    assert!(line.game().to_string() == "f5f6" && line.title().is_none());
    let caveats = player.study.export(Format::Ggf.into()).unwrap().caveats;
    assert_eq!(caveats, [reversi_study::Notice::OnlyThisLine]);
}

#[test]
fn an_export_to_a_file_follows_its_name_and_never_replaces_one() {
    let (mut player, folder) = (Script::new(), tempfile::tempdir().unwrap());
    let export = |name| player.study.export_to(folder.path().join(name));
    assert!(matches!(export("game.doc"), Err(ExportError::UnknownExtension)));
    export("game.SVG").unwrap();
    assert!(matches!(export("game.SVG"), Err(ExportError::Exists(_))));
    assert!(fs::read_to_string(folder.path().join("game.SVG")).unwrap().contains("<svg"));

    let caveats = player.opens(NAMED).study.export_to(folder.path().join("game")).unwrap();
    assert_eq!(reversi_play::Message::from_iter(caveats), "This format leaves out names.");
}

#[test]
fn an_export_names_the_history_if_that_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("history.jsonl")).unwrap();
    let mut study = Study::load(SaveFolder::new(folder.path()), 1);
    let error = study.export_history(Format::Pgn).unwrap_err().to_string();
    assert!(error.starts_with("cannot read the history: "), "{error}");
}

#[test]
fn a_turned_copy_opens_at_the_same_move_and_leaves_the_game_alone() {
    use reversi_core::{Square::*, Symmetry};
    use reversi_study::{ExportFormat, Refusal};

    let mut study = Study::new(0);
    assert_eq!(study.apply(FirstMove(F5)), Err(Refusal::CannotOpenThere));
    study.apply(Play(D3)).unwrap();
    study.apply(FirstMove(F5)).unwrap();
    assert_eq!(
        [study.board().game(), study.session().game()].map(|it| it.to_string()),
        ["f5", "d3"]
    );

    for command in [NAMED.parse::<Record>().unwrap().into(), Previous, Turn(Symmetry::RotateHalf)] {
        study.apply(command).unwrap();
    }
    assert_eq!(study.export(Format::Transcript.into()).unwrap().bytes, b"c4e3f6\n");
    let numbered = study.export(ExportFormat::NumberedText).unwrap().bytes;
    assert_eq!(
        RecordReader::new(&numbered[..]).next().unwrap().unwrap().game().to_string(),
        "c4e3"
    );
}

#[test]
fn an_export_to_wthor_comes_with_its_names() {
    let mut study = Study::new(0);
    study.apply(NAMED.parse::<Record>().unwrap().into()).unwrap();
    let export = study.export(Format::Wthor.into()).unwrap();
    let [("JOU", players), ("TRN", events)] = &export.companions[..] else { panic!() };
    let names = reversi_persist::WthorNames::from_bytes(players, events);
    let game = RecordReader::new(&export.bytes[..]).with_names(names).next().unwrap().unwrap();
    assert_eq!(game.title().unwrap(), "Black player vs White player");
}
