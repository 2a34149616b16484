//! Dates and times, as forms and course systems write them.

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// How to read `1/9/27`. A date that starts with its year, or names its month, has one reading.
#[derive(Clone, Copy)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp {
    year_month_day: [u32; 3],
    seconds: u32,
    /// Such as `utc` or `+0800`. Times in different zones are not compared.
    pub zone: String,
}

impl Timestamp {
    /// Reads `2027-01-09 10:00:00 UTC`, `1/9/27 3:05 PM`, `9 January 2027, 15:05` and
    /// `2027年1月9日 下午3:05`.
    pub fn read(cell: &str, order: DateOrder) -> Option<Self> {
        // Most cells are no date at all, and this is much quicker than finding that out below.
        if !(6..60).contains(&cell.len()) || !cell.contains([':', '/', '-', '.', '年']) {
            return None;
        }
        let cell = cell.to_lowercase();
        let Some(clock) =
            regex!(r"(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*([ap]m)?").captures(&cell)
        else {
            return Some(Self {
                year_month_day: date(&cell, order)?,
                seconds: 0,
                zone: String::new(),
            });
        };
        let field = |index| clock.get(index).and_then(|it| it.as_str().parse().ok()).unwrap_or(0);
        let hour = match field(1) {
            hour if regex!("pm|下午|晚上").is_match(&cell) => hour % 12 + 12,
            hour if regex!("am|上午|凌晨").is_match(&cell) => hour % 12,
            hour => hour,
        };
        let span = clock.get(0)?.range();
        Some(Self {
            year_month_day: date(&cell[..span.start], order)?,
            seconds: 3600 * hour + 60 * field(2) + field(3),
            zone: cell[span.end..].trim().into(),
        })
    }
}

fn date(text: &str, order: DateOrder) -> Option<[u32; 3]> {
    let pieces = text.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = pieces.filter_map(|piece| piece.parse().ok()).collect();
    let named_month = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    let is_in_figures = regex!(r"\d\s*[-/.年]\s*\d\d?\s*[-/.月]\s*\d").is_match(text);
    let [year, month, day] = match (&numbers[..], named_month, order) {
        (&[day, year], Some((month, _)), _) => [year, month, day],
        _ if !is_in_figures => return None,
        (&[year @ 1000..=9999, month, day], ..) => [year, month, day],
        (&[day, month, year], _, DateOrder::DayFirst) => [year, month, day],
        (&[month, day, year], _, DateOrder::MonthFirst) => [year, month, day],
        _ => return None,
    };
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([year % 100, month, day])
}
