//! What dialogs are made of: a box, a text field and a list.

use crate::language::{is_translated, widest};
use ratatui::{
    layout::{Constraint::Length, Margin, Rect},
    style::{Style, Stylize},
    text::Span,
    widgets::{Block, Clear, Paragraph, Widget},
};

use crate::play::screen::{
    action::Action,
    dialog::Field,
    view::{
        canvas::{Button, Canvas, take_columns, take_rows},
        theme::Ink,
    },
};

pub const WIDTH: u16 = 60;

/// Draws a box in the middle of the window with room for `size`, and returns that room.
/// `confirm` is the id of the name of Enter's action.
pub fn open(
    canvas: &mut Canvas,
    title: &str,
    size: (u16, u16),
    confirm: Option<&'static str>,
) -> Rect {
    let window = canvas.buffer.area;
    let size = if is_translated() { (size.0 + size.0 / 3, size.1 + 2) } else { size };
    canvas.targets.add(window, Action::Cancel);
    let area = window.centered(Length(size.0), Length(size.1 + 5));
    let mut inside = frame(canvas, area, title);
    let rows = inside.height - 1;
    let content = take_rows(&mut inside, rows);
    let confirm = confirm.map(|name| Button::new("Enter", name, Action::Confirm));
    let close = Button::new(
        "Esc",
        if confirm.is_some() { "ui-cancel" } else { "ui-close" },
        Action::Cancel,
    );
    canvas.buttons(&mut inside, confirm.into_iter().chain([close]));
    Rect { height: content.height.min(size.1), ..content }
}

pub fn frame(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    Clear.render(area, canvas.buffer);
    let accent = canvas.theme.bold(Ink::Accent);
    let block = Block::bordered().border_set(canvas.theme.border()).border_style(accent.not_bold());
    block.title(Span::styled(format!(" {title} "), accent)).render(area, canvas.buffer);
    canvas.targets.add(area, Action::Nothing);
    let mut inside = area.inner(Margin::new(2, 1));
    take_rows(&mut inside, 1);
    inside
}

pub fn field(canvas: &mut Canvas, area: &mut Rect, prompt: &str, field: &Field) {
    canvas.paragraph(area, prompt);
    take_rows(area, 1);
    input(canvas, area, "> ", field);
    take_rows(area, 1);
    if let Some(fault) = &field.fault {
        canvas.warning(area, fault);
    }
}

/// One row, scrolled to keep the cursor in view.
pub fn input(canvas: &mut Canvas, area: &mut Rect, label: &str, Field { input, .. }: &Field) {
    let mut row = take_rows(area, 1);
    canvas.line(&mut take_columns(&mut row, widest([label])), label.bold());
    let scroll = input.visual_scroll(usize::from(row.width) - 1);
    Paragraph::new(input.value().bold()).scroll((0, scroll as u16)).render(row, canvas.buffer);
    let cursor = Rect { x: row.x + (input.visual_cursor() - scroll) as u16, width: 1, ..row };
    canvas.buffer.set_style(cursor, Style::new().reversed());
}

/// Draws the page of a list that holds the selected item.
pub fn list(
    canvas: &mut Canvas,
    mut area: Rect,
    length: usize,
    selected: usize,
    item: impl Fn(usize) -> String,
) {
    let page = usize::from(area.height.max(1));
    for index in (selected / page * page..length).take(page) {
        let (mark, style) =
            if index == selected { ('>', Style::new().reversed()) } else { (' ', Style::new()) };
        let text = Span::styled(format!("{mark} {} ", item(index)), style);
        canvas.link(&mut take_rows(&mut area, 1), text, Action::Pick(index));
    }
}
