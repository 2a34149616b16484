//! From crossterm's events and the system's signals to messages for the loop.

use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::input::{Input, Key};

#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    Input(Input),
    Resize,
    Suspend,
    Stop,
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Message>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Message::Stop)));
    Ok(())
}

pub fn forward_input(sender: &Sender<Message>) {
    while let Ok(first) = event::read() {
        let mut burst = vec![first];
        while cfg!(windows) && event::poll(Duration::ZERO).unwrap_or(false) {
            burst.extend(event::read());
        }
        for message in as_paste(burst).into_iter().filter_map(message) {
            if sender.send(message).is_err() {
                return;
            }
        }
    }
    sender.send(Message::Stop).ok();
}

/// Windows delivers a paste as a burst of keys, in which a line break would act as Enter.
fn as_paste(burst: Vec<Event>) -> Vec<Event> {
    let keys = burst.iter().filter_map(Event::as_key_event);
    let typed = keys.filter(|key| key.kind != KeyEventKind::Release).map(|key| match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    });
    match typed.collect::<Option<String>>() {
        Some(text) if text.chars().count() > 4 && text.contains(['\n', '[']) => {
            vec![Event::Paste(text)]
        }
        _ => burst,
    }
}

fn message(event: Event) -> Option<Message> {
    match event {
        Event::Key(event) => match key(event)? {
            Key::Control('c') => Some(Message::Stop),
            Key::Control('z') => Some(Message::Suspend),
            key => Some(Message::Input(Input::Key(key))),
        },
        Event::Mouse(event) => mouse(event).map(Message::Input),
        Event::Paste(text) => Some(Message::Input(Input::Paste(text))),
        Event::Resize(..) => Some(Message::Resize),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // Both at once is AltGr, which types brackets on many keyboards.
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

fn mouse(event: MouseEvent) -> Option<Input> {
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Input::Click(Position::new(event.column, event.row)))
        }
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_keys_with_a_line_break_is_a_paste() {
        let press =
            |c| Event::Key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }.into());
        let burst = |text: &str| text.chars().map(press).collect::<Vec<_>>();
        assert_eq!(as_paste(burst("1 2\n3 4")), [Event::Paste("1 2\n3 4".into())]);
        assert_eq!(as_paste(burst("12\n")), burst("12\n"));
    }

    #[test]
    fn modifiers_decide_what_a_letter_is() {
        let with = |letter, modifiers| key(KeyEvent::new(KeyCode::Char(letter), modifiers));
        assert_eq!(with('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(with('u', KeyModifiers::CONTROL), Some(Key::Control('u')));
        assert_eq!(with('q', KeyModifiers::ALT), None);
        assert_eq!(with('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('[')));
    }
}
