//! The full-screen game.
//!
//! `keys` turns input into an `Action`, `app` turns that into a command for the study, and `view` draws the
//! result. Input, signals and the engine each have a thread that posts to one queue, so this loop
//! sleeps until there is something to do, or until it is time to look for another copy's moves.

mod action;
mod app;
mod dialog;
mod entry;
mod keys;
mod opening_menus;
mod pace;
mod setting_rows;
#[cfg(unix)]
mod signals;
#[cfg(test)]
mod snapshots;
mod study_menu;
mod terminal;
mod view;

use std::{
    io,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, MouseEventKind};
use reversi_languages::Catalogue;
use reversi_study::{Reply, Study, Worker, WorkerThread};

pub use self::view::Theme;
use self::{app::App, terminal::Screen};
use crate::language;

/// How often an idle game looks for moves made in another copy of the program.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

enum Message {
    Input(io::Result<Event>),
    Reply(Reply),
    #[cfg(unix)]
    Signal(signals::Signal),
}

pub fn run(
    study: &mut Study,
    theme: Theme,
    catalogue: Catalogue,
    save_file: String,
) -> anyhow::Result<()> {
    language::speak(catalogue);
    let (post, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(forward(&post, Message::Signal))?;
    let mut screen = Screen::open()?;
    read_input(forward(&post, Message::Input));
    let mut worker = WorkerThread::spawn(Worker::new(), forward(&post, Message::Reply));

    let mut app = App::new(study, save_file, Instant::now());
    loop {
        worker.assign(app.study.job());
        let targets = screen.draw(|buffer| view::draw(buffer, &app, theme))?;

        let message = wait(&mut app, &messages);
        match message {
            Some(Message::Input(Ok(Event::FocusGained))) => app.change(Study::sync),
            Some(Message::Input(event)) => {
                let action = keys::action(event?, app.is_entering_text(), &targets);
                if action.is_some_and(|action| app.act(action) == ControlFlow::Break(())) {
                    return Ok(());
                }
            }
            Some(Message::Reply(reply)) => app.receive(reply),
            #[cfg(unix)]
            Some(Message::Signal(signal)) => {
                drop(screen);
                app.change(Study::sync);
                // Only a signal that suspends the program comes back from this.
                signal.take_effect()?;
                screen = Screen::open()?;
            }
            None => {}
        }
        app.tick();
    }
}

/// Returns the next message, or `None` when time alone has changed the screen or the engine's job.
fn wait(app: &mut App, messages: &Receiver<Message>) -> Option<Message> {
    let state = |app: &App| (app.view.clone(), app.dialog.is_some(), app.study.job().cloned());
    let drawn = state(app);
    loop {
        let frame = app.pace.next_tick().map(|at| at.saturating_duration_since(Instant::now()));
        let ticks = frame.into_iter().chain(app.study.next_tick());
        let message = messages.recv_timeout(ticks.fold(LONGEST_SLEEP, Duration::min)).ok();
        app.pace.now = Instant::now();
        if message.is_some() || frame.is_some() {
            return message;
        }
        app.tick();
        if state(app) != drawn {
            return None;
        }
    }
}

fn forward<T>(
    post: &Sender<Message>,
    wrap: fn(T) -> Message,
) -> impl Fn(T) + Clone + Send + use<T> {
    let post = post.clone();
    // The queue closes only as the program ends.
    move |content| _ = post.send(wrap(content))
}

fn read_input(post: impl Fn(io::Result<Event>) + Send + 'static) {
    thread::spawn(move || {
        loop {
            match event::read() {
                Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => {}
                Ok(event) => post(Ok(event)),
                Err(error) => return post(Err(error)),
            }
        }
    });
}
