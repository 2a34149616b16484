mod folders;

use std::collections::HashMap;
use std::path::Path;

use strum::VariantArray;

use super::cases::cases;
use super::languages::{self, Language};
use super::problem::SwordMistake;
use super::program::Input;
use super::retry::Retrying;
use super::run::{Outcome, Run};
use super::syntax::Syntax;
use super::*;
use crate::classroom::points::PointsFile;
use crate::dungeon::{Dungeon, Hp, Position, Step};
use crate::homework::rubric::Rubric;
use crate::solve::{Mistake, Shortcut, Slip, min_hp, need};

struct Pretend<F>(F);

impl<F: FnMut(&Dungeon) -> Outcome> Solver for Pretend<F> {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        self.0(dungeon).into()
    }
}

fn judged_on(
    problem: JudgedProblem,
    solver: &mut dyn Solver,
    source: Option<&Source>,
) -> Judgement {
    let (verdict, groups) =
        judge(problem, &cases(problem), solver, source, |_| ControlFlow::Continue(()));
    Judgement::new(verdict, groups, RunAs::Program(Input::Text))
}

fn judged(solver: &mut dyn Solver, source: Option<&Source>) -> Judgement {
    judged_on(JudgedProblem::Classic, solver, source)
}

fn answering(mut program: impl FnMut(&Dungeon) -> Hp) -> Judgement {
    judged(&mut Pretend(|dungeon: &Dungeon| Ok(program(dungeon))), None)
}

/// A program that walks every route, and has time for a million.
fn trying_every_route(method: impl Fn(&Dungeon) -> Hp) -> Judgement {
    let run = |dungeon: &Dungeon| {
        let Position { row, col } = dungeon.princess();
        let routes: f64 = (1..=row).map(|step| (col + step) as f64 / step as f64).product();
        if routes > 1e6 { Err(Failure::TimedOut) } else { Ok(method(dungeon)) }
    };
    judged(&mut Pretend(run), None)
}

#[test]
fn the_cases_are_within_leetcodes_limits_and_the_large_ones_bite() {
    let cases = cases(JudgedProblem::Classic);
    assert!(cases.len() <= 200);
    for Case { group, dungeon } in &cases {
        assert!(dungeon.size().rows.max(dungeon.size().cols) <= 200);
        assert!(dungeon.rows().flatten().all(|room| room.abs() <= 1000));
        assert!(*group != Group::Large || min_hp(dungeon) > 100, "{:?}", dungeon.size());
    }
    assert_eq!(cases.iter().map(|case| min_hp(&case.dungeon)).max(), Some(399_001));
    assert!(answering(min_hp).has_passed());
}

#[test]
fn a_table_of_the_cases_answers_fails_on_fresh_dungeons() {
    for problem in [JudgedProblem::Classic, JudgedProblem::Sword] {
        let known: Vec<Dungeon> = cases(problem).into_iter().map(|case| case.dungeon).collect();
        let mut right = Pretend(|it: &Dungeon| Ok(problem.answer(it)));
        let mut remembers = Pretend(|it: &Dungeon| {
            Ok(if known.contains(it) { problem.answer(it) } else { Shortcut::Forward.answer(it) })
        });
        assert!(judged_on(problem, &mut remembers, None).has_passed());
        for seed in 1000..1005 {
            assert!(fault_when_fresh(problem, seed, &mut right).is_none());
            assert!(fault_when_fresh(problem, seed, &mut remembers).is_some());
        }
    }
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for mistake in Mistake::all() {
        let Verdict::Failed(fault) = answering(|dungeon| mistake.answer(dungeon)).verdict else {
            panic!("{mistake:?} was not caught");
        };
        let Fault { dungeon, run, diagnoses, .. } = fault;
        assert_eq!(run.outcome, Ok(mistake.answer(&dungeon)));
        assert_ne!(run.outcome, Ok(min_hp(&dungeon)));
        assert_eq!(diagnoses, [ProgramMistake::Mistake(mistake)]);
        assert!(dungeon.size().rooms() <= 9, "{dungeon:?}");
        assert!(dungeon.rows().flatten().all(|room| room.abs() <= 9), "{dungeon:?}");
    }
}

#[test]
fn other_faults_are_caught_but_not_blamed_on_a_known_mistake() {
    let diagnosis = |program: fn(&Dungeon) -> Hp| answering(program).diagnoses().first().copied();
    assert_eq!(diagnosis(|_| 1), Some(ProgramMistake::Constant(1)));
    assert_eq!(diagnosis(|_| Hp::MIN), Some(ProgramMistake::Constant(Hp::MIN)));
    assert_eq!(diagnosis(|dungeon| min_hp(dungeon) - 1), Some(ProgramMistake::Offset(-1)));
    assert_eq!(diagnosis(|dungeon| min_hp(&dungeon.with_room(Position::START, 0))), None);
}

#[test]
fn a_small_infinity_loses_only_the_large_cases() {
    let judgement = answering(|dungeon| min_hp(dungeon).min(99_999));
    assert_eq!(judgement.diagnoses(), [ProgramMistake::SmallInfinity]);
    assert_eq!(judgement.groups_passed, [Group::Small, Group::Edges, Group::Traps]);
}

#[test]
fn the_usual_points_rank_right_then_a_slip_then_exponential_then_a_wrong_idea() {
    let no_clamp = |it: &Dungeon| Mistake::Slip(Slip::NoClamp).answer(it).max(1);
    let class = [
        answering(min_hp),
        answering(no_clamp),
        trying_every_route(min_hp),
        trying_every_route(no_clamp),
        answering(|it| Shortcut::Forward.answer(it)),
    ];
    let scores =
        |scoring: Scoring| class.each_ref().map(|it| scoring.score(it).unwrap().to_string());
    let example =
        PointsFile::read(include_bytes!("../../../../docs/points.toml"), Rubric::default())
            .unwrap();
    assert_eq!(scores(Scoring::default()), ["100", "75", "50", "50", "25"]);
    assert_eq!(example.judge.groups, Scoring::default().groups);
    for name in ProgramMistake::all_names() {
        let listed = example.judge.mistakes.0[name].value() / 100.0;
        assert_eq!(listed, Scoring::default().mistakes.share(name), "{name}");
    }
    // Being slow as well does not earn a wrong program the points for being only slow.
    let slow_and_wrong = trying_every_route(|it| min_hp(it) + 5);
    assert_eq!(Scoring::default().score(&slow_and_wrong).unwrap().to_string(), "0");
}

#[test]
fn the_right_formula_run_from_the_top_left_is_named() {
    let from_the_top_left = |dungeon: &Dungeon| {
        let mut dp: HashMap<Position, Hp> = HashMap::new();
        for at in dungeon.size().positions() {
            let before = Step::BOTH.into_iter().flat_map(|step| at.before(step));
            let smaller = before.map(|it| dp[&it]).min().unwrap_or(1);
            dp.insert(at, (smaller - dungeon.room(at)).max(1));
        }
        dp[&dungeon.princess()]
    };
    assert_eq!(answering(from_the_top_left).diagnoses(), [ProgramMistake::FromTheStart]);
}

#[test]
fn only_a_time_that_grows_with_the_routes_is_called_exponential() {
    assert_eq!(trying_every_route(min_hp).diagnoses(), [ProgramMistake::Exponential]);
    let slow = |it: &Dungeon| {
        if it.size().rooms() > 500 { Err(Failure::TimedOut) } else { Ok(min_hp(it)) }
    };
    assert_eq!(judged(&mut Pretend(slow), None).diagnoses(), []);
}

#[test]
fn a_timeout_counts_only_if_it_happens_again() {
    let mut runs = 0;
    let mut now_and_then = Pretend(|dungeon: &Dungeon| {
        runs += 1;
        if runs % 3 == 0 { Err(Failure::TimedOut) } else { Ok(min_hp(dungeon)) }
    });
    assert!(judged(&mut Retrying::new(&mut now_and_then), None).has_passed());
}

#[test]
fn the_sword_problem_traps_and_names_each_of_its_mistakes() {
    let with = |program: &dyn Fn(&Dungeon) -> Hp| {
        judged_on(JudgedProblem::Sword, &mut Pretend(|it: &Dungeon| Ok(program(it))), None)
    };
    assert!(with(&|it| JudgedProblem::Sword.answer(it)).has_passed());
    for &mistake in SwordMistake::VARIANTS {
        let judgement = with(&|it| mistake.answer(it));
        assert_eq!(judgement.diagnoses(), [ProgramMistake::Sword(mistake)]);
        assert!(!judgement.groups_passed.contains(&Group::Traps));
    }
    assert_eq!(with(&min_hp).groups_passed, []);
    assert_eq!(answering(|it| JudgedProblem::Sword.answer(it)).groups_passed, []);
}

/// Keeps each room's cheapest few arrivals and its richest few, of those that no other beats.
fn forward(dungeon: &Dungeon, cheapest: usize, richest: usize) -> Hp {
    let mut kept: HashMap<Position, Vec<(Hp, Hp)>> = HashMap::new();
    kept.insert(Position::START, vec![(1, 0)]);
    let mut answer = 0;
    for at in dungeon.size().positions() {
        let mut arrivals = kept.remove(&at).unwrap();
        for (cost, debt) in &mut arrivals {
            *debt -= dungeon.room(at);
            *cost = (1 + *debt).max(*cost);
        }
        arrivals.sort_unstable();
        arrivals.dedup_by(|later, earlier| later.1 >= earlier.1);
        if arrivals.len() > cheapest + richest {
            arrivals.drain(cheapest..arrivals.len() - richest);
        }
        answer = arrivals[0].0;
        for next in [Position::new(at.row + 1, at.col), Position::new(at.row, at.col + 1)] {
            kept.entry(next).or_default().extend(&arrivals);
        }
    }
    answer
}

#[test]
fn no_forward_method_that_keeps_a_few_arrivals_gets_past_the_traps() {
    let mut traps = cases(JudgedProblem::Classic);
    traps.retain(|case| case.group == Group::Traps);
    let passes = |cheapest, richest| {
        traps.iter().all(|it| forward(&it.dungeon, cheapest, richest) == min_hp(&it.dungeon))
    };
    for few in [1, 2, 5, 10, 16] {
        assert!(!passes(few, 0) && !passes(0, few) && !passes(few, few), "{few}");
    }
    assert!(passes(1000, 0));
}

/// A search that carries its route's total and lowest point, and yet remembers rooms.
struct PathMemo<'a> {
    dungeon: &'a Dungeon,
    first: Step,
    remembers_the_princess: bool,
    seen: HashMap<Position, Hp>,
}

impl PathMemo<'_> {
    fn search(&mut self, at: Position, total: Hp, lowest: Hp) -> Hp {
        if let Some(&cost) = self.seen.get(&at) {
            return cost;
        }
        let total = total + self.dungeon.room(at);
        let lowest = lowest.min(total);
        let mut exits: Vec<_> = self.dungeon.exits(at).collect();
        exits.sort_by_key(|&(step, _)| step != self.first);
        let best = exits.iter().map(|&(_, next)| self.search(next, total, lowest)).min();
        if best.is_some() || self.remembers_the_princess {
            self.seen.insert(at, best.unwrap_or(1 - lowest));
        }
        best.unwrap_or(1 - lowest)
    }
}

#[test]
fn a_memo_that_depends_on_the_path_is_named() {
    let text = "def go(i, j, sum):\n  return min(go(i + 1, j, sum), go(i, j + 1, sum))";
    let source = Source::new("mine.py", Syntax::Python, text);
    for first in [Step::Right, Step::Down] {
        let diagnosis = |remembers_the_princess, source| {
            let mut solver = Pretend(|dungeon: &Dungeon| {
                let seen = HashMap::new();
                let mut memo = PathMemo { dungeon, first, remembers_the_princess, seen };
                Ok(memo.search(Position::START, 0, 0))
            });
            judged(&mut solver, source).diagnoses().first().copied()
        };
        assert_eq!(diagnosis(false, None), Some(ProgramMistake::PathMemo));
        assert_eq!(diagnosis(true, Some(&source)), Some(ProgramMistake::PathMemo));
        // The answers alone cannot tell it from this, whose sentence names both causes.
        let one_way = Mistake::Slip(Slip::OneWay(first));
        assert_eq!(diagnosis(true, None), Some(ProgramMistake::Mistake(one_way)));
    }
    let table = "for i in range(1, n + 1):\n  for j in range(m + 1): need[i][j] = min(a, b)";
    assert!(!Source::new("mine.py", Syntax::Python, table).recurses_both_ways());
}

#[test]
fn looking_only_right_costs_the_route_along_the_top() {
    for Case { dungeon, .. } in cases(JudgedProblem::Classic) {
        let last_column = dungeon.size().cols - 1;
        let route = dungeon.size().positions().filter(|at| at.row == 0 || at.col == last_column);
        let rooms: Vec<Hp> = route.map(|at| dungeon.room(at)).collect();
        let cost = rooms.iter().rfold(1, |next, &room| need(next, next, room));
        assert_eq!(Mistake::Slip(Slip::OneWay(Step::Right)).answer(&dungeon), cost);
    }
}

#[test]
fn a_memo_that_outlives_its_case_is_named() {
    struct Stale(Option<Hp>);
    impl Solver for Stale {
        fn run(&mut self, dungeon: &Dungeon) -> Run {
            Ok(*self.0.get_or_insert(min_hp(dungeon))).into()
        }
        fn restart(&mut self) -> bool {
            self.0 = None;
            true
        }
    }
    assert_eq!(judged(&mut Stale(None), None).diagnoses(), [ProgramMistake::KeptState]);
}

#[test]
fn a_crash_is_shrunk_too() {
    let crash = Failure::Crashed(None);
    let wide_only = |dungeon: &Dungeon| match dungeon.size() {
        size if size.rows > size.cols => Err(crash.clone()),
        _ => Ok(min_hp(dungeon)),
    };
    let dungeon = Dungeon::from_rows([[0], [0]]).unwrap();
    let fault = Fault::new(JudgedProblem::Classic, dungeon, Err(crash.clone()).into());
    assert_eq!(judged(&mut Pretend(wide_only), None).verdict, Verdict::Failed(fault));
}

#[test]
fn the_function_is_found_where_it_is_declared() {
    let found = |syntax, text: &str| {
        let source = Source::new("", syntax, text);
        let paths = source
            .solutions(1)
            .into_iter()
            .map(|it| [&it.owners[..], std::slice::from_ref(&it.name)].concat());
        paths.map(|path| path.join(".")).collect::<Vec<_>>().join(" ")
    };
    let java = "// class Old { calculateMinimumHP\n\
                class Main { void test() { print(\"}\", '{', new A().calculateMinimumHP(g)); } }\n\
                public class Week3 { static class A { int calculateMinimumHp(int[][] g) {} } }";
    assert_eq!(Source::new("", Syntax::Braces, java).public_class(), Some("Week3"));
    for (syntax, text, expected) in [
        (Syntax::Braces, java, "Week3.A.calculateMinimumHp"),
        (
            Syntax::Braces,
            "struct P { int a; }; int calculateMinimumHP(Grid& g) {}",
            "calculateMinimumHP",
        ),
        (Syntax::Braces, "int S::least(map<int, int> g) const {} int main(void) {}", "S.least"),
        (
            Syntax::Braces,
            "const a = (g) => 1, b = g => 2; var c = function (g, i) {}; if (a) {}",
            "b a",
        ),
        (
            Syntax::Rust,
            "fn f<'a>() {} impl S { pub fn calculate_minimum_hp(g: G) -> i32 {} }",
            "S.calculate_minimum_hp",
        ),
        (Syntax::Python, "# 地下城\ndef min_hp(room): pass\ndef show(room): pass", "min_hp show"),
        (Syntax::Python, "class A:\n def go(self, g, memo=None):\n  def inner(i): pass", "go"),
        (Syntax::Python, "Solution().calculateMinimumHP([[1]])", ""),
    ] {
        assert_eq!(found(syntax, text), expected);
    }
}

#[test]
fn every_language_is_described_soundly() {
    for language in languages::ALL {
        let starter = |is_a_function| {
            Source::new("", language.syntax, &language.starter(JudgedProblem::Sword, is_a_function))
        };
        assert!(starter(true).solutions(language.parameters)[0].has_leetcodes_name());
        assert!(starter(false).reads_input());
        assert!(
            starter(true).text.contains("--problem sword") && starter(true).text.contains("slay")
        );
        let file = format!("a.{}", language.extensions[0].to_uppercase());
        assert_eq!(Language::of(Path::new(&file)).unwrap().name, language.name);
    }
}
