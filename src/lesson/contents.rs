//! The chapters, and their order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Rules,
    Shortcuts,
    Forward,
    Recurrence,
    Border,
    Fill,
    Route,
    Rolling,
    Search,
    Quiz,
}

impl Chapter {
    pub const ALL: [Self; 10] = [
        Self::Rules,
        Self::Shortcuts,
        Self::Forward,
        Self::Recurrence,
        Self::Border,
        Self::Fill,
        Self::Route,
        Self::Rolling,
        Self::Search,
        Self::Quiz,
    ];

    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Shortcuts => "shortcuts",
            Self::Forward => "forward",
            Self::Recurrence => "recurrence",
            Self::Border => "border",
            Self::Fill => "fill",
            Self::Route => "route",
            Self::Rolling => "rolling",
            Self::Search => "search",
            Self::Quiz => "quiz",
        }
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        1 + Self::ALL.into_iter().take_while(|&earlier| earlier != self).count()
    }

    pub fn next(self) -> Option<Self> {
        let mut from_here = Self::ALL.into_iter().skip_while(|&earlier| earlier != self);
        from_here.nth(1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::ALL.into_iter().take_while(|&earlier| earlier != self).last()
    }
}
