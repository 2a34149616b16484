use proptest::prelude::*;

use super::knowledge::Rule;
use super::proof::{self, Skill};
use super::telling::Thought;
use super::*;
use crate::dungeon::testing::{any_dungeon, dungeon, seeded};
use crate::dungeon::{Size, Step};
use crate::generate::twist::{TwistCode, Twisted};

/// Every way of laying the tiles that agrees with the legible needs.
fn answers(map: &TornMap) -> Vec<Dungeon> {
    let mut layouts = vec![map.dungeon.clone()];
    for (index, &blank) in map.blanks.iter().enumerate() {
        let later = &map.blanks[index..];
        let choices = |layout: &Dungeon| -> Vec<Dungeon> {
            later.iter().map(|&other| layout.with_swap([blank, other])).collect()
        };
        layouts = layouts.iter().flat_map(choices).collect();
    }
    layouts.retain(|layout| {
        let table = Table::new(layout);
        map.clues.iter().all(|&at| map.clue(at) == Some(table.need(at)))
    });
    layouts
}

/// Every number that a hint could quote is true of this answer.
fn check(deduction: Deduction, answer: &Dungeon) {
    let table = Table::new(answer);
    let at = deduction.at;
    let holds = |span: Span, number| assert!((span.least..=span.most).contains(&number));
    let easier = table.sources(at).smaller();
    holds(deduction.value, answer.room(at));
    holds(deduction.need, table.need(at));
    holds(deduction.onward, easier);
    holds(deduction.need.after(deduction.value), easier);
    match deduction.finding {
        Finding::Need(need) => holds(need, table.need(at)),
        Finding::NoEasier { step, least } => assert!(table.need(at.after(step)) >= least),
        Finding::Easier { step, need, other } => {
            holds(need, table.need(at.after(step)));
            holds(other, table.need(at.after(step.other())));
            assert_eq!(table.need(at.after(step)), easier);
        }
        Finding::Tiles(fitting) => holds(fitting, answer.room(at)),
        _ => assert_eq!(deduction.tile(), Some(answer.room(at))),
    }
}

fn rooms_in(size: Size, bits: u16) -> impl Iterator<Item = Position> {
    size.positions().zip(0..).filter(move |(_, bit)| bits >> bit & 1 == 1).map(|(at, _)| at)
}

#[test]
fn five_tiles_follow_from_two_needs_but_not_by_subtraction() {
    let dungeon = dungeon("-3 -4 0; 6 -8 -1; -4 -7 -6");
    let blanks = rooms_in(dungeon.size(), 0b010_110_101).collect();
    let clues = vec![Position::START.after(Step::Right), Position::START.after(Step::Down)];
    let map = TornMap::new(dungeon.clone(), blanks, clues);
    assert_eq!(map.clues.iter().filter_map(|&at| map.clue(at)).collect::<Vec<_>>(), [12, 10]);
    assert!(!proof::is_solvable(&map, Skill::Subtraction));
    assert_eq!(proof::solve(&map).map(|proofs| proofs.len()), Some(5));
    assert_eq!(answers(&map), [dungeon]);
}

#[test]
fn a_master_map_has_one_answer_and_every_line_of_its_proof_is_true() {
    let small = (0..12).map(|seed| format!("map-master-4x4-{seed}"));
    for code in small.chain(["map-master-4x5-1".into(), "map-master-5x5-1".into()]) {
        let code = code.parse::<TwistCode>().unwrap();
        let Some(Twisted::Map(map)) = code.puzzle() else { panic!("{code}") };
        assert_eq!(answers(&map), std::slice::from_ref(&map.dungeon));
        assert!(!proof::is_solvable(&map, Skill::ANY) && !sets::can_mend(&map));
        let lines = telling::whole(&map);
        for line in &lines {
            match line.thought {
                Thought::Deduced(deduction) => check(deduction, &map.dungeon),
                Thought::Concluded(it) => assert_eq!(it.other, map.dungeon.room(it.at)),
                Thought::Refuted(it, _) => assert_ne!(it.tile, map.dungeon.room(it.at)),
                // These are drawn by the same rules, which the next test tries on any map.
                Thought::Supposing(_) | Thought::Following(..) => {}
            }
        }
        assert!(lines.iter().any(|line| matches!(line.thought, Thought::Refuted(..))));
        assert!(lines.last().unwrap().known.is_complete());
    }
}

/// "So its tile is -3 or higher" must follow from the two needs that the sentence has named.
fn check_what_is_said_to_fit(deduction: Deduction) {
    let Deduction { need, onward, .. } = deduction;
    // Larger numbers would take too long to try one by one.
    if need.least > 1000 {
        return;
    }
    let said = deduction.numbers_that_fit();
    for tile in -20..=20 {
        let gives_that_need = |next: Hp| (need.least..=need.most).contains(&(next - tile).max(1));
        let fits =
            (onward.least..=onward.most.min(need.least + onward.least + 50)).any(gives_that_need);
        assert_eq!(fits, (said.least..=said.most).contains(&tile), "{tile} in {deduction:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_deduction_holds_in_every_answer(dungeon in any_dungeon(4), torn: u16, legible: u16) {
        let mut blanks: Vec<Position> = rooms_in(dungeon.size(), torn).take(5).collect();
        blanks.sort_by_key(|&at| dungeon.room(at));
        blanks.dedup_by_key(|at| dungeon.room(*at));
        let clues = rooms_in(dungeon.size(), legible).collect();
        let map = TornMap::new(dungeon, blanks, clues);
        let answers = answers(&map);

        let mut known = Knowledge::of(&map);
        for at in known.positions().rev().collect::<Vec<_>>().repeat(4) {
            prop_assert_eq!(known.contradiction(at), None);
            for rule in Rule::ALL {
                let Some(deduction) = known.deduce(rule, at) else { continue };
                answers.iter().for_each(|answer| check(deduction, answer));
                if let Finding::Tiles(_) | Finding::OnlyTile(_) = deduction.finding {
                    check_what_is_said_to_fit(deduction);
                }
                known.learn(deduction);
            }
        }
        prop_assert_eq!(proof::solve(&map).is_some(), proof::is_solvable(&map, Skill::ANY));
        prop_assert!(answers.len() == 1 || proof::solve(&map).is_none());
    }
}
