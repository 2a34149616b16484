//! The real host, on real files.

use tempfile::{TempDir, tempdir};

use super::machine::Machine;
use crate::game::progress::{Change, Playthrough};
use crate::game::score::{Accuracy, Score};
use crate::game::tests::any_round;
use crate::host::store::Store;
use crate::host::{Host, Lockable, Patience};
use crate::text::saving;

fn machine(folder: &TempDir) -> Machine {
    Machine { folder: Some(folder.path().join("data")) }
}

#[test]
fn games_running_at_once_keep_all_their_results() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for game in 0..3 {
            let folder = &folder;
            scope.spawn(move || {
                let host = &mut machine(folder);
                let mut store = Store::open(host);
                for round in 0..10 {
                    let fingerprint = game * 10 + round;
                    let played = Playthrough { fingerprint, ..Playthrough::default() };
                    let won = Score::new(Accuracy::Won);
                    store.record(vec![Change::Finished(any_round(), won, played)], host);
                }
                // On a slow disk, one game can run out of patience with the others.
                assert!(store.take_troubles().iter().all(|trouble| *trouble == saving::BUSY));
                while store.save_at_last(host).is_some() {}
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
    let lock = || machine(&folder).lock(Lockable::Progress, Patience::Brief);
    let held = lock().unwrap();
    assert_eq!(lock().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    drop(held);
    assert!(lock().is_ok());
}

#[cfg(unix)]
#[test]
fn links_survive_a_save_even_if_they_dangle_or_go_in_a_circle() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for (link, target) in [("first", "second"), ("second", "missing"), ("circle", "circle")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    machine(&folder).write_file(&path("first"), "[[1]]").unwrap();
    assert!(machine(&folder).write_file(&path("circle"), "[[1]]").is_err());
    assert_eq!(std::fs::read_to_string(path("missing")).unwrap(), "[[1]]");
    assert!(["first", "second", "circle"].iter().all(|&link| path(link).is_symlink()));
}
