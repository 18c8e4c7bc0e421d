//! Drawing text and buttons, and remembering what can be clicked.

use crate::language::{say, t};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::Widget,
};
use reversi_core::Color;

use super::theme::{Ink, Theme};
use crate::play::screen::action::{Action, Shortcut, Targets};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: Targets,
}

/// A key and its name, shown on the screen, where they can also be clicked.
pub struct Button {
    pub key: String,
    /// The id of its message.
    pub name: &'static str,
    pub action: Action,
}

impl Button {
    pub fn new(key: &str, name: &'static str, action: Action) -> Self {
        Self { key: say(&key), name, action }
    }

    pub fn named(shortcut: Shortcut, name: &'static str) -> Self {
        Self { name, ..shortcut.into() }
    }
}

impl From<Shortcut> for Button {
    fn from(shortcut: Shortcut) -> Self {
        Self {
            key: shortcut.key_name(),
            name: shortcut.label().1,
            action: Action::Shortcut(shortcut),
        }
    }
}

/// Takes rows off the top of `area`, or as many as it has.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

/// Takes columns off the left of `area`, or as many as it has.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

/// Capitalises the first letter, unless the text starts with a square such as `d3`.
pub fn capitalized(text: impl ToString) -> String {
    let text = text.to_string();
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        return text;
    }
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

impl Canvas<'_> {
    /// Writes a line in the top row of `area`, and moves past it.
    pub fn line<'a>(&mut self, area: &mut Rect, line: impl Into<Line<'a>>) {
        line.into().render(take_rows(area, 1), self.buffer);
    }

    /// Writes text wrapped to `area`, and moves past it.
    pub fn paragraph<'a>(&mut self, area: &mut Rect, text: impl Into<Span<'a>>) {
        let text = text.into();
        for row in textwrap::wrap(&text.content, usize::from(area.width)) {
            self.line(area, Span::styled(row, text.style));
        }
    }

    /// Writes a paragraph in the warning colour.
    pub fn warning(&mut self, area: &mut Rect, text: &str) {
        self.paragraph(area, Span::styled(capitalized(text), self.theme.bold(Ink::Warning)));
    }

    /// Writes something to click at the left of `row`, and moves past it.
    pub fn link<'a>(&mut self, row: &mut Rect, line: impl Into<Line<'a>>, action: Action) {
        let line = line.into();
        let area = take_columns(row, line.width() as u16);
        line.render(area, self.buffer);
        self.targets.add(area, action);
    }

    /// Writes buttons side by side, in as many rows of `area` as they need, and moves past them.
    pub fn buttons(&mut self, area: &mut Rect, buttons: impl IntoIterator<Item = Button>) {
        let mut row = Rect::ZERO;
        for Button { key, name, action } in buttons {
            let key = Span::styled(key, self.theme.bold(Ink::Accent));
            let label = Line::from_iter([key, " ".into(), t!(name).into()]);
            if label.width() > usize::from(row.width) {
                row = take_rows(area, 1);
            }
            self.link(&mut row, label, action);
            take_columns(&mut row, 2);
        }
    }

    /// A small disc, as the board shows it.
    pub fn chip(&self, color: Color) -> Span<'static> {
        match color {
            _ if self.theme.paints() => Span::styled(" ● ", self.theme.on(color.into(), Ink::Felt)),
            Color::Black => "X".bold(),
            Color::White => "O".bold(),
        }
    }
}
