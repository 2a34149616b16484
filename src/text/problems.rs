//! Errors and notices.

use std::io;
use std::path::Path;

use super::{Text, harmless, names, plural};
use crate::dungeon::read::{
    Cause, MAX_BYTES, MAX_DEPTH, MAX_DUNGEONS, MAX_TITLES, Notice, Place, ReadError,
};
use crate::dungeon::{MAX_ROOM, MAX_ROOMS, Size};
use crate::game::recipe::NoSuchCode;
use crate::generate::twist::{SMALLEST_SIDE, TwistError};
use crate::generate::{Difficulty, GenerateError, LARGEST_GRADED_SIDE};
use crate::solve::swords::MOST_ENTRIES;

texts! {
    HAS_ITS_OWN_KIND: "that level or code is already another kind of puzzle; leave out --puzzle",
                      "这个关卡或编号本身就是另一种谜题；请去掉 --puzzle";
    NOT_FOUND: "no puzzle was found for this code; try another seed", "没能为这个编号生成题目；请换一个种子";
    ONLY_JSON: "sword, swap and map puzzles are printed only as JSON", "sword、swap 和 map 玩法只能输出为 JSON";
    ONLY_MAPS_ARE_MASTER: "the difficulty master is only for map puzzles, from 3x4 to 5x5",
        "master 难度只用于 3x4 到 5x5 的残图（map 玩法）";
    NO_TERMINAL: "this needs a terminal; to get answers as text, use `dungeon solve`",
                 "此命令需要在终端中运行；若只想得到文本结果，请用 `dungeon solve`";
    WAITING_FOR_INPUT: "reading a dungeon from the keyboard; \
                        finish with Ctrl-D (Ctrl-Z on Windows)",
                       "正在从键盘读取地下城；输入完毕后按 Ctrl-D（Windows 上按 Ctrl-Z）";
}

pub fn within(source: &str, problem: Text) -> Text {
    let source = harmless(source);
    text!("{source}: {problem}", "{source}：{problem}", problem = problem)
}

pub fn unknown_source(source: &str) -> Text {
    let source = harmless(source.chars().take(120).collect::<String>());
    text!(
        "\"{source}\" is not a file, a grid, a code such as hard-5x5-42, \
         or a built-in name such as leetcode",
        "“{source}”不是文件、网格、编号（如 hard-5x5-42），也不是内置名称（如 leetcode）"
    )
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Text {
    let path = harmless(path.display());
    text!("cannot read {path}: {error}", "无法读取 {path}：{error}")
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Text {
    let path = harmless(path.display());
    text!("cannot write {path}: {error}", "无法写入 {path}：{error}")
}

impl From<ReadError> for Text {
    fn from(ReadError { cause, place }: ReadError) -> Self {
        let Some(Place { line, column, quote }) = place else { return in_words(cause, "") };
        text!(
            "line {line}, column {column}: {cause}",
            "第 {line} 行第 {column} 列：{cause}",
            cause = in_words(cause, &harmless(quote.trim()))
        )
    }
}

fn in_words(cause: Cause, quote: &str) -> Text {
    match cause {
        Cause::NoDungeon => Text::fixed(
            "no dungeon found; expected rows of whole numbers, such as [[-2,1],[0,-3]]",
            "没有找到地下城；应当是若干行整数，例如 [[-2,1],[0,-3]]",
        ),
        Cause::OnlyInComments => Text::fixed(
            "no dungeon found outside the comments, which are skipped; remove the # or // before its rows",
            "注释会被跳过，而注释之外没有找到地下城；请删掉各行前面的 # 或 //",
        ),
        Cause::UnevenNesting => text!(
            "the lists are nested unevenly at \"{quote}\"; each row needs one pair of brackets, and the grid one more",
            "“{quote}”处的列表嵌套层数不一致；每一行要有一对括号，整个网格再加一对"
        ),
        Cause::NotANumber => text!("\"{quote}\" is not a whole number", "“{quote}”不是整数"),
        Cause::NotUtf8 => text!(
            "\"{quote}\" is not UTF-8 text; save the file as UTF-8",
            "“{quote}”不是 UTF-8 文本；请把文件另存为 UTF-8"
        ),
        Cause::Workbook => Text::fixed(
            "this is a spreadsheet program's own file, not text; save the sheet as CSV, or copy \
             its cells and paste them",
            "这是电子表格软件的专用文件，不是文本；请把工作表另存为 CSV，或者复制单元格后粘贴",
        ),
        Cause::Fraction => {
            text!(
                "\"{quote}\" is a fraction, but rooms are whole numbers",
                "“{quote}”是小数，而房间里只能是整数"
            )
        }
        Cause::Grouped => text!(
            "\"{quote}\" may have a thousands separator or decimals; write plain digits",
            "“{quote}”可能带有千位分隔符或小数；请只写数字"
        ),
        Cause::RoomOutOfRange => {
            text!(
                "\"{quote}\" is beyond the limit of ±{MAX_ROOM}",
                "“{quote}”超出了 ±{MAX_ROOM} 的范围"
            )
        }
        Cause::EmptyCell => {
            Text::fixed("a cell is empty; write 0 for an empty room", "有一格是空的；空房间请写 0")
        }
        Cause::MissingComma => {
            text!("a comma is missing before \"{quote}\"", "“{quote}”前面少了逗号")
        }
        Cause::FlatList => Text::fixed(
            "this is one flat list; give each row brackets of its own",
            "这是一个一维列表；请给每一行单独加上括号",
        ),
        Cause::Ragged { row, found, expected } => {
            let s = plural(found);
            text!(
                "row {row}, \"{quote}\", has {found} room{s}, but the first has {expected}",
                "第 {row} 排“{quote}”有 {found} 间房，而第一排有 {expected} 间"
            )
        }
        Cause::SizeMismatch { promised: Size { rows, cols } } => {
            let s = plural(rows);
            text!(
                "the header \"{quote}\" promises {rows} row{s} of {cols}, \
                 but that is not what follows",
                "表头“{quote}”说有 {rows} 行、每行 {cols} 个数，但后面的内容与之不符"
            )
        }
        Cause::CountMismatch { promised, found } => {
            text!(
                "\"{quote}\" promises {promised} dungeons, but there are {found}",
                "“{quote}”说有 {promised} 座地下城，实际有 {found} 座"
            )
        }
        Cause::NumberedLabels => text!(
            "\"{quote}\" seems to begin row or column numbers; remove them, \
             or use --no-header if they are rooms",
            "“{quote}”看起来含有行号或列号；请删掉它们，如果确实是房间，请加 --no-header"
        ),
        Cause::Unclosed => {
            text!("the bracket at \"{quote}\" is never closed", "“{quote}”处的括号没有闭合")
        }
        Cause::Unbalanced => {
            text!("the brackets do not match at \"{quote}\"", "“{quote}”处的括号不匹配")
        }
        Cause::TooDeep => {
            text!("brackets are nested more than {MAX_DEPTH} deep", "括号嵌套超过了 {MAX_DEPTH} 层")
        }
        Cause::TooManyRooms => {
            text!(
                "a dungeon can have at most {MAX_ROOMS} rooms",
                "一座地下城最多只能有 {MAX_ROOMS} 间房"
            )
        }
        Cause::TooManyDungeons => text!(
            "a source can hold at most {MAX_DUNGEONS} dungeons",
            "一次最多只能读入 {MAX_DUNGEONS} 座地下城"
        ),
        Cause::TooManyTitles => text!(
            "still no row of numbers; a table can have at most {MAX_TITLES} lines of titles",
            "到这里仍没有成行的数字；表格上方最多只能有 {MAX_TITLES} 行标题"
        ),
        Cause::TooMuchOnceDecoded => {
            let limit = MAX_BYTES >> 20;
            text!(
                "as UTF-8, the text would be larger than the limit of {limit} MiB",
                "转换成 UTF-8 后，文本会超过 {limit} MiB 的上限"
            )
        }
        Cause::TooMuchText => {
            let limit = MAX_BYTES >> 20;
            text!(
                "the text is larger than the limit of {limit} MiB",
                "文本超过了 {limit} MiB 的上限"
            )
        }
    }
}

impl From<Notice> for Text {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::HeaderWon(Size { rows, cols }) => {
                text!(
                    "\"{rows} {cols}\" was read as the size; if those are rooms, \
                     use --no-header or write +{rows}",
                    "“{rows} {cols}”被当成了行数和列数；如果它们是房间，\
                     请加 --no-header 或写成 +{rows}"
                )
            }
            Notice::HeaderReadAsRooms => Text::fixed(
                "the first line looks like a size, but the rows do not match it, \
                 so it was read as rooms",
                "第一行像是行数和列数，但与后面的内容不符，已按房间读入",
            ),
            Notice::JoinedAcrossBlankLines(size) => {
                let size = names::size(size);
                text!(
                    "rows with blank lines or rules between them were read as one {size} dungeon; \
                     to start a new one, put a title such as \"Second:\" above it",
                    "被空行或横线隔开的各行被读成了一座 {size} 的地下城；要另起一座，请在它上方加一行标题，如“第二座：”"
                )
            }
            Notice::SkippedTitle(title) => {
                let title = harmless(title);
                text!("\"{title}\" was skipped as a title", "“{title}”被当作标题跳过了")
            }
            Notice::OnlyQuotationRead => Text::fixed(
                "only the quotation or comment was read, and not the numbers around it",
                "只读入了引用或注释里的内容，其前后的数字没有读入",
            ),
            Notice::CountingReadAsRooms => Text::fixed(
                "the first row or column counts up like labels, but was read as rooms",
                "第一行或第一列像是序号，但已按房间读入",
            ),
        }
    }
}

impl From<GenerateError> for Text {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::NotACode => {
                Text::fixed("a code looks like hard-5x5-42", "编号的格式应如 hard-5x5-42")
            }
            GenerateError::UnsupportedSize(Difficulty::Master, _) => ONLY_MAPS_ARE_MASTER,
            GenerateError::UnsupportedSize(_, size) if !Difficulty::Random.allows(size) => {
                text!(
                    "{size} is outside the limit of 1 to {MAX_ROOMS} rooms",
                    "{size} 超出了 1 到 {MAX_ROOMS} 间房的范围"
                )
            }
            GenerateError::UnsupportedSize(difficulty, size) => {
                let least = difficulty.smallest_side();
                let most = LARGEST_GRADED_SIDE;
                text!(
                    "{difficulty} dungeons go from {least}x{least} to {most}x{most}; for {size}, \
                     use the difficulty random",
                    "{difficulty} 难度的大小为 {least}x{least} 到 {most}x{most}；想要 {size}，\
                     请用 random 难度"
                )
            }
            GenerateError::NotFound(code) => {
                text!(
                    "no dungeon was found for {code}; try another seed",
                    "没能生成 {code}；请换一个种子"
                )
            }
        }
    }
}

impl From<NoSuchCode> for Text {
    fn from(error: NoSuchCode) -> Self {
        match error {
            NoSuchCode::Dungeon(error) => error.into(),
            NoSuchCode::Twist(TwistError::NotACode) => GenerateError::NotACode.into(),
            NoSuchCode::Twist(TwistError::NoMaster) => ONLY_MAPS_ARE_MASTER,
            NoSuchCode::Twist(TwistError::Ungraded(twist)) => {
                let name = twist.name();
                text!(
                    "{name} puzzles are easy, normal, hard or expert",
                    "{name} 玩法的难度只有 easy、normal、hard 和 expert"
                )
            }
            NoSuchCode::Twist(TwistError::UnsupportedSize(twist, size)) => {
                let (name, least, most) = (twist.name(), SMALLEST_SIDE, twist.largest_side());
                text!(
                    "{name} puzzles go from {least}x{least} to {most}x{most}, which leaves out {size}",
                    "{name} 玩法的大小为 {least}x{least} 到 {most}x{most}，不包括 {size}"
                )
            }
        }
    }
}

pub fn too_many_entries() -> Text {
    text!(
        "the route and the tables need rooms × (swords + 1) to be at most {MOST_ENTRIES}; the minimum alone has no such limit",
        "要输出路线或表格，房间数 ×（剑数 + 1）不能超过 {MOST_ENTRIES}；只求最低点数则没有这个限制"
    )
}

pub fn too_many_rooms() -> Text {
    in_words(Cause::TooManyRooms, "")
}
