use std::{
    fs,
    io::{BufRead, BufReader},
    sync::mpsc,
    thread,
};

use portable_pty::{PtySize, native_pty_system};
use reversi_core::{Game, Square};

use crate::{
    WIPEOUT,
    home::Home,
    pty::{self, PATIENCE, Pty},
};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const CTRL_Z: &str = "\x1a";

fn quit(pty: &mut Pty) {
    assert!(pty.press("q").ended().success());
}

/// Asks for a hint, and returns its square.
fn hint(pty: &mut Pty) -> Square {
    pty.press("H")
        .wait("a hint", |screen| screen.contents().split_once("Hint: ")?.1.get(..2)?.parse().ok())
}

#[test]
fn a_game_by_keys_and_mouse_is_quit_resumed_and_finished() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--opponent human");
    pty.press("\r").see("Black played d3.");
    pty.press(LEFT).press(" ").see("White played c3.");
    pty.click_square(Square::H8).click_square(Square::B3).see("Black played b3.");
    pty.press("a8\r").see("a8 flips no discs.");
    pty.press("d2\r").see("White played d2.");
    pty.press(UP).press(RIGHT).press("\r").see("Black played e1.");
    pty.press(CTRL_Z).see("White played d2.").click_on("R Redo").see("Black played e1.");
    quit(&mut pty);
    assert_eq!(home.transcript(), "d3c3b3d2e1");

    let mut pty = Pty::start(&home, "");
    pty.see("Black played e1.").press("d6\rd7\re3\rf4\r").see("Two players");
    pty.see("Black wins 13-0").see("black 1, white 0, 0 draws");
    pty.click_on("N New game").see("Black to move.");
    quit(&mut pty);
    assert_eq!(home.status()["tally"]["two_players"]["black"], 1);
}

#[test]
fn undo_new_game_and_quit_act_while_the_computer_thinks() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--level master");
    // Each pair is typed at once, so that the second key comes before any reply.
    pty.press("d3\ru").see("The computer is thinking").see("Your move.");
    pty.press("c4\rn").see("You played c4.").see("Your move.");
    pty.press("f5\r").see("The computer played");
    let moves = home.transcript();
    assert!(moves.starts_with("f5") && moves.len() == 4, "{moves}");
    quit(pty.press("Ne6\r"));
    assert!(home.transcript().starts_with("e6"));
    Pty::start(&home, "").see("The computer played");
}

#[test]
fn settings_are_set_on_screen() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.press("s").press(DOWN).press(LEFT).see("[Easy]").click_on(" White ").click_on("Hidden");
    pty.see("This starts a new game.").click_on("Enter Apply");
    pty.see("you play white against the computer (easy)").see("The computer played");
    let square = hint(&mut pty);
    assert!(home.transcript().parse::<Game>().unwrap().legal_moves().contains(square));
    assert_eq!(home.status()["settings"]["show_legal_moves"], false);
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.resize(30, 8).see("The window is too small");
    pty.resize(120, 40).see("a        b        c");
    pty.resize(80, 24).see("a   b   c").press("F").see("a      b      c");
    quit(&mut pty);
}

#[test]
fn a_signal_restores_the_terminal() {
    let home = Home::new();
    for signal in ["TERM", "INT", "HUP"] {
        assert!(Pty::start(&home, "").signal(signal).ended().signal().is_some(), "{signal}");
    }
    assert!(Pty::start(&home, "").press("\x03").ended().success());
}

#[test]
fn the_game_ends_when_its_terminal_closes_with_no_signal() {
    let (home, pair) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = pty::command(&home, "");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    // The frame ends with Q Quit.
    BufReader::new(pair.master.try_clone_reader().unwrap()).skip_until(b'Q').unwrap();
    drop(pair);

    let (mut killer, (post, ended)) = (child.clone_killer(), mpsc::channel());
    thread::spawn(move || post.send(child.wait()));
    ended.recv_timeout(PATIENCE).inspect_err(|_| drop(killer.kill())).unwrap().unwrap();
}

#[test]
fn a_pasted_game_or_a_file_opens_beside_the_saved_game() {
    let home = Home::new();
    fs::write(home.path("games.txt"), "f5d6\nc4e3f6\n").unwrap();
    let mut pty = Pty::start(&home, "--opponent human");
    pty.press("e6\r").paste("f5d6c9").see("c9");
    pty.paste("(;GM[2]PB[Black player]PW[White player];B[f5];W[d6];B[c3])");
    pty.see("Black player vs White player").press(LEFT).press(LEFT).see("Move 1 of 3.");
    pty.press("f6\r").see("White played f6.").press("xline.ggf\r").see("Exported");
    pty.press("oline.ggf\r").see("Move 2 of 2. White played f6.");
    pty.press("ogames.txt\r").click_on("c4e3f6").see("Move 3 of 3.");
    pty.click_on("Esc Back").see("Black played e6.");
    assert_eq!(home.transcript(), "e6");
}

#[test]
fn the_end_dialog_leads_to_a_review_with_a_graph_to_click() {
    let home = Home::new();
    home.play("--opponent human", WIPEOUT);
    let mut pty = Pty::start(&home, "");
    let (left, below_graph) = pty.click_on("V Review").find("Accuracy");
    pty.click((left, below_graph - 2)).see("Move 0 of 9.");
    pty.click((left + 35, below_graph - 2)).see("Move 9 of 9.");
    // Allowing the wipeout is an error to any evaluation.
    pty.press(UP).see("Move 7 of 9.").see("8. e3?").click_on("K Better").see("variation: ");
    pty.click_on("Esc Main line").see("Move 7 of 9.");
    pty.press(HOME).press(RIGHT).press("\r").see("side game: two players");
    pty.press("e3\r").see("White played e3.");
    assert_eq!(home.transcript(), WIPEOUT.replace('\n', ""));
}

#[test]
fn analysis_puts_scores_on_the_legal_squares() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.paste("d3c3b3d2e1d6d7e3").press("A").see("winning chance: ");
    let (x, y) = pty.find("a   b   c");
    let (row, column) = (y + 1 + 2 * Square::F4.row(), x + 4 * Square::F4.column() - 2);
    pty.wait("f4's score", |screen| {
        (screen.rows(column as u16, 4).nth(row)?.trim() == "+64").then_some(())
    });
    quit(&mut pty);
}

#[test]
fn a_puzzle_refutes_a_wrong_try_and_is_played_out() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--ascii");
    pty.press("p").click_on("Easy").see("to play and win");
    let answer = hint(&mut pty);
    let (x, y) = pty.find("a   b   c");
    let wrong = pty.wait("another legal move", |screen| {
        let cell =
            |it: &Square| screen.cell((y + 2 + 2 * it.row()) as u16, (x + 4 * it.column()) as u16);
        Square::ALL.into_iter().find(|it| *it != answer && cell(it).unwrap().contents() == ".")
    });
    pty.press(&format!("{wrong}\r")).see("That does not win.").see("Step through it");
    pty.press("u").see("to play and win");

    let mut square = answer;
    loop {
        pty.press(&format!("{square}\r"));
        let is_solved = pty.wait("a verdict", |screen| {
            let text = screen.contents();
            let goes_on = text.contains(&format!("{square} keeps the win"));
            (goes_on || text.contains("Solved!")).then_some(!goes_on)
        });
        if is_solved {
            break;
        }
        square = hint(&mut pty);
    }
    assert_eq!(home.transcript(), "");
}

#[test]
fn an_idle_screen_follows_another_copy_and_a_flag_falls_by_itself() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--opponent human --clock 5s");
    home.play("play", "f5\n");
    pty.see("Following the game in another window.").press("d6\r").see("White wins on time");
}
