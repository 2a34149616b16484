//! The chapters, and their order.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Chapter {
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
    Quiz,
}

impl Chapter {
    /// As on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is among the twenty minutes that solve this one problem.
    pub fn is_in_the_short_lesson(self) -> bool {
        !matches!(
            self,
            Self::Contrast | Self::Recursion | Self::Memo | Self::Proof | Self::Sword | Self::Recap
        )
    }
}
