//! The one loop, and giving the terminal back as it was found on every way out.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use termprofile::{DetectorSettings, TermProfile};

use super::app::App;
use super::context::Context;
use super::screen::Destination;
use super::theme::Depth;

/// How often an idle program checks that its window is still there.
const HEARTBEAT: Duration = Duration::from_secs(1);

static HAS_THE_TERMINAL: AtomicBool = AtomicBool::new(false);

type Display = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

enum Message {
    Event(Event),
    Stop,
}

pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn colour_depth() -> Depth {
    // Asking tmux would start a process, and take longer than the whole first frame.
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        _ if crossterm::style::Colored::ansi_color_disabled() => Depth::None,
        TermProfile::TrueColor => Depth::True,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::Ansi16 => Depth::Basic,
        TermProfile::NoColor | TermProfile::NoTty => Depth::None,
    }
}

/// Runs until the user leaves, and gives the context back.
pub fn run(context: Context, start: Option<Destination>) -> io::Result<Context> {
    let mut app = App::new(context, start);
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
    }));
    let outcome = serve(&mut app);
    // Any notice from here on is about work that could not be kept, and is printed after exit.
    app.context.notices.clear();
    app.rest();
    leave();
    // Failing to draw in a window that has been closed is just another way out.
    outcome.or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })?;
    Ok(app.context)
}

fn serve(app: &mut App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    enter()?;
    // This starts listening for resizes, so that none is missed just after the first frame.
    event::poll(Duration::ZERO)?;
    // Its `Drop` prints to a terminal that may be gone, which aborts.
    let mut display = std::mem::ManuallyDrop::new(Terminal::new(CrosstermBackend::new(
        BufWriter::with_capacity(1 << 16, io::stdout()),
    ))?);
    // On its own thread, because reading spins for ever once the window is closed.
    thread::spawn(move || forward_input(&sender));

    let (started, mut is_stale) = (Instant::now(), true);
    while !app.has_quit {
        if std::mem::take(&mut is_stale) {
            draw(&mut display, app)?;
        }
        let wait = app
            .wake_time()
            .map_or(HEARTBEAT, |time| time.saturating_sub(started.elapsed()).min(HEARTBEAT));
        let first = match messages.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) if io::stdout().is_terminal() => None,
            received => Some(received.unwrap_or(Message::Stop)),
        };
        app.context.now = started.elapsed();
        is_stale |= first.is_none() && app.rest();
        // Everything that is waiting is handled before the one frame that shows it.
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Stop => return Ok(()),
                Message::Event(event) if is_control(&event, 'c') => return Ok(()),
                #[cfg(unix)]
                Message::Event(event) if is_control(&event, 'z') => {
                    app.rest();
                    suspend(&mut display)?;
                    is_stale = true;
                }
                Message::Event(event) => {
                    // A click needs the frame that it was aimed at.
                    if matches!(event, Event::Mouse(_)) && std::mem::take(&mut is_stale) {
                        draw(&mut display, app)?;
                    }
                    is_stale |= !app.has_quit && app.handle(&event);
                }
            }
        }
        is_stale |= app.tick();
    }
    Ok(())
}

fn draw(display: &mut Display, app: &mut App) -> io::Result<()> {
    queue!(display.backend_mut(), terminal::BeginSynchronizedUpdate)?;
    display.draw(|frame| {
        app.draw(frame.buffer_mut());
    })?;
    execute!(display.backend_mut(), terminal::EndSynchronizedUpdate)
}

fn is_control(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
    })
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    HAS_THE_TERMINAL.store(true, Ordering::SeqCst);
    execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    // The Windows console has no such mode.
    execute!(io::stdout(), event::EnableBracketedPaste).ok();
    Ok(())
}

/// Silent and repeatable, so that it serves for exit, panic and suspend alike.
fn leave() {
    if HAS_THE_TERMINAL.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), event::DisableBracketedPaste).ok();
        execute!(io::stdout(), terminal::EndSynchronizedUpdate, event::DisableMouseCapture).ok();
        execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(unix)]
fn suspend(display: &mut Display) -> io::Result<()> {
    leave();
    // The whole group, so that the shell also sees `cargo run` stop. This returns after `fg`.
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    enter()?;
    // `clear` would ask where the cursor is, and the input thread would eat the answer.
    let window = display.size()?;
    display.resize(window.into())
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Message::Stop)));
    Ok(())
}

fn forward_input(sender: &Sender<Message>) {
    while let Ok(first) = event::read() {
        let mut burst = vec![first];
        while cfg!(windows) && event::poll(Duration::ZERO).unwrap_or(false) {
            burst.extend(event::read());
        }
        let is_wanted = |event: &Event| {
            !event.as_mouse_event().is_some_and(|mouse| mouse.kind == event::MouseEventKind::Moved)
        };
        if as_paste(burst)
            .into_iter()
            .filter(is_wanted)
            .any(|event| sender.send(Message::Event(event)).is_err())
        {
            return;
        }
    }
    sender.send(Message::Stop).ok();
}

/// Windows delivers a paste as a burst of keys, in which a line break would act as Enter.
fn as_paste(burst: Vec<Event>) -> Vec<Event> {
    let pressed = burst
        .iter()
        .filter_map(Event::as_key_event)
        .filter(|key| key.kind != KeyEventKind::Release);
    let typed = pressed.map(|key| match key.code {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_keys_with_a_line_break_is_a_paste() {
        let burst = |text: &str| {
            text.chars()
                .map(|c| {
                    Event::Key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }.into())
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(as_paste(burst("1 2\n3 4")), [Event::Paste("1 2\n3 4".into())]);
        assert_eq!(as_paste(burst("12\n")), burst("12\n"));
    }
}
