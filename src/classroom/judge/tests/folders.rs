//! Whose each file in a class's folder is.

use std::fs;
use std::path::Path;

use crate::classroom::judge::folder;
use crate::classroom::students::Student;
use crate::classroom::tests::student;

#[test]
fn a_helper_gets_back_the_name_that_a_course_system_took() {
    for (renamed, original) in [
        ("leedee_LATE_40112_900014_my_helper-1.py", "my_helper.py"),
        ("DP_bob_attempt_2026-01-05-10-00-00_Grid.java", "Grid.java"),
        ("week-3.py", "week-3.py"),
    ] {
        assert_eq!(folder::original_name(renamed), original);
    }
}

/// Each submission as `whose: how many files`, with `?` if it is in doubt.
fn owners(files: &[&str], class: &[Student]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let is_a_helper = file.contains("helper");
        fs::write(path, if is_a_helper { "" } else { "def calculateMinimumHP(g): pass" }).unwrap();
    }
    let (found, _) = folder::assign(folder::entries(folder.path(), &|_| false).unwrap(), class);
    let shown = |work: &folder::Submission| {
        let doubt = if work.doubt.is_some() { "?" } else { "" };
        format!("{}: {}{doubt}", work.student.label(), work.files.len())
    };
    found.iter().map(shown).collect::<Vec<_>>().join(" | ")
}

#[test]
fn each_student_is_found_once_however_the_folder_is_laid_out() {
    let download = [
        "all/.DS_Store",
        "all/2701-学生甲.zip",
        "all/Ada Byron_1204_assignsubmission_file_/mine.py",
        "all/DP_bob_attempt_2026-01-05-10-00-00.txt",
        "all/DP_bob_attempt_2026-01-05-10-00-00_draft.py",
        "all/DP_bob_attempt_2026-01-05-10-00-00_mine.py",
        "all/__MACOSX/mine.py",
        "all/cy/.git/hooks/hook.py",
        "all/cy/src/mine.py",
        "all/index.html",
        "all/submission_metadata.yml",
        "all/leedee_LATE_40112_900013_mine.py",
        "all/leedee_LATE_40112_900014_helper.py",
    ];
    let expected = "2701-学生甲: 1 | Ada Byron_1204: 1 | DP_bob: 3 | cy: 1 | leedee_LATE_40112: 2";
    assert_eq!(owners(&download, &[]), expected);
    assert_eq!(owners(&["ada/mine.py", "ada/helper.py"], &[]), "ada: 2");
}

#[test]
fn every_file_goes_to_one_student_and_work_that_may_be_anothers_is_in_doubt() {
    let class = [student("002701", "学生甲"), student("2", "Birch, Bea")];
    let canvas = ["birchbea_4011_9001_a.py", "birchbea_4011_9002_b.py", "birchbea_4011_9003_c.zip"];
    assert_eq!(owners(&canvas, &[]).matches(": 1").count(), 3);
    for (files, expected) in [
        (&canvas[..], "2 Birch, Bea: 3"),
        (&["2701_v1.py", "学生甲 v2.py", "2.py"], "002701 学生甲: 2 | 2 Birch, Bea: 1"),
        (&["Bea Birch.py", "week_2_bobby.py"], "2 Birch, Bea: 1 | week_2_bobby: 1"),
        (&["Bea Birch.py", "Bea Birch report.pdf"], "2 Birch, Bea: 2"),
        (&["Bea Birch.py", "bobby with bea birch.py"], "2 Birch, Bea: 2?"),
        (&["cs_2026_2701_a.py", "cs_2026_2702_b.zip"], "002701 学生甲: 1 | cs_2026: 1"),
        (&["cs_2026_1001_a.py", "cs_2026_1002_b.py"], "cs_2026_1001_a: 1 | cs_2026_1002_b: 1"),
    ] {
        assert_eq!(owners(files, &class), expected);
    }
    let is_late = |name| folder::single(Path::new(name)).is_marked_late();
    assert!(is_late("lee_LATE_40112_900013_a.py") && !is_late("lee_40112_900013_late_night.py"));
}

#[test]
fn moodles_participant_number_is_nobodys_id() {
    let namesake = |alias: &str| Student { aliases: vec![alias.into()], ..student("", "Bo") };
    let class = [
        student("120400", "Ada"),
        student("7", "Li"),
        namesake("Participant 5"),
        namesake("Participant 6"),
    ];
    let files = ["Li_120400_assignsubmission_file_a.py", "Bo_6_assignsubmission_file_b.py"];
    let (_, missing) = folder::assign(files.map(|it| folder::single(Path::new(it))).into(), &class);
    assert_eq!(missing, [class[0].clone(), class[2].clone()]);
}
