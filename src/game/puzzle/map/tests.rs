use super::*;
use crate::dungeon::testing::dungeon;
use crate::game::puzzle::Kind;
use crate::game::recipe::PuzzleCode;
use crate::solve::Table;

/// Expert and master maps, by turns.
fn map(seed: u64) -> MapPuzzle {
    let first = if seed.is_multiple_of(2) { "map-master-4x4-0" } else { "map-expert-4x4-0" };
    let code = PuzzleCode::parse(first, Kind::Map).unwrap().plus(seed);
    code.set_up().unwrap().puzzle.torn_map().unwrap().clone()
}

/// Three blanks, with a clue in the middle one.
fn corridor() -> (MapPuzzle, [Position; 3]) {
    let rooms = [0, 1, 2].map(|col| Position::new(0, col));
    (MapPuzzle::new(TornMap::new(dungeon("-1 -2 -4"), rooms.to_vec(), vec![rooms[1]])), rooms)
}

impl MapPuzzle {
    fn make(&mut self, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|chosen| self.play(chosen));
    }
}

#[test]
fn the_right_tile_is_not_blamed_for_a_clue_that_was_broken_before() {
    let (mut puzzle, [_, middle, last]) = corridor();
    let misses = [(last, -1), (middle, -4), (middle, -2), (last, -4)].map(|(at, tile)| {
        puzzle.make([Move::Put(at, tile)]);
        (puzzle.clashes().len(), puzzle.misses)
    });
    assert_eq!(misses, [(0, 0), (1, 1), (1, 1), (0, 1)]);
}

#[test]
fn a_tile_that_is_pencilled_alone_is_supposed_but_never_judged() {
    for tiles in [[-1, -2, -4], [-4, -1, -2]] {
        let (mut puzzle, rooms) = corridor();
        puzzle.make(rooms.into_iter().zip(tiles).map(|(at, tile)| Move::Mark(at, tile)));
        assert_eq!(puzzle.supposed_sums()[rooms[2]].need(), Some(1 - tiles[2]));
        assert_eq!(puzzle.sums()[rooms[2]].need(), None);
        assert!(puzzle.clashes().is_empty() && puzzle.misses == 0);
        assert!(!puzzle.is_over());
    }
}

#[test]
fn a_tile_that_is_laid_leaves_the_pencil_marks_of_other_rooms() {
    let (mut puzzle, [first, _, last]) = corridor();
    puzzle.make([Move::Mark(last, -1), Move::Mark(last, -4)]);
    assert_eq!(puzzle.supposed_sums()[last].need(), None);
    puzzle.make([Move::Put(first, -1)]);
    assert_eq!(puzzle.marks.pencilled_in(last), [-4]);
}

#[test]
fn undo_takes_back_tiles_pencil_and_notes_but_no_mistake() {
    let (mut puzzle, [first, middle, last]) = corridor();
    puzzle.make([
        Move::Mark(first, -1),
        Move::Note(first, 8),
        Move::Put(last, -1),
        Move::Put(middle, -4),
    ]);
    puzzle.make([Move::Undo; 5]);
    assert_eq!((&puzzle.marks, puzzle.misses), (&Marks::default(), 1));
}

#[test]
fn hints_alone_mend_a_map_and_first_take_back_what_is_wrong() {
    for seed in 0..30 {
        let mut puzzle = map(seed);
        let map = puzzle.map.clone();
        let [first, second, ..] = map.blanks[..] else { panic!("too few blanks") };
        let (tile, need) = (map.dungeon.room(second), map.table.need(second) + 1);
        puzzle.make([Move::Put(first, tile), Move::Note(second, need), Move::TakeHint]);
        assert!(
            matches!(puzzle.remark, Some(Remark::Misplaced(at, it)) if (at, it) == (first, tile))
        );
        puzzle.make([Move::TakeHint]);
        assert!(
            matches!(puzzle.remark, Some(Remark::Misnoted(at, it)) if (at, it) == (second, need))
        );
        while !puzzle.is_over() {
            puzzle.make([Move::TakeHint]);
            assert!(matches!(puzzle.remark, Some(Remark::Reasoning(_))));
            for &at in &map.blanks {
                let pencilled = puzzle.marks.pencilled_in(at);
                assert!(pencilled.is_empty() || pencilled.contains(&map.dungeon.room(at)));
            }
        }
        assert_eq!(puzzle.tiles_right(), map.blanks.len());
    }
}

#[test]
fn a_hint_does_not_tell_the_player_what_is_in_his_notes() {
    let mut puzzle = map(1);
    let map = puzzle.map.clone();
    puzzle.make(map.dungeon.size().positions().map(|at| Move::Note(at, map.table.need(at))));
    puzzle.make([Move::TakeHint]);
    assert_eq!(puzzle.marks.laid.len(), 1);
}

#[test]
fn only_a_wrong_tile_breaks_a_clue_and_the_sum_that_shows_it_is_true() {
    for seed in 0..30 {
        let mut puzzle = map(seed);
        let map = puzzle.map.clone();
        let wrong = map.dungeon.with_swap([map.blanks[0], map.blanks[1 + seed as usize % 5]]);
        for &at in map.blanks.iter().rev() {
            assert!(puzzle.clashes().is_empty() || puzzle.tiles_right() < puzzle.marks.laid.len());
            puzzle.make([Move::Put(at, wrong.room(at))]);
        }
        let Clash { working, clue } = puzzle.clashes()[0];
        assert_eq!(working.value(), Table::new(&wrong).need(working.at));
        assert!(map.clue(working.at) == Some(clue) && clue != working.value());
    }
}

#[test]
fn the_third_mistake_loses_the_map() {
    let (mut puzzle, _) = corridor();
    let stars = [0, 1, 2, 3].map(|misses| {
        puzzle.misses = misses;
        (puzzle.is_over(), puzzle.score().stars())
    });
    assert_eq!(stars, [(false, 3), (false, 2), (false, 1), (true, 0)]);
}
