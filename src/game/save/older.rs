//! Bringing the progress that an earlier release saved up to date. The rest of the game knows only
//! today's rules.

use jiff::civil::Date;
use serde_json::Value;

use crate::game::daily::Daily;
use crate::game::expedition::{Expedition, KINGS_FLOOR, Stage};
use crate::game::moves::{self, Move};
use crate::game::origin::Origin;
use crate::game::progress::Progress;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::map::MapPuzzle;
use crate::game::recipe::NewPuzzle;
use crate::solve::map::proof::{self, Skill};

/// In earlier versions, an expedition had no castle.
const FIRST_WITH_A_CASTLE: u64 = 4;
/// In earlier versions, some wrong tiles were free, and a run could go on below the king.
const FIRST_WITH_A_PENCIL: u64 = 6;

/// Changes what today's types could not read.
pub fn update_the_json(json: &mut Value, version: u64) {
    if let Some(stage) = json.pointer_mut("/expedition/stage") {
        if *stage == "retired" {
            *stage = "won".into();
        }
        // What was done on that floor was about another puzzle.
        if version < FIRST_WITH_A_CASTLE && *stage != "won" {
            *stage = "at-the-doors".into();
        }
    }
    if version < FIRST_WITH_A_CASTLE
        && let Some(Value::Array(rounds)) = json.get_mut("unfinished")
    {
        rounds.retain(|round| round.pointer("/origin/floor").is_none());
    }
}

pub fn update(progress: &mut Progress, version: u64) {
    if version < FIRST_WITH_A_CASTLE {
        progress.forget_the_floor_in_play();
    }
    if let Some(run) = &mut progress.expedition {
        let was_in_a_lower_castle = version < FIRST_WITH_A_PENCIL && run.floor > KINGS_FLOOR;
        if version < FIRST_WITH_A_CASTLE || was_in_a_lower_castle || !run.is_in_its_castle() {
            put_in_the_castle(run);
        }
    }
    if version < FIRST_WITH_A_PENCIL {
        update_the_maps(progress);
    }
}

/// A run keeps its floor, its HP and its swords, and is put on the best route.
fn put_in_the_castle(run: &mut Expedition) {
    run.floor = run.floor.max(1);
    let has_entered = matches!(run.stage, Stage::Inside(_) | Stage::Won);
    let floor = run.floor.min(KINGS_FLOOR) as usize;
    let furthest = if has_entered { floor } else { floor - 1 };
    run.put_on_the_best_route(furthest);
    if run.floor <= KINGS_FLOOR || run.is_over() {
        return;
    }
    // Its floor says nothing of this castle, so he goes as near to the king as he can still win from.
    for steps in (0..=furthest).rev() {
        run.put_on_the_best_route(steps);
        if run.spare(&run.castle()) >= 0 {
            return;
        }
    }
}

fn update_the_maps(progress: &mut Progress) {
    for round in &mut progress.unfinished {
        if has_tiles(&round.moves)
            && let Some(origin) = Origin::from_saved(&round.origin, Date::default())
        {
            pencil_the_free_tries(&mut round.moves, origin.set_up());
        }
    }
    // No daily is a master map, and setting up each of them would take a while.
    for (date, result) in progress.daily_maps.results_mut() {
        if result.moves.contains("lay:")
            && let Ok(code) = Daily::Map.code(date)
        {
            pencil_the_free_tries(&mut result.moves, code.set_up());
        }
    }
}

fn has_tiles(moves: &str) -> bool {
    moves.contains("lay:") || moves.contains("put:")
}

/// A tile that was `lay`ed was never a mistake, and nor was the first broken clue of a master map.
/// If such a tile would cost a star today, it is pencilled in instead.
fn pencil_the_free_tries(written: &mut String, new_puzzle: Option<NewPuzzle>) {
    let Some(NewPuzzle { puzzle: Puzzle::Map(mut map_puzzle), .. }) = new_puzzle else { return };
    let mut has_a_free_try = !proof::is_solvable(&map_puzzle.map, Skill::ANY);
    let costs_a_star = |map_puzzle: &MapPuzzle, chosen| {
        let mut tried = map_puzzle.clone();
        tried.play(chosen);
        tried.misses > map_puzzle.misses
    };
    let mut pencilled = Vec::new();
    for word in written.split_whitespace() {
        let Some(chosen) = moves::read(&word.replace("lay:", "put:")).next() else { continue };
        if let Move::Put(at, _) | Move::Lift(at) = chosen
            && pencilled.iter().any(|&(room, _)| room == at)
        {
            pencilled.retain(|&(room, _)| room != at);
            map_puzzle.play(Move::Lift(at));
        }
        let was_free = has_a_free_try || word.starts_with("lay:");
        if let Move::Put(at, tile) = chosen
            && was_free
            && costs_a_star(&map_puzzle, chosen)
        {
            has_a_free_try = false;
            pencilled.push((at, tile));
            map_puzzle.play(Move::Mark(at, tile));
        } else {
            map_puzzle.play(chosen);
        }
    }
    // A right tile may have broken a clue only because of another, which has since gone.
    for (at, tile) in pencilled {
        if !map_puzzle.marks.is_laid(tile) && !costs_a_star(&map_puzzle, Move::Put(at, tile)) {
            map_puzzle.play(Move::Put(at, tile));
        }
    }
    let mut moves = map_puzzle.moves();
    if written.ends_with("give-up") {
        moves.push(Move::GiveUp);
    }
    *written = moves::write(&moves);
}
