use super::*;
use crate::dungeon::Position;
use crate::solve::Mistake;

fn verdict(mut program: impl FnMut(&Dungeon) -> Hp) -> Verdict {
    judge(&cases(), |dungeon| Ok(program(dungeon)), || {})
}

#[test]
fn a_correct_program_passes_in_few_runs_within_leetcodes_limits() {
    let mut runs = 0;
    let verdict = verdict(|dungeon| {
        runs += 1;
        assert!(dungeon.size().rows.max(dungeon.size().cols) <= 200);
        assert!(dungeon.rows().flatten().all(|room| room.abs() <= 1000));
        min_hp(dungeon)
    });
    assert_eq!(verdict, Verdict::Passed);
    assert!(runs <= 200);
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for mistake in Mistake::all() {
        let Verdict::Wrong { dungeon, expected, got, diagnosis } =
            verdict(|dungeon| mistake.answer(dungeon))
        else {
            panic!("{mistake:?} was not caught");
        };
        assert_eq!((expected, got), (min_hp(&dungeon), mistake.answer(&dungeon)));
        assert_eq!(diagnosis, Some(Diagnosis::Mistake(mistake)));
        assert!(
            dungeon.size().rooms() <= 9 && dungeon.rows().flatten().all(|room| room.abs() <= 9),
            "{dungeon:?}"
        );
    }
}

#[test]
fn other_faults_are_caught_but_not_blamed_on_a_known_mistake() {
    let diagnosis = |program: fn(&Dungeon) -> Hp| match verdict(program) {
        Verdict::Wrong { diagnosis, .. } => diagnosis,
        other => panic!("{other:?}"),
    };
    assert_eq!(diagnosis(|_| 1), None);
    assert_eq!(diagnosis(|_| Hp::MIN), None);
    assert_eq!(diagnosis(|dungeon| min_hp(dungeon).min(32_767)), None);
    assert_eq!(diagnosis(|dungeon| min_hp(&dungeon.with_room(Position::START, 0))), None);
    assert_eq!(diagnosis(|dungeon| min_hp(dungeon) - 1), Some(Diagnosis::Offset(-1)));
}

#[test]
fn a_crash_is_shrunk_too() {
    let crash = Failure::Crashed { status: "1".into(), stderr: String::new() };
    let square_only = |dungeon: &Dungeon| {
        if dungeon.size().rows > dungeon.size().cols {
            Err(crash.clone())
        } else {
            Ok(min_hp(dungeon))
        }
    };
    let dungeon = Dungeon::from_rows([[0], [0]]).unwrap();
    assert_eq!(judge(&cases(), square_only, || {}), Verdict::Failed { dungeon, failure: crash });
}
