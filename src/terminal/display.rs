//! Taking the terminal over, and giving it back as it was found on every way out.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::{cursor, event, execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use termprofile::{DetectorSettings, TermProfile};

use crate::cells::{self, Drawn};
use crate::ui::{App, Depth};

/// Enough for a whole frame, so that it is sent in one piece.
const BUFFER_BYTES: usize = 1 << 16;

static HAS_THE_TERMINAL: AtomicBool = AtomicBool::new(false);

/// A display is never dropped, or ratatui would print to a window that may be gone, and abort.
pub struct Display(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Display {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        enter()?;
        // This starts listening for resizes, so that none is missed just after the first frame.
        event::poll(std::time::Duration::ZERO)?;
        let output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
        Ok(Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?)))
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Drawn> {
        let mut drawn = Drawn::default();
        queue!(self.0.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        self.0.draw(|frame| drawn = cells::draw(app, frame.buffer_mut()))?;
        execute!(self.0.backend_mut(), terminal::EndSynchronizedUpdate)?;
        Ok(drawn)
    }

    /// Returns after `fg`.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        // The whole group is stopped, so that the shell also sees `cargo run` stop.
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        enter()?;
        // `clear` would ask where the cursor is, and the input thread would eat the answer.
        let window = self.0.size()?;
        self.0.resize(window.into())
    }

    /// Other systems have no job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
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

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    HAS_THE_TERMINAL.store(true, Ordering::SeqCst);
    execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    // The Windows console has no bracketed paste, so an error is ignored.
    execute!(io::stdout(), event::EnableBracketedPaste).ok();
    Ok(())
}

/// Leaving is silent and repeatable, so that it serves for exit, panic and suspend alike.
pub fn leave() {
    if HAS_THE_TERMINAL.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), event::DisableBracketedPaste).ok();
        execute!(io::stdout(), terminal::EndSynchronizedUpdate, event::DisableMouseCapture).ok();
        execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
