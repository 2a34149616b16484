//! The languages that the judge can build.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

macro_rules! starter {
    ($language:expr, $stem:literal) => {
        match $language {
            Language::Python => starter!($stem + ".py"),
            Language::Cpp => starter!($stem + ".cpp"),
            Language::Java => starter!($stem + ".java"),
            Language::Rust => starter!($stem + ".rs"),
            Language::JavaScript => starter!($stem + ".js"),
        }
    };
    ($stem:literal + $extension:literal) => {
        include_str!(concat!("../../../assets/starters/", $stem, $extension))
    };
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::Java, Self::Rust, Self::JavaScript];

    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" | "py3" => Some(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" | "h" | "hpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Rust => "rust",
            Self::JavaScript => "javascript",
        }
    }

    /// A whole program with the reading done and the function left to write.
    pub fn starter(self) -> &'static str {
        starter!(self, "starter")
    }

    /// Only the function, as LeetCode gives it.
    pub fn leetcode_starter(self) -> &'static str {
        starter!(self, "leetcode")
    }

    /// How each kind of comment and string opens and closes.
    pub(super) fn delimiters(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => {
                &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
            }
            Self::Cpp | Self::Java | Self::JavaScript => {
                &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")]
            }
            Self::Rust => &[("//", "\n"), ("/*", "*/"), ("\"", "\"")],
        }
    }
}
