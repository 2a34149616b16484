//! A solution that reads a dungeon from standard input. Each case has a process of its own.

use super::process::Launch;
use super::run::{Failure, Outcome, Run, Solver, whole_number};
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;
use crate::solve::min_hp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Text,
    /// A count of cases, which is 1, and then the text.
    Counted,
    Json,
}

pub struct Program {
    pub launch: Launch,
    pub input: Input,
    /// Whether prompts and debugging output may come before the answer.
    pub may_chatter: bool,
}

impl Input {
    pub const ALL: [Self; 3] = [Self::Text, Self::Counted, Self::Json];

    pub fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Text => Format::Text.write(dungeon),
            Self::Counted => format!("1\n{}", Format::Text.write(dungeon)),
            Self::Json => Format::Json.write(dungeon),
        }
    }
}

impl Program {
    /// Settles on the input that it does best with, on dungeons that even a wrong method gets right.
    pub fn choose_input(&mut self) {
        let rooms = [vec![vec![-3, -4, -2]], vec![vec![-2], vec![-5]], vec![vec![-7; 2]; 2]];
        let easy: Vec<Dungeon> = rooms.into_iter().flat_map(Dungeon::from_rows).collect();
        let mut best = (0, Input::Text);
        for input in Input::ALL {
            self.input = input;
            let mut right = 0;
            for dungeon in &easy {
                let Ok(got) = self.run(dungeon).outcome else { break };
                right += usize::from(got == min_hp(dungeon));
            }
            if right == easy.len() {
                return;
            } else if right > best.0 {
                best = (right, input);
            }
        }
        self.input = best.1;
    }

    fn answer_in(&self, stdout: &str) -> Outcome {
        let answer = if self.may_chatter { last_number(stdout) } else { stdout.trim() };
        whole_number(answer).ok_or_else(|| Failure::NotANumber(stdout.into()))
    }
}

impl Solver for Program {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        let (ending, printed) = self.launch.finish(&self.input.write(dungeon));
        let outcome = ending.and_then(|()| self.answer_in(&printed.stdout));
        Run { outcome, printed }
    }
}

/// The last number on the last line: the 7 of `Case #1: 7 HP.`
fn last_number(printed: &str) -> &str {
    let line = printed.trim_end().lines().next_back().unwrap_or_default();
    let mut pieces = line.rsplit(|c: char| !(c.is_ascii_digit() || c == '-' || c == '.'));
    let number = pieces.find(|piece| piece.contains(|c: char| c.is_ascii_digit()));
    number.unwrap_or_default().trim_matches('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_among_prompts() {
        for (printed, answer) in [
            ("7\n", Some(7)),
            ("rows? cols? 7", Some(7)),
            ("[3, 4]\r\nCase #1: 7 HP.\r\n\r\n", Some(7)),
            ("最少需要：-7", Some(-7)),
            ("7.0", Some(7)),
            ("7.5", None),
            ("3 4\nNone", None),
        ] {
            assert_eq!(whole_number(last_number(printed)), answer, "{printed}");
        }
    }
}
