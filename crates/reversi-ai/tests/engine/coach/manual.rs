//! The diagrams in `docs/ideas.md` are what the coach says, and the naive checker agrees with each.
//!
//! Each follows a comment that gives a kind of reason, a game, the played line and the best line.
//! Run this test with `REDRAW=1` to draw them again.

use std::{env, fs};

use reversi_ai::coach::explain;
use reversi_core::{Game, Move, Position, Square};

use super::checker::confirms;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ideas.md");

fn rows(position: Position, cell: impl Fn(Square, char) -> String) -> Vec<String> {
    let symbols = Square::ALL.into_iter().zip(position.to_string().into_bytes());
    let cells = Vec::from_iter(symbols.map(|(square, symbol)| cell(square, symbol.into())));
    let rows = (1..).zip(cells.chunks(8)).map(|(number, row)| format!("{number}{}", row.concat()));
    ["  a  b  c  d  e  f  g  h".into()].into_iter().chain(rows).collect()
}

fn diagram(source: &str) -> String {
    let [kind, game, played, best] = Vec::from_iter(source.split(" | "))[..] else {
        panic!("{source} does not have four parts")
    };
    let position = game.parse::<Game>().unwrap().position();
    let [played, best] = [played, best]
        .map(|line| Vec::<Move>::from_iter(line.split(' ').map(|it| it.parse().unwrap())));
    let found = explain(position, &played, &best);
    let found = found.iter().find(|it| it.reason().name() == kind).expect(source);
    assert!(confirms(position, &played, &best, found), "{source}");

    let mut before = rows(position, |square, symbol| match Move::from(square) {
        it if it == played[0] => " ? ".into(),
        it if it == best[0] => " ! ".into(),
        _ => format!(" {symbol} "),
    });
    let mut after = rows(found.position(), |square, symbol| {
        if found.squares().contains(square) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    });
    before.push(format!("  {} to move", position.turn()));
    after.push(match &Vec::from_iter(found.line().iter().map(Move::to_string))[..] {
        [] => "  the same position".into(),
        line => format!("  after {}", line.join(" ")),
    });
    let side_by_side =
        before.iter().zip(after).map(|(left, right)| format!("{left:<30}{}\n", right.trim_end()));
    format!("{}\n{} {found}. Best was {}.\n", String::from_iter(side_by_side), played[0], best[0])
}

#[test]
fn the_diagrams_are_true() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (introduction, examples) = page.split_once("<!-- ").unwrap();
    let redrawn = examples.split("<!-- ").fold(introduction.to_owned(), |redrawn, example| {
        let (source, rest) = example.split_once(" -->\n```text\n").unwrap();
        let (_, text) = rest.split_once("```").unwrap();
        format!("{redrawn}<!-- {source} -->\n```text\n{}```{text}", diagram(source))
    });
    if env::var_os("REDRAW").is_some() {
        fs::write(PAGE, &redrawn).unwrap();
    }
    assert!(page == redrawn, "the diagrams are out of date: run this test with REDRAW=1");
}
