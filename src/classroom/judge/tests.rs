use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::cases::cases;
use super::language::Language;
use super::run::Outcome;
use super::source::Function;
use super::*;
use crate::classroom::register::Student;
use crate::dungeon::{Hp, Position, Step};
use crate::solve::{Slip, need};

struct Pretend<F>(F);

impl<F: FnMut(&Dungeon) -> Outcome> Solver for Pretend<F> {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        self.0(dungeon).into()
    }
}

fn judged(solver: &mut dyn Solver, source: Option<&Source>) -> (Verdict, Vec<Group>) {
    judge(&cases(), solver, source, |_| ControlFlow::Continue(()))
}

fn verdict(mut program: impl FnMut(&Dungeon) -> Hp) -> (Verdict, Vec<Group>) {
    judged(&mut Pretend(|dungeon: &Dungeon| Ok(program(dungeon))), None)
}

#[test]
fn the_cases_are_within_leetcodes_limits_and_the_large_ones_bite() {
    let cases = cases();
    assert!(cases.len() <= 200);
    for Case { group, dungeon } in &cases {
        assert!(dungeon.size().rows.max(dungeon.size().cols) <= 200);
        assert!(dungeon.rows().flatten().all(|room| room.abs() <= 1000));
        assert!(*group != Group::Large || min_hp(dungeon) > 100, "{:?}", dungeon.size());
    }
    assert_eq!(cases.iter().map(|case| min_hp(&case.dungeon)).max(), Some(399_001));
    assert_eq!(verdict(min_hp), (Verdict::Passed, Group::ALL.to_vec()));
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for mistake in Mistake::all() {
        let (Verdict::Failed(fault), _) = verdict(|dungeon| mistake.answer(dungeon)) else {
            panic!("{mistake:?} was not caught");
        };
        let Fault { dungeon, run, diagnosis } = fault;
        assert_eq!(run.outcome, Ok(mistake.answer(&dungeon)));
        assert_ne!(run.outcome, Ok(min_hp(&dungeon)));
        assert_eq!(diagnosis, Some(Diagnosis::Mistake(mistake)));
        assert!(dungeon.size().rooms() <= 9, "{dungeon:?}");
        assert!(dungeon.rows().flatten().all(|room| room.abs() <= 9), "{dungeon:?}");
    }
}

#[test]
fn other_faults_are_caught_but_not_blamed_on_a_known_mistake() {
    let diagnosis = |program: fn(&Dungeon) -> Hp| verdict(program).0.diagnosis();
    assert_eq!(diagnosis(|_| 1), Some(Diagnosis::Constant(1)));
    assert_eq!(diagnosis(|_| Hp::MIN), Some(Diagnosis::Constant(Hp::MIN)));
    assert_eq!(diagnosis(|dungeon| min_hp(dungeon) - 1), Some(Diagnosis::Offset(-1)));
    assert_eq!(diagnosis(|dungeon| min_hp(&dungeon.with_room(Position::START, 0))), None);
}

#[test]
fn a_small_infinity_loses_only_the_large_cases() {
    let (verdict, groups) = verdict(|dungeon| min_hp(dungeon).min(99_999));
    assert_eq!(verdict.diagnosis(), Some(Diagnosis::TooLow));
    assert_eq!(groups, [Group::Small, Group::Edges, Group::Traps]);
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
    let mut traps = cases();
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
    let source = Source::new("mine.py", Language::Python, text);
    for first in [Step::Right, Step::Down] {
        let diagnosis = |remembers_the_princess, source| {
            let mut solver = Pretend(|dungeon: &Dungeon| {
                let seen = HashMap::new();
                let mut memo = PathMemo { dungeon, first, remembers_the_princess, seen };
                Ok(memo.search(Position::START, 0, 0))
            });
            judged(&mut solver, source).0.diagnosis()
        };
        assert_eq!(diagnosis(false, None), Some(Diagnosis::PathMemo));
        assert_eq!(diagnosis(true, Some(&source)), Some(Diagnosis::PathMemo));
        // The answers alone cannot tell it from this, whose sentence names both causes.
        let one_way = Mistake::Slip(Slip::OneWay(first));
        assert_eq!(diagnosis(true, None), Some(Diagnosis::Mistake(one_way)));
    }
    let table = "for i in range(1, n + 1):\n  for j in range(m + 1): need[i][j] = min(a, b)";
    assert!(!Source::new("mine.py", Language::Python, table).recurses_both_ways());
}

#[test]
fn looking_only_right_costs_the_route_along_the_top() {
    for Case { dungeon, .. } in cases() {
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
    assert_eq!(judged(&mut Stale(None), None).0.diagnosis(), Some(Diagnosis::KeptState));
}

#[test]
fn a_crash_is_shrunk_too() {
    let crash = Failure::Crashed(None);
    let wide_only = |dungeon: &Dungeon| match dungeon.size() {
        size if size.rows > size.cols => Err(crash.clone()),
        _ => Ok(min_hp(dungeon)),
    };
    let dungeon = Dungeon::from_rows([[0], [0]]).unwrap();
    let fault = Fault { dungeon, run: Err(crash.clone()).into(), diagnosis: None };
    assert_eq!(judged(&mut Pretend(wide_only), None).0, Verdict::Failed(fault));
}

#[test]
fn the_function_is_found_where_it_is_declared() {
    let found = |language, text| {
        let Function { name, owners, .. } = Source::new("", language, text).solution()?;
        Some([owners, vec![name]].concat().join("."))
    };
    let java = "// class Old { calculateMinimumHP\n\
                class Main { void test() { print(\"}\", '{', new A().calculateMinimumHP(g)); } }\n\
                public class Week3 { static class A { int calculateMinimumHp(int[][] g) {} } }";
    assert_eq!(found(Language::Java, java).unwrap(), "Week3.A.calculateMinimumHp");
    assert_eq!(Source::new("", Language::Java, java).public_class(), Some("Week3"));
    let cpp = "using namespace std; struct P { int a; }; int calculateMinimumHP(Grid& g) {}";
    assert_eq!(found(Language::Cpp, cpp).unwrap(), "calculateMinimumHP");
    let rust = "fn f<'a>() {} impl Solution { pub fn calculate_minimum_hp(g: Grid) {} }";
    assert_eq!(found(Language::Rust, rust).unwrap(), "Solution.calculate_minimum_hp");
    assert_eq!(found(Language::Python, "# 地下城\ndef min_hp(room): pass").unwrap(), "min_hp");
    assert_eq!(found(Language::Python, "Solution().calculateMinimumHP([[1]])"), None);
    for language in Language::ALL {
        assert_eq!(found(language, language.starter()), None);
        assert!(found(language, language.leetcode_starter()).is_some());
    }
}

fn folder_of(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let is_a_helper = file.contains("helper");
        fs::write(path, if is_a_helper { "" } else { "def calculateMinimumHP(): pass" }).unwrap();
    }
    folder
}

fn owners(files: &[&str]) -> Vec<(String, usize)> {
    let hand_ins = folder::hand_ins(folder_of(files).path(), &|_| false).unwrap();
    hand_ins.into_iter().map(|work| (work.student.name, work.files.len())).collect()
}

#[test]
fn each_student_is_found_once_however_the_folder_is_laid_out() {
    let found = owners(&[
        "all/.DS_Store",
        "all/2701-学生甲.zip",
        "all/Ada Byron_1204_assignsubmission_file_/mine.py",
        "all/DP_bob_attempt_2026-01-05-10-00-00.txt",
        "all/DP_bob_attempt_2026-01-05-10-00-00_mine.py",
        "all/__MACOSX/mine.py",
        "all/cy/.git/hooks/hook.py",
        "all/cy/src/mine.py",
        "all/leedee_LATE_40112_900013_mine.py",
        "all/leedee_LATE_40112_900014_helper.py",
    ]);
    let expected = [
        ("2701-学生甲", 1),
        ("Ada Byron_1204", 1),
        ("DP_bob", 2),
        ("cy", 1),
        ("leedee_LATE_40112", 2),
    ];
    assert_eq!(found, expected.map(|(name, files)| (name.to_owned(), files)));
    // These only look like two files from one student.
    assert_eq!(owners(&["cs_2026_1001_ada.py", "cs_2026_1002_bob.py"]).len(), 2);
    assert_eq!(owners(&["ada/mine.py", "ada/helper.py"]), [("ada".to_owned(), 2)]);
}

#[test]
fn work_goes_to_the_listed_student_and_the_rest_is_kept() {
    let student =
        |id: &str, name: &str| Student { id: id.into(), name: name.into(), aliases: vec![] };
    let class = [student("002701", "学生甲"), student("7", "Byron, Ada"), student("8", "Bob")];
    let files = ["2701_v1.py", "学生甲 v2.py", "Ada Byron.py", "stranger.py"];
    let found = files.map(|file| folder::single(Path::new(file)));
    let (hand_ins, missing) = folder::assign(found.into(), &class);
    let owners: Vec<_> = hand_ins.iter().map(|it| (it.student.label(), it.files.len())).collect();
    let expected = [("002701 学生甲", 2), ("7 Byron, Ada", 1), ("stranger", 1)];
    assert_eq!(owners, expected.map(|(name, files)| (name.to_owned(), files)));
    assert_eq!(missing, class[2..]);
}
