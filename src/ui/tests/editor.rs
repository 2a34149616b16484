use std::fs;
use std::path::Path;

use super::*;

fn editor(file: Option<&Path>) -> Option<Destination> {
    Some(Destination::Editor {
        dungeon: file.map(|file| source(file.to_str().unwrap()).first()),
        file: file.map(Into::into),
    })
}

#[test]
fn every_key_updates_the_answers() {
    let mut player = Player::new(editor(None));
    player
        .paste("[[1,-3,3],[0,-2,0],[-3,-3,0]]")
        .sees("forward DP       2 right")
        .press("End -3")
        .sees("forward DP       5 fooled");
    insta::assert_snapshot!("editor", player.screen());
    player
        .press("[")
        .sees("Minimum HP: 4")
        .press("u u")
        .sees("Minimum HP: 2")
        .press("y")
        .sees("Minimum HP: 3");
    player.press("c -7").sees("Minimum HP: 7").press("C R R R").sees("at least one room");
    player.press("p").sees("Your guess").press("Esc t").sees("The rules");
}

#[test]
fn a_room_cannot_be_typed_past_the_limit() {
    Player::new(editor(None)).paste("[[0]]").press("-99999999").sees("Minimum HP: 1000000");
}

#[test]
fn saving_asks_before_anything_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (own, other) = (folder.path().join("own.csv"), folder.path().join("other.json"));
    fs::write(&own, "Week three\n-1,-2\n").unwrap();
    fs::write(&other, "precious").unwrap();
    let mut player = Player::new(editor(Some(&own)));
    player.press("-5 s").sees("would be lost").press("Esc");
    assert_eq!(fs::read_to_string(&own).unwrap(), "Week three\n-1,-2\n");
    player.press("s Down Enter -6 s").sees("Saved");
    assert_eq!(fs::read_to_string(&own).unwrap(), "-6,-2\n");
    player
        .press("S")
        .press(&"Backspace ".repeat(7))
        .press("other.json Enter")
        .sees("already exists")
        .press("Esc");
    assert_eq!(fs::read_to_string(&other).unwrap(), "precious");
}

#[test]
fn leaving_unsaved_work_is_questioned_even_from_a_trial_round() {
    let mut player = Player::new(editor(None));
    player
        .press("5 Esc")
        .sees("unsaved changes")
        .press("Esc p q")
        .sees("unsaved changes")
        .press("q")
        .sees("unsaved changes");
    assert!(!player.app.has_quit);
    assert!(player.press("Down Enter").app.has_quit);
    player.app.rest();
    player.restart(editor(None)).does_not_see("was left");
}

#[test]
fn a_draft_survives_a_closed_window() {
    let mut player = Player::new(editor(None));
    player.press("-42").app.rest();
    let mut player = player.restart(editor(None));
    player.sees("An unsaved 3×3 dungeon").press("Esc").app.rest();
    player.restart(editor(None)).press("Enter").sees("-42").sees("unsaved");
}

#[test]
fn a_restored_draft_asks_before_it_replaces_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.csv");
    fs::write(&file, "-1,-2\n").unwrap();
    let mut player = Player::new(editor(Some(&file)));
    player.press("-5").app.rest();
    fs::write(&file, "-8,-9\n").unwrap();
    player.restart(editor(Some(&file))).sees("a.csv").press("Enter s").sees("already exists");
}

#[test]
fn undo_does_not_lose_a_restored_draft() {
    let mut player = Player::new(editor(None));
    player.press("-42").app.rest();
    player.restart(editor(None)).press("Enter u").sees("-42").press("q").sees("unsaved changes");
}

#[test]
fn a_draft_that_cannot_be_kept_is_announced_once() {
    let mut player = Player::new(editor(None));
    fs::write(player.folder.path().join("drafts"), "in the way").unwrap();
    assert_eq!([player.press("5").app.rest(), player.app.rest()], [true, false]);
    player.sees("The draft cannot be kept");
}

#[test]
fn a_judges_input_file_stays_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.in");
    fs::write(&file, "1 3\n1 2 3\n").unwrap();
    Player::new(editor(Some(&file))).press("7 s").sees("Saved");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3\n7 2 3\n");
}

#[test]
fn quitting_asks_about_each_unsaved_editor() {
    let mut player = Player::new(editor(None));
    player.press("-5 p 1 Enter e -9 q Down Enter").sees("unsaved changes").sees("-5");
    assert!(!player.app.has_quit && player.press("Down Enter").app.has_quit);
}
