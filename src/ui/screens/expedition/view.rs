//! What the expedition's screen shows: the rules, the castle with a plan, or a run's summary.

use std::borrow::Cow;
use std::time::Duration;

use crate::game::expedition::{
    Castle, Expedition, Plan, STEPS_BEFORE_THE_SWAP, Stage, puzzle_in, route_of, slain_by,
};
use crate::game::progress::Progress;
use crate::text::{expedition as words, menus, names, play, sword};
use crate::view::block::Block;
use crate::view::{Animation, Board, Figure, Ink, Layout, Panel, Room, Sign, Track, Trail, View};

const TO_SLAY: Sign = Sign::new("!", Ink::Best, names::TO_SLAY);
const SWAPPED: Sign = Sign::new("Δ", Ink::Source, words::SWAPPED);
const PUZZLE: Sign = Sign::new("★", Ink::Strong, words::HAS_A_PUZZLE);
const RESERVE: Sign = Sign::new("→", Ink::Pencil, words::RESERVE_THERE);
const TO_BE_SLAIN: Sign = Sign::new("Ø", Ink::Best, words::TO_BE_SLAIN);
const WALK_MILLIS: u64 = 2000;

pub fn introduction() -> View<'static> {
    let mut panel = Panel::of(Block::Picture("king"));
    for rule in words::rules() {
        panel.paragraph(rule, Ink::Plain);
    }
    View { title: menus::EXPEDITION, panel, ..View::default() }
}

pub fn of_a_run<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> View<'a> {
    let (title, (board, panel)) = if run.is_over() {
        (menus::EXPEDITION, summary(run, castle, progress))
    } else {
        let plan = Plan::of(run, castle);
        let panel = match run.stage {
            Stage::AtTheDoors => planning_panel(run, castle, &plan),
            _ => status(run),
        };
        (words::title(run.floor), (with_the_plan(board(run, castle), plan), panel))
    };
    View { title, layout: Layout::Puzzle, board: Some(board), panel, ..View::default() }
}

fn status(run: &Expedition) -> Panel {
    let mut panel = Panel::saying(play::hp(run.reserve), Ink::Strong);
    panel.say(sword::in_hand(run.swords), Ink::Best);
    panel
}

/// Where the drawn route leads, and what waits on its first floor.
fn planning_panel(run: &Expedition, castle: &Castle, plan: &Plan) -> Panel {
    let mut panel = status(run);
    if run.turns.len() == STEPS_BEFORE_THE_SWAP {
        panel.paragraph(words::HAS_SWAPPED, Ink::Harm);
    }
    if run.spare(castle) < 0 {
        panel.paragraph(words::NO_ROUTE_IS_LEFT, Ink::Harm);
    }
    let Some(last) = plan.stops.last() else {
        panel.paragraph(words::TASK, Ink::Plain);
        return panel;
    };
    if plan.first_fatal_stop().is_some() {
        panel.paragraph(words::RUNS_OUT, Ink::Harm);
    } else if last.at == castle.king() {
        panel.paragraph(words::passes_the_king(last.reserve), Ink::Pencil);
    } else {
        panel.paragraph(words::TASK, Ink::Plain);
    }
    if let Some((kind, _)) = plan.stops_reached().find_map(|stop| puzzle_in(stop.at)) {
        panel.optional(words::next_puzzle(kind), Ink::Plain);
    }
    match plan.next_victim(castle) {
        Some(_) if last.at == castle.king() && plan.first_fatal_stop().is_some() => {
            panel.optional(words::TRY_EACH_DEMON, Ink::Best);
        }
        Some(demon) if demon == last.at && !last.turn.slays => {
            panel.optional(words::may_slay(castle.dungeon.room(demon)), Ink::Best);
        }
        _ => {}
    }
    panel
}

/// The drawn route, with the HP that it leaves the knight in each room.
fn with_the_plan<'a>(mut board: Board<'a>, plan: Plan) -> Board<'a> {
    let route = Cow::Owned(route_of(&plan.turns()));
    let track =
        Track { from: plan.from, ..Track::new(route, Trail::Pencil).meaning(words::PLANNED) };
    let is_drawn = !plan.stops.is_empty();
    board.focus = plan.end();
    board.note_lines = 1;
    board.is_traced = true;
    let board = board.changed(move |room, at| {
        let room = room.focused_if(is_drawn && at == plan.end());
        let Some(stop) = plan.stops_reached().find(|stop| stop.at == at) else { return room };
        if stop.reserve <= 0 {
            return room
                .noted(RESERVE.in_ink(Ink::Harm).before(stop.reserve))
                .failed(names::WOULD_DIE);
        }
        let room = room.noted(RESERVE.before(stop.reserve));
        if stop.turn.slays {
            room.marked(TO_BE_SLAIN)
        } else if room.mark.is_none() && room.figure.is_none() && puzzle_in(at).is_some() {
            room.marked(PUZZLE)
        } else {
            room
        }
    });
    if is_drawn { board.with([track]) } else { board }
}

/// The castle with the knight's route so far.
fn board<'a>(run: &Expedition, castle: &'a Castle) -> Board<'a> {
    let slain = slain_by(&run.turns);
    let route = route_of(&run.turns);
    let track = Track::new(Cow::Owned(route.clone()), Trail::Yours).meaning(words::WALKED);
    let (reserve, is_won) = (run.reserve, run.stage == Stage::Won);
    let room = move |at| {
        let mut room = Room::after(&castle.dungeon, at, &route, reserve);
        room.figure = match room.figure {
            Some(Figure::Princess) => Some(Figure::King),
            Some(Figure::Couple) if !is_won => Some(Figure::Knight),
            other => other,
        };
        if castle.swapped.is_some_and(|rooms| rooms.contains(&at)) {
            room = room.marked(SWAPPED);
        }
        if slain.contains(&at) { room.struck(Ink::Best) } else { room }
    };
    let mut board = Board::new(castle.dungeon.size(), run.position(), room);
    board.note_lines = 0;
    if run.turns.is_empty() { board } else { board.with([track]) }
}

/// The knight walks his whole route once more, to the princess.
pub fn ending<'a>(
    run: &Expedition,
    castle: &'a Castle,
    progress: &Progress,
    opened: Duration,
) -> View<'a> {
    let mut board = board(run, castle);
    let route = Track::new(Cow::Owned(route_of(&run.turns)), Trail::Best).meaning(words::WALKED);
    board.tracks = vec![route.walked(Animation::new(opened, WALK_MILLIS))];

    let mut panel = Panel::of(Block::Picture("couple"));
    panel.say(words::WON, Ink::Heal).paragraph(words::ENDING, Ink::Plain);
    panel.paragraph(words::stars(&progress.journey), Ink::Best);
    if !run.is_repaired {
        panel.optional(words::routes_compared(run.costs(castle)), Ink::Dim);
    }
    let status = menus::kings_beaten(progress.records.kings_beaten).unwrap_or_default();
    let (title, board) = (menus::EXPEDITION, Some(board));
    View { title, status, layout: Layout::Puzzle, board, panel, ..View::default() }
}

/// How a lost run ended, and where its HP went.
fn summary<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> (Board<'a>, Panel) {
    let mut panel = Panel::saying(words::ended(run.floor), Ink::Harm);
    if !progress.journey.is_empty() {
        panel.paragraph(words::stars(&progress.journey), Ink::Best);
    }
    if !run.is_repaired && !run.turns.is_empty() {
        panel.paragraph(words::routes_compared(run.costs(castle)), Ink::Plain);
    }
    let best_turns = run.best_turns(castle);
    let best_route = route_of(&best_turns);
    let is_another_route = best_route != route_of(&run.turns);
    let mut to_slay = slain_by(&best_turns);
    to_slay.retain(|at| !slain_by(&run.turns).contains(at));
    let mark =
        move |room: Room, at| if to_slay.contains(&at) { room.marked(TO_SLAY) } else { room };
    let mut board = board(run, castle).changed(mark);
    if is_another_route {
        board.tracks.push(Track::new(Cow::Owned(best_route), Trail::Best));
    }
    (board, panel)
}
