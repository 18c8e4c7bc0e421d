use proptest::prelude::*;
use reversi_core::{Bitboard, Color::*, Move, Position, Square::*};
use reversi_oracle::{Board, Cell, strategies};
use reversi_play::{PuzzleRun, PuzzleStage, Refusal};

use crate::*;

fn position_of(board: &Board) -> Position {
    let discs = |cell| Bitboard::from_bits(board.bits(cell));
    let turn = if board.black_to_move { Black } else { White };
    Position::new(discs(Cell::Black), discs(Cell::White), turn).unwrap()
}

fn board_of(position: Position) -> Board {
    let bits = |color| position.discs(color).bits();
    Board::from_bits(bits(Black), bits(White), position.turn() == Black)
}

fn value(position: Position, square: Square) -> i32 {
    -board_of(position).play(square.index()).solve()
}

fn best(position: Position) -> Option<Square> {
    position.legal_moves().iter().max_by_key(|&square| value(position, square))
}

fn try_and_judge(run: &mut PuzzleRun, session: &mut Session, square: Square) {
    run.play(session, square).unwrap();
    let (position, square) = run.question().unwrap();
    let mut game = Game::from_position(position);
    game.play(square).unwrap();
    while let Some(next) = best(game.position()) {
        game.play(next).unwrap();
    }
    run.judge(session, &Vec::from_iter(game.moves()), "remark").unwrap();
}

proptest! {
    #![proptest_config(strategies::seeded(100))]

    #[test]
    fn a_try_is_refuted_exactly_when_it_does_not_win((_, board) in strategies::played(3..=6)) {
        let position = position_of(&board);
        let mut session = resumed(playing(Black), "");
        let mut run = PuzzleRun::start(&mut session, position);
        for square in position.legal_moves() {
            try_and_judge(&mut run, &mut session, square);
            prop_assert_eq!(run.stage() == PuzzleStage::Refuted, value(position, square) <= 0);
            if run.stage() == PuzzleStage::Refuted {
                prop_assert_eq!(session.game().placements().len(), 1);
                prop_assert!(session.side_game().unwrap().is_over());
            }
            while run.stage() == PuzzleStage::Open {
                prop_assert_eq!(session.game().turn(), Some(position.turn()));
                prop_assert!(!session.can_redo());
                let next = best(session.game().position()).unwrap();
                try_and_judge(&mut run, &mut session, next);
                prop_assert_ne!(run.stage(), PuzzleStage::Refuted);
            }
            while run.can_take_back() {
                run.take_back(&mut session).unwrap();
            }
            prop_assert_eq!(session.game().position(), position);
            prop_assert!(!session.can_redo());
        }
        prop_assert_eq!(session.tally().total(), 0);
    }
}

#[test]
fn an_answer_that_is_late_or_short_changes_nothing() {
    let position = BEFORE_WIPEOUT.parse::<Game>().unwrap().position();
    let mut session = resumed(playing(Black), "");
    let mut run = PuzzleRun::start(&mut session, position);
    assert_eq!(run.take_back(&mut session), Err(Refusal::NothingToUndo));
    run.play(&mut session, F2).unwrap();
    assert_eq!(run.play(&mut session, F4), Err(Refusal::ComputersTurn));
    for line in [&[][..], &[Move::Place(F4)], &[Move::Place(F2)]] {
        assert_eq!(run.judge(&mut session, line, ""), Err(Refusal::VoidTicket));
    }
    assert_eq!(run.status(&session), "Checking f2...");
}

#[test]
fn a_hints_words_last_as_long_as_the_hint() {
    let mut session = resumed(playing(Black), "");
    session.explain_hint("too early");
    session.ask_hint().unwrap();
    assert_eq!(session.status(), "Looking for a hint...");
    answer(&mut session, D3);
    session.explain_hint("d3 is as good as any");
    assert_eq!(session.status(), "Hint: d3 is as good as any.");
    session.new_game();
    assert_eq!(session.status(), "Your move.");
}
