//! The full-screen game.
//!
//! `keys` turns input into an `Action`, `app` carries it out on the session, and `view` draws the
//! result. Input, signals and the engine each have a thread that posts to one queue, so this loop
//! sleeps until there is something to do.

mod action;
mod app;
mod dialog;
mod keys;
#[cfg(unix)]
mod signals;
#[cfg(test)]
mod snapshots;
mod terminal;
mod thinker;
mod view;

use std::{
    io,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use crossterm::event::{self, Event, MouseEventKind};
use reversi_play::Session;

use self::{
    app::App,
    terminal::Screen,
    thinker::{Finding, Thinker},
    view::Theme,
};
use super::saver::Saver;

enum Message {
    Input(io::Result<Event>),
    Finding(Finding),
    #[cfg(unix)]
    Signal(signals::Signal),
}

pub fn run(session: &mut Session, saver: &mut Saver, ascii: bool) -> anyhow::Result<()> {
    let (post, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(forward(&post, Message::Signal))?;
    let mut screen = Screen::open()?;
    read_input(forward(&post, Message::Input));
    let mut thinker = Thinker::spawn(forward(&post, Message::Finding));

    let theme = Theme::detect(ascii);
    let mut app = App::new(session, Instant::now());
    loop {
        saver.save(app.session);
        app.report_saving(saver.take_warnings(), saver.is_failing());
        thinker.work_on(app.job());
        let targets = screen.draw(|buffer| view::draw(buffer, &app, theme))?;

        let message = receive(&messages, app.pace.next_tick());
        app.pace.now = Instant::now();
        match message {
            Some(Message::Input(event)) => {
                let action = keys::action(event?, app.is_entering_text(), &targets);
                if action.is_some_and(|action| app.act(action) == ControlFlow::Break(())) {
                    return Ok(());
                }
            }
            Some(Message::Finding(finding)) => app.receive(finding),
            #[cfg(unix)]
            Some(Message::Signal(signal)) => {
                drop(screen);
                // Only a signal that suspends the program comes back from this.
                signal.take_effect()?;
                screen = Screen::open()?;
            }
            None => {}
        }
        app.tick();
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

fn receive(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    match deadline {
        Some(at) => messages.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
        None => messages.recv().ok(),
    }
}
