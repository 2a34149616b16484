//! The chapters, and their order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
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
    pub const ALL: [Self; 16] = [
        Self::Rules,
        Self::Shortcuts,
        Self::Contrast,
        Self::Forward,
        Self::Recurrence,
        Self::Recursion,
        Self::Memo,
        Self::Border,
        Self::Fill,
        Self::Proof,
        Self::Route,
        Self::Rolling,
        Self::Search,
        Self::Sword,
        Self::Recap,
        Self::Quiz,
    ];

    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Shortcuts => "shortcuts",
            Self::Contrast => "contrast",
            Self::Forward => "forward",
            Self::Recurrence => "recurrence",
            Self::Recursion => "recursion",
            Self::Memo => "memo",
            Self::Border => "border",
            Self::Fill => "fill",
            Self::Proof => "proof",
            Self::Route => "route",
            Self::Rolling => "rolling",
            Self::Search => "search",
            Self::Sword => "sword",
            Self::Recap => "recap",
            Self::Quiz => "quiz",
        }
    }

    /// Whether it is among the twenty minutes that solve this one problem.
    pub fn is_in_the_short_lesson(self) -> bool {
        !matches!(
            self,
            Self::Contrast | Self::Recursion | Self::Memo | Self::Proof | Self::Sword | Self::Recap
        )
    }
}
