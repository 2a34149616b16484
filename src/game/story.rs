//! An attempt in a few signs, for sharing. They give away no number, step or room of the answer.

use super::moves::Move;
use super::puzzle::map::Mending;
use super::review::Review;

const MOST_SIGNS: usize = 24;

/// `♞●●●○○♛ +2`: a sign for each step, hollow from the one that cost him, and the error of the guess.
pub fn of_a_walk(review: Review) -> String {
    let good = review.misstep.map_or(review.steps, |misstep| misstep.from.steps_from_start());
    let steps = "●".repeat(good) + &"○".repeat(review.steps - good);
    let ending = if review.rescued { '♛' } else { '†' };
    match review.start_hp - review.min_hp {
        0 => format!("♞{steps}{ending}"),
        error => format!("♞{steps}{ending} {error:+}"),
    }
}

/// `■■□◇■×■√`: tiles laid rightly and wrongly, hints, and checks that failed and passed.
pub fn of_a_map(mending: &Mending) -> String {
    let mut signs = Vec::new();
    for &made in &mending.log {
        signs.extend(match made {
            Move::Lay(at, tile) if tile == mending.map.dungeon.room(at) => Some('■'),
            Move::Lay(..) => Some('□'),
            Move::TakeHint => Some('◇'),
            Move::Check => Some('×'),
            _ => None,
        });
    }
    let is_won = mending.score().is_some_and(|score| score.is_won());
    if is_won {
        signs.pop();
    }
    if signs.len() > MOST_SIGNS {
        signs.truncate(MOST_SIGNS);
        signs.push('…');
    }
    signs.push(if is_won { '√' } else { '†' });
    signs.into_iter().collect()
}
