//! The recipe, used on three other problems. The first is on the lecture's path.

use std::rc::Rc;

use strum::VariantArray;

use crate::lesson::say::{Say, Transfer};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::transfer::{Choice, Kind, Part, Problem};
use crate::lesson::{Script, SolvedDungeon};

/// The lecture's problem keeps its numbers, so that slides and links agree with it.
pub const LECTURES_SEED: u32 = 174;
/// The statement, a question and an answer for each part, and the summary.
const STEPS: usize = 2 + 2 * Part::VARIANTS.len();

pub fn transfer(solved: &SolvedDungeon, practice_seed: u32, script: &mut Script) -> Option<()> {
    for &kind in Kind::VARIANTS {
        let is_practice = kind != Kind::Jobs;
        let seed = if is_practice { practice_seed } else { LECTURES_SEED };
        let problem = Rc::new(Problem::new(kind, seed)?);
        let solved = solved.clone();
        script.repeat(STEPS, move |step| {
            let scene = solved.scene(Say::Transfer(say(&problem, step)));
            Scene { has_board: false, ..scene.beside(Aside::Problem(Rc::clone(&problem))) }
        });
        // Nobody can choose an option on paper, so the notes print each problem solved.
        script.quote(STEPS - 1..STEPS);
        if !is_practice {
            script.stop_at(0..STEPS);
        }
    }
    Some(())
}

/// The first step of the next problem. After the last one, the practice problems begin again.
pub fn next_problem(step: usize) -> usize {
    let next = step / STEPS + 1;
    if next < Kind::VARIANTS.len() { next * STEPS } else { STEPS }
}

fn say(problem: &Problem, step: usize) -> Transfer {
    let kind = problem.kind();
    let Some(step) = step.checked_sub(1) else { return Transfer::Problem(kind) };
    match Part::VARIANTS.get(step / 2) {
        Some(&part) if step % 2 == 0 => Transfer::Asks(kind, part),
        Some(&part) => Transfer::Explains(kind, part),
        None => Transfer::Solved(kind, problem.run(Choice::Right).answer),
    }
}

/// What comes of choosing one of a question's options.
pub enum Verdict {
    Right,
    /// The same question, with the wrong choice run. The right choice stays hidden.
    Wrong(Box<Scene>),
}

impl Scene {
    /// How many options there are to choose from.
    pub fn option_count(&self) -> usize {
        self.question().map_or(0, |(problem, part)| problem.options(part).len())
    }

    pub fn shows_a_solved_problem(&self) -> bool {
        matches!(self.say, Say::Transfer(Transfer::Solved(..)))
    }

    pub fn choose(&self, option: usize) -> Option<Verdict> {
        let (problem, part) = self.question()?;
        let choice = *problem.options(part).get(option)?;
        if choice == Choice::Right {
            return Some(Verdict::Right);
        }
        let answer = problem.run(choice).answer;
        let truth = problem.run(Choice::Right).answer;
        let say = Transfer::Loses { kind: problem.kind(), part, choice, answer, truth };
        Some(Verdict::Wrong(Box::new(Self { say: Say::Transfer(say), ..self.clone() })))
    }

    fn question(&self) -> Option<(&Problem, Part)> {
        let Aside::Problem(problem) = &self.aside else { return None };
        match self.say {
            Say::Transfer(Transfer::Asks(_, part) | Transfer::Loses { part, .. }) => {
                Some((problem, part))
            }
            _ => None,
        }
    }
}
