use proptest::prelude::*;
use reversi_core::{
    Bitboard,
    Color::*,
    Position,
    Square::*,
    coach::{Advice, Judgement, Reason},
};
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

fn try_and_judge(run: &mut PuzzleRun, tried: Square) {
    run.play(tried).unwrap();
    let (position, _) = run.question().unwrap();
    let (mut game, defender) = (Game::from_position(position), !position.turn());
    game.play(tried).unwrap();
    while let Some(next) = best(game.position()) {
        game.play(next).unwrap();
    }
    let replies = game.placements().skip(1).take_while(|placed| placed.color() == defender);
    let judgement = match value(position, tried) {
        1.. => Judgement::KeepsWin {
            tried,
            defender,
            replies: replies.map(|it| it.square()).collect(),
        },
        margin => Judgement::Fails { tried, margin, refutation: game.moves().skip(1).collect() },
    };
    run.judge(judgement).unwrap();
}

proptest! {
    #![proptest_config(strategies::seeded(100))]

    #[test]
    fn a_try_is_refuted_exactly_when_it_does_not_win((_, board) in strategies::played(3..=6)) {
        let position = position_of(&board);
        for square in position.legal_moves() {
            let mut run = PuzzleRun::start(position)?;
            try_and_judge(&mut run, square);
            prop_assert_eq!(run.stage() == PuzzleStage::Refuted, value(position, square) <= 0);
            if run.stage() == PuzzleStage::Refuted {
                prop_assert_eq!(run.board.game().placements().len(), 1);
                prop_assert!(run.board.line().is_over());
            }
            while run.stage() == PuzzleStage::Open {
                prop_assert_eq!(run.board.turn(), Some(position.turn()));
                prop_assert!(run.board.redo().is_err());
                let next = best(run.board.game().position()).unwrap();
                try_and_judge(&mut run, next);
                prop_assert_ne!(run.stage(), PuzzleStage::Refuted);
            }
            while run.take_back().is_ok() {}
            prop_assert_eq!(run.board.line().position(), position);
        }
    }
}

#[test]
fn a_judgement_of_another_move_or_with_an_illegal_one_changes_nothing() {
    let mut run = PuzzleRun::start(BEFORE_WIPEOUT.parse::<Game>().unwrap().position()).unwrap();
    assert_eq!(run.take_back(), Err(Refusal::NothingToUndo));
    run.play(F2).unwrap();
    assert_eq!(run.play(F4), Err(Refusal::ComputersTurn));
    let wins =
        |tried, replies: &[Square]| Judgement::Wins { tried, margin: 2, replies: replies.into() };
    assert_eq!(run.judge(wins(F4, &[])), Err(Refusal::VoidTicket));
    assert!(matches!(run.judge(wins(F2, &[A8])), Err(Refusal::Illegal(_))));
    assert_eq!(run.status(), "Checking f2...");
}

#[test]
fn a_finished_game_is_no_puzzle() {
    assert!(
        PuzzleRun::start(format!("{BEFORE_WIPEOUT}f4").parse::<Game>().unwrap().position())
            .is_err()
    );
}

#[test]
fn a_hints_reasons_last_as_long_as_the_hint() {
    let mut session = resumed(playing(Black), "");
    session.ask_hint().unwrap();
    assert_eq!(session.status(), "Looking for a hint...");
    let advice = Advice { suggested: D3.into(), reasons: vec![Reason::LeavesFewMoves(3)] };
    session.answer(session.request().unwrap().ticket(), advice).unwrap();
    assert_eq!(session.status(), "Hint: d3 leaves the opponent only 3 moves.");
    session.new_game();
    assert_eq!(session.status(), "Your move.");
}
