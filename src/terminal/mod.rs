//! The front end for terminals: the one loop, and the machine that it runs on.

pub mod atomic;
mod display;
mod events;
pub mod machine;
mod paste;
pub mod temporary;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use self::display::Display;
pub use self::display::{colour_depth, is_available};
use self::events::Message;
use crate::ui::{App, Context, Destination};

const ANIMATION_FRAME: Duration = Duration::from_millis(25);
/// How often an idle program checks that its window is still there.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Keys that keep coming are handled for this long before a frame shows how far they have got.
const LONGEST_WITHOUT_A_FRAME: Duration = Duration::from_millis(200);

/// Runs until the user leaves, and gives the context back.
pub fn run(context: Context, start: Option<Destination>) -> io::Result<Context> {
    let mut app = App::new(context, start);
    let outcome = serve(&mut app);
    app.shut_down();
    display::leave();
    match outcome {
        // Failing to draw in a window that has been closed is just another way out.
        Err(error) if io::stdout().is_terminal() => Err(error),
        _ => Ok(app.context),
    }
}

fn serve(app: &mut App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    let signals = events::catch_signals()?;
    let mut display = Display::open()?;
    let mut drawn = display.draw(app)?;
    // Starting a thread takes a while, so the first frame comes before any.
    #[cfg(unix)]
    events::forward_signals(signals, sender.clone());
    // Input has its own thread, because reading spins for ever once the window is closed.
    std::thread::spawn(move || events::forward_input(&sender));

    let started = Instant::now();
    let mut is_stale = false;
    while !app.has_quit() {
        if is_stale {
            drawn = display.draw(app)?;
            is_stale = false;
        }
        let mut wait = if drawn.is_moving { ANIMATION_FRAME } else { HEARTBEAT };
        if let Some(alarm) = app.alarm() {
            wait = wait.min(alarm.saturating_sub(started.elapsed()));
        }
        let first = match messages.recv_timeout(wait) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) if io::stdout().is_terminal() => None,
            Err(_) => Some(Message::Stop),
        };
        app.context.now = started.elapsed();
        // Everything that is waiting is handled before the one frame that shows it.
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Stop => return Ok(()),
                Message::Suspend => {
                    app.autosave();
                    display.suspend()?;
                    is_stale = true;
                }
                Message::Resize => is_stale = true,
                Message::Input(input) => is_stale |= app.handle(&input),
                Message::Click(at) => {
                    // A click needs the frame that it was aimed at.
                    if is_stale {
                        drawn = display.draw(app)?;
                    }
                    if let Some(input) = drawn.click(at) {
                        is_stale |= app.handle(&input);
                    }
                }
            }
            if started.elapsed() > app.context.now + LONGEST_WITHOUT_A_FRAME {
                break;
            }
        }
        is_stale |= app.tick() || drawn.is_moving;
    }
    Ok(())
}
