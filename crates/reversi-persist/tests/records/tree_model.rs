//! Any tree that edits can make, against a naive one on the oracle's board.

use proptest::{collection::vec, prelude::*, sample::Index, strategy::ValueTree};
use reversi_core::{Color, Position, Square};
use reversi_oracle::{Board, strategies::*};
use reversi_persist::{Format, Mark, Record, RecordWriter, Tag, TreeError};

use crate::{only, players, read};

#[derive(Clone, Debug, Default, PartialEq)]
struct Node {
    comment: Option<String>,
    mark: Option<Mark>,
    children: Vec<(Square, Node)>,
}

impl Node {
    fn at(&mut self, path: &[Square]) -> &mut Self {
        path.iter().fold(self, |node, square| {
            &mut node.children.iter_mut().find(|(known, _)| known == square).unwrap().1
        })
    }

    fn paths(&self) -> Vec<Vec<Square>> {
        let below = self.children.iter().flat_map(|(square, child)| {
            child.paths().into_iter().map(|rest| [vec![*square], rest].concat())
        });
        std::iter::once(Vec::new()).chain(below).collect()
    }

    fn first_children(&self) -> Vec<Square> {
        let first = self.children.first();
        first.map_or(Vec::new(), |(square, child)| [vec![*square], child.first_children()].concat())
    }

    /// The tree that `record` shows below `path`.
    fn of(record: &Record, path: &[Square]) -> Self {
        let child = |square| (square, Self::of(record, &[path, &[square]].concat()));
        Self {
            comment: record.comment(path).map(Into::into),
            mark: record.mark(path),
            children: record.continuations(path).into_iter().map(child).collect(),
        }
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Play(Vec<Index>),
    Promote,
    Delete,
    Comment(&'static str),
    Mark(Option<Mark>),
}

/// A record, and the same tree kept naively.
#[derive(Debug)]
struct Study {
    record: Record,
    start: Board,
    root: Node,
    main_line: Vec<Square>,
}

fn passed_if_stuck(board: Board) -> Board {
    if board.moves().is_empty() { board.pass() } else { board }
}

impl Study {
    fn new(start: Board, edits: Vec<(Index, Edit)>) -> Self {
        let record = Record::from(start.to_string().parse::<Position>().unwrap());
        let record = record.with_tag(Tag::Black, "Black (1)").with_tag(Tag::White, "White [2]");
        let mut study = Self { record, start, root: Node::default(), main_line: Vec::new() };
        for (place, edit) in edits {
            study.edit(place.get(&study.root.paths()).clone(), edit);
        }
        study
    }

    /// The board after `path`, before any pass.
    fn board(&self, path: &[Square]) -> Board {
        let play = |board, square: &Square| passed_if_stuck(board).play(square.index());
        path.iter().fold(self.start, play)
    }

    fn edit(&mut self, mut path: Vec<Square>, edit: Edit) {
        let is_main = self.main_line.starts_with(&path);
        match edit {
            Edit::Play(choices) => {
                for choice in choices {
                    let moves = passed_if_stuck(self.board(&path)).moves();
                    let Some(&index) = moves.get(choice.index(moves.len().max(1))) else { break };
                    let (square, node) = (Square::ALL[index], self.root.at(&path));
                    if node.children.iter().all(|(known, _)| *known != square) {
                        node.children.push((square, Node::default()));
                    }
                    path = self.record.add_move(&path, square).unwrap();
                }
            }
            Edit::Promote if is_main => self.record.promote(&path).unwrap(),
            Edit::Promote => {
                for (depth, square) in path.iter().enumerate() {
                    self.root.at(&path[..depth]).children.sort_by_key(|(known, _)| known != square);
                }
                self.main_line = self.root.first_children();
                self.record.promote(&path).unwrap();
            }
            Edit::Delete if is_main => {
                assert_eq!(self.record.delete_branch(&path), Err(TreeError::MainLine));
            }
            Edit::Delete => {
                self.record.delete_branch(&path).unwrap();
                assert!(!self.record.contains(&path));
                let last = path.pop().unwrap();
                self.root.at(&path).children.retain(|(known, _)| *known != last);
            }
            Edit::Comment(text) => {
                self.root.at(&path).comment = (!text.is_empty()).then(|| text.into());
                self.record.set_comment(&path, text).unwrap();
            }
            Edit::Mark(mark) if path.is_empty() => {
                assert_eq!(self.record.set_mark(&path, mark), Err(TreeError::NoMove));
            }
            Edit::Mark(mark) => {
                self.root.at(&path).mark = mark;
                self.record.set_mark(&path, mark).unwrap();
            }
        }
    }

    fn assert_is(&self, record: &Record) {
        assert_eq!(Node::of(record, &[]), self.root);
        assert_eq!(record.main_line(), self.main_line);
        assert_eq!(players(record), [Some("Black (1)"), Some("White [2]")]);
        assert_eq!(record.warnings(), []);
    }

    fn has_pass_in_variation(&self) -> bool {
        self.root
            .paths()
            .iter()
            .filter(|path| !self.main_line.starts_with(path))
            .any(|path| self.board(&path[..path.len() - 1]).moves().is_empty())
    }
}

fn studies() -> impl Strategy<Value = Study> {
    let comments = ["", "why", "a) or (b", "two\n[Event \"lines\"]", "\\ ] ; $1", "(;GM[2];B[f5])"];
    let edit = prop_oneof![
        5 => vec(any::<Index>(), 1..8).prop_map(Edit::Play),
        2 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
        2 => prop::sample::select(comments.to_vec()).prop_map(Edit::Comment),
        2 => prop::option::of(prop::sample::select(Mark::ALL.to_vec())).prop_map(Edit::Mark),
    ];
    (prop_oneof![Just(Board::start()), scattered(0..=20)], vec((any::<Index>(), edit), 0..40))
        .prop_map(|(start, edits)| Study::new(start, edits))
}

/// What a reader that knows no variations keeps of text whose comments have no brackets.
fn main_line_text(text: &str, format: Format) -> String {
    let (tags, moves) = text.split_at(text.find("White [2").or(text.find("PW[")).unwrap());
    let mut depth = 0;
    let is_outside = |symbol: &char| {
        depth += i32::from(*symbol == '(') - i32::from(*symbol == ')');
        depth == 0 && *symbol != ')'
    };
    match format {
        Format::Sgf => format!("{tags}{})", moves.split(')').next().unwrap().replace('(', "")),
        _ => format!("{tags}{}", String::from_iter(moves.chars().filter(is_outside))),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn edits_do_what_they_do_to_a_naive_tree(mut study in studies()) {
        study.assert_is(&study.record);
        for path in study.root.paths() {
            let shared = (0..=path.len()).rfind(|&it| study.main_line.starts_with(&path[..it]));
            let fork = shared.filter(|&shared| shared < path.len());
            prop_assert_eq!(study.record.branch_point(&path), fork);

            let line = study.record.line(&path).unwrap();
            let variation = [&path[..], &study.root.at(&path).first_children()].concat();
            let expected = if fork.is_some() { &variation } else { &study.main_line };
            prop_assert_eq!(&Vec::from_iter(line.placements().map(|it| it.square())), expected);
        }
    }

    #[test]
    fn any_tree_survives_sgf_pgn_and_serde(study in studies()) {
        for format in [Format::Sgf, Format::Pgn] {
            let mut writer = RecordWriter::new(Vec::new(), format);
            writer.write(&study.record).unwrap();
            prop_assert_eq!(writer.losses().to_string(), "nothing");
            study.assert_is(&only(writer.finish().unwrap()));
        }
        let json = serde_json::to_string(&study.record).unwrap();
        prop_assert_eq!(serde_json::from_str::<Record>(&json).unwrap(), study.record);
    }

    #[test]
    fn those_who_know_no_variations_get_the_main_line(mut study in studies()) {
        for path in study.root.paths() {
            study.edit(path, Edit::Comment(""));
        }
        let game = study.record.game().to_string();
        for format in [Format::Sgf, Format::Pgn] {
            let text = study.record.to_text(format).unwrap();
            prop_assert_eq!(read(text.repeat(2)), [&*game, &*game]);
            let bare = only(main_line_text(&text, format));
            prop_assert!(!bare.has_variations());
            prop_assert_eq!(bare.main_line(), study.main_line.clone(), "{}", text);
        }
        let moves = study.record.game().placements().len();
        for index in 0..moves {
            let mark = study.record.note(index).and_then(|note| note.mark());
            prop_assert_eq!(mark, study.root.at(&study.main_line[..=index]).mark);
        }
    }
}

#[test]
fn the_generated_trees_have_the_hard_cases() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let all = Vec::from_iter((0..40).map(|_| studies().new_tree(&mut runner).unwrap().current()));
    assert!(all.iter().any(Study::has_pass_in_variation));
    let goes_past_end = |it: &Study| it.root.first_children().len() > it.main_line.len();
    assert!(all.iter().any(|study| goes_past_end(study) && !study.main_line.is_empty()));
    assert!(all.iter().any(|study| goes_past_end(study) && study.main_line.is_empty()));
    assert!(all.iter().any(|study| study.record.game().start().turn() == Color::White));
}
