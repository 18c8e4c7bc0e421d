//! What is written says what was read, or the difference is reported.

use proptest::{prelude::*, sample::select};
use reversi_core::{Color, Game, Square, Symmetry};
use reversi_oracle::strategies::seeded;
use reversi_persist::{
    Diagram, Ending, Format, Loss, Mark, Note, Record, RecordReader, RecordWriter, StatedResult,
    Tag, WthorNames,
};

use crate::{BLACK_STUCK, only, read, record};

/// A part of a record: the loss that names it, how to add it, and how to see it.
type Part = (Loss, fn(Record) -> Record, fn(&Record) -> String);

macro_rules! tag {
    ($loss:ident, $tag:ident, $text:literal) => {
        (Loss::$loss, |it| it.with_tag(Tag::$tag, $text), |it| format!("{:?}", it.tag(Tag::$tag)))
    };
}

fn noted(record: Record, change: fn(Note) -> Note) -> Record {
    let note = change(record.note(3).cloned().unwrap_or_default());
    record.with_note(3, note)
}

fn line(record: &Record, length: usize) -> Vec<Square> {
    record.game().placements().take(length).map(|it| it.square()).collect()
}

const PARTS: [Part; 13] = [
    tag!(Names, Black, "Zoë [the] {first}"),
    tag!(Names, White, "白の対局者"),
    tag!(Rounds, Round, "7"),
    tag!(Ratings, WhiteRating, "1850"),
    tag!(TimeControls, BlackClock, "05:00/00:02"),
    tag!(ImposedMoves, ImposedMoves, "8"),
    tag!(Comments, Comment, "two\nlines"),
    (
        Loss::Comments,
        |it| noted(it, |it| it.with_comment("[%eval 9] {really}")),
        |it| format!("{:?}", it.note(3).and_then(Note::comment)),
    ),
    (
        Loss::Evaluations,
        |it| noted(it, |it| it.with_evaluation(-2.5)),
        |it| format!("{:?}", it.note(3).and_then(Note::evaluation)),
    ),
    (
        Loss::ThinkingTimes,
        |it| noted(it, |it| it.with_time(std::time::Duration::from_millis(1500))),
        |it| format!("{:?}", it.note(3).and_then(Note::time)),
    ),
    (
        Loss::Marks,
        |mut it| it.set_mark(&line(&it, 2), Some(Mark::Doubtful)).map(|()| it).unwrap(),
        |it| format!("{:?}", it.note(1).and_then(Note::mark)),
    ),
    (
        Loss::Variations,
        |mut it| {
            let other =
                [Square::F5, Square::D3].into_iter().find(|&square| line(&it, 1) != [square]);
            it.add_move(&[], other.unwrap()).map(|_| it).unwrap()
        },
        |it| it.has_variations().to_string(),
    ),
    (
        Loss::Endings,
        |it| it.with_ending(Ending::Timeout).with_result(StatedResult::Margin(-64)),
        |it| format!("{:?}", it.ending()),
    ),
];

fn finished_game() -> impl Strategy<Value = Game> {
    proptest::collection::vec(any::<prop::sample::Index>(), 60).prop_map(|choices| {
        let mut game = Game::new();
        for choice in choices {
            let legal = Vec::from_iter(game.legal_moves());
            legal.get(choice.index(legal.len().max(1))).map(|&square| game.play(square));
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_finished_game_comes_back_from_each_format_with_exactly_the_losses_that_were_told(
        game in finished_game(),
        parts in prop::sample::subsequence(PARTS.to_vec(), 0..=PARTS.len()),
        format in select(Format::ALL),
    ) {
        let whole = parts.iter().fold(Record::from(game), |record, (_, add, _)| add(record));
        let mut writer = RecordWriter::new(Vec::new(), format).with_names(WthorNames::new());
        writer.write(&whole).unwrap();
        let (losses, names) = (writer.losses().clone(), writer.names().unwrap().clone());
        let bytes = writer.finish().unwrap();
        let back = RecordReader::new(&bytes[..]).with_names(names).next().unwrap().unwrap();

        let is_told = |loss: &Loss| losses.iter().any(|it| it == loss || *it == Loss::PartsOf(loss.clone().into()));
        prop_assert_eq!(back.position(), whole.position());
        prop_assert_eq!(back.game() != whole.game(), is_told(&Loss::Moves));
        for (loss, ..) in &PARTS {
            let differs = PARTS.iter().any(|(kind, _, see)| kind == loss && see(&back) != see(&whole));
            prop_assert_eq!(differs, is_told(loss), "{} in {}, which told {}", loss, format, losses);
        }
        prop_assert!(back.outcome() == whole.outcome() || is_told(&Loss::Results) || is_told(&Loss::DifferingResults));
    }

    #[test]
    fn a_numbered_diagram_reads_back_as_its_game(game in finished_game(), moves in 1..=60_usize) {
        let whole = Record::from(game);
        let shown = whole.truncated(moves).unwrap_or(whole).with_tag(Tag::Black, "f5 d6");
        prop_assert_eq!(read(Diagram::numbered(&shown).to_string()), [shown.game().to_string()]);
    }
}

fn rewritten(text: &str, format: Format) -> (String, String) {
    let mut writer = RecordWriter::new(Vec::new(), format);
    writer.write(&only(text)).unwrap();
    (writer.losses().to_string(), String::from_utf8(writer.finish().unwrap()).unwrap())
}

#[test]
fn sgf_keeps_komi_escapes_and_names_that_spell_squares() {
    for property in
        ["KM[2.5]RE[B+1.5]", "KM[2.5]RE[W+0.5]", "KM[2]RE[0]", r"AP[Foo\:Bar:1.0]", "GN[A1]"]
    {
        let (losses, text) = rewritten(&format!("(;GM[2]{property};B[f5])"), Format::Sgf);
        assert!(text.contains(property) && losses == "nothing", "{text} lost {losses}");
    }
    assert_eq!(only("(;GM[2]RE[B+1.5]KM[2.5];B[f5])").result(), Some(StatedResult::Margin(4)));
    assert_eq!(rewritten("(;GM[2]RE[B+1.5];B[f5])", Format::Sgf).0, "parts of results");
    assert_eq!(read("(;GM[2];B[f5];N[ab];W[d6])"), ["f5d6"]);
    assert!(rewritten("(;GM[2]RE[0-1];B[f5])", Format::Pgn).1.contains("[Result \"0-1\"]"));
}

#[test]
fn a_comment_never_becomes_an_evaluation() {
    let back = only(rewritten(r"(;GM[2];B[f5]C[[%eval 60\]])", Format::Pgn).1);
    let note = back.note(0).unwrap();
    assert_eq!((note.evaluation(), note.comment()), (None, Some("[ %eval 60]")));
}

#[test]
fn columns_without_names_are_told_once() {
    assert_eq!(rewritten(",,moves\nx,y,f5", Format::Pgn).0, "tags or columns that have no name");
}

#[test]
fn pgn_has_what_nboard_needs() {
    let game = record(&format!("{BLACK_STUCK}e3f2"));
    let text = game.to_text(Format::Pgn).unwrap();
    for part in ["[Time \"", "[BlackElo \"0\"]", "[WhiteElo \"0\"]", "4. a1 c1 5. -- e3 6. f2"] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(only(text), game);
}

#[test]
fn a_turned_record_takes_its_variations_and_comments_along() {
    let lesson = only("[Event \"x\"] 1. f5 d6 (1... f6! {then E6, and not d3c3 in 2024}) 2. c3");
    let turned = only("[Event \"x\"] 1. c4 e3 (1... c3! {then D3, and not e6f6 in 2024}) 2. f6");
    assert_eq!(lesson.transform(Symmetry::RotateHalf), turned);
    assert_eq!(lesson.symmetry_to_open_on(Square::C4), Some(Symmetry::RotateHalf));
    assert_eq!(lesson.symmetry_to_open_on(Square::F4), None);
    for symmetry in Symmetry::ALL {
        assert_eq!(lesson.transform(symmetry).transform(symmetry.inverse()), lesson);
    }
    let scored =
        only(format!("{}; F6:-2;", record("f5").position())).transform(Symmetry::RotateHalf);
    assert_eq!(scored.move_scores(), [(Square::C3.into(), -2)]);
}

#[test]
fn a_numbered_picture_shows_each_disc_as_it_was_placed() {
    let svg = Diagram::numbered(&record("f5f6e6f4")).to_svg();
    let discs = |color: Color| svg.matches(&format!(r#"r="17" fill="{color}""#)).count();
    assert_eq!(Color::ALL.map(discs), [4, 4]);
    assert!(svg.contains(r#"fill="white">3</text>"#) && svg.contains(r#"fill="black">4</text>"#));
}
