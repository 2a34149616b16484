//! The words about a finished walk.

use crate::dungeon::Position;
use crate::game::origin::Origin;
use crate::game::review::WalkReview;
use crate::game::round::{Round, Scoring};
use crate::game::scratch::notes::{Mark, Marking};
use crate::game::trace::Trace;
use crate::text::{notes, reveal, sword as sword_words};
use crate::ui::screens::round::working;
use crate::view::block::Span;
use crate::view::{Ink, Panel};

/// All that there is to say, the most useful first. `victims` are the best demons to slay.
pub fn sentences(
    round: &Round,
    review: Option<WalkReview>,
    marking: Option<&Marking>,
    best: &Trace,
    victims: &[Position],
) -> Vec<Span> {
    let dungeon = round.dungeon();
    let sword = round.puzzle().sword();
    let mut all = Vec::new();
    if let Some(review) = review
        && let Some(sentence) = how_he_won(round, review, best)
    {
        all.push(sentence);
    }
    if let Some(sword) = sword {
        let advice = (sword_words::best(dungeon, victims), Ink::Plain);
        // With the wrong demon slain, nothing else about the walk matters as much.
        if let Some(review) = review
            && review.min_hp > best.start_hp
        {
            let mistake = sword_words::wrong_victims(dungeon, &sword.slain(), review.min_hp);
            all.extend([advice, (mistake, Ink::Plain)]);
        } else {
            all.extend(review.map(mistakes).unwrap_or_default());
            all.push(advice);
        }
        if let Some((room, min_hp)) = sword.temptation(dungeon) {
            all.push((sword_words::the_strongest(room, min_hp), Ink::Plain));
        }
    } else {
        all.extend(review.map(mistakes).unwrap_or_default());
    }
    if let Some(marking) = marking {
        let truth = sword.map_or(&round.solution().table, |sword| sword.tables.with(sword.swords));
        // A wrong note is where a wrong guess or a wrong route began.
        let is_perfect = round.score().is_some_and(|score| score.is_perfect());
        let is_the_cause = marking.first_slip().is_some() && !is_perfect;
        let place = if is_the_cause { 0 } else { all.len() };
        all.splice(place..place, working::sentences(&round.scratch().notes, marking, truth));
    }
    let tightest = best.route.rooms()[best.crisis().unwrap_or(0)];
    all.push((reveal::why_not_less(best.start_hp, tightest), Ink::Plain));
    all
}

/// Praise, or why a rescue on the minimum has not won every star.
fn how_he_won(round: &Round, review: WalkReview, best: &Trace) -> Option<Span> {
    if !review.rescued || review.start_hp > best.start_hp {
        return None;
    }
    Some(match (round.scoring(), round.origin(), round.puzzle().misses()) {
        (Scoring::Retry, Origin::Campaign(_), _) => (reveal::PRACTISED_A_LEVEL, Ink::Heal),
        (Scoring::Retry, ..) => (reveal::PRACTISED, Ink::Heal),
        (.., 0) => (reveal::PERFECT, Ink::Heal),
        (.., misses) => (reveal::turned_back(misses), Ink::Plain),
    })
}

/// A guess that no route could save comes first, then the route, and then any waste.
fn mistakes(review: WalkReview) -> Vec<Span> {
    let all = [
        reveal::too_low(review),
        review.trap.map(reveal::trap),
        review.misstep.map(reveal::misstep),
        reveal::too_high(review),
        review.trap.map(reveal::name_of_the_trap),
    ];
    all.into_iter().flatten().map(|sentence| (sentence, Ink::Plain)).collect()
}

/// How one room's need is worked out with so many `swords`, and what the player made of it.
pub fn inspect(
    panel: &mut Panel,
    round: &Round,
    marking: Option<&Marking>,
    swords: usize,
    at: Position,
) {
    let dungeon = round.dungeon();
    if swords > 0
        && let Some(sword) = round.puzzle().sword()
    {
        let room = dungeon.room(at);
        let working = if room < 0 { sword_words::options } else { sword_words::no_demon_here };
        panel.paragraph(reveal::inspecting(at, sword.tables.with(swords).need(at)), Ink::Strong);
        panel.paragraph(working(sword.tables.options(dungeon, at, swords), room), Ink::Plain);
    } else {
        let working = round.solution().table.working(dungeon, at);
        panel.paragraph(reveal::inspecting(at, working.value()), Ink::Strong);
        panel.paragraph(notes::sum(working, at == dungeon.princess()), Ink::Plain);
    }
    if let Some(written) = round.scratch().notes.get(at)
        && let Some(mark) = marking.and_then(|marking| marking.of(at))
    {
        let ink = if let Mark::Slip(_) = mark { Ink::Harm } else { Ink::Yours };
        panel.optional(notes::marked(written, mark), ink);
    }
}
