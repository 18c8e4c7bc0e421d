//! What each key and click means.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tui_input::backend::crossterm::to_input_request;

use super::action::{Action, Arrow, Shortcut, Targets};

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
    let edit = to_input_request(&Event::Key(key)).filter(|_| is_entering_text);
    if let Some(edit) = edit {
        return Some(Action::Edit(edit));
    }
    Some(match key.code {
        KeyCode::Char(letter) if is_control => match letter.to_ascii_lowercase() {
            'z' => Action::Shortcut(Shortcut::Undo),
            'y' => Action::Shortcut(Shortcut::Redo),
            'c' | 'd' => Action::Shortcut(Shortcut::Quit),
            'h' => Action::Erase,
            'j' => Action::Confirm,
            _ => return None,
        },
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char(symbol) => {
            Shortcut::on_key(symbol).map_or(Action::Type(symbol), Action::Shortcut)
        }
        KeyCode::Tab => Action::Tab,
        KeyCode::Left => Action::Arrow(Arrow::Left),
        KeyCode::Right => Action::Arrow(Arrow::Right),
        KeyCode::Up => Action::Arrow(Arrow::Up),
        KeyCode::Down => Action::Arrow(Arrow::Down),
        KeyCode::PageUp => Action::Page(-1),
        KeyCode::PageDown => Action::Page(1),
        KeyCode::Home => Action::Seek(0),
        KeyCode::End => Action::Seek(usize::MAX),
        KeyCode::Backspace | KeyCode::Delete => Action::Erase,
        KeyCode::Esc => Action::Cancel,
        _ => return None,
    })
}
