//! Games as they come out of chats, blogs and spreadsheets.

use reversi_core::{Color, Outcome, Position};
use reversi_persist::{Format, RecordReader, StatedResult, Tag};

use crate::{WIPEOUT, only, players, read, record};

/// Its second line of two moves is legal from the start too.
const GAME: &str = "f5f6e6f4e3";

#[test]
fn markup_and_punctuation_only_separate() {
    for text in [
        "`f5f6e6f4e3`",
        "**f5f6e6f4e3**.",
        "_f5 f6_ ~~e6~~ <f4> 'e3'!",
        "```\nf5f6e6f4e3\n```",
        "> f5f6e6\n> f4e3",
        "[f5, f6, e6, f4, e3]",
        "[\"f5\", \"f6\", \"e6\", \"f4\", \"e3\"]",
        "f5、f6、e6、f4、e3。",
        "f5 → f6 → e6 => f4 -> e3",
        "f5/f6/e6/f4/e3",
        "<h2>Game 1</h2>\n<p>f5 f6<br>e6&nbsp;f4 e3</p>",
        "<p class=\"c1\">f5 -&gt; f6&rarr;e6 f4 e3</p>",
        "Zug;Schwarz;Weiß\n1;F5;F6\n2;E6;F4\n3;E3",
        "No,Moves\n1,f5\n2,f6\n3,e6\n4,f4\n5,e3",
        "Moves\tBlack\tWhite\n1\tf5\tf6\n2\te6\tf4\n3\te3\t",
        "B[f5] W[f6] B[e6] W[f4] B[e3]",
        "Diagonal (f5f6e6f4e3)",
        "https://example.org/view?moves=f5f6e6f4e3&lang=en",
        "f5f6e6f4e3\nf4 was a mistake, and so was e6.",
        "F5 openings\nf5f6e6f4e3",
        "f5f6\u{200b}e6f\u{ad}4e3",
        "●f5 ○f6\n●e6 ○f4\n●e3",
        "黒f5白f6黒e6白f4黒e3",
        "1. f5 f6; 2. e6 f4; 3. e3",
        "#1 f5 #2 f6 #3 e6 #4 f4 #5 e3",
        "#1 f5\n#2 f6\n#3 e6\n#4 f4\n#5 e3",
        "1: f5 2: f6 3: e6 4: f4 5: e3",
        "1.f5f62.e6f43.e3",
        "1f5 2f6 3e6 4f4 5e3",
        "Bf5 Wf6 Be6 Wf4 Be3",
        "f5%20f6%2C%20e6%20f4%0Ae3",
        "1. f5 1... f6 2. e6 2... f4 3. e3",
        "① f5 ② f6 ③ e6 ④ f4 ⑤ e3",
        "- f5\n- f6\n- e6\n- f4\n- e3",
        "Black: f5\nWhite: f6\nBlack: e6\nWhite: f4\nBlack: e3",
        "Black: F5\nWhite: F6\nBlack: E6\nWhite: F4\nBlack: E3",
        "| # | Black | White |\n|---|:-:|---|\n| 1 | f5 | f6 |\n| 2 | e6 | f4 |\n| 3 | e3 | -- |",
        "Black\tWhite\nf5\tf6\ne6\tf4\ne3",
        "f5 0:03 f6 0:07 e6 +2 f4 -1.5 e3",
    ] {
        assert_eq!(read(text), [GAME], "{text}");
    }
    assert_eq!(read("Noir Blanc\nf5 f6\ne6 f4"), ["f5f6e6f4"]);
}

#[test]
fn squares_that_continue_a_game_are_moves_among_any_words() {
    for text in [
        "Black opened f5, White answered f6, and then came e6, f4 and finally e3.",
        "[10:31] first: f5\n[10:32] second: f6\n[10:32] first: e6\n[10:33] second: f4\n[10:35] first: e3",
        "Opening: f5f6e6\nThe rest: f4e3",
        "f5f6e6f4\nand now e3",
        "Game 1\nMove 1: F5\nMove 2: F6\nMove 3: E6\nMove 4: F4\nMove 5: E3",
        "f5f6e6f4\nThen E3",
        "1. f5 50% f6; then 2. e6 f4 3. e3",
        "f5 f6 # e6 f4 e3",
        "f5f6e6\n// f4e3",
        "1手目f5 2手目f6 3手目e6 4手目f4 5手目e3",
    ] {
        assert_eq!(read(text), [GAME], "{text}");
    }
    for text in
        ["f5f6 (e6 f4)", "f5f6 # then e6", "f5f6 ; e6 is next", "f5f6\n// try e6", "f5f6 # a1"]
    {
        assert_eq!(read(text), ["f5f6"], "{text}");
    }
}

#[test]
fn a_square_that_no_reading_can_use_is_an_error() {
    for (text, fault) in [
        ("f5f6\nand now a1", "line 2: move 3: a1 flips no discs"),
        ("first: f5\nsecond: f6\nfirst: a1\nsecond: f4", "line 3: move 3: a1 flips no discs"),
        ("- f5\n- f6\n- e9\n- f4\n- d3", "line 3: move 3: \"e9\" is not a square"),
        ("1. f5 f6\n2. e6 f4\n3. f5 d6", "line 3: move 5: f5 is already taken"),
        ("f5\nf6\nz6", "line 3: move 3: \"z6\" is not a square"),
        ("Black\tWhite\nf5\tf6\n\ne6\tf4", "line 4: these moves could continue"),
        ("f5f6\n# e6f4", "line 2: these moves could continue"),
        ("https://example.org/view/f5f6e7", "line 1: move 3: e7 flips no discs"),
    ] {
        let results = read(text);
        assert!(matches!(&results[..], [only] if only.contains(fault)), "{text}: {results:?}");
    }
}

#[test]
fn games_may_share_a_line_and_have_words_between_them() {
    for text in [
        "f5d6c3 f5f6e6",
        "f5d6c3 :(\nf5f6e6 :)",
        "one;f5d6c3;two;f5f6e6",
        "Game 1\nfirst plays F5\nsecond plays D6\nfirst plays C3\nGame 2\nfirst plays F5\nsecond plays F6\nfirst plays E6",
        "Tiger: f5d6c3 Diagonal: f5f6e6",
        "1. f5 d6 2. c3 1. f5 f6 2. e6",
        "One = f5d6c3\n//seen often\nTwo = f5f6e6",
        "f5d6c3\nand here is another\nf5f6e6",
        "Round 1, table B2\nf5d6c3\nRound 2, table C4\nf5f6e6",
        "[f5, d6, c3]\n[f5, f6, e6]",
    ] {
        assert_eq!(read(text), ["f5d6c3", "f5f6e6"], "{text}");
    }
}

#[test]
fn the_words_around_a_game_are_kept() {
    let comment = |text: &str| only(text).note(1).unwrap().comment().unwrap().to_owned();
    for text in ["f5f6 the diagonal", "f5f6\tthe diagonal", "1. f5 f6\nthe diagonal\n2. e6"] {
        assert_eq!(comment(text), "the diagonal");
    }
    let text = "Partie 1 : f5f6\nJoueur noir : un\nTable : B2\nPartie 2 : f5d6\nJoueur noir : deux";
    let games = Vec::from_iter(RecordReader::new(text.as_bytes()).map(Result::unwrap));
    let tags = Vec::from_iter(
        games.iter().map(|it| [Tag::Event, Tag::Comment].map(|tag| it.tag(tag).unwrap())),
    );
    assert_eq!(
        tags,
        [["Partie 1", "Joueur noir : un\nTable : B2"], ["Partie 2", "Joueur noir : deux"]]
    );
    for score in [" 19 - 45", " (19-45).", "\n19–45", "\nResult: 19-45"] {
        let result = only(format!("f5f6{score}")).result();
        assert_eq!(result, Some(StatedResult::Discs { black: 19, white: 45 }), "{score}");
    }
    assert_eq!(only("f5f6 White won 45-19").result(), None);
    assert_eq!(only("Club\none\n{two} f5\nthree").tag(Tag::Comment), Some("one\ntwo\nthree"));
}

#[test]
fn a_board_may_have_a_score_a_side_in_words_or_markup() {
    let position = record("f5").position();
    let cells = &position.to_string()[..64];
    let fen = "8/8/8/3ppp2/3Pp3/8/8/8 w";
    for text in [
        format!("{cells} White 12 -2"),
        format!("{cells} Black played last"),
        format!("After black's move\n{cells}"),
        format!("`{cells} O`"),
        format!("**{cells} O**"),
        format!("- {cells} O."),
        format!("<code>{cells} O</code>"),
        format!("3. Puzzle {cells} O"),
        format!("id,obf\n1,{cells} O;"),
        format!("board;to move;note\n{cells};white;x"),
        format!("{fen} - - 0 1"),
        format!("fen,note\n{fen},x"),
    ] {
        assert_eq!(only(&text).position(), position, "{text}");
    }
    for commented in
        [format!("# {position}\nc4"), format!("c4 ({position})"), format!("c4 % {position}")]
    {
        assert_eq!(read(commented), ["c4"]);
    }
    let scores = |text: String| {
        let boards = Vec::from_iter(RecordReader::new(text.as_bytes()).map(Result::unwrap));
        Vec::from_iter(boards.iter().map(|it| (it.position().turn(), it.stated_score().unwrap())))
    };
    assert_eq!(
        scores(format!("{cells} 0\n{cells} -30\n{cells} 2")),
        [0, -30, 2].map(|it| (Color::Black, it))
    );
    assert_eq!(
        scores(format!("{cells} O +4\n{cells} white -2")),
        [4, -2].map(|it| (Color::White, it))
    );
    assert_eq!(scores(format!("position,score\n{cells} O,-6")), [(Color::White, -6)]);
    assert_eq!(only(format!("{cells} White 12 -2")).result(), None);
    for words in ["0", "White wins", "Black: 5 White: 9"] {
        assert!(read(format!("{cells} {words}"))[0].contains("whose move"), "{words}");
    }
    assert!(read(format!("White to move\n{cells} 4\n{cells} 6"))[1].contains("whose move"));
    assert_eq!(scores(format!("{position} f6 -2")), [(Color::White, -2)]);
    assert_eq!(read(format!("moves,board\nf5,{position}")), ["f5"]);
    let results = read(format!("id,board\n1,lost\n2,{position}"));
    assert_eq!(results, ["record 1, line 2: this row has no moves".into(), format!("{position};")]);
}

#[test]
fn hamlites_links_hold_a_start_and_moves() {
    let handicap = format!("X{}", &Position::START.to_string()[1..64]);
    let link = "https://example.org/hamlite.html?";
    for (query, game) in [
        ("&kifu=f5f6&ai=off".into(), "f5f6".into()),
        (format!("start_board={handicap}&start_color=black&kifu=c4"), format!("{handicap} X;c4")),
        (format!("kifu=c5&#038;start_board={handicap}"), format!("{handicap} O;c5")),
        (format!("start_board={handicap}&start_color=white"), format!("{handicap} O;")),
    ] {
        for text in [
            format!("{link}{query}"),
            format!("<iframe src=\"{link}{query}\">"),
            format!("[mine]({link}{query})."),
        ] {
            assert_eq!(read(&text), [String::clone(&game)], "{text}");
        }
    }
    assert_eq!(read(format!("{link}kifu=f5f6 and index.html#game=c4 too")), ["f5f6", "c4"]);
    assert!(read(format!("{link}start_board={handicap}"))[0].contains("whose move"));
    assert!(read(format!("{link}kifu=f5f9"))[0].contains("\"f9\" is not a square"));
}

#[test]
fn a_table_is_read_by_what_its_cells_hold() {
    for text in
        ["black,white,moves,transcript\nOne,Two,2,f5f6", "black,white,moves,,\nOne,Two,f5,f6,"]
    {
        let game = only(text);
        assert_eq!(
            (game.game().to_string(), players(&game)),
            ("f5f6".into(), [Some("One"), Some("Two")])
        );
    }
    for winner in ["white", "W", "Two"] {
        let game = only(format!("black,white,winner,moves\nOne,Two,{winner},f5"));
        assert_eq!(game.result(), Some(StatedResult::Outcome(Outcome::Win(Color::White))));
    }
    assert_eq!(only("color,moves,result\nblack,f5,W").result(), None);
    let results =
        read("id,moves,note\n1,f5,x\n2,f5f6,\"open\n3,f5f4,\"shut\"\n4,d3,\"two\nlines\"");
    assert!(
        results[1].starts_with("record 2, line 3: a quote on this line is never closed"),
        "{results:?}"
    );
    assert_eq!([&results[0], &results[2]], ["f5", "d3"]);
}

#[test]
fn any_format_may_be_in_a_fence() {
    let pgn = record(WIPEOUT).to_text(Format::Pgn).unwrap();
    let json = r#"{"players": [], "position": {"moves": [{"m": "f5"}]}}"#;
    for text in [&pgn, "[Event \"x\"]\n1. f5", "id,moves\n1,f5", json] {
        assert_eq!(read(format!("```text\n{text}\n```\n")), read(text), "{text}");
    }
}

#[test]
fn each_game_is_laid_out_like_the_first() {
    let second =
        |text: &str| RecordReader::new(text.as_bytes()).map(Result::unwrap).last().unwrap();
    let first = |text: &str| RecordReader::new(text.as_bytes()).next().unwrap().unwrap();
    let text = "Black: One\nf5d6\nResult: 20-44\nBlack: Two\nf5f6\nResult: 40-24";
    let seen = [first(text), second(text)]
        .map(|it| (it.tag(Tag::Black).unwrap().to_owned(), it.result().unwrap().margin()));
    assert_eq!(seen, [("One".into(), Some(-24)), ("Two".into(), Some(16))]);
    for [one, two] in [["[first]", "[second]"], ["10:15", "10:16"]] {
        let text = format!("{one}\nf5d6\n{two}\nf5f6");
        assert_eq!(first(&text), record("f5d6").with_tag(Tag::Event, one));
        assert_eq!(second(&text), record("f5f6").with_tag(Tag::Event, two));
    }
}

#[test]
fn the_words_of_a_header_do_not_make_a_game_a_table() {
    assert_eq!(read("(;GM[2]EV[id,game_moves,x]\n;B[f5])"), ["f5"]);
}

#[test]
fn a_range_of_move_numbers_goes_on_from_the_one_before() {
    // Each half is a game by itself too.
    let [first, second] = ["f5 d6 c4 d3", "e6 f4 e3 f6"];
    for [one, two] in [
        ["1-4: ", "\n5-8: "],
        ["1-4 ", " 5-8 "],
        ["1-4\n", "\n5-8\n"],
        ["[1-4] ", "\n[5-8] "],
        ["Coups 1 à 4 : ", "\n\nCoups 5 à 8 : "],
        ["1〜4手目 ", "\n5〜8手目 "],
        ["1-2. ", "\n3-4. "],
        ["range,moves\n1-4,", "\n5-8,"],
    ] {
        let text = format!("{one}{first}{two}{second}");
        assert_eq!(read(&text), ["f5d6c4d3e6f4e3f6"], "{text}");
    }
    for [one, two] in
        [["1-4: ", "1-4: "], ["20-44 ", "45-19 "], ["12:04 ", "12:05 "], ["id,moves\n1,", "3,"]]
    {
        let text = format!("{one}{first}\n{two}{second}");
        assert_eq!(read(&text), ["f5d6c4d3", "e6f4e3f6"], "{text}");
    }
    let slip = read(format!("1-4: {first}\n5-6: f5 f6"));
    assert_eq!(slip, ["record 1, line 2: move 5: f5 is already taken"]);
}

#[test]
fn a_square_that_is_named_after_a_board_is_a_remark() {
    let position = record("f5").position();
    for remark in [" best d6", "; bm D6", " d6 is best", " hint=d6", "\nSolution: d6"] {
        let text = format!("Problems\n{position}{remark}\n\n{position}{remark}");
        let boards = Vec::from_iter(RecordReader::new(text.as_bytes()).map(Result::unwrap));
        let seen = Vec::from_iter(boards.iter().map(|it| (it.position(), it.tag(Tag::Comment))));
        assert_eq!(seen, [(position, Some(remark.trim_matches([' ', ';', '\n']))); 2], "{text}");
    }
    for (moves, game) in [
        (" d6", "d6"),
        (" moves d6", "d6"),
        (";d6 is what I played", "d6"),
        ("\nWhite plays d6\nBlack plays c3", "d6c3"),
    ] {
        assert_eq!(read(format!("{position}{moves}")), [format!("{position};{game}")], "{moves}");
    }
}

#[test]
fn two_squares_in_a_sentence_are_not_taken_for_a_game() {
    for remark in [
        "Better was f5 f6.",
        "d3c5 is the other line",
        "I think f5 was fine but d6 was bad",
        "Tom: what about f5, f6?",
        "f5f6の方がいい",
    ] {
        for (text, line) in [(format!("f5d6c3\n{remark}"), 2), (format!("{remark}\n\nf5d6c3"), 1)] {
            let mut results = read(&text);
            let fault = format!("line {line}: the squares in this sentence could be a remark");
            assert!(results.remove(line - 1).contains(&fault), "{text}");
            assert_eq!(results, ["f5d6c3"], "{text}");
        }
    }
    assert_eq!(read("I played f5 and she replied d6"), ["f5d6"]);
    assert_eq!(read("f5f6 the diagonal\nf5d6c3 the tiger"), ["f5f6", "f5d6c3"]);
    assert_eq!(read("f5d6c3\nDiagonal f5f6"), ["f5d6c3", "f5f6"]);
}

#[test]
fn a_board_may_not_give_the_move_to_both_sides() {
    let position = record("f5").position();
    let cells = &position.to_string()[..64];
    for board in [format!("{cells} O"), format!("{cells}O;"), "8/8/8/3ppp2/3Pp3/8/8/8 w".into()] {
        for [same, other] in [["white", "black"], ["O", "X"], ["White to move", "Black to move"]] {
            let results = read(format!("board,side\n{board},{same}\n{board},{other}"));
            assert_eq!(results[0], format!("{position};"));
            assert!(results[1].contains("line 3: the side to move is given twice"), "{results:?}");
        }
    }
    assert!(read(format!("{position} black to move"))[0].contains("given twice"));
}

#[test]
fn a_board_in_unknown_symbols_is_an_error_among_games() {
    let board = record("f5").position().to_string();
    for [empty, black, white] in
        [["E", "B", "W"], ["□", "■", "◇"], ["+", "●", "○"], ["空", "黒", "白"]]
    {
        let symbol = |cell| {
            if cell == 'X' {
                black
            } else if cell == 'O' {
                white
            } else {
                empty
            }
        };
        let cells = Vec::from_iter(board[..64].chars().map(symbol));
        let rows = |gap| Vec::from_iter(cells.chunks(8).map(|row| row.join(gap))).join("\n");
        let lines = ["", " "].map(|gap| cells.join(gap));
        let labelled = lines.clone().map(|line| format!("Puzzle: {line} X"));
        for text in [lines, labelled, ["", " "].map(rows)].concat() {
            let results = read(format!("f5d6\n{text}\nf5f6"));
            let fault = format!("record 2, line 2: '{empty}' on a1 is not a disc");
            assert!(results[1].starts_with(&fault), "{text}\n{results:?}");
            assert_eq!([&results[0], &results[2]], ["f5d6", "f5f6"]);
        }
    }
    for decoration in ["=-".repeat(32), "#".repeat(64), "hahahaha".into()] {
        assert_eq!(read(format!("{decoration}\nf5")), ["f5"]);
    }
}
