//! What programs that store, turn and set up positions rely on, against the oracle.

use std::time::Duration;

use proptest::{collection::vec, prelude::*};
use reversi_core::{Color::*, Square::*, *};
use reversi_oracle::{Board, Cell, strategies::*};

fn position(board: Board) -> Position {
    board.to_string().parse().unwrap()
}

fn game(squares: &[usize]) -> Game {
    Game::from_moves(squares.iter().map(|&index| Square::ALL[index])).unwrap()
}

/// The values were computed in Python, from the formula in the documentation.
#[test]
fn the_hash_and_the_packed_form_never_change() {
    let after_f5 = Position::START.play(F5).unwrap();
    assert_eq!(after_f5.stable_hash(), 0x746d_263b_fef3_9b05);
    assert_eq!(after_f5.with_turn(Black).stable_hash(), 0x0104_5f0d_0ad9_8d92);
    assert_eq!(after_f5.pack(), *b"O\0\0\0\x10\x38\0\0\0\0\0\0\x08\0\0\0\0");
}

#[test]
fn bad_bytes_are_refused_with_the_place_and_the_cause() {
    for (bytes, message) in [
        (&[37, 64][..], "move 2: the byte 64 is not a square"),
        (&[37, 37], "move 2: f5 is already taken"),
        (b"X12", "a packed position has 17 bytes, not 3"),
    ] {
        assert_eq!(Game::unpack(bytes).unwrap_err().to_string(), message);
    }
    assert_eq!(Position::unpack(&[0; 17]), Err(UnpackError::UnknownTurn(0)));
}

#[test]
fn a_listed_pass_must_be_forced() {
    let error = Game::from_moves([F5.into(), Move::Pass]).unwrap_err();
    assert_eq!(error.fault(), TranscriptFault::Illegal(IllegalMove::PassNotForced));
    assert_eq!((error.move_number(), error.offset()), (2, 1));
}

#[test]
fn a_clock_stops_at_zero_and_cannot_overflow() {
    let second = Duration::from_secs(1);
    assert_eq!(Clock::new(second, 2 * second).after(9 * second).remaining(), 2 * second);
    assert_eq!(Clock::new(Duration::MAX, Duration::MAX).after(second).remaining(), Duration::MAX);
    assert_eq!(Clock::new(second, second).overrun(second), Duration::ZERO);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_move_list_is_the_oracles(board in boards(0..=60)) {
        let mut expected = Vec::from_iter(board.moves().iter().map(|&at| Square::ALL[at].into()));
        if expected.is_empty() && !board.is_over() {
            expected.push(Move::Pass);
        }
        prop_assert_eq!(position(board).move_list().len(), expected.len());
        prop_assert_eq!(Vec::from_iter(position(board).move_list()), expected);
    }

    #[test]
    fn a_list_of_moves_gives_the_oracles_board((squares, board) in played(0..=60)) {
        let game = game(&squares);
        prop_assert_eq!(game.position().discs(Black).bits(), board.bits(Cell::Black));
        prop_assert_eq!(Game::from_moves(game.moves()), Ok(game));
    }

    #[test]
    fn the_builder_sets_up_any_board(board in boards(0..=60)) {
        let discs = |cell| Bitboard::from_bits(board.bits(cell));
        let built = PositionBuilder::new()
            .turn(if board.black_to_move { Black } else { White })
            .place(Black, Square::ALL)
            .place(White, discs(Cell::White))
            .remove(discs(Cell::Empty));
        prop_assert_eq!(built.build(), position(board));
    }

    #[test]
    fn packing_loses_nothing(board in boards(0..=62), (squares, _) in played(0..=60)) {
        prop_assert_eq!(Position::unpack(&position(board).pack()), Ok(position(board)));
        let usual = game(&squares);
        prop_assert!(usual.pack().as_bytes().iter().map(|&byte| usize::from(byte)).eq(squares));
        let mut custom = Game::from_position(position(board));
        while let Some(square) = custom.legal_moves().iter().next() {
            custom.play(square).unwrap();
        }
        for game in [usual, custom] {
            prop_assert_eq!(Game::unpack(game.pack().as_bytes()), Ok(game));
        }
    }

    #[test]
    fn the_symmetry_leads_to_the_canonical_form(board in boards(0..=60)) {
        let (canonical, symmetry) = position(board).canonical_with_symmetry();
        prop_assert_eq!(position(board).transform(symmetry), canonical);
        for other in Symmetry::ALL {
            prop_assert_eq!(position(board).transform(other).canonical(), canonical);
        }
    }

    #[test]
    fn a_turned_game_is_its_turned_moves_replayed((squares, _) in played(0..=59)) {
        let whole = game(&squares);
        let mut undone = whole.clone();
        undone.undo();
        for symmetry in Symmetry::ALL {
            let mut replayed = Game::from_position(Position::START.transform(symmetry));
            replayed.play_moves(whole.moves().map(|played| played.transform(symmetry))).unwrap();
            let mut turned = undone.transform(symmetry);
            turned.redo();
            prop_assert!(turned.placements().eq(replayed.placements()));
            prop_assert_eq!(turned, replayed);
        }
    }

    #[test]
    fn operators_agree_with_the_squares(bits in vec(any::<u64>(), 2), by in 0..80_u32) {
        let [a, b] = [bits[0], bits[1]].map(Bitboard::from_bits);
        let moved = |by: isize| {
            let indexes = a.iter().filter_map(move |square| square.index().checked_add_signed(by));
            indexes.filter_map(Square::from_index)
        };
        prop_assert!((a - b).iter().eq(a.iter().filter(|&square| !b.contains(square))));
        prop_assert!((a << by).iter().eq(moved(by as isize)));
        prop_assert!((a >> by).iter().eq(moved(-(by as isize))));
        let mut assigned = a;
        assigned -= b;
        assigned <<= by;
        assigned >>= 1;
        prop_assert_eq!(assigned, (a - b) << by >> 1);
        prop_assert!(a.to_string().split('\n').map(str::len).eq([8; 8]));
        prop_assert_eq!(format!("{a} X").parse::<Position>().unwrap().discs(Black), a);
    }
}
