//! From crossterm's events and the system's signals to messages for the loop.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
#[cfg(unix)]
use signal_hook::iterator::Signals;

use super::paste::Joiner;
use crate::ui::input::{Input, Key};

const LEAST_POLL: Duration = Duration::from_millis(3);

#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    Input(Input),
    /// A click on this cell of the window.
    Click(Position),
    Resize,
    Suspend,
    Stop,
}

/// From now on these signals wait to be forwarded, and no longer kill the process.
#[cfg(unix)]
pub fn catch_signals() -> std::io::Result<Signals> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
}

#[cfg(unix)]
pub fn forward_signals(mut signals: Signals, sender: Sender<Message>) {
    std::thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Message::Stop)));
}

pub fn forward_input(sender: &Sender<Message>) {
    let mut joiner = Joiner::default();
    loop {
        let events = if cfg!(windows) { read_joined(&mut joiner) } else { read_one() };
        let Ok(events) = events else { break };
        for message in events.into_iter().filter_map(message) {
            if sender.send(message).is_err() {
                return;
            }
        }
    }
    sender.send(Message::Stop).ok();
}

fn read_one() -> std::io::Result<Vec<Event>> {
    Ok(vec![event::read()?])
}

/// Reads until something is ready, or the characters stop coming.
fn read_joined(joiner: &mut Joiner) -> std::io::Result<Vec<Event>> {
    let mut latest = Instant::now();
    loop {
        let kept = joiner.len();
        let time_left = joiner.patience().saturating_sub(latest.elapsed());
        // With no time left, `poll` could read a Shift key and miss what is waiting behind it.
        if kept > 0 && !event::poll(time_left.max(LEAST_POLL))? {
            return Ok(joiner.finish());
        }
        let mut ready = joiner.take(event::read()?);
        ready.retain(|event| !is_mouse_movement(event));
        if !ready.is_empty() {
            return Ok(ready);
        }
        if joiner.len() > kept {
            latest = Instant::now();
        }
    }
}

fn is_mouse_movement(event: &Event) -> bool {
    event.as_mouse_event().is_some_and(|mouse| mouse.kind == MouseEventKind::Moved)
}

fn message(event: Event) -> Option<Message> {
    match event {
        Event::Key(event) => match key(event)? {
            Key::Control('c') => Some(Message::Stop),
            Key::Control('z') => Some(Message::Suspend),
            key => Some(Message::Input(Input::Key(key))),
        },
        Event::Mouse(event) => mouse(event),
        Event::Paste(text) => Some(Message::Input(Input::Paste(text))),
        Event::Resize(..) => Some(Message::Resize),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // Ctrl and Alt at once is AltGr, which types brackets on many keyboards.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let has_control = held == KeyModifiers::CONTROL;
    Some(match event.code {
        // Some terminals send Ctrl-H for Backspace and Ctrl-J for Enter.
        KeyCode::Char('h') if has_control => Key::Backspace,
        KeyCode::Char('j') if has_control => Key::Enter,
        KeyCode::Char(letter) if has_control => Key::Control(letter),
        KeyCode::Char(_) if held == KeyModifiers::ALT => return None,
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Message> {
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Message::Click(Position::new(event.column, event.row)))
        }
        MouseEventKind::ScrollUp => Some(Message::Input(Input::WheelUp)),
        MouseEventKind::ScrollDown => Some(Message::Input(Input::WheelDown)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_decide_what_a_letter_is() {
        let with = |letter, modifiers| key(KeyEvent::new(KeyCode::Char(letter), modifiers));
        assert_eq!(with('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(with('u', KeyModifiers::CONTROL), Some(Key::Control('u')));
        assert_eq!(with('q', KeyModifiers::ALT), None);
        assert_eq!(with('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('[')));
    }
}
