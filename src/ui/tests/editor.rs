use super::*;
use crate::host::Host;

fn editor() -> Option<Destination> {
    Some(Destination::Editor { dungeon: None, file: None })
}

fn editor_on(machine: &Memory, file: &str) -> Player {
    let source = Source::find(file, Headers::Detect, &mut machine.clone()).unwrap();
    let start = Destination::Editor { dungeon: Some(source.first()), file: source.file() };
    Player::on(machine, Some(start))
}

#[test]
fn every_key_updates_the_answers() {
    let mut player = Player::new(editor());
    player
        .paste("[[1,-3,3],[0,-2,0],[-3,-3,0]]")
        .sees("forward DP     2  right")
        .press("End -3")
        .sees("forward DP     5  fooled");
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
    Player::new(editor()).paste("[[0]]").press("-99999999").sees("Minimum HP: 1000000");
}

#[test]
fn saving_asks_before_anything_is_lost() {
    let titled = "Week three\n-1,-2\n";
    let machine =
        Memory::default().with_file("own.csv", titled).with_file("other.json", "precious");
    let mut player = editor_on(&machine, "own.csv");
    player.press("-5 s").sees("would be lost").press("Esc");
    assert_eq!(machine.file("own.csv").unwrap(), titled);
    player.press("s Down Enter -6 s").sees("Saved");
    assert_eq!(machine.file("own.csv").unwrap(), "-6,-2\n");
    player.press("S Ctrl-U other.json Enter").sees("already exists").press("Esc");
    assert_eq!(machine.file("other.json").unwrap(), "precious");
}

#[test]
fn keep_editing_takes_back_the_wish_to_quit() {
    for way_to_the_prompt in ["5 S", "5 q Enter"] {
        let mut player = Player::new(editor());
        player.press(way_to_the_prompt).sees("Save as").press("Tab").click("quit");
        player.click("Keep editing").press("Enter").sees("Saved dungeon.json");
        assert!(!player.app.has_quit(), "{way_to_the_prompt}");
    }
}

#[test]
fn saving_on_the_way_out_still_leads_out() {
    let machine = Memory::default().with_file("dungeon.json", "precious");
    let mut player = Player::on(&machine, editor());
    player.press("5 q Enter Enter").sees("already exists").press("Enter Ctrl-U hjkl.csv Enter");
    assert!(player.app.has_quit());
    assert!(machine.file("hjkl.csv").unwrap().starts_with("5,-3,3"));
}

#[test]
fn leaving_unsaved_work_is_questioned_even_from_a_trial_round() {
    let mut player = Player::new(editor());
    player
        .press("5 Esc")
        .sees("unsaved changes")
        .press("Esc p q")
        .sees("unsaved changes")
        .press("q")
        .sees("unsaved changes");
    assert!(!player.app.has_quit());
    assert!(player.press("Down Enter").app.has_quit());
    player.app.autosave();
    player.restart(editor()).does_not_see("was left");
}

#[test]
fn a_draft_survives_a_closed_window() {
    let mut player = Player::new(editor());
    player.press("-42").app.autosave();
    let mut player = player.restart(editor());
    player.sees("An unsaved 3×3 dungeon").press("Esc").app.autosave();
    player.restart(editor()).press("Enter").sees("-42").sees("unsaved");
}

#[test]
fn a_restored_draft_asks_before_it_replaces_its_file() {
    let machine = Memory::default().with_file("a.csv", "-1,-2\n");
    editor_on(&machine, "a.csv").press("-5").app.autosave();
    let machine = machine.with_file("a.csv", "-8,-9\n");
    editor_on(&machine, "a.csv").sees("a.csv").press("Enter s").sees("already exists");
}

#[test]
fn a_draft_is_offered_only_after_its_editor_has_gone() {
    let mut first = Player::new(editor());
    first.press("-42").app.autosave();
    let mut second = Player::on(&first.machine, editor());
    second.does_not_see("was left").press("7 Esc Down Enter");
    first.restart(editor()).press("Enter").sees("-42");
}

#[test]
fn a_version_1_draft_is_offered() {
    let mut machine = Memory::default();
    machine.store("drafts/3.json", include_str!("../../../tests/fixtures/draft-v1.json")).unwrap();
    Player::on(&machine, editor()).sees("week3.csv").press("Enter").sees("-42");
}

#[test]
fn undo_does_not_lose_a_restored_draft() {
    let mut player = Player::new(editor());
    player.press("-42").app.autosave();
    player.restart(editor()).press("Enter u").sees("-42").press("q").sees("unsaved changes");
}

#[test]
fn a_draft_that_cannot_be_kept_is_announced_once() {
    let mut player = Player::new(editor());
    player.machine.set_full(true);
    assert_eq!([player.press("5").app.autosave(), player.app.autosave()], [true, false]);
    player.sees("The draft cannot be kept");
}

#[test]
fn a_judges_input_file_stays_one() {
    let machine = Memory::default().with_file("case.in", "1 3\n1 2 3\n");
    editor_on(&machine, "case.in").press("7 s").sees("Saved");
    assert_eq!(machine.file("case.in").unwrap(), "1 3\n7 2 3\n");
}

#[test]
fn quitting_asks_about_each_unsaved_editor() {
    let mut player = Player::new(editor());
    player.press("-5 p 1 Enter e -9 q Down Enter").sees("unsaved changes").sees("-5");
    assert!(!player.app.has_quit() && player.press("Down Enter").app.has_quit());
}

#[test]
fn a_file_that_another_program_changed_is_not_overwritten_unasked() {
    for changed in ["[[1,2,3,4]]", "[[1],[2],[3],[4]]", "[[1,2],[3,5]]", "no grid"] {
        let machine = Memory::default().with_file("a.json", "[[1,2],[3,4]]");
        let mut player = editor_on(&machine, "a.json");
        let machine = machine.with_file("a.json", changed);
        player.press("9 s").sees("Another program has changed a.json").press("Esc");
        assert_eq!(machine.file("a.json").unwrap(), changed);
    }
}

#[test]
fn a_file_keeps_its_layout_or_the_user_is_asked() {
    for (name, before, after) in [
        ("a.tsv", "-1\t2\n3\t4\n", Some("-9\t2\n3\t4\n")),
        ("a.txt", "[[-1, 2],\n [3, 4]]", Some("[[-9,2],[3,4]]\n")),
        ("a.txt", " -1  +2\n  3   4", Some("-9 2\n3 4\n")),
        ("a.csv", "\u{feff}-1;2\r\n3;4\r\n", Some("\u{feff}-9;2\r\n3;4\r\n")),
        ("a.md", "| -1 | 2 |\n| 3 | 4 |", None),
        ("a.json", "[[-1,2],[3,4]]\n[[5]]", None),
    ] {
        let machine = Memory::default().with_file(name, before);
        let said = if after.is_some() { "Saved" } else { "would be rewritten" };
        editor_on(&machine, name).press("-9 s").sees(said);
        assert_eq!(machine.file(name).unwrap(), after.unwrap_or(before));
    }
}

#[test]
fn a_draft_is_kept_even_if_the_typing_never_pauses() {
    let mut player = Player::new(editor());
    for _ in 0..30 {
        player.app.context.now += Duration::from_millis(100);
        player.press("]").app.tick();
    }
    player.restart(editor()).press("Enter").sees("+28");
}

#[test]
fn the_newest_draft_is_offered_first_and_the_others_are_reachable() {
    let machine = Memory::default();
    for (later, grid) in [("", "[[1]]"), ("Esc", "[[1,2]]"), ("Esc", "[[1,2,3]]")] {
        Player::on(&machine, editor()).press(later).paste(grid).wait(2);
    }
    let mut player = Player::on(&machine, editor());
    player.sees("1×3").click("an older one").sees("1×2").click("an older one").sees("1×1");
    player.does_not_see("older").press("Enter 7").wait(2);
    player.restart(editor()).sees("1×1").click("an older one").sees("1×3");
}

#[test]
fn any_other_command_ends_the_number_that_is_being_typed() {
    let machine = Memory::default().with_file("a.csv", "0,0,0\n");
    for other in ["s", "p Esc", "S Esc", "Left", "Right Left"] {
        editor_on(&machine, "a.csv").press(&format!("12 {other} 3 s"));
        assert_eq!(machine.file("a.csv").unwrap(), "+3,0,0\n", "{other}");
    }
}

#[test]
fn a_name_may_have_spaces_but_may_not_be_empty() {
    let mut player = Player::new(editor());
    player.press("S Ctrl-U Space Enter").sees("Type a name").press("Ctrl-U weekSpace3.csv Enter");
    assert!(player.machine.file("week 3.csv").is_some());
}

#[test]
fn an_opened_file_keeps_its_name_and_its_layout_and_cannot_be_undone() {
    let machine = Memory::default().with_file("week3.csv", "-1;2\r\n3;4\r\n");
    let mut player = Player::on(&machine, editor());
    player
        .send(Input::File("week3.csv".into()))
        .sees("week3.csv")
        .press("u")
        .does_not_see("unsaved")
        .press("-9 s");
    assert_eq!(machine.file("week3.csv").unwrap(), "-9;2\r\n3;4\r\n");
}

#[test]
fn a_huge_dungeon_is_solved_when_the_typing_pauses() {
    let dungeon = Dungeon::from_fn(crate::dungeon::Size::new(1, 250_001), |_| 0).unwrap();
    let mut player =
        Player::new(Some(Destination::Editor { dungeon: Some(dungeon.into()), file: None }));
    player.press("-4").sees("Solving").wait(1).sees("Minimum HP: 5");
    player.press("2").wait(1).sees("Minimum HP: 43");
    player.press("t").sees("the lesson uses the example");
}
