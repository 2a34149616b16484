//! The real host, on real files.

use tempfile::{TempDir, tempdir};

use super::machine::Machine;
use crate::game::progress::{Change, Stake};
use crate::game::score::{Grade, Score};
use crate::ui::host::{Host, Patience};
use crate::ui::store::Store;

fn machine(folder: &TempDir) -> Machine {
    Machine { folder: Some(folder.path().join("data")) }
}

#[test]
fn games_running_at_once_keep_all_their_results() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let host = &mut machine(&folder);
                let mut store = Store::open(host);
                for _ in 0..10 {
                    store.record(Change::Finished(Stake::Totals, Score::new(Grade::Won)), host);
                }
                assert!(store.take_troubles().is_empty(), "a half-written file was seen");
            });
        }
    });
    assert_eq!(Store::open(&mut machine(&folder)).progress().records.rounds, 30);
}

#[test]
fn data_is_kept_renamed_and_removed() {
    let folder = tempdir().unwrap();
    let mut host = machine(&folder);
    assert_eq!(host.load("drafts/1.json").unwrap_err().kind(), std::io::ErrorKind::NotFound);
    host.store("drafts/1.json", "kept").unwrap();
    let path = host.rename("drafts/1.json", "aside.json").unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), "kept");
    host.remove("aside.json").unwrap();
    assert!(!host.holds("drafts/1.json") && !host.holds("aside.json"));
}

#[test]
fn a_lock_keeps_others_out_while_it_is_held() {
    let folder = tempdir().unwrap();
    let lock = || machine(&folder).lock("drafts/1.lock", Patience::None);
    let held = lock().unwrap();
    assert_eq!(lock().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    drop(held);
    assert!(lock().is_ok());
}
