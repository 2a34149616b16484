//! Every way in which the player's record can change.

use super::{Activity, Commitment, Progress, Records};
use crate::game::calendar::DailyResult;
use crate::game::campaign::Level;
use crate::game::daily::Daily;
use crate::game::expedition::{Choice, Expedition, FinishedFloor, Stage};
use crate::game::origin::{Origin, floor_name};
use crate::game::puzzle::Kind;
use crate::game::rating::RatedPuzzle;
use crate::game::saved_round::{SavedOrigin, SavedRound};
use crate::game::score::Score;

const MOST_UNFINISHED: usize = 20;

#[derive(Clone, Debug)]
pub enum Change {
    Finished(Origin, Score, Playthrough),
    Committed(Origin, Commitment),
    /// An unfinished round, as it stands now.
    Unfinished(Origin, SavedRound),
    /// The puzzle for the next rated round.
    Dealt(RatedPuzzle),
    SetOut(Expedition),
    /// The choice counts only if the expedition still stands as it did.
    Decided(Expedition, Choice),
    /// The reveal of this level has been shown.
    SawTheAnswer(&'static Level),
    /// The screen that shows this kind of puzzle has been shown.
    Met(Kind),
    TookUp(Activity),
    Chose {
        setting: &'static str,
        value: String,
    },
}

/// How a round was played.
#[derive(Clone, Debug, Default)]
pub struct Playthrough {
    pub saved: Option<SavedRound>,
    pub story: String,
    /// Every window that has this puzzle open gives it the same fingerprint.
    pub fingerprint: u32,
    /// How many rounds the player had finished when he opened it.
    pub rounds_before: u32,
}

impl Change {
    /// Whether nothing of `earlier` would be left once this has been applied.
    pub fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Unfinished(_, new), Self::Unfinished(_, old)) => new.origin == old.origin,
            _ => false,
        }
    }
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            // If another window has finished this round meanwhile, its result stands.
            Change::Finished(origin, ..)
            | Change::Committed(origin, _)
            | Change::Unfinished(origin, _)
                if !self.would_score(&origin) => {}
            Change::Finished(_, _, played)
                if self.has_finished_since(played.rounds_before, played.fingerprint) => {}
            Change::Finished(origin, score, played) => self.finish(&origin, score, played),
            Change::Committed(origin, commitment) => self.commit(&origin, commitment),
            Change::Unfinished(origin, round) => self.save_for_later(&origin, round),
            Change::Dealt(challenge) => self.ladder.deal(challenge),
            Change::SetOut(expedition) if self.expedition_under_way().is_none() => {
                self.expedition = Some(expedition);
                self.journey.clear();
            }
            Change::Decided(mut run, choice) if self.expedition.as_ref() == Some(&run) => {
                run.choose(choice);
                self.forget_the_floor_in_play();
                self.records.deepest_floor = self.records.deepest_floor.max(run.floor);
                self.expedition = Some(run);
            }
            Change::SetOut(_) | Change::Decided(..) => {}
            Change::SawTheAnswer(level) => {
                self.answers_seen.insert(level.id.clone(), self.records.rounds);
            }
            Change::Met(kind) if !self.kinds_met.contains(&kind) => self.kinds_met.push(kind),
            Change::Met(_) => {}
            Change::TookUp(activity) => self.activity = Some(activity),
            Change::Chose { setting, value } => {
                self.settings.insert(setting.into(), value);
            }
        }
    }

    /// The first guess stands, and so does the most help taken.
    fn commit(&mut self, origin: &Origin, new: Commitment) {
        let Some(name) = origin.name_if_it_counts_once() else { return };
        self.begin_if_rated(origin);
        let known = self.commitments.entry(name).or_default();
        known.start_hp = known.start_hp.or(new.start_hp);
        known.hints = known.hints.max(new.hints);
        known.misses = known.misses.max(new.misses);
    }

    fn begin_if_rated(&mut self, origin: &Origin) {
        if let Origin::Rated(_) = origin {
            self.ladder.begin();
        }
    }

    fn save_for_later(&mut self, origin: &Origin, round: SavedRound) {
        self.activity = Some(Activity::of(origin));
        self.unfinished.retain(|other| other.origin != round.origin);
        if round.moves.is_empty() && !round.saw_sums {
            return;
        }
        self.begin_if_rated(origin);
        // A whole grid takes room, so only the latest round on one is kept.
        let is_on_a_grid = |round: &SavedRound| matches!(round.origin, SavedOrigin::Grid { .. });
        if is_on_a_grid(&round) {
            self.unfinished.retain(|other| !is_on_a_grid(other));
        }
        self.unfinished.push(round);
        let too_many = self.unfinished.len().saturating_sub(MOST_UNFINISHED);
        self.unfinished.drain(..too_many);
    }

    fn finish(&mut self, origin: &Origin, score: Score, playthrough: Playthrough) {
        self.activity = Some(Activity::of(origin));
        if let Some(round) = &playthrough.saved {
            self.unfinished.retain(|other| other.origin != round.origin);
        }
        self.records.add(score);
        self.lately_finished.push(playthrough.fingerprint);
        let too_many = self.lately_finished.len().saturating_sub(MOST_UNFINISHED);
        self.lately_finished.drain(..too_many);
        if let Some(trap) = score.trap {
            add(self.traps.entry(trap.name().into()).or_default(), 1);
        }
        if let Some(name) = origin.name_if_it_counts_once() {
            self.commitments.remove(&name);
        }
        match *origin {
            Origin::Generated(code) if self.was_dealt(code) => self.change_rung(score.stars()),
            Origin::Generated(_) | Origin::Listed { .. } | Origin::Trial(_) => {}
            Origin::Campaign(level) => {
                // Another window may have shown the answer meanwhile.
                if score.is_at_first_sight && self.stars_on(level).is_none() {
                    self.first_sight.insert(level.id.clone(), score.stars());
                }
                let stars = self.levels.entry(level.id.clone()).or_default();
                *stars = score.stars().max(*stars);
            }
            Origin::Rated(_) => self.ladder.finish(score.stars()),
            Origin::Expedition(_) => self.finish_a_floor(score.stars()),
            Origin::Daily { daily, date, today } => {
                let result = DailyResult {
                    stars: score.stars(),
                    hints: score.hints,
                    on_the_day: date == today,
                    unaided: score.is_unaided,
                    moves: playthrough.saved.map(|round| round.moves).unwrap_or_default(),
                    story: playthrough.story,
                };
                match daily {
                    Daily::Dungeon => self.daily.record(date, result),
                    Daily::Map => self.daily_maps.record(date, result),
                }
            }
        }
    }

    fn finish_a_floor(&mut self, stars: u8) {
        let (Some(floor), Some(run)) = (self.floor_in_play(), &mut self.expedition) else { return };
        run.finish_the_floor(stars);
        let kind = floor.challenge.kind;
        self.journey.push(FinishedFloor {
            floor: floor.number(),
            kind,
            stars,
            reserve: run.reserve,
        });
        self.records.deepest_floor = self.records.deepest_floor.max(run.floor);
        if run.stage == Stage::Won {
            add(&mut self.records.kings_beaten, 1);
        }
    }

    /// A floor that is given up, or that now has another puzzle, leaves nothing to carry on from.
    pub fn forget_the_floor_in_play(&mut self) {
        self.unfinished.retain(|round| !matches!(round.origin, SavedOrigin::Floor(_)));
        if let Some(run) = &self.expedition {
            self.commitments.remove(&floor_name(run.seed, run.floor));
        }
    }
}

impl Records {
    fn add(&mut self, score: Score) {
        add(&mut self.rounds, 1);
        add(&mut self.stars, score.stars().into());
        if score.is_won() {
            add(&mut self.won, 1);
        }
        if score.is_perfect() {
            add(&mut self.perfect, 1);
            add(&mut self.perfect_run, 1);
        } else {
            self.perfect_run = 0;
        }
        self.best_perfect_run = self.best_perfect_run.max(self.perfect_run);
    }
}

/// The file can be edited by hand, so a count may already be at its limit.
fn add(count: &mut u32, more: u32) {
    *count = count.saturating_add(more);
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::dungeon::Hp;
    use crate::game::campaign;
    use crate::game::tests::on_a_guess_floor;

    fn finish(progress: &mut Progress, origin: &Origin, waste: Option<Hp>) {
        let score = Score::of_walk(waste.is_some(), 1 + waste.unwrap_or(0), 1);
        let played =
            Playthrough { rounds_before: progress.records.rounds, ..Playthrough::default() };
        progress.apply(&Change::Finished(origin.clone(), score, played));
    }

    #[test]
    fn the_first_daily_attempt_counts_and_only_days_played_on_the_day_make_a_streak() {
        let mut progress = Progress::default();
        for (day, on_the_day, waste) in [
            (1, false, 0),
            (1, true, 0),
            (2, true, 0),
            (3, true, 0),
            (4, false, 0),
            (5, true, 9),
            (5, true, 0),
        ] {
            let today = if on_the_day { date(2027, 3, day) } else { date(2027, 2, 1) };
            let origin = Origin::Daily { daily: Daily::Dungeon, date: date(2027, 3, day), today };
            finish(&mut progress, &origin, Some(waste));
        }
        assert_eq!(progress.daily.on(date(2027, 3, 5)).unwrap().stars, 1);
        assert_eq!([5, 6, 7].map(|day| progress.daily.streak(date(2027, 3, day))), [1, 1, 0]);
        assert_eq!(progress.daily.best_streak(), 3);
    }

    #[test]
    fn a_level_keeps_its_best_stars() {
        let mut progress = Progress::default();
        let first = campaign::level("corridor").unwrap();
        finish(&mut progress, &Origin::Campaign(first), Some(1));
        finish(&mut progress, &Origin::Campaign(first), None);
        assert_eq!(
            (progress.stars_on(first), progress.next_level().unwrap().number()),
            (Some(2), 2)
        );
        assert_eq!((progress.records.rounds, progress.records.won), (2, 1));
    }

    #[test]
    fn a_floor_is_paid_for_once_and_its_guess_is_final() {
        let mut progress = Progress::default();
        let expedition = on_a_guess_floor();
        let floor = &Origin::Expedition(expedition.floor_in_play().unwrap());
        progress.apply(&Change::SetOut(expedition.clone()));
        for guess in [4, 9] {
            progress.apply(&Change::Committed(
                floor.clone(),
                Commitment { start_hp: Some(guess), ..Commitment::default() },
            ));
        }
        assert_eq!(progress.commitment(floor).start_hp, Some(4));
        finish(&mut progress, floor, None);
        finish(&mut progress, floor, Some(0));
        progress.apply(&Change::SetOut(Expedition::new(2)));
        let (reserve, stage) = (expedition.reserve - 3, Stage::AtTheDoors);
        assert_eq!(
            progress.expedition,
            Some(Expedition { floor: 2, reserve, stage, ..expedition })
        );
        assert_eq!(progress.records.rounds, 1);
        assert!(progress.commitments.is_empty());
    }
}
