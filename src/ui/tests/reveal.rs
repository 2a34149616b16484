//! The reveal is a picture, and the board under it keeps still.

use super::*;
use crate::game::attempt::Attempt;
use crate::game::campaign::levels;
use crate::solve::Shortcut;

impl Player {
    /// Those with a letter in them, between the title and the keys.
    fn words(&mut self) -> usize {
        let screen = self.screen();
        let above_the_keys = screen.lines().take(23).skip(1).flat_map(str::split_whitespace);
        above_the_keys.filter(|word| word.contains(|c: char| c.is_ascii_alphabetic())).count()
    }

    fn guess_and_walk(&mut self, dungeon: &Dungeon, guess: i64, route: &Route) -> &mut Self {
        self.press(&format!("{guess} Enter")).walk(&Attempt::along(dungeon, guess, route).route)
    }
}

#[test]
fn a_win_a_waste_and_a_death_take_at_most_45_words() {
    let codes = ["leetcode", "hard-5x5-42", "expert-5x5-3", "hard-7x7-3", "random-30x30-1"];
    let guesses = levels().filter(|level| level.kind == Kind::Guess && !level.opens_notes);
    for words in codes.into_iter().chain(guesses.map(|level| level.id.as_str())) {
        let dungeon = source(words).first();
        let routes = Shortcut::ALL.map(|it| it.route(&dungeon));
        for route in routes.iter().chain([&Table::new(&dungeon).best_route()]) {
            for guess in [1, min_hp(&dungeon), min_hp(&dungeon) + 2, 9999] {
                let mut player = Player::new(round(words));
                let has_fallen =
                    player.guess_and_walk(&dungeon, guess, route).screen().contains("try again");
                player.press(if has_fallen { "g" } else { "" }).sees_everything().sees("His HP");
                assert!(player.words() <= 45, "{} in\n{}", player.words(), player.screen());
            }
        }
    }
}

#[test]
fn the_room_where_the_other_route_fails_is_marked_on_the_board_and_the_curve() {
    let mut player = Player::new(round("hard-5x5-42"));
    player.press("25 Enter Down Down Down Down Right Right Right Right");
    player.sees("His HP, starting with 14").sees("× -5").sees("× dies starting at 14");
    player.press("Home Right Right").sees("best route: 7 HP").sees("your route: -5 HP");
}

#[test]
fn a_key_that_means_nothing_settles_the_reveal_too() {
    let look = Look { animated: true, ..plain(Lang::En) };
    let mut player = Player::new(round("leetcode")).looking(look);
    assert!(player.press("7 Enter Right Right Down Down").drawn().is_moving);
    assert!(!player.press("x").sees("11").drawn().is_moving);
}

#[test]
fn no_level_moves_its_board_or_touches_the_keys() {
    for &lang in Lang::VARIANTS {
        for level in levels().filter(|level| level.kind == Kind::Guess && !level.opens_notes) {
            let mut player = Player::new(round(&level.id)).looking(plain(lang));
            assert_eq!(player.screen().lines().nth(22), Some(""), "{}", level.id);
            let before = player.rooms();
            assert_eq!(
                player.solve(&level.dungeon, &Puzzle::GUESS).rooms(),
                before,
                "{}",
                level.id
            );
        }
    }
}

#[test]
fn a_long_legend_is_wrapped() {
    Player::new(round("hard-5x5-42")).press("n 6 Enter Esc b Up Left").sees_everything();
}
