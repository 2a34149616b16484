//! The words beside the guess and the walk.

use std::cmp::Ordering;

use super::pencil::Sketch;
use crate::dungeon::Hp;
use crate::game::attempt::Attempt;
use crate::game::round::Round;
use crate::text::{Text, expedition, play, sword};
use crate::ui::theme::Ink;
use crate::ui::widgets::number::Number;
use crate::ui::widgets::panel::Panel;

const ROOMS_LOGGED: usize = 6;

/// `offered` is the first room's note, while nothing else is typed.
pub fn guessing(
    round: &Round,
    typed: &Number,
    offered: Option<Hp>,
    sketch: Option<&Sketch>,
) -> Panel {
    let (guess, advice) = match offered {
        Some(note) => (note.to_string(), play::GUESS_FROM_NOTES),
        None => (format!("{typed}_"), play::HOW_TO_GUESS),
    };
    let (question, crib) = match round.puzzle().swords_granted() {
        0 => (play::QUESTION, play::CRIB),
        swords => (sword::question(swords), sword::CRIB),
    };
    let mut panel = Panel::default();
    panel.say(question, Ink::Strong).gap();
    panel.spans([(play::YOUR_GUESS, Ink::Plain), (Text::same(guess), Ink::Yours)]);
    panel.say(advice, Ink::Dim);
    panel.paragraph(round.series().most_hp().map(expedition::at_most), Ink::Harm);
    match (sketch, round.puzzle().sword()) {
        (Some(sketch), _) => sketch.describe(&mut panel),
        (None, Some(carried)) if carried.can_be_saved => {
            panel.paragraph(sword::may_be_saved(carried.swords), Ink::Best);
        }
        (None, None) if offered.is_none() => {
            panel.aside(play::BRIEF_RULES, Ink::Plain);
        }
        _ => {}
    }
    panel.aside(crib, Ink::Dim);
    panel
}

/// The bar shows `bar_hp`, which is on its way to `hp`.
pub fn walking(round: &Round, attempt: &Attempt, hp: Hp, bar_hp: f64) -> Panel {
    let dungeon = round.as_it_stands();
    let hps = attempt.hps(dungeon);
    let most = hps.iter().copied().fold(attempt.start_hp, Hp::max);
    let ink = if hp * 4 <= most { Ink::Harm } else { Ink::Heal };
    let task = if round.is_on_the_minimum() { play::needle } else { play::started_with };
    let mut panel = Panel::default();
    panel.spans([(play::hp(hp), Ink::Strong)]);
    panel.bar(String::new(), bar_hp / most as f64, None, ink).gap();
    panel.say(task(attempt.start_hp), Ink::Plain);
    let carried = round.puzzle().sword();
    if let Some(carried) = carried {
        panel.say(sword::in_hand(carried.in_hand()), Ink::Best);
    }
    panel.gap();
    let log = attempt.route.rooms().iter().zip(&hps);
    for (&at, &after) in log.skip(hps.len().saturating_sub(ROOMS_LOGGED)) {
        let room = dungeon.room(at);
        let ink = match room.cmp(&0) {
            _ if at != attempt.route.end() => Ink::Dim,
            Ordering::Less => Ink::Harm,
            Ordering::Equal | Ordering::Greater => Ink::Heal,
        };
        match carried {
            Some(_) if after < 1 => panel.paragraph(sword::at_bay(room), Ink::Harm),
            Some(it) if it.struck.contains(&at) => {
                panel.say(sword::slain(round.dungeon().room(at), after), ink)
            }
            _ => panel.say(play::what_room_did(room, after), ink),
        };
    }
    panel
}
