//! Games as people type them read as those games or as an error, and never as other games.

use std::mem;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::TestRunner,
};
use reversi_oracle::{Board, strategies::seeded};
use reversi_persist::RecordReader;

/// `N` stands for the game's number.
const HEADINGS: [&str; 16] = [
    "",
    "Game #N: ",
    "Moves: ",
    "Partie N : ",
    "Партия N: ",
    "棋譜N：",
    "第N局 ",
    "Tiger ",
    "- ",
    "* ",
    "・",
    "N. ",
    "N) ",
    "Game N\n",
    "Round N, board B2\n",
    "Game N:\n",
];
const COMMENTS: [&str; 11] = [
    " {diagonal next}",
    " (best)",
    " [book]",
    " {or e6 f4}",
    " (c4 d3)",
    " (3... f5)",
    " {two\nlines}",
    " # why not c4\n",
    "!",
    "?!",
    " $4",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Numbers {
    None,
    Pairs,
    Moves,
}

/// How one person types.
#[derive(Clone, Debug)]
struct Habits {
    heading: &'static str,
    numbers: Numbers,
    gap: &'static str,
    capitals: bool,
    after_game: &'static str,
}

#[derive(Clone, Debug)]
struct TypedMove {
    square: usize,
    comment: &'static str,
    starts_line: bool,
}

fn habits() -> impl Strategy<Value = Habits> {
    let numbers = select(&[Numbers::None, Numbers::Pairs, Numbers::Moves][..]);
    let gaps = (select(&["", " ", ", ", "-"][..]), select(&["\n", "\n\n"][..]));
    (select(&HEADINGS[..]), numbers, gaps, any::<bool>()).prop_map(
        |(heading, numbers, (gap, after_game), capitals)| Habits {
            heading,
            numbers,
            gap,
            capitals,
            after_game,
        },
    )
}

/// Short games are the hard ones, since their lines are often legal in more than one way.
fn game() -> impl Strategy<Value = Vec<TypedMove>> {
    let comment = prop_oneof![8 => Just(""), 1 => select(&COMMENTS[..])];
    let choice = (any::<Index>(), comment, prop::bool::weighted(0.2));
    prop_oneof![3 => vec(choice.clone(), 1..8), 1 => vec(choice, 8..=60)].prop_map(|choices| {
        let mut board = Board::start();
        let play = |(choice, comment, starts_line): (Index, _, _)| {
            let legal = legal_moves(&mut board);
            let square = *legal.get(choice.index(legal.len().max(1)))?;
            board = board.play(square);
            Some(TypedMove { square, comment, starts_line })
        };
        choices.into_iter().map_while(play).collect()
    })
}

/// Passes first, if the side to move must.
fn legal_moves(board: &mut Board) -> Vec<usize> {
    if board.moves().is_empty() {
        *board = board.pass();
    }
    board.moves()
}

fn is_legal<'a>(moves: impl IntoIterator<Item = &'a TypedMove>) -> bool {
    let play = |mut board: Board, typed: &TypedMove| {
        legal_moves(&mut board).contains(&typed.square).then(|| board.play(typed.square))
    };
    moves.into_iter().try_fold(Board::start(), play).is_some()
}

fn name(typed: &TypedMove) -> String {
    format!("{}{}", char::from(b'a' + typed.square as u8 % 8), typed.square / 8 + 1)
}

fn lines(game: &[TypedMove]) -> impl Iterator<Item = &[TypedMove]> {
    game.chunk_by(|last, next| !last.comment.ends_with('\n') && !next.starts_line)
}

/// A game, and the way in which it is typed.
type Entry = (Vec<TypedMove>, Habits);

/// Whether its lines could as well be several games, or a title and another game.
fn could_split((game, habits): &Entry) -> bool {
    let mut starts = lines(game).scan(0, |end, line| Some(mem::replace(end, *end + line.len())));
    match (habits.heading, habits.numbers) {
        (_, Numbers::Pairs | Numbers::Moves) => false,
        // "Opening f5" is a title.
        ("Tiger " | "第N局 ", _) => {
            game[0].comment.contains('\n') || game.get(1).is_none_or(|second| second.starts_line)
        }
        (heading, _) => {
            let is_unmarked = matches!(heading, "" | "N. " | "N) ") || heading.ends_with('\n');
            is_unmarked && starts.any(|start| start > 0 && is_legal(&game[start..]))
        }
    }
}

/// Whether the second game's first line could as well go on the first game.
fn could_join((first, _): &Entry, (second, habits): &Entry) -> bool {
    matches!((habits.heading, habits.numbers), ("" | "N. " | "N) ", Numbers::None))
        && is_legal(first.iter().chain(lines(second).next().unwrap()))
}

fn type_out(number: usize, (game, habits): &Entry) -> String {
    let mut text = habits.heading.replace('N', &number.to_string());
    for (index, typed) in game.iter().enumerate() {
        let number = match habits.numbers {
            Numbers::Pairs if index % 2 == 0 => format!("{}. ", index / 2 + 1),
            Numbers::Moves => format!("{}. ", index + 1),
            _ => String::new(),
        };
        let gap = match game[..index].last() {
            None => "",
            Some(last) if last.comment.ends_with('\n') => "",
            Some(_) if typed.starts_line => "\n",
            Some(last) if !last.comment.is_empty() || habits.numbers != Numbers::None => " ",
            Some(_) => habits.gap,
        };
        let square = if habits.capitals { name(typed).to_uppercase() } else { name(typed) };
        text.extend([gap, &number, &square, typed.comment]);
    }
    text + habits.after_game
}

/// A text by one person or by several, and the transcripts of its games. No text is made that
/// someone with other games in mind could have typed too.
fn typed_games() -> impl Strategy<Value = (String, Vec<String>)> {
    let by_one = habits().prop_flat_map(|habits| vec((game(), Just(habits)), 1..4));
    prop_oneof![by_one, vec((game(), habits()), 2..4)]
        .prop_filter("two meanings", |entries| {
            !entries.iter().any(could_split)
                && !entries.windows(2).any(|pair| could_join(&pair[0], &pair[1]))
        })
        .prop_map(|entries| {
            let text = (1..).zip(&entries).map(|(number, entry)| type_out(number, entry)).collect();
            (text, entries.iter().map(|(game, _)| game.iter().map(name).collect()).collect())
        })
}

fn read(text: &str) -> Vec<Option<String>> {
    RecordReader::new(text.as_bytes()).map(|read| Some(read.ok()?.game().to_string())).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn typed_games_are_never_misread((text, games) in typed_games()) {
        let results = read(&text);
        if results.contains(&None) {
            let mut unread = games.iter();
            let is_typed = |game: &String| unread.any(|typed| typed == game);
            prop_assert!(results.iter().flatten().all(is_typed), "{}{:?}", text, results);
        } else {
            prop_assert!(results.iter().flatten().eq(&games), "{}{:?}", text, results);
        }
    }
}

/// A reader that refused everything would misread nothing.
#[test]
fn typed_games_are_seldom_refused() {
    let (mut runner, texts) = (TestRunner::new(seeded(1)), typed_games());
    let cases = (0..400).map(|_| texts.new_tree(&mut runner).unwrap().current());
    let refused = cases.filter(|(text, games)| read(text).iter().flatten().ne(games)).count();
    assert!(refused <= 12, "{refused} of 400");
}
