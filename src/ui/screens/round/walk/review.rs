//! The words about a finished walk.

use crate::dungeon::{Hp, Position};
use crate::game::attempt::Attempt;
use crate::game::review::Review;
use crate::game::round::{Purpose, Round};
use crate::game::scratch::notes::{Mark, Marking};
use crate::game::series::Series;
use crate::text::{Text, notes, play, reveal};
use crate::view::block::{Bar, Block, Span, Table};
use crate::view::{Ink, Panel};

const STEPS_CHARTED: usize = 9;

pub fn verdict(review: Option<Review>) -> Span {
    match review {
        Some(review) if review.rescued => (reveal::RESCUED, Ink::Heal),
        _ => (reveal::FALLEN, Ink::Harm),
    }
}

pub fn explain(panel: &mut Panel, round: &Round, review: Review, marking: Option<&Marking>) {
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
    if review.rescued && round.puzzle().misses() > 0 {
        panel.say(reveal::turned_back(round.puzzle().misses()), Ink::Harm);
    } else if review.rescued && review.start_hp == review.min_hp {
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
    if let Some(trap) = review.trap.map(reveal::trap) {
        // A wrong note explains a wrong route better than a trap does.
        match marking.and_then(Marking::first_slip) {
            Some(_) => panel.optional(trap, Ink::Source),
            None => panel.paragraph(trap, Ink::Source),
        };
    }
    if let Some(remark) = reveal::about_an_absurd_guess(review) {
        panel.optional(remark, Ink::Plain);
    }
}

/// How one room's need is worked out, and what the player made of it.
pub fn inspect(panel: &mut Panel, round: &Round, marking: Option<&Marking>, at: Position) {
    let working = round.solution().table.working(round.dungeon(), at);
    panel.paragraph(reveal::inspecting(at, working.value()), Ink::Strong);
    panel.paragraph(notes::sum(working, at == round.dungeon().princess()), Ink::Plain);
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

    let mut chart = Table::default();
    for n in first..=steps {
        let label = Text::same(format!("{:>width$} / {}", brought(n), needed(n)));
        let ink = if brought(n) < needed(n) { Ink::Harm } else { Ink::Heal };
        let bar = Bar { tick: Some(share(needed(n))), ..Bar::new(share(brought(n)), ink) };
        chart.row_with_a_bar([label], bar);
    }
    panel.paragraph(reveal::REPLAY_COLUMNS, Ink::Dim).add(Block::Table(chart));
    panel.paragraph(reveal::replay_step(rooms[steps], brought(steps), needed(steps)), Ink::Plain);
}
