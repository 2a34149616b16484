//! Confining a command with the `sandbox-exec` that comes with macOS.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// `kern.proc` would show the environment of any of the teacher's processes.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata file-map-executable sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "OWN")))
"#;

/// Each path is a parameter, so that nothing in its name can be taken for a rule.
pub fn words(folder: &Path, readable: &[PathBuf]) -> Vec<OsString> {
    // The temporary folder is reached through a link, and the rules are about real paths.
    let folder = folder.canonicalize().unwrap_or(folder.into());
    let mut words = vec!["/usr/bin/sandbox-exec".into(), parameter("OWN", &folder)];
    let mut profile = PROFILE.to_owned();
    for (number, path) in readable.iter().enumerate() {
        words.push(parameter(&format!("READ{number}"), path));
        profile += &format!("(allow file-read* (subpath (param \"READ{number}\")))\n");
    }
    words.extend(["-p".into(), profile.into()]);
    words
}

fn parameter(name: &str, path: &Path) -> OsString {
    let mut word = OsString::from(format!("-D{name}="));
    word.push(path);
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_never_becomes_part_of_the_profile() {
        let words = words(Path::new("/own"), &["/a\")) (allow default) ((\"".into()]);
        assert_eq!(words[1..4], ["-DOWN=/own", "-DREAD0=/a\")) (allow default) ((\"", "-p"]);
        let profile = words[4].to_string_lossy();
        assert!(profile.contains("(param \"READ0\")") && !profile.contains("allow default"));
    }
}
