//! The chapters, and their order.

use strum::{IntoStaticStr, VariantArray};

use crate::dungeon::builtin::Builtin;
use crate::solve::{Mistake, Shortcut, Slip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Chapter {
    /// The demonstration stands alone, outside both lectures.
    Demo,
    Rules,
    Shortcuts,
    Contrast,
    Forward,
    Recurrence,
    Recursion,
    Memo,
    Border,
    Fill,
    Proof,
    Route,
    Rolling,
    Search,
    Sword,
    Recap,
    Transfer,
    Quiz,
}

impl Chapter {
    /// As on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_in_the_short_lesson(self) -> bool {
        !matches!(
            self,
            Self::Contrast
                | Self::Recursion
                | Self::Proof
                | Self::Rolling
                | Self::Search
                | Self::Sword
        )
    }

    /// A dungeon that shows the chapter's point.
    pub(super) fn stand_in(self) -> Builtin {
        match self {
            Self::Shortcuts => Builtin::Shortcuts,
            Self::Contrast | Self::Forward => Builtin::Forward,
            Self::Sword => Builtin::Armoury,
            _ => Builtin::Leetcode,
        }
    }

    /// The chapter that deals with a mistake.
    pub fn about(mistake: Mistake) -> Self {
        match mistake {
            Mistake::Shortcut(Shortcut::Forward) => Self::Forward,
            Mistake::Shortcut(_) => Self::Shortcuts,
            Mistake::Slip(Slip::ZeroBorder | Slip::OnesBorder) => Self::Border,
            Mistake::Slip(_) => Self::Recurrence,
        }
    }
}
