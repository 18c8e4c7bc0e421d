//! What each key and click means.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::action::{Action, Arrow, Command, Targets};

pub fn action(event: Event, is_entering_text: bool, targets: &Targets) -> Option<Action> {
    match event {
        Event::Key(key) if !key.is_release() => key_action(key, is_entering_text),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            targets.at((mouse.column, mouse.row).into())
        }
        Event::Paste(text) => Some(Action::Paste(text)),
        _ => None,
    }
}

fn key_action(key: KeyEvent, is_entering_text: bool) -> Option<Action> {
    // With Alt as well, it is the AltGr of a Windows keyboard, which types a character.
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(match key.code {
        KeyCode::Char(letter) if is_control => match letter.to_ascii_lowercase() {
            'z' => Action::Command(Command::Undo),
            'y' => Action::Command(Command::Redo),
            'c' | 'd' => Action::Command(Command::Quit),
            'h' => Action::Erase,
            'j' => Action::Confirm,
            _ => return None,
        },
        KeyCode::Char(symbol) if is_entering_text => Action::Type(symbol),
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char(symbol) => {
            Command::on_key(symbol).map_or(Action::Type(symbol), Action::Command)
        }
        KeyCode::Left => Action::Arrow(Arrow::Left),
        KeyCode::Right => Action::Arrow(Arrow::Right),
        KeyCode::Up => Action::Arrow(Arrow::Up),
        KeyCode::Down => Action::Arrow(Arrow::Down),
        KeyCode::Home => Action::Seek(0),
        KeyCode::End => Action::Seek(usize::MAX),
        KeyCode::Backspace | KeyCode::Delete => Action::Erase,
        KeyCode::Esc => Action::Cancel,
        _ => return None,
    })
}
