//! Every entry of the right table, against trying everything.

use super::doubling::FIRST_COINS;
use super::roads::{A, E, Signs, out_of};
use super::*;

/// The signs along each way from one town to another.
fn trips<T: Copy>(from: usize, to: usize, signs: Signs<T>) -> Vec<Vec<T>> {
    if from == to {
        return vec![Vec::new()];
    }
    let onward = |(next, sign)| {
        trips(next, to, signs).into_iter().map(move |rest| [vec![sign], rest].concat())
    };
    out_of(from, signs).flat_map(onward).collect()
}

fn least_money(Tolls(signs): &Tolls, from: usize) -> Hp {
    let can_pay = |start: Hp, trip: &[Hp]| {
        (0..=trip.len()).all(|n| start + trip[..n].iter().sum::<Hp>() >= 0)
    };
    (0..).find(|&start| trips(from, E, *signs).iter().any(|trip| can_pay(start, trip))).unwrap()
}

/// From the jobs that start on `first` or later, and are over before `end`.
fn most_pay(Jobs(jobs): &Jobs, first: usize, end: usize) -> Hp {
    let pay = |set: usize| {
        let days: Vec<usize> = (first..ENTRIES).filter(|day| set >> day & 1 == 1).collect();
        let next_starts = days.iter().skip(1).chain([&end]);
        let fits = days.iter().zip(next_starts).all(|(&day, &next)| day + jobs[day].length <= next);
        fits.then(|| days.iter().map(|&day| jobs[day].pay).sum())
    };
    (0..1 << ENTRIES).filter_map(pay).max().unwrap()
}

fn most_coins(Doubling(signs): &Doubling, to: usize) -> Hp {
    let coins =
        |trip: &Vec<doubling::Road>| trip.iter().fold(FIRST_COINS, |coins, road| road.after(coins));
    trips(A, to, *signs).iter().map(coins).max().unwrap()
}

#[test]
fn the_right_choice_is_right_everywhere_and_every_other_loses() {
    for &kind in Kind::VARIANTS {
        let mut places = [0; 3];
        for seed in 0..100 {
            let problem = Problem::new(kind, seed).unwrap();
            let entries: [Hp; ENTRIES] = std::array::from_fn(|at| match &problem.numbers {
                Numbers::Tolls(tolls) => least_money(tolls, at),
                Numbers::Jobs(jobs) => most_pay(jobs, at, ENTRIES),
                Numbers::Doubling(doubling) => most_coins(doubling, at),
            });
            let answer = entries[if kind == Kind::Doubling { E } else { A }];
            assert_eq!(problem.run(Choice::Right), Run { entries, answer });
            for &part in Part::VARIANTS {
                let options = problem.options(part).iter();
                let winners: Vec<_> =
                    options.filter(|&&it| problem.run(it).answer == answer).collect();
                assert_eq!(winners, [&Choice::Right]);
            }
            let options = problem.options(Part::Transition);
            places[options.iter().position(|&it| it == Choice::Right).unwrap()] += 1;
        }
        assert!(places.iter().all(|&count| count > 15), "{places:?}");
    }
}

/// The lesson says that this state would work too.
#[test]
fn the_jobs_can_be_solved_forwards_by_the_day_on_which_they_end() {
    for seed in 0..100 {
        let jobs = Jobs::draw(&mut Dice::new(&[seed]));
        let mut best = [0; ENTRIES + 1];
        for end in 1..=ENTRIES {
            let ending = (0..end).filter(|&day| day + jobs.0[day].length == end);
            best[end] = ending.map(|day| best[day] + jobs.0[day].pay).fold(best[end - 1], Hp::max);
            assert_eq!(best[end], most_pay(&jobs, 0, end));
        }
    }
}
