//! Putting a paste back together on Windows, whose console delivers one as keys.
//!
//! Taken one by one, a pasted line break would act as Enter and pasted letters as commands. Nothing
//! here reads a clock or a console, so it is tested on every system.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::dungeon::read::fold_char;

/// How long a key waits for a companion. A key that is held repeats no faster than every 30 ms.
const FIRST_WAIT: Duration = Duration::from_millis(20);
/// A burst that is plainly a paste waits longer, so that a busy machine does not split it.
const LATER_WAIT: Duration = Duration::from_millis(150);
/// Fingers can land on two keys at once, but hardly on three.
const SHORTEST_PASTE: usize = 3;

#[derive(Default)]
pub struct Joiner {
    /// The characters that have come in one burst.
    burst: Vec<Arrival>,
    /// The characters whose keys are down, in lower case.
    held: HashSet<char>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Pressed(char),
    /// The console sends a character that is not on the keyboard, such as `−`, as a release alone.
    OnlyReleased(char),
}

impl Joiner {
    /// Returns the events that are ready. Text is kept until [`Self::finish`].
    pub fn take(&mut self, event: Event) -> Vec<Event> {
        let Event::Key(key) = event else { return vec![event] };
        match (key.kind, character(key)) {
            (KeyEventKind::Release, None) => {}
            (KeyEventKind::Release, Some(c)) => {
                let was_held = self.held.remove(&lower_case(c));
                // The V of Ctrl-V, and the Enter that started the program, went down elsewhere.
                if !was_held && !"vV\n\t".contains(c) {
                    self.burst.push(Arrival::OnlyReleased(c));
                }
            }
            (_, Some(c)) => {
                self.held.insert(lower_case(c));
                self.burst.push(Arrival::Pressed(c));
            }
            // No paste holds an arrow or Ctrl-C, so these need not wait.
            (_, None) => return [self.finish(), vec![event]].concat(),
        }
        Vec::new()
    }

    /// How many characters are being kept.
    pub fn len(&self) -> usize {
        self.burst.len()
    }

    /// How long after the latest character the burst is over.
    pub fn patience(&self) -> Duration {
        if self.is_too_fast_for_fingers() { LATER_WAIT } else { FIRST_WAIT }
    }

    /// Ends the burst: one paste, or else the keys as they were typed.
    pub fn finish(&mut self) -> Vec<Event> {
        let is_too_fast = self.is_too_fast_for_fingers();
        let burst = std::mem::take(&mut self.burst);
        let text: String = burst.iter().map(|arrival| arrival.character()).collect();
        if is_too_fast && !is_one_number(&text) {
            return vec![Event::Paste(text)];
        }
        burst.into_iter().filter_map(Arrival::typed_key).collect()
    }

    /// One character over and over is a key being held.
    fn is_too_fast_for_fingers(&self) -> bool {
        self.burst.len() >= SHORTEST_PASTE && self.burst.iter().any(|&key| key != self.burst[0])
    }
}

impl Arrival {
    fn character(self) -> char {
        let (Self::Pressed(c) | Self::OnlyReleased(c)) = self;
        c
    }

    fn typed_key(self) -> Option<Event> {
        let code = match self {
            // With Shift let go first, a key goes down as `{` and comes up as `[`.
            Self::OnlyReleased(c) if c.is_ascii() => return None,
            Self::Pressed('\n') => KeyCode::Enter,
            Self::Pressed('\t') => KeyCode::Tab,
            other => KeyCode::Char(other.character()),
        };
        Some(Event::Key(code.into()))
    }
}

/// What a key would be in a paste, if it can be in one.
fn character(key: KeyEvent) -> Option<char> {
    // Ctrl and Alt at once is AltGr, which types brackets on many keyboards.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Char(_) if held == KeyModifiers::CONTROL => None,
        KeyCode::Char(_) if held == KeyModifiers::ALT && key.kind != KeyEventKind::Release => None,
        code => code.as_char(),
    }
}

fn lower_case(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// A number means the same typed or pasted, and an input method sends its digits all at once.
fn is_one_number(text: &str) -> bool {
    let folded: String = text.chars().map(fold_char).collect();
    folded.trim_end_matches('\n').parse::<i64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(c: char, kind: KeyEventKind, modifiers: KeyModifiers) -> Event {
        let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    fn down(c: char) -> Event {
        record(c, KeyEventKind::Press, KeyModifiers::NONE)
    }

    fn up(c: char) -> Event {
        record(c, KeyEventKind::Release, KeyModifiers::NONE)
    }

    /// The records that the console makes of a paste.
    fn pasted(text: &str) -> Vec<Event> {
        let records = |c: char| if c.is_ascii() { vec![down(c), up(c)] } else { vec![up(c)] };
        text.chars().flat_map(records).collect()
    }

    fn joined(bursts: &[Vec<Event>]) -> Vec<Event> {
        let mut joiner = Joiner::default();
        let mut events = Vec::new();
        for burst in bursts {
            for event in burst {
                events.extend(joiner.take(event.clone()));
            }
            events.extend(joiner.finish());
        }
        events
    }

    #[test]
    fn a_paste_arrives_whole() {
        for text in ["{{-7, 4},\n {2, -9}}", "-7 +4\n+2 -9", "hard-5x5-42", "−7 4\n2 –9", "1 2"]
        {
            assert_eq!(joined(&[pasted(text)]), [Event::Paste(text.into())]);
        }
    }

    #[test]
    fn a_pasted_number_is_typed_with_its_sign() {
        assert_eq!(joined(&[pasted("−7")]), [down('−'), down('7')]);
        assert_eq!(joined(&[pasted("−12\n")]), ['−', '1', '2', '\n'].map(down));
    }

    #[test]
    fn the_keys_that_started_a_paste_are_no_part_of_it() {
        let control_v = record('v', KeyEventKind::Release, KeyModifiers::CONTROL);
        let burst =
            [vec![up('\n')], pasted("1 2"), vec![control_v, up('v')], pasted(" 3")].concat();
        assert_eq!(joined(&[burst]), [Event::Paste("1 2 3".into())]);
    }

    #[test]
    fn typing_stays_typing() {
        let slowly = [down('é'), down('{'), up('É'), up('['), down('q')].map(|it| vec![it]);
        assert_eq!(joined(&slowly), ['é', '{', 'q'].map(down));
        assert_eq!(joined(&[vec![down('r'), down('\n')]]), ['r', '\n'].map(down));
        assert_eq!(joined(&[vec![down(']'); 9]]), vec![down(']'); 9]);
    }

    #[test]
    fn a_paste_is_waited_for_but_arrows_and_ctrl_c_are_not_kept_waiting() {
        let mut joiner = Joiner::default();
        let control_c = record('c', KeyEventKind::Press, KeyModifiers::CONTROL);
        assert_eq!(joiner.take(down('7')), []);
        assert_eq!(joiner.patience(), FIRST_WAIT);
        assert_eq!(joiner.take(control_c.clone()), [down('7'), control_c]);
        for event in pasted("[[1") {
            joiner.take(event);
        }
        assert_eq!(joiner.patience(), LATER_WAIT);
    }
}
