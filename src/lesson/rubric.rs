//! What each part of the homework is worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Table,
    Hp,
    Route,
    /// The last question, which only a person can mark.
    Reason,
}

/// A wrong rule is one misunderstanding, however many rooms it spoils.
pub const MOST_LOST_FOR_ONE_RULE: u32 = 2;

impl Part {
    pub const ALL: [Self; 4] = [Self::Table, Self::Hp, Self::Route, Self::Reason];

    pub fn points(self) -> u32 {
        match self {
            Self::Table => 4,
            Self::Hp | Self::Route | Self::Reason => 2,
        }
    }

    /// Its column in a table of answers.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Hp => "hp",
            Self::Route => "route",
            Self::Reason => "reason",
        }
    }
}
