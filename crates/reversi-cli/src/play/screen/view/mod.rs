//! Drawing the screen from the state. Nothing here changes the game.

mod board;
mod canvas;
mod chrome;
mod coach;
mod dialogs;
mod ellipse;
mod explorer;
mod graph;
mod layout;
mod moves;
mod panel;
mod theme;

use crate::language::t;
use ratatui::{buffer::Buffer, layout::Size};

#[cfg(test)]
pub use self::theme::Colors;
pub use self::theme::Theme;
use self::{
    canvas::Canvas,
    layout::{Layout, SMALLEST},
};
use super::{action::Targets, app::App};

/// Draws everything, and returns what can be clicked.
pub fn draw(buffer: &mut Buffer, app: &App, theme: Theme) -> Targets {
    let mut window = buffer.area;
    let mut canvas = Canvas { buffer, theme, targets: Targets::default() };
    let squares = Size::new(app.view.columns as u16, app.view.rows as u16);
    if let Some(layout) = Layout::new(window, squares, theme.paints(), app.is_zoomed) {
        chrome::title(&mut canvas, layout.title, app);
        board::draw(&mut canvas, layout.grid, app);
        if let Some(area) = layout.panel {
            panel::draw(&mut canvas, area, app);
        }
        chrome::status(&mut canvas, layout.status, app);
        chrome::keys(&mut canvas, layout.keys, app);
        dialogs::draw(&mut canvas, &layout, app);
    } else {
        let (size, smallest) = (window.as_size().to_string(), SMALLEST.to_string());
        let message = t!("ui-window-too-small", size, smallest);
        canvas.paragraph(&mut window, message);
    }
    if theme.is_ascii {
        // Players' names and file names can hold anything.
        for cell in canvas.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char('?');
        }
    }
    canvas.targets
}
