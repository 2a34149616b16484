//! What a confined program may read: the system's files and its toolchain's.

use std::fs;
use std::path::{Path, PathBuf};

/// `/proc` is left out, because it shows what the teacher's other programs were told.
const SYSTEM: [&str; 10] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];
const SYSTEM_ON_MACOS: [&str; 12] = [
    "/System/Library",
    "/System/Volumes/Preboot",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
    "/opt/homebrew",
    "/opt/local",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
];
/// A tool may be installed straight into `~/.local`, so only these parts of its folder are read.
const PARTS_OF_A_TOOLCHAIN: [&str; 7] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];

/// Each of `installations` is a folder whose `bin` holds a tool.
pub fn paths(installations: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let mut wanted: Vec<PathBuf> = SYSTEM.map(PathBuf::from).into();
    if cfg!(target_os = "macos") {
        wanted.extend(SYSTEM_ON_MACOS.map(PathBuf::from));
    }
    // The judge may be run by root, who could read the passwords there.
    wanted.extend(entries(Path::new("/etc")).into_iter().filter(|path| is_public(path)));
    for installation in installations {
        wanted.extend(entries(installation).into_iter().filter(|path| is_for_a_toolchain(path)));
    }
    let mut readable = Vec::new();
    for path in wanted.iter().flat_map(|path| path.canonicalize()) {
        add_without(path, private, &mut readable);
    }
    readable
}

/// A right to read a folder covers all that is in it. So where something private is inside, we
/// name what stands beside that instead.
fn add_without(path: PathBuf, private: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if !private.iter().any(|secret| secret.starts_with(&path)) {
        readable.push(path);
    } else if !private.contains(&path) {
        // What a link leads to is readable only if it is wanted for its own sake.
        for entry in entries(&path).into_iter().filter(|entry| !entry.is_symlink()) {
            add_without(entry, private, readable);
        }
    }
}

fn is_for_a_toolchain(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // A compiler keeps some files under its target's name, such as `x86_64-conda-linux-gnu`.
    PARTS_OF_A_TOOLCHAIN.contains(&&*name) || name.starts_with(std::env::consts::ARCH)
}

/// Whether every user may read the path. A link does not count, since it may lead anywhere.
#[cfg(unix)]
fn is_public(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    const OTHERS_MAY_READ: u32 = 0o004;
    let Ok(metadata) = path.symlink_metadata() else { return false };
    !metadata.is_symlink() && metadata.permissions().mode() & OTHERS_MAY_READ != 0
}

#[cfg(not(unix))]
fn is_public(_: &Path) -> bool {
    false
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_is_readable_but_not_what_is_beside_it_or_private_within_it() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        for path in ["bin", "lib/python", "lib/course/week3", "share/keys"] {
            fs::create_dir_all(home.join(path)).unwrap();
        }
        let private = [home.clone(), home.join("lib/course")];
        let mut readable = paths(std::slice::from_ref(&home), &private);
        readable.retain(|path| path.starts_with(&home));
        readable.sort();
        assert_eq!(readable, [home.join("bin"), home.join("lib/python")]);
    }
}
