//! The dungeons that have a name.

use strum::{EnumString, IntoStaticStr};

use super::Dungeon;
use super::read::{Headers, read};

/// Each of these is a file in `assets/dungeons`, and shows one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Builtin {
    /// The example of LeetCode 174.
    Leetcode,
    /// Greedy and the richest route both lose, each in its own way.
    Shortcuts,
    /// Forward DP loses.
    Forward,
    /// Several routes are equally good.
    Ties,
    /// A sword opens another route.
    Armoury,
    /// Large enough to scroll.
    Catacombs,
}

impl Builtin {
    pub const ALL: [Self; 6] = [
        Self::Leetcode,
        Self::Shortcuts,
        Self::Forward,
        Self::Ties,
        Self::Armoury,
        Self::Catacombs,
    ];

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[expect(
        clippy::expect_used,
        reason = "the files are part of the binary, and a test reads each"
    )]
    pub fn dungeon(self) -> Dungeon {
        let mut reading = read(self.file().as_bytes(), Headers::None).expect("a valid asset");
        reading.dungeons.remove(0)
    }

    fn file(self) -> &'static str {
        match self {
            Self::Leetcode => include_str!("../../assets/dungeons/leetcode.txt"),
            Self::Shortcuts => include_str!("../../assets/dungeons/shortcuts.txt"),
            Self::Forward => include_str!("../../assets/dungeons/forward.txt"),
            Self::Ties => include_str!("../../assets/dungeons/ties.txt"),
            Self::Armoury => include_str!("../../assets/dungeons/armoury.txt"),
            Self::Catacombs => include_str!("../../assets/dungeons/catacombs.txt"),
        }
    }
}
