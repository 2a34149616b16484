//! A page's visit, with no browser: a reload, or Back and then Forward, changes nothing.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use jiff::civil::Date;

use super::*;
use crate::generate::Dice;
use crate::ui::visit::{Browser, Event, Refusal, Surroundings, Visit};

const PROGRESS_V5: &str = include_str!("../../../tests/fixtures/progress-v5.json");

#[derive(Default)]
struct Profile {
    storage: RefCell<BTreeMap<String, String>>,
    locks: RefCell<BTreeSet<String>>,
    seeds_given: Cell<u32>,
    days_passed: Cell<i8>,
    downloads: RefCell<Vec<String>>,
    /// The most bytes that can be stored, if there is a limit.
    room: Cell<Option<usize>>,
    is_denied: Cell<bool>,
}

impl Browser for Profile {
    fn today(&self) -> Date {
        date(2027, 1, 4 + self.days_passed.get())
    }

    fn seed(&self) -> u32 {
        self.seeds_given.replace(self.seeds_given.get() + 1)
    }

    fn load(&self, name: &str) -> Result<Option<String>, Refusal> {
        if self.is_denied.get() {
            Err(Refusal::Denied)
        } else {
            Ok(self.storage.borrow().get(name).cloned())
        }
    }

    fn store(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        self.load(name)?;
        let mut storage = self.storage.borrow().clone();
        storage.remove(name);
        storage.extend(text.map(|text| (name.into(), text.into())));
        if self
            .room
            .get()
            .is_some_and(|room| storage.values().map(String::len).sum::<usize>() > room)
        {
            return Err(Refusal::Full);
        }
        self.storage.replace(storage);
        Ok(())
    }

    fn claim(&self, name: &str) -> bool {
        self.locks.borrow_mut().insert(name.into())
    }

    fn release(&self, name: &str) {
        self.locks.borrow_mut().remove(name);
    }

    fn download(&self, _: &str, text: &str, is_live: bool) {
        self.downloads.borrow_mut().extend(is_live.then(|| text.into()));
    }
}

struct Tab {
    visit: Visit,
    profile: Rc<Profile>,
}

fn surroundings(profile: &Rc<Profile>) -> Surroundings {
    Surroundings { browser: profile.clone(), lang: Lang::En, tools: Vec::new() }
}

impl Tab {
    fn at(link: &str) -> Self {
        Self::of(&Rc::default(), link)
    }

    fn of(profile: &Rc<Profile>, link: &str) -> Self {
        let mut visit = Visit::begin(surroundings(profile));
        visit.happen(Event::Link(link.into()));
        Self { visit, profile: profile.clone() }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys_named(keys) {
            self.visit.happen(Event::Input(Input::Key(key)));
        }
        self
    }

    fn reload(self) -> Self {
        let recording = self.visit.recording().unwrap();
        drop(self.visit);
        let visit = Visit::restore(surroundings(&self.profile), &recording).unwrap();
        Self { visit, profile: self.profile }
    }

    /// Every cell, with its colours, once all motion is over.
    fn cells(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 100, 30));
        self.visit.app.context.look.animated = false;
        cells::draw(&self.visit.app, &mut buffer);
        buffer
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = text_of(&self.cells());
        assert!(shows(&screen, text), "no {text:?} in\n{screen}");
        self
    }

    fn stored(&self) -> BTreeMap<String, String> {
        self.profile.storage.borrow().clone()
    }

    fn rounds(&self) -> u32 {
        self.visit.app.context.progress().records.rounds
    }
}

fn random_event(dice: &mut Dice) -> Event {
    let keys = keys_named(
        "Enter Enter Enter Enter Enter Right Right Right Down Down Down Left Up Esc Esc Tab \
         PageDown PageDown PageUp Backspace 1 2 3 5 7 9 - n i g p s e t u r c z Z m a",
    );
    let at = Room::new(dice.below(3), dice.below(3));
    match dice.below(40) {
        0 => Event::file("week 3.csv".into(), b"\xef\xbb\xbf1,-2,3\n-4,5,-6"),
        1 => Event::Input(Input::Retype(format!("[[-{},2]]", dice.below(9)))),
        2 => Event::Input(Input::Paste("[[-7,4],[2,-9]]".into())),
        3..=6 => Event::Input(Input::Choose(Target::Room(at))),
        7..=9 => Event::Input(Input::Choose(Target::Entry(dice.below(5)))),
        _ => Event::Input(Input::Key(keys[dice.below(keys.len())])),
    }
}

/// Two tabs of two browsers get the same input. One is reloaded, or sent Back and Forward, as it goes.
#[test]
fn a_reload_or_back_and_forward_changes_neither_the_screen_nor_what_is_stored() {
    let starts = [
        ("", ""),
        ("", "Down Enter"),
        ("", "Up Up Up Enter Enter"),
        ("", "Up Up Up Enter Down Enter"),
        ("", "Up Up Up Enter Down Down Enter Enter Right Down Enter"),
        ("", "Up Up Up Enter Up Enter"),
        ("", "Up Enter Enter"),
        ("", "Up Enter Down Enter"),
        ("", "Up Enter Down Enter 9 p"),
        ("daily=map", ""),
        ("daily=guess", ""),
        ("play=fork", ""),
        ("play=sword-easy-3x3-1", ""),
        ("play=swap-easy-3x3-1", ""),
        ("play=hard-4x4-42&puzzle=potion", ""),
        ("play=hard-4x4-42&puzzle=needle", ""),
        ("lesson=&chapter=fill", ""),
        ("lesson=&chapter=transfer&step=11", ""),
        ("lesson=&chapter=quiz", ""),
    ];
    let mut forwards = 0;
    for ((link, keys), seed) in starts.into_iter().cycle().zip(0..3 * starts.len() as u64) {
        let dice = &mut Dice::new(&[seed]);
        let [mut steady, mut shaken] = [Tab::at(link), Tab::at(link)];
        steady.press(keys);
        shaken.press(keys);
        for step in 0..60 {
            let (event, pause) =
                (random_event(dice), Duration::from_millis(dice.below(1500) as u64));
            for tab in [&mut steady, &mut shaken] {
                tab.visit.happen(event.clone());
                tab.visit.app.context.now += pause;
                tab.visit.tick();
                // A page does this as it is hidden, and when it comes back.
                tab.visit.happen(Event::Autosave);
                tab.visit.happen(Event::Refresh);
            }
            match dice.below(8) {
                0 => shaken = shaken.reload(),
                1 => {
                    let before = shaken.stored();
                    assert!(shaken.press("Esc").visit.go_forward());
                    forwards += 1;
                    // Leaving the notes writes down the one being typed, which the other tab has not.
                    if shaken.stored() != before {
                        steady.press("Esc").visit.go_forward();
                    }
                }
                _ => {}
            }
            shaken.visit.app.context.now = steady.visit.app.context.now;
            let (seen, wanted) = (shaken.cells(), steady.cells());
            assert!(
                seen == wanted,
                "seed {seed}, step {step}\n{}{}",
                text_of(&seen),
                text_of(&wanted)
            );
            assert_eq!(shaken.stored(), steady.stored(), "seed {seed}, step {step}");
            assert_eq!(shaken.profile.downloads, steady.profile.downloads);
            assert_eq!(shaken.profile.locks, steady.profile.locks);
        }
    }
    assert!(forwards > 100);
}

#[test]
fn a_long_recording_begins_afresh_with_the_next_round() {
    let mut tab = Tab::at("lang=zh");
    tab.press("Down Enter Enter").press(&"Right Left ".repeat(200)).press("6 Enter Right Right");
    let long = tab.visit.recording().unwrap().len();
    let before = tab.press("Enter 4").cells();
    assert!(tab.visit.recording().unwrap().len() < long / 10);
    let mut tab = tab.reload();
    assert_eq!((tab.cells(), tab.rounds()), (before, 1));
    tab.press("Esc").sees("城门");
}

#[test]
fn a_daily_that_was_open_before_midnight_counts_after_a_reload() {
    let mut tab = Tab::at("daily=guess");
    tab.profile.days_passed.set(1);
    tab = tab.reload();
    tab.sees("2027-01-04").press("g Down Enter");
    assert_eq!(tab.visit.app.context.progress().daily.streak(date(2027, 1, 5)), 1);
}

#[test]
fn forward_does_nothing_once_the_player_has_played_on() {
    let mut tab = Tab::at("play=leetcode");
    tab.press("7 Enter Right Right Down Tab Esc Down").sees("★★★");
    assert!(!tab.visit.go_forward());
    assert_eq!(tab.sees("★★★").rounds(), 1);
}

#[test]
fn back_is_one_step_and_asks_before_it_throws_work_away() {
    for (link, keys, depth, after) in [
        ("play=leetcode", "?", 2, "Your guess"),
        ("play=leetcode", "n", 2, "Your guess"),
        ("lesson=&chapter=fill", "e 9", 2, "1/34"),
        ("lesson=&chapter=quiz", "PageDown", 1, "Leave the lesson?"),
        ("", "Up Enter Down Enter 9", 2, "unsaved changes"),
        ("", "Up Up Up Enter Down Down Enter Enter Right Right s Enter", 3, "Expedition, floor 2"),
    ] {
        let mut tab = Tab::at(link);
        assert_eq!(tab.press(keys).visit.app.depth(), depth, "{link} {keys}");
        tab.press("Esc").sees(after);
    }
}

#[test]
fn an_import_happens_whole_or_changes_nothing() {
    let mut tab = Tab::at("play=[[0]]");
    let before = tab.press("1 Enter e 9").stored();
    let used: usize = before.values().map(String::len).sum();
    // There is no room for the copy, and then room for the copy alone.
    for room in [used + 10, 2 * used + 10] {
        tab.profile.room.set(Some(room));
        tab.visit.happen(Event::Import(PROGRESS_V5.into()));
        tab.sees("Nothing was changed").sees("Editor");
        assert_eq!((tab.stored(), tab.rounds()), (before.clone(), 1));
    }
    tab.profile.room.set(None);
    tab.visit.happen(Event::Import(PROGRESS_V5.into()));
    assert_eq!(tab.rounds(), 12);
    assert_eq!(tab.stored()["progress.replaced-1.json"], before["progress.json"]);
}

#[test]
fn where_storage_is_refused_an_import_holds_for_the_visit() {
    let profile = Rc::new(Profile { is_denied: true.into(), ..Profile::default() });
    let mut tab = Tab::of(&profile, "play=[[0]]");
    tab.visit.happen(Event::Import(PROGRESS_V5.into()));
    tab.sees("只在本次访问中有效").press("1 Enter").visit.happen(Event::Refresh);
    assert_eq!(tab.reload().rounds(), 13);
}

#[test]
fn a_save_waits_in_silence_for_its_lock() {
    let mut tab = Tab::at("play=[[0]]");
    tab.profile.claim("progress.lock");
    assert!(tab.press("1 Enter").stored().is_empty() && tab.visit.app.context.notices.is_empty());
    tab.profile.release("progress.lock");
    tab.visit.happen(Event::Save);
    assert_eq!(Tab::of(&tab.profile, "").rounds(), 1);
}

#[test]
fn a_question_is_withdrawn_when_another_tab_has_changed_what_it_was_about() {
    let mut one = Tab::at("");
    one.press("Up Up Up Enter Down Down Enter Enter g");
    let mut other = Tab::of(&one.profile, "");
    other.press("Enter Enter g Down Enter Enter").sees("floor 1");
    one.visit.happen(Event::Refresh);
    one.press("Down");
    assert!(one.visit.app.frame().dialog.is_none());
    assert!(one.visit.app.context.progress().expedition_under_way().is_some());
}

#[test]
fn a_draft_is_kept_until_the_user_has_the_file_and_no_file_replaces_it_unasked() {
    let mut tab = Tab::at("");
    tab.press("Up Enter Down Enter 9 s Enter")
        .sees("asked to download")
        .press("Esc")
        .sees("unsaved");
    tab.visit.happen(Event::Autosave);
    assert!(tab.stored().contains_key("drafts/1.json"));
    tab.visit.happen(Event::file("other.json".into(), b"[[-41]]"));
    tab.sees("unsaved changes").press("Enter").sees("Editor: dungeon.json").press("s Down Enter");
    assert!(!tab.stored().contains_key("drafts/1.json"));
    assert_eq!(tab.profile.downloads.borrow().len(), 2);
}
