use ratatui::style::Color;

use super::*;
use crate::generate::Dice;
use crate::lesson::Chapter;

fn starts() -> Vec<Option<Destination>> {
    let lesson = |words, chapter| Some(Destination::lesson(&source(words).first(), chapter));
    let mut starts = vec![
        None,
        Some(Destination::Campaign),
        Some(Destination::Expedition),
        Some(Destination::Stats),
    ];
    starts.extend([
        Some(Destination::Load("地下城 [[1,".into())),
        Some(Destination::Editor { dungeon: None, file: None }),
    ]);
    starts.extend(
        [
            "leetcode",
            "side-door",
            "needle",
            "catacombs",
            "[[-1000000,1000000],[5,-1000000]]",
            "[[0]]",
        ]
        .map(round),
    );
    starts.extend([
        lesson("[[0]]", Chapter::Border),
        lesson("catacombs", Chapter::Rolling),
        lesson("ties", Chapter::Quiz),
    ]);
    starts
}

#[test]
fn every_screen_and_its_help_fit_80_by_24() {
    for lang in Lang::ALL {
        for start in starts() {
            Player::new(start)
                .looking(plain(lang))
                .sees_everything()
                .press("?")
                .sees_everything()
                .press("Esc Tab")
                .sees_everything();
        }
    }
}

#[test]
fn no_keys_at_any_size_break_a_promise_of_the_look() {
    let keys: Vec<&str> = "Enter Enter Esc Up Down Down Left Right Right Backspace PageUp PageDown PageDown Home End \
                           Space 1 5 9 - ? i r t e u y c C R p ] ["
        .split_whitespace()
        .collect();
    let mut dice = Dice::new(&[1]);
    for (depth, ascii, lang) in [
        (Depth::None, true, Lang::En),
        (Depth::True, false, Lang::Zh),
        (Depth::Basic, false, Lang::En),
    ] {
        for start in starts() {
            let mut player = Player::new(start).looking(Look::new(
                lang,
                ThemeName::Contrast,
                depth,
                ascii,
                true,
            ));
            for _ in 0..120 {
                let (width, height) = [
                    (80, 24),
                    (40, 12),
                    (1, 1),
                    (160, 48),
                    (40 + dice.below(90), 12 + dice.below(30)),
                ][dice.below(5)];
                player.window = Rect::new(0, 0, width as u16, height as u16);
                let key = keys[dice.below(keys.len())];
                // Enter at the editor's prompt would save a file in the project's folder.
                let key = if player.app.is_typing() && key == "Enter" { "Esc" } else { key };
                let (buffer, _) = player.press(key).frame();
                assert!(
                    !ascii
                        || player.app.context.look.lang == Lang::Zh
                        || buffer.content.iter().all(|cell| cell.symbol().is_ascii()),
                    "{}",
                    player.screen()
                );
                assert!(
                    depth != Depth::None
                        || buffer
                            .content
                            .iter()
                            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
                );
            }
        }
    }
}

#[test]
fn a_tiny_window_says_what_it_needs() {
    let mut player = Player::new(None);
    player.window = Rect::new(0, 0, 20, 5);
    player.sees("Needs 40x12");
}

#[test]
fn the_smallest_window_still_shows_the_guess_and_that_there_are_more_rooms() {
    let mut player = Player::new(round("summit"));
    player.window = Rect::new(0, 0, 40, 12);
    player.press("42").sees("Your guess: 42").sees("▼");
}

#[test]
fn a_large_window_has_large_digits() {
    let mut player = Player::new(round("leetcode"));
    player.window = Rect::new(0, 0, 120, 36);
    insta::assert_snapshot!("large", player.press("7 Enter Right").screen());
}

#[test]
fn both_halves_of_a_chinese_character_are_repainted_when_it_goes() {
    let mut player = Player::new(round("leetcode")).looking(plain(Lang::Zh));
    let (before, after) = (player.frame().0, player.press("9 Enter").frame().0);
    let repainted: Vec<(u16, u16)> =
        before.diff(&after).into_iter().map(|(x, y, _)| (x, y)).collect();
    for at in before
        .area
        .positions()
        .filter(|&at| before[at].symbol().width() > 1 && after[at].symbol().width() == 1)
    {
        assert!(repainted.contains(&(at.x + 1, at.y)), "{at}");
    }
}
