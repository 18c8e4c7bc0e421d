use proptest::prelude::*;
use reversi_core::Position;
use reversi_oracle::strategies::*;
use reversi_persist::{Diagram, Record, Tag};

use crate::record;

#[test]
fn text_shows_the_board_the_turn_and_the_counts() {
    let game = record("f5").with_tag(Tag::Black, "Black player");
    let expected = "\
# Black player vs ?
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - - - - - -
4 - - - O X . - -
5 - - - X X X - -
6 - - - . - . - -
7 - - - - - - - -
8 - - - - - - - -
White to move: black 4, white 1, last move f5
";
    assert_eq!(Diagram::from(&game).with_legal_moves().to_string(), expected);
}

#[test]
fn svg_draws_each_disc_and_keeps_its_caption_as_text() {
    let diagram = Diagram::from(&record("f5").with_tag(Tag::Black, "</text><script>&\x1b\u{ffff}"));
    let svg = diagram.to_svg();
    let discs = |color| svg.matches(&format!("r=\"17\" fill=\"{color}\"")).count();
    assert_eq!((discs("black"), discs("white")), (4, 1));
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;\u{fffd}\u{fffd} vs ?</text>"), "{svg}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn text_reads_back(board in boards(0..=60)) {
        let position: Position = board.to_string().parse().unwrap();
        let named = Record::from(position).with_tag(Tag::Black, "f5d6");
        let text = Diagram::from(&named).with_legal_moves().to_string();
        let back = text.parse::<Record>().unwrap().position();
        let turn = if position.is_over() { position.turn() } else { back.turn() };
        prop_assert_eq!(back.with_turn(turn), position);
    }
}
