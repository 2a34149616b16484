use ratatui::style::Color;

use super::*;
use crate::generate::Dice;
use crate::lesson::Chapter;
use crate::text::Text;
use crate::ui::screen::Group;

fn starts() -> Vec<Option<Destination>> {
    let lesson = |words, chapter| Some(Destination::lesson(&source(words).first(), chapter));
    let mut starts = vec![
        None,
        Some(Destination::Campaign),
        Some(Destination::Expedition),
        Some(Destination::Stats),
        Some(Destination::Setup),
        Some(Destination::Menu(Group::MorePuzzles)),
        Some(Destination::Ending),
    ];
    starts.extend([
        Some(Destination::Load("地下城 [[1,".into())),
        Some(Destination::Editor { dungeon: None, file: None }),
    ]);
    starts.extend(
        [
            "leetcode",
            "side-door",
            "sword-expert-5x5-1",
            "twin-blades",
            "swap-expert-4x4-1",
            "map-expert-5x5-1",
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
        lesson("catacombs", Chapter::Recursion),
        lesson("[[-1000000,1000000],[5,-1000000]]", Chapter::Search),
        lesson("leetcode", Chapter::Sword),
        lesson("leetcode", Chapter::Recap),
        lesson("leetcode", Chapter::Transfer),
    ]);
    starts
}

#[test]
fn every_screen_and_its_help_fit_80_by_24() {
    for &lang in Lang::VARIANTS {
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
fn a_tap_outside_the_board_does_nothing() {
    let mut player = Player::new(round("[[0]]"));
    let before = player.press("1 Enter g").screen();
    let outside = crate::view::Target::Room(crate::dungeon::Position::new(2, 2));
    assert_eq!(player.send(Input::Choose(outside)).screen(), before);
}

#[test]
fn text_that_is_given_no_room_counts_as_cut_off() {
    let mut player = Player::new(Some(Destination::Stats));
    player.app.context.notices = vec![Text::same("a notice"); 4];
    assert!(player.fits());
    player.app.context.notices.push(Text::same("one too many"));
    assert!(!player.fits());
    assert!(!Player::new(round("leetcode")).in_window(40, 12).press("?").fits());
}

#[test]
fn no_keys_at_any_size_break_a_promise_of_the_look() {
    let keys = "Enter Enter Esc Tab Up Down Down Left Right Right Backspace PageUp PageDown \
                PageDown Home End Space 1 5 9 - ? i r t e u y c C R s p ] [ n n b g a m z";
    let keys: Vec<&str> = keys.split_whitespace().collect();
    let mut dice = Dice::new(&[1]);
    for (depth, ascii, lang) in [
        (Depth::None, true, Lang::En),
        (Depth::True, false, Lang::Zh),
        (Depth::Basic, false, Lang::En),
    ] {
        for start in starts() {
            let look = Look { theme: ThemeName::Contrast, depth, ascii, ..Look::usual(lang) };
            let mut player = Player::new(start).looking(look);
            for _ in 0..120 {
                let any = (40 + dice.below(90) as u16, 12 + dice.below(30) as u16);
                let (width, height) = [(80, 24), (40, 12), (1, 1), (160, 48), any][dice.below(5)];
                player = player.in_window(width, height);
                let cells = player.press(keys[dice.below(keys.len())]).frame().content;
                if ascii && player.app.context.look.lang == Lang::En {
                    assert!(cells.iter().all(|it| it.symbol().is_ascii()), "{}", player.screen());
                }
                assert!(cells.iter().all(|it| it.symbol() != "⟦"), "{}", player.screen());
                if depth == Depth::None {
                    assert!(cells.iter().all(|it| it.fg == Color::Reset && it.bg == Color::Reset));
                }
            }
        }
    }
}

#[test]
fn the_help_lists_the_letters_that_are_arrows_and_the_key_that_clears() {
    Player::new(round("leetcode")).press("?").sees("← ↑ ↓ → h j k l");
    Player::new(round("leetcode")).press("9 Enter l").sees("HP 4").press("?").sees("↓ → j l");
    let mut player = Player::new(Some(Destination::Load("hjkl".into())));
    player.press("hjkl").sees("hjklhjkl").press("Tab").click("help").sees("Ctrl-U");
    player.does_not_see("j k").press("Esc Ctrl-U").does_not_see("hjkl");
}

#[test]
fn the_wheel_moves_lists_and_cursors_but_never_the_knight() {
    let mut player = Player::new(None);
    player.send(Input::WheelUp).sees("► Your own dungeon").send(Input::WheelDown).sees("► Play");
    let mut player = Player::new(round("leetcode"));
    player.does_not_see("○ route you drew").send(Input::WheelDown).sees("○ route you drew");
    player.press("7 Enter").send(Input::WheelDown).sees("HP 5");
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
    let before = player.frame();
    let after = player.press("9 Enter").frame();
    let repainted: Vec<(u16, u16)> =
        before.diff(&after).into_iter().map(|(x, y, _)| (x, y)).collect();
    let was_wide_and_is_narrow =
        |at: &_| before[*at].symbol().width() > 1 && after[*at].symbol().width() == 1;
    let gone: Vec<ratatui::layout::Position> =
        before.area.positions().filter(was_wide_and_is_narrow).collect();
    assert!(gone.len() > 10);
    for at in gone {
        assert!(repainted.contains(&(at.x + 1, at.y)), "{at}");
    }
}

#[test]
fn a_notice_does_not_move_the_board() {
    let mut player = Player::new(round("sword-hard-4x4-32393"));
    let before = player.press("4 Enter").rooms();
    assert_eq!(before.len(), 16);
    assert_eq!(player.press("s").rooms(), before);
    assert_eq!(player.app.context.notices.len(), 1);
}
