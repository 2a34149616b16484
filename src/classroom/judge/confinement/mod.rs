//! Keeping a student's program, and the compiler that builds it, away from everything else.
//!
//! Each way of confining is some words that go before a command. The environment is emptied too.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub mod linux;
mod macos;
mod readable;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use strum::IntoStaticStr;

/// With this as its first argument, our own binary confines itself and becomes another command.
pub const CONFINE: &str = "--confine-and-run";
/// This stands for the program's own folder in the teacher's wrapper.
const FOLDER: &str = "{dir}";
/// A wrapper needs these to find itself and the toolchains. They hold no secret.
const KEPT_FOR_A_WRAPPER: [&str; 9] = [
    "PATH",
    "HOME",
    "XDG_RUNTIME_DIR",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "PYENV_VERSION",
    "JAVA_HOME",
    "SystemRoot",
    "USERPROFILE",
];

#[derive(Clone)]
pub enum Confinement {
    /// The system confines the program. The `private` paths stay hidden even among system folders.
    System {
        private: Vec<PathBuf>,
    },
    /// The teacher's own command confines the program.
    Wrapper(Vec<String>),
    None,
}

#[derive(Clone, Copy, IntoStaticStr)]
pub(crate) enum Stage {
    Build,
    Run,
}

/// How to start one command under a confinement.
#[derive(Default)]
pub struct Launcher {
    /// These go before the command.
    pub words: Vec<OsString>,
    /// With `None`, the command gets our own environment.
    pub environment: Option<Vec<(&'static str, OsString)>>,
}

impl Confinement {
    /// The system's confinement, which hides `work` and the user's usual places wherever they are.
    pub fn hiding(work: Vec<PathBuf>) -> Self {
        let mut places = work;
        places.extend([PathBuf::from("."), env::temp_dir()]);
        if let Some(home) = env::home_dir() {
            places.push(home);
        }
        Self::System { private: places.iter().flat_map(|place| place.canonicalize()).collect() }
    }

    /// The command may write in `folder`, and read the toolchain that is in `installations`.
    pub fn launcher(&self, stage: Stage, folder: &Path, installations: &[PathBuf]) -> Launcher {
        let mut environment = vec![("LANG", "C.UTF-8".into()), ("TMPDIR", folder.into())];
        let words = match self {
            Self::None => return Launcher::default(),
            Self::Wrapper(words) => {
                for name in KEPT_FOR_A_WRAPPER {
                    if let Some(value) = env::var_os(name) {
                        environment.push((name, value));
                    }
                }
                let folder = folder.to_string_lossy();
                words.iter().map(|word| word.replace(FOLDER, &folder).into()).collect()
            }
            Self::System { private } => {
                let readable = readable::paths(installations, private);
                let tools: Vec<PathBuf> =
                    installations.iter().map(|root| root.join("bin")).collect();
                environment.push(("HOME", folder.into()));
                // Node.js stops if it may not read OpenSSL's settings, which no solution needs.
                environment.push(("OPENSSL_CONF", "/dev/null".into()));
                environment.push(("PATH", search_path("PATH", tools, &readable)));
                let libraries = search_path("LD_LIBRARY_PATH", Vec::new(), &readable);
                environment.push(("LD_LIBRARY_PATH", libraries));
                system_words(stage, folder, readable)
            }
        };
        Launcher { words, environment: Some(environment) }
    }
}

fn system_words(stage: Stage, folder: &Path, readable: Vec<PathBuf>) -> Vec<OsString> {
    if cfg!(target_os = "macos") {
        return macos::words(folder, &readable);
    }
    // If we cannot find our own binary, nothing starts, and the probe says so.
    let ourselves = env::current_exe().unwrap_or_default();
    let stage: &str = stage.into();
    let mut words = vec![ourselves.into(), CONFINE.into(), stage.into(), folder.into()];
    words.extend(readable.into_iter().map(OsString::from));
    words.push("--".into());
    words
}

/// The `first` folders, and then those in one of our own variables that the program may read.
fn search_path(variable: &str, first: Vec<PathBuf>, readable: &[PathBuf]) -> OsString {
    let mut folders = first;
    for folder in env::split_paths(&env::var_os(variable).unwrap_or_default()) {
        let Ok(real) = folder.canonicalize() else { continue };
        if readable.iter().any(|path| real.starts_with(path)) {
            folders.push(folder);
        }
    }
    env::join_paths(folders).unwrap_or_default()
}

/// This stands in where Landlock is not to be had.
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub mod linux {
    pub fn confine_and_run(_: &[std::ffi::OsString]) -> anyhow::Result<std::convert::Infallible> {
        anyhow::bail!("Landlock needs Linux on x86-64 or AArch64")
    }
}
