//! A solution that reads a dungeon from standard input. Each case has a process of its own.

use strum::VariantArray;

use super::problem::JudgedProblem;
use super::process::Launch;
use super::run::{Failure, Outcome, Run, Solver, is_an_exit, whole_number};
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;

#[derive(Clone, Copy, PartialEq, VariantArray)]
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
    pub may_print_more: bool,
}

impl Input {
    pub fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Text => Format::Text.write(dungeon),
            Self::Counted => format!("1\n{}", Format::Text.write(dungeon)),
            Self::Json => Format::Json.write(dungeon),
        }
    }
}

impl Program {
    /// Settles on the input that the program does best with, on dungeons that even a wrong method
    /// gets right. Their first and last rooms are 0, as some judges promise.
    pub fn choose_input(&mut self) {
        let rooms = [
            vec![vec![0, -7, -7], vec![-7, -7, 0]],
            vec![vec![0, -4], vec![-4, -4], vec![-4, 0]],
            vec![vec![0, -5, -5], vec![-5, -5, -5], vec![-5, -5, 0]],
        ];
        let easy: Vec<Dungeon> = rooms.into_iter().flat_map(Dungeon::from_rows).collect();
        let mut best_input = Input::Text;
        let mut most_right = 0;
        for &input in Input::VARIANTS {
            self.input = input;
            let mut right = 0;
            for dungeon in &easy {
                let Ok(got) = self.run(dungeon).outcome else { break };
                // Even an answer to the other problem, or off by 1, shows that the input was read.
                let is_near = |problem: &JudgedProblem| problem.answer(dungeon).abs_diff(got) <= 1;
                if JudgedProblem::VARIANTS.iter().any(is_near) {
                    right += 1;
                }
            }
            if right == easy.len() {
                return;
            } else if right > most_right {
                best_input = input;
                most_right = right;
            }
        }
        self.input = best_input;
    }

    fn answer_in(&self, stdout: &str) -> Outcome {
        let answer = if self.may_print_more { last_number(stdout) } else { stdout.trim() };
        whole_number(answer).ok_or_else(|| Failure::NotANumber(stdout.into()))
    }
}

impl Solver for Program {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        let (ending, printed) = self.launch.finish(&self.input.write(dungeon));
        let outcome = match ending {
            // C's `void main` leaves any status, and says nothing.
            Err(Failure::Crashed(Some(status)))
                if self.may_print_more && is_an_exit(status) && printed.stderr.is_empty() =>
            {
                self.answer_in(&printed.stdout).or(Err(Failure::Crashed(Some(status))))
            }
            ending => ending.and_then(|()| self.answer_in(&printed.stdout)),
        };
        Run { outcome, printed }
    }
}

/// The 7 of `Case #1: 7 HP.`, even if `Press any key` follows it.
fn last_number(printed: &str) -> &str {
    let mut pieces = printed.rsplit(|c: char| !(c.is_ascii_digit() || c == '-' || c == '.'));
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
            ("7\nPress any key to continue . . .", Some(7)),
            ("None", None),
        ] {
            assert_eq!(whole_number(last_number(printed)), answer, "{printed}");
        }
    }
}
