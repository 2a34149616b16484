use tempfile::tempdir;

use super::drafts::Shelf;
use super::*;
use crate::dungeon::testing::dungeon;
use crate::game::progress::Stake;
use crate::game::score::Score;

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.into()))
}

fn round() -> Change {
    Change::Finished(Stake::Nothing, Score::wasting(Some(0)))
}

#[test]
fn a_version_1_file_opens_whole() {
    let (folder, fixture) =
        (tempdir().unwrap(), include_str!("../../tests/fixtures/progress-v1.json"));
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, format!("\u{feff}{fixture}")).unwrap();
    let mut store = open(folder.path());
    assert_eq!((store.progress().records.rounds, store.progress().campaign_stars().0), (12, 5));
    store.record(Change::Chose { setting: "language", value: "zh" });
    assert_eq!(fs::read_to_string(&path).unwrap(), fixture.replace('\r', ""));
}

#[test]
fn games_running_at_once_keep_all_their_results() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut store = open(folder.path());
                (0..10).for_each(|_| store.record(round()));
                assert!(store.take_troubles().is_empty(), "a half-written file was seen");
            });
        }
    });
    assert_eq!(open(folder.path()).progress().records.rounds, 30);
}

#[test]
fn each_damaged_file_is_set_aside() {
    let folder = tempdir().unwrap();
    for (damage, n) in ["{\"version\": 1, \"reco", "", "{\"version\": 1}"].into_iter().zip(1..) {
        fs::write(folder.path().join(FILE_NAME), damage).unwrap();
        let mut store = open(folder.path());
        store.record(round());
        let refuge = folder.path().join(format!("progress.damaged-{n}.json"));
        assert!(matches!(&store.take_troubles()[..], [Trouble::SetAside(path)] if *path == refuge));
        assert_eq!(fs::read_to_string(refuge).unwrap(), damage);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (folder, newer) = (tempdir().unwrap(), "{\"version\": 2, \"records\": \"elsewhere\"}");
    fs::write(folder.path().join(FILE_NAME), newer).unwrap();
    let mut store = open(folder.path());
    store.record(round());
    assert!(matches!(store.take_troubles()[..], [Trouble::Newer, Trouble::Newer]));
    assert_eq!(fs::read_to_string(folder.path().join(FILE_NAME)).unwrap(), newer);
}

#[test]
fn rounds_played_while_the_disk_fails_are_saved_once_it_works() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut store = open(&folder);
    store.record(round());
    assert!(matches!(store.take_troubles().last(), Some(Trouble::Disk(_))));
    assert_eq!(store.progress().records.rounds, 1);
    fs::remove_file(&folder).unwrap();
    store.record(round());
    assert_eq!(open(&folder).progress().records.rounds, 2);
}

#[test]
fn a_draft_is_offered_only_after_its_editor_has_gone() {
    let folder = tempdir().unwrap();
    let shelf = Shelf::empty(folder.path()).unwrap();
    shelf.put(&dungeon("1 -2"), None).unwrap();
    assert!(Shelf::abandoned(folder.path()).is_none());
    drop(shelf);
    Shelf::empty(folder.path()).unwrap().clear();
    assert_eq!(Shelf::abandoned(folder.path()).unwrap().1.dungeon, dungeon("1 -2"));
}
