use serde_json::{Value, json};

use super::*;
use crate::game::expedition::{Stage, slain_by};

/// Everything in `old` must be in `new`, in the same place.
fn assert_is_within(old: &Value, new: &Value) {
    match old {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| assert_is_within(it, &new[name]))
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), new.as_array().map(Vec::len));
            items.iter().enumerate().for_each(|(index, it)| assert_is_within(it, &new[index]));
        }
        // That map has no such tile, so this move never did anything.
        Value::String(text) => assert_eq!(&text.replace("lay:3,3,5 ", ""), new),
        _ => assert_eq!(old, new),
    }
}

#[test]
fn versions_1_to_3_open_whole_with_the_expedition_at_the_doors_of_its_floor() {
    let version_1 = include_str!("../../../tests/fixtures/progress-v1.json");
    let version_2 = include_str!("../../../tests/fixtures/progress-v2.json");
    let version_3 = include_str!("../../../tests/fixtures/progress-v3.json");
    for fixture in [version_1, version_2, version_3] {
        let progress = read_progress(format!("\u{feff}{fixture}").as_bytes()).unwrap();
        let mut old: Value = serde_json::from_str(fixture).unwrap();
        old["version"] = PROGRESS_VERSION.into();
        old["expedition"]["stage"] = "at-the-doors".into();
        old["commitments"].as_object_mut().unwrap().remove("expedition 174 floor 4").unwrap();
        let new: Value = serde_json::from_str(&write_progress(&progress).unwrap()).unwrap();
        assert_is_within(&old, &new);
        assert!(progress.commitments.keys().all(|key| !key.starts_with("expedition")));
        assert_eq!(progress.expedition.unwrap().turns.len(), 3);
    }
}

#[test]
fn a_floor_that_was_begun_under_the_old_rules_is_dropped_and_the_rest_is_kept() {
    let mut old: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/progress-v2.json")).unwrap();
    let begun = serde_json::json!({ "floor": old["expedition"] });
    old["unfinished"][0]["origin"] = begun;
    assert_eq!(read_progress(old.to_string().as_bytes()).unwrap().unfinished.len(), 5);
}

const VERSION_4: &str = include_str!("../../../tests/fixtures/progress-v4.json");
const VERSION_5: &str = include_str!("../../../tests/fixtures/progress-v5.json");

fn opened(json: &Value) -> Progress {
    read_progress(json.to_string().as_bytes()).unwrap()
}

#[test]
fn versions_4_and_5_open_whole_but_for_the_prizes_that_are_gone() {
    for fixture in [VERSION_4, VERSION_5] {
        let mut old: Value = serde_json::from_str(fixture).unwrap();
        let new = serde_json::from_str(&write_progress(&opened(&old)).unwrap()).unwrap();
        old["version"] = PROGRESS_VERSION.into();
        for field in ["lost_to_stars", "prize", "earlier_wins"] {
            old["expedition"].as_object_mut().unwrap().remove(field);
        }
        old["unfinished"][8]["origin"]["floor"].as_object_mut().unwrap().remove("prize");
        assert_is_within(&old, &new);
    }
}

#[test]
fn version_6_opens_whole() {
    let fixture = include_str!("../../../tests/fixtures/progress-v6.json");
    let progress = read_progress(fixture.as_bytes()).unwrap();
    assert_eq!(write_progress(&progress).unwrap(), fixture.replace('\r', ""));
}

#[test]
fn a_run_that_went_on_below_the_king_keeps_its_floor_hp_and_swords_and_can_be_won() {
    for (floor, reserve, swords) in [(13, 16, 2), (15, 12, 1), (18, 25, 0), (41, 14, 1)] {
        let mut old: Value = serde_json::from_str(VERSION_5).unwrap();
        old["expedition"] =
            json!({ "seed": 174, "floor": floor, "reserve": reserve, "swords": swords });
        let mut run = opened(&old).expedition.unwrap();
        assert_eq!((run.floor, run.reserve, run.swords), (floor, reserve, swords));
        while !run.is_over() {
            let castle = run.castle();
            let spent = slain_by(&run.turns).len();
            run.choose(
                run.entry(castle.best_turn_after(&run.turns, run.swords + spent).unwrap(), &castle),
            );
            run.finish_the_floor(3);
        }
        assert_eq!(run.stage, Stage::Won, "floor {floor}");
    }
}

#[test]
fn a_run_that_went_home_is_won() {
    let mut old: Value = serde_json::from_str(VERSION_5).unwrap();
    old["expedition"] = json!({ "seed": 174, "floor": 18, "reserve": 3, "stage": "retired" });
    let run = opened(&old).expedition.unwrap();
    assert_eq!((run.floor, &run.stage, run.turns.len()), (18, &Stage::Won, 12));
}

/// The moves of an unfinished round, after it has been read from version 5.
fn converted(origin: Value, moves: &str) -> String {
    let mut old: Value = serde_json::from_str(VERSION_5).unwrap();
    old["unfinished"] = json!([{ "origin": origin, "moves": moves, "saw_sums": true }]);
    opened(&old).unfinished.remove(0).moves
}

#[test]
fn a_tile_that_was_free_to_try_is_pencilled_in_and_costs_no_star() {
    // Its last room is -3, and has a clue.
    let level = || json!({ "level": "loose-leaves" });
    assert_eq!(converted(level(), "lay:0,3,2"), "mark:0,3,2");
    assert_eq!(converted(level(), "lay:0,3,2 lay:0,3,-3"), "mark:0,3,2 lift:0,3 put:0,3,-3");
    assert_eq!(converted(level(), "put:0,3,2 hint"), "put:0,3,2 hint");

    // Only the first broken clue of a master map was free.
    let master = json!({ "code": { "code": "map-master-4x4-72799", "kind": "map" } });
    let moves = "put:3,3,-9 put:3,0,-7 put:3,0,-6";
    assert_eq!(converted(master, moves), "put:3,3,-9 mark:3,0,-7 lift:3,0 put:3,0,-6");
}

#[test]
fn a_map_that_was_given_up_stays_given_up() {
    let level = json!({ "level": "loose-leaves" });
    assert_eq!(converted(level, "lay:0,3,2 give-up"), "mark:0,3,2 give-up");
}
