//! What the chapters on method say, against real runs and against trying every route.

use proptest::prelude::*;

use super::scenes;
use crate::dungeon::testing::{all_routes, any_dungeon, seeded};
use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};
use crate::lesson::Chapter;
use crate::lesson::count::{self, Count};
use crate::lesson::say::{Contrast, Memo, Proof, Recursion, Say, Sword};
use crate::lesson::scene::{Aside, Scene};
use crate::solve::{INFINITY, cost_so_far};

/// The listing's function, which keeps a record of what it does.
#[derive(Default)]
pub struct Run {
    has_memo: bool,
    pub calls: Vec<Position>,
    /// What was worked out, and not just recalled.
    returns: Vec<(Position, Hp)>,
}

impl Run {
    pub fn new(dungeon: &Dungeon, from: Position, has_memo: bool) -> Self {
        let mut run = Self { has_memo, ..Self::default() };
        run.need(dungeon, from);
        run
    }

    fn need(&mut self, dungeon: &Dungeon, at: Position) -> Hp {
        self.calls.push(at);
        if self.has_memo
            && let Some(&(_, hp)) = self.returns.iter().find(|(room, _)| *room == at)
        {
            return hp;
        }
        let mut next = if at == dungeon.princess() { 1 } else { INFINITY };
        for to in [Step::Down, Step::Right].map(|step| at.after(step)) {
            if dungeon.size().contains(to) {
                next = next.min(self.need(dungeon, to));
            }
        }
        let hp = (next - dungeon.room(at)).max(1);
        self.returns.push((at, hp));
        hp
    }
}

fn from(dungeon: &Dungeon, at: Position) -> Dungeon {
    Dungeon::from_rows(dungeon.rows().skip(at.row).map(|row| &row[at.col..])).unwrap()
}

fn minimum(dungeon: &Dungeon) -> Hp {
    all_routes(dungeon.size()).iter().map(|route| cost_so_far(dungeon, route)).min().unwrap()
}

fn with_a_sword(dungeon: &Dungeon) -> Hp {
    dungeon.demons().map(|at| minimum(&dungeon.with_room(at, 0))).fold(minimum(dungeon), Hp::min)
}

/// The highest total among the routes that begin as `way` does, and end in `last`.
fn richest(dungeon: &Dungeon, way: &Route, last: Position) -> Hp {
    let mut routes = all_routes(Size::new(last.row + 1, last.col + 1));
    routes.retain(|route| route.rooms().starts_with(way.rooms()));
    routes.iter().filter_map(|route| route.totals(dungeon).last()).max().unwrap()
}

fn check_contrast(scene: &Scene) {
    let dungeon = &scene.solved.dungeon;
    let ways = || [&scene.best_route, &scene.other_route].map(|way| way.clone().unwrap());
    let so_far = || ways().map(|way| richest(dungeon, &way, way.end()));
    let in_the_end = || ways().map(|way| richest(dungeon, &way, dungeon.princess()));
    let Say::Contrast(say) = scene.say else { return };
    match say {
        Contrast::Fills { at, best, room, above, left } => {
            assert_eq!(best, richest(dungeon, &Route::default(), at));
            assert_eq!(best, above.max(left).unwrap_or(0) + room);
        }
        Contrast::Answer(total) => {
            assert_eq!(total, richest(dungeon, &Route::default(), dungeon.princess()))
        }
        Contrast::ThrewAway { kept, lost, .. } => assert!(kept > lost && so_far() == [kept, lost]),
        Contrast::SameFuture { kept, lost, rest } => {
            assert_eq!(in_the_end(), [kept + rest, lost + rest])
        }
        Contrast::NewEnding { kept, lost, .. } => {
            assert!(kept > lost && in_the_end() == [kept, lost])
        }
        Contrast::Question | Contrast::State | Contrast::Moral => {}
    }
}

fn check_proof(scene: &Scene) {
    let dungeon = &scene.solved.dungeon;
    if let Say::Proof(Proof::ForwardFails { above, left, claimed, min_hp }) = scene.say {
        let to_reach = |&at: &Position| {
            let routes = all_routes(Size::new(at.row + 1, at.col + 1));
            routes.iter().map(|route| cost_so_far(dungeon, route)).min().unwrap()
        };
        assert_eq!(Vec::from_iter(scene.sources.iter().map(to_reach)), [above, left]);
        assert!(min_hp == minimum(dungeon) && claimed > min_hp);
    }
    let Say::Proof(Proof::Enough { working, is_last } | Proof::TooLittle { working, is_last }) =
        scene.say
    else {
        return;
    };
    let left = working.value() + working.room;
    assert_eq!(working.value(), minimum(&from(dungeon, working.at)));
    assert!(left >= working.sources.smaller());
    assert!(working.value() == 1 || left - 1 < working.sources.smaller());
    assert_eq!(is_last, working.at == dungeon.princess());
    assert!(dungeon.exits(working.at).all(|(_, to)| scene.is_proved(to)), "a circular proof");
    assert_eq!(
        scene.is_proved(working.at),
        matches!(scene.say, Say::Proof(Proof::TooLittle { .. }))
    );
}

fn check_sword(scene: &Scene) {
    let dungeon = &scene.solved.dungeon;
    let Say::Sword(say) = scene.say else { return };
    match say {
        Sword::Strongest { min_hp, .. } => {
            assert_eq!(min_hp, minimum(&dungeon.with_room(scene.slain.unwrap(), 0)));
            assert!(min_hp > with_a_sword(dungeon));
        }
        Sword::TwoAnswers { armed, unarmed } => {
            let rest = from(dungeon, scene.focus.unwrap());
            assert!(armed < unarmed && [armed, unarmed] == [with_a_sword(&rest), minimum(&rest)]);
        }
        Sword::Writes { at, room, options } => {
            assert!(room < 0 || options.fighting <= options.slaying);
            assert_eq!(options.fighting.min(options.slaying), with_a_sword(&from(dungeon, at)))
        }
        Sword::Answer { min_hp, slain, .. } => {
            assert_eq!([with_a_sword(dungeon), minimum(&dungeon.with_room(slain, 0))], [min_hp; 2]);
        }
        _ => {}
    }
}

/// The calls that the sentences tell of are a real run's, in its order.
fn check_calls(scenes: &[Scene], has_memo: bool) {
    let dungeon = &scenes[0].solved.dungeon;
    let root = scenes.iter().find_map(|scene| match &scene.aside {
        Aside::Tree(nodes) => Some(nodes[0].at),
        _ => None,
    });
    let run = Run::new(dungeon, root.unwrap(), has_memo);
    let plain = Run::new(dungeon, root.unwrap(), false).calls.len();
    let mut told = Vec::new();
    let mut pruned = 0;
    for scene in scenes {
        match scene.say {
            Say::Recursion(Recursion::Calls { at, times, .. }) => {
                told.push(at);
                assert_eq!(times, told.iter().filter(|&&it| it == at).count());
            }
            Say::Memo(Memo::Misses(at)) => told.push(at),
            Say::Memo(Memo::Hits { at, spared, .. }) => {
                told.push(at);
                pruned += spared;
            }
            Say::Recursion(Recursion::Returns { at, hp, .. })
            | Say::Memo(Memo::Remembers { at, hp }) => assert!(run.returns.contains(&(at, hp))),
            Say::Recursion(Recursion::Tally { calls, most, .. }) => {
                assert_eq!([calls, most], [plain, all_routes(from(dungeon, told[0]).size()).len()]);
            }
            Say::Memo(Memo::Tally { before, after, rooms }) => {
                assert_eq!(
                    [before, after, rooms, pruned],
                    [plain, run.calls.len(), run.returns.len(), before - after]
                );
            }
            Say::Memo(Memo::Order) => {
                assert!(run.returns.is_sorted_by(|one, next| one.0 > next.0));
                assert!(
                    run.returns.iter().zip(1..).all(|(&(at, _), n)| (scene.values)(at) == Some(n))
                );
            }
            _ => {}
        }
    }
    assert_eq!(told, run.calls);
}

#[test]
fn the_calls_that_are_counted_are_those_that_are_made() {
    for far in Size::new(8, 8).positions() {
        let size = Size::new(far.row + 1, far.col + 1);
        let dungeon = Dungeon::from_fn(size, |_| -1).unwrap();
        let made = |has_memo| Run::new(&dungeon, Position::START, has_memo).calls.len() as u64;
        assert_eq!(
            (count::calls(size), count::calls_with_a_memo(size)),
            (Count::Exactly(made(false)), made(true))
        );
    }
}

#[test]
fn a_row_and_a_column_more_make_over_three_times_the_calls() {
    for far in Size::new(14, 14).positions() {
        let calls = [2, 3].map(|more| count::calls(Size::new(far.row + more, far.col + more)));
        let [Count::Exactly(now), Count::Exactly(then)] = calls else { panic!("{far:?}") };
        assert!(then > 3 * now);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_the_chapters_on_method_say_is_true(dungeon in any_dungeon(4)) {
        scenes(Chapter::Contrast, dungeon.clone()).iter().for_each(check_contrast);
        scenes(Chapter::Proof, dungeon.clone()).iter().for_each(check_proof);
        scenes(Chapter::Sword, dungeon.clone()).iter().for_each(check_sword);
        check_calls(&scenes(Chapter::Recursion, dungeon.clone()), false);
        check_calls(&scenes(Chapter::Memo, dungeon), true);
    }
}
