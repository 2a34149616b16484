//! What a piece of text means. A screen or a figure turns that into a colour.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Dim,
    Harm,
    Heal,
    Best,
    Yours,
    Pencil,
    Source,
}
