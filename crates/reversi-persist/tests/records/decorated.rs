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
const HEADINGS: [&str; 23] = [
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
    "## Partida N\n",
    "**Spiel N**\n\n",
    "대국 N: ",
    "Line N = ",
    "[12:N5] player: ",
    "Black: one\nWhite: two\n",
    "| # | Black | White |\n|---|---|---|\n",
];
const COMMENTS: [&str; 16] = [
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
    " très bon,",
    " 好手 ",
    " // ошибка\n",
    " +1.5",
    "\u{200b}",
];
/// What stands before and after each line of moves.
const MARKUP: [(&str, &str); 9] = [
    ("", ""),
    ("", ""),
    ("", ""),
    ("`", "`"),
    ("**", "**"),
    ("> ", ""),
    ("| ", " |"),
    ("「", "」"),
    ("", "。"),
];
/// What stands before the moves of the first player, and of the second.
const SIDES: [[&str; 2]; 8] = [
    ["", ""],
    ["", ""],
    ["", ""],
    ["", ""],
    ["●", "○"],
    ["Black: ", "White: "],
    ["黒", "白"],
    ["noir ", "blanc "],
];
const ENDINGS: [&str; 7] =
    ["\n", "\n\n", ".\n", " 33 - 31\n", "\tour best game\n", "\nLieu : club\n\n", "\n\n---\n"];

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
    /// How a number is written.
    number: &'static str,
    markup: (&'static str, &'static str),
    sides: [&'static str; 2],
    capitals: bool,
    full_width: bool,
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
    let number = select(&["N. ", "N.", "N) ", "#N ", "N: "][..]);
    let gap = select(&["", " ", ", ", "-", "\t", "; ", "、", " → ", " | "][..]);
    let letters = (any::<bool>(), prop::bool::weighted(0.1));
    let around =
        (select(&HEADINGS[..]), select(&MARKUP[..]), select(&SIDES[..]), select(&ENDINGS[..]));
    (around, numbers, number, gap, letters).prop_map(
        |((heading, markup, sides, after_game), numbers, number, gap, (capitals, full_width))| {
            Habits {
                heading,
                numbers,
                gap,
                number,
                markup,
                sides,
                capitals,
                full_width,
                after_game,
            }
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
        // "C4 openings" is a title.
        (_, Numbers::None)
            if game.len() == 1 && (habits.capitals || !game[0].comment.is_empty()) =>
        {
            true
        }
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
    let (opening, closing) = habits.markup;
    let mut text = habits.heading.replace('N', &number.to_string()) + opening;
    for (index, typed) in game.iter().enumerate() {
        let number = match habits.numbers {
            Numbers::Pairs if index % 2 == 0 => {
                habits.number.replace('N', &(index / 2 + 1).to_string())
            }
            Numbers::Moves => habits.number.replace('N', &(index + 1).to_string()),
            _ => String::new(),
        };
        let (side, new_line) = (habits.sides[index % 2], format!("{closing}\n{opening}"));
        let gap = match game[..index].last() {
            None => "",
            Some(last) if last.comment.ends_with('\n') => opening,
            Some(_) if typed.starts_line => &new_line,
            Some(last) if !last.comment.is_empty() => " ",
            Some(_) if habits.gap.len() < 2 && !(number.is_empty() && side.is_empty()) => " ",
            Some(_) => habits.gap,
        };
        let square = if habits.capitals { name(typed).to_uppercase() } else { name(typed) };
        let widen = |symbol| char::from_u32(u32::from(symbol) + 0xfee0).unwrap();
        let square = if habits.full_width { square.chars().map(widen).collect() } else { square };
        text.extend([gap, &number, side, &square, typed.comment]);
    }
    text + closing + habits.after_game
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
    let cases = (0..1000).map(|_| texts.new_tree(&mut runner).unwrap().current());
    let refused = cases.filter(|(text, games)| read(text).iter().flatten().ne(games)).count();
    assert!(refused <= 30, "{refused} of 1000");
}
