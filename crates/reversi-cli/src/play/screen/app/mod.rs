//! The state of the screen, and what each action does to it. It has no terminal and no clock.

mod coach;
mod commands;
mod dialogs;
mod entry;
mod findings;
mod pace;
mod state;

pub use coach::Lesson;
pub use state::App;
