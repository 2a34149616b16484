//! The words beside the reveal.

use super::around;
use crate::dungeon::{Hp, Position};
use crate::game::attempt::Attempt;
use crate::game::review::Review;
use crate::game::round::{Purpose, Round};
use crate::game::scratch::notes::{Mark, Marking};
use crate::game::series::Series;
use crate::solve::Table;
use crate::text::{lesson, names, notes, play, reveal};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::Tile;
use crate::ui::widgets::panel::Panel;

const STEPS_CHARTED: usize = 9;

/// How it ended, and the answer.
pub fn opening(round: &Round, review: Option<Review>, min_hp: Hp) -> Panel {
    let (verdict, ink) = match review {
        _ if round.has_given_up() => (reveal::THE_ANSWER, Ink::Strong),
        Some(review) if review.rescued => (reveal::RESCUED, Ink::Heal),
        _ => (reveal::FALLEN, Ink::Harm),
    };
    let mut panel = Panel::default();
    around::announce(&mut panel, verdict, ink, round);
    panel.spans([(names::minimum(min_hp), Ink::Strong)]);
    panel
}

pub fn explain(
    panel: &mut Panel,
    round: &Round,
    review: Option<Review>,
    marking: Option<&Marking>,
) {
    if let Some(review) = review {
        explain_the_walk(panel, round, review);
    }
    if let Some(marking) = marking {
        explain_the_notes(panel, round, marking, &round.solution().table);
    }
    let solution = round.solution();
    panel.aside(reveal::why_not_less(solution.min_hp(), solution.tightest), Ink::Plain);
}

pub fn explain_the_walk(panel: &mut Panel, round: &Round, review: Review) {
    if review.rescued && matches!(round.purpose(), Purpose::Retry) {
        let is_a_level = matches!(round.series(), Series::Campaign(_));
        panel.paragraph(
            if is_a_level { reveal::PRACTISED_A_LEVEL } else { reveal::PRACTISED },
            Ink::Heal,
        );
        return;
    }
    panel.paragraph(play::started_with(review.start_hp), Ink::Plain);
    let ink = |is_right| if is_right { Ink::Heal } else { Ink::Harm };
    if review.rescued && review.start_hp == review.min_hp {
        panel.say(reveal::PERFECT, Ink::Heal);
    } else {
        if let Some(route) = reveal::about_the_route(review) {
            panel.say(route, ink(review.misstep.is_none()));
        }
        if let Some(guess) = reveal::about_the_guess(review) {
            panel.say(guess, Ink::Harm);
        }
    }
    panel.paragraph(review.misstep.map(reveal::misstep), Ink::Plain);
    panel.paragraph(review.trap.map(reveal::trap), Ink::Source);
    if let Some(remark) = reveal::about_an_absurd_guess(review) {
        panel.aside(remark, Ink::Plain);
    }
}

pub fn explain_the_notes(panel: &mut Panel, round: &Round, marking: &Marking, truth: &Table) {
    let Some((at, diagnosis)) = marking.first_slip() else {
        panel.paragraph(notes::all_right(marking.count(|_| true)), Ink::Heal);
        return;
    };
    let written = round.scratch().notes.get(at).unwrap_or_default();

    panel.paragraph(notes::first_slip(at, written, truth.need(at), diagnosis), Ink::Harm);
    let following = marking.count(|mark| mark == Mark::Follows);
    if following > 0 {
        panel.say(notes::following(following), Ink::Plain);
    }
}

/// A room of a finished round, with the mark that the player's note in it has earned.
pub fn marked(mut tile: Tile, at: Position, marking: &Marking) -> Tile {
    match marking.of(at) {
        None => {}
        Some(Mark::Right) => {
            tile.note = tile.note.map(|(note, _)| (note.replace('≥', "√"), Ink::Heal));
        }
        Some(Mark::Follows) => tile.mark = Some(("~", Ink::Strong)),
        Some(Mark::Slip(_)) => tile.mark = Some(("×", Ink::Harm)),
    }
    if marking.first_slip().is_some_and(|(first, _)| first == at) {
        tile.ground = Some(Ground::Wrong);
    }
    tile
}

/// How one room's need is worked out, and what the player made of it.
pub fn inspect(panel: &mut Panel, round: &Round, marking: Option<&Marking>, at: Position) {
    let working = round.solution().table.working(round.dungeon(), at);
    panel.paragraph(reveal::inspecting(at, working.value()), Ink::Strong);
    panel.paragraph(lesson::reasoning(working), Ink::Plain);
    if let Some(written) = round.scratch().notes.get(at)
        && let Some(mark) = marking.and_then(|marking| marking.of(at))
    {
        let ink = if let Mark::Slip(_) = mark { Ink::Harm } else { Ink::Yours };
        panel.paragraph(notes::marked(written, mark), ink);
    }
}

/// Each room so far as a bar of the HP he brought, with a tick at what he needed.
pub fn replay(panel: &mut Panel, round: &Round, attempt: &Attempt, steps: usize) {
    let dungeon = round.dungeon();
    let rooms = attempt.route.rooms();
    let hps = attempt.hps(dungeon);
    let brought = |n: usize| hps[n] - dungeon.room(rooms[n]);
    let needed = |n: usize| round.solution().table.need(rooms[n]);
    let first = (steps + 1).saturating_sub(STEPS_CHARTED);
    let charted = first..rooms.len().min(first + STEPS_CHARTED);
    let most: Hp = charted.map(|n| brought(n).max(needed(n))).max().unwrap_or(1);
    let width = most.to_string().len();
    let share = |hp: Hp| hp as f64 / most as f64;

    panel.paragraph(reveal::REPLAY_COLUMNS, Ink::Dim);
    for n in first..=steps {
        let label = format!("{:>width$} / {:<width$} ", brought(n), needed(n));
        let ink = if brought(n) < needed(n) { Ink::Harm } else { Ink::Heal };
        panel.bar(label, share(brought(n)), Some(share(needed(n))), ink);
    }
    panel.paragraph(reveal::replay_step(rooms[steps], brought(steps), needed(steps)), Ink::Plain);
}
