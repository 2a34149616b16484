//! What the expedition's screen shows: the rules, the castle with his plan, or the summary of a run.

use std::borrow::Cow;

use crate::game::expedition::{
    Castle, Expedition, LAST_FLOOR_BEFORE_THE_SWAP, Plan, RunReview, Stage, Stakes,
    is_a_kings_floor, route_of, slain_by,
};
use crate::game::progress::Progress;
use crate::text::{expedition as words, menus, names, sword};
use crate::view::block::Block;
use crate::view::{Board, Figure, Ink, Layout, Panel, Room, Sign, Track, Trail, View};

const TO_SLAY: Sign = Sign::new("!", Ink::Best, names::TO_SLAY);
const SWAPPED: Sign = Sign::new("Δ", Ink::Source, words::SWAPPED);
const RESERVE: Sign = Sign::new("=", Ink::Pencil, words::RESERVE_THERE);
const TO_BE_SLAIN: Sign = Sign::new("Ø", Ink::Best, words::TO_BE_SLAIN);

pub fn introduction() -> View<'static> {
    let mut panel = Panel::of(Block::Picture("king"));
    panel.say(words::rules(), Ink::Plain);
    View { title: menus::EXPEDITION, panel, ..View::default() }
}

pub fn of_a_run<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> View<'a> {
    let (title, (board, panel)) = if run.is_over() || run.stage == Stage::Won {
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
    let mut panel = Panel::saying(words::reserve(run.reserve), Ink::Strong);
    panel.say(sword::in_hand(run.swords), Ink::Best);
    panel
}

/// Where the drawn route leads, and what waits on its first floor.
fn planning_panel(run: &Expedition, castle: &Castle, plan: &Plan) -> Panel {
    let mut panel = status(run);
    match run.spare(castle) {
        // The king's stars have a price of their own, which is told with the route.
        0.. if is_a_kings_floor(run.floor) => &mut panel,
        spare @ 0.. => panel.say(words::to_spare(spare), Ink::Plain),
        spare if run.prize_on_offer() > 0 && -spare <= run.lost_to_stars => {
            panel.say(words::must_win_back(-spare), Ink::Harm)
        }
        _ => panel.say(words::NO_ROUTE_IS_LEFT, Ink::Harm),
    };
    if run.floor == LAST_FLOOR_BEFORE_THE_SWAP + 1 {
        panel.paragraph(words::HAS_SWAPPED, Ink::Harm);
    }
    let (Some(next), Some(last)) = (plan.stops.first(), plan.stops.last()) else {
        panel.paragraph(words::task(run.floor), Ink::Plain);
        if run.floor == 1 && run.earlier_wins > 0 {
            panel.optional(words::HARDER_AFTER_WINS, Ink::Best);
        }
        return panel;
    };
    if let Some(fatal) = plan.first_fatal_stop() {
        panel.paragraph(words::runs_out(fatal.floor), Ink::Harm);
    } else if last.at == castle.king() {
        panel.paragraph(words::passes_the_king(last.reserve), Ink::Pencil);
    }
    if next.reserve > 0 {
        let square = castle.dungeon.room(next.at);
        panel.optional(words::next_puzzle(run.next_kind(Stakes::Usual), square), Ink::Plain);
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

/// The drawn route, with the reserve that it leaves in each square.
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
        let ink = if stop.reserve > 0 { Ink::Pencil } else { Ink::Harm };
        let room = room.noted(RESERVE.in_ink(ink).before(stop.reserve));
        if stop.turn.slays { room.marked(TO_BE_SLAIN) } else { room }
    });
    board.with(is_drawn.then_some(track))
}

/// The castle with his route so far.
fn board<'a>(run: &Expedition, castle: &'a Castle) -> Board<'a> {
    let slain = slain_by(&run.turns);
    let route = route_of(&run.turns);
    let track = Track::new(Cow::Owned(route.clone()), Trail::Yours).meaning(words::WALKED);
    let reserve = run.reserve;
    let room = move |at| {
        let mut room = Room::after(&castle.dungeon, at, &route, reserve);
        room.figure = match room.figure {
            Some(Figure::Princess) => Some(Figure::King),
            Some(Figure::Couple) => Some(Figure::Knight),
            other => other,
        };
        if castle.swapped.is_some_and(|rooms| rooms.contains(&at)) {
            room = room.marked(SWAPPED);
        }
        if slain.contains(&at) { room.struck(Ink::Best) } else { room }
    };
    let mut board = Board::new(castle.dungeon.size(), run.position(), room);
    board.note_lines = 0;
    board.with((!run.turns.is_empty()).then_some(track))
}

/// How the run ended, and where its HP went.
fn summary<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> (Board<'a>, Panel) {
    let review = RunReview::new(run, castle);
    let is_won = matches!(run.stage, Stage::Won | Stage::Retired);
    let ink = if is_won { Ink::Heal } else { Ink::Harm };
    let mut panel = Panel::saying(words::ended(run, &progress.journey), ink);
    panel.say(words::totals(&progress.journey, progress.records.deepest_floor), Ink::Best);
    if !run.is_repaired && !run.turns.is_empty() {
        let lost = (run.lost_to_stars > 0).then_some(run.lost_to_stars);
        panel.paragraph(lost.map(words::lost_to_stars), Ink::Plain);
        panel.paragraph(words::routes_compared(review.min_hp, review.route_cost), Ink::Plain);
        // A route that beat the king had no slip in it that mattered.
        panel.paragraph(review.wrong_turn.filter(|_| !is_won).map(words::wrong_turn), Ink::Plain);
    }
    if run.stage == Stage::Won {
        panel.paragraph(words::deeper_or_home(), Ink::Best);
    }
    let best_route = route_of(&review.best_turns);
    let is_another_route = best_route != route_of(&run.turns);
    let best = is_another_route.then(|| Track::new(Cow::Owned(best_route), Trail::Best));
    let mut to_slay = slain_by(&review.best_turns);
    to_slay.retain(|at| !slain_by(&run.turns).contains(at));
    let mark =
        move |room: Room, at| if to_slay.contains(&at) { room.marked(TO_SLAY) } else { room };
    (board(run, castle).changed(mark).with(best), panel)
}
