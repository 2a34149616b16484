//! Confining a command on Linux. Landlock guards the files, and seccomp what Landlock cannot.
//!
//! Newer kernels can guard more with Landlock. We do not rely on that, so that all behave alike.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{self, Command};

use anyhow::{Context, Result, bail, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{Signal, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::Stage;

/// An older kernel enforces as much of this version as it knows.
const LANDLOCK: ABI = ABI::V5;
/// The first three lead to the files that the judge has opened for this one process.
const STREAMS: [&str; 4] = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"];

const NEVER_ALLOWED: &[i64] = &[
    libc::SYS_socket,
    // The program must stay in the process group that the judge kills.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // These send signals.
    libc::SYS_tkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    // These reach what the teacher's processes share, or watch the teacher's folders.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_mark,
    // Landlock guards truncation only from Linux 6.2.
    libc::SYS_truncate,
];
/// Landlock does not guard a file's attributes. A linker needs to set them, and a solution never.
const ALLOWED_ONLY_IN_A_BUILD: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];
/// Only x86-64 still has these older ways to do the same.
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[i64] = &[];
/// Calls from this number on came after Linux 5.0. Many are new ways to do what we forbid.
const FIRST_NEW_CALL: u32 = 424;
/// The `libc` crate has no name for these ways to choose who is signalled about a file.
const F_SETOWN_EX: u64 = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;

/// The arguments are the stage, the program's own folder, the readable paths, `--` and the command.
pub fn confine_and_run(arguments: &[OsString]) -> Result<Infallible> {
    let dashes = arguments.iter().position(|word| word == "--").context("no command")?;
    let ([stage, folder, readable @ ..], [_, program, words @ ..]) = arguments.split_at(dashes)
    else {
        bail!("no folder, or no command");
    };
    set_parent_process_death_signal(Some(Signal::KILL))?;
    restrict_files(folder, readable)?;
    // Even if the judge is run by root, the program has none of root's powers.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    restrict_calls(stage == <&str>::from(Stage::Build))?;
    let error = Command::new(program).args(words).exec();
    bail!("{}: {error}", program.display())
}

fn restrict_files(folder: &OsString, readable: &[OsString]) -> Result<()> {
    let everything = AccessFs::from_all(LANDLOCK);
    let status = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(STREAMS, everything))?
        .add_rules(path_beneath_rules([folder], everything))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "this kernel has no Landlock");
    Ok(())
}

fn restrict_calls(is_a_build: bool) -> Result<()> {
    let ourselves = u64::from(process::id());
    // Before Linux 6.2, opening with `O_TRUNC` empties any file that may be read.
    let emptying = |argument| {
        let flags = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
        when(argument, MaskedEq(flags), (libc::O_RDONLY | libc::O_TRUNC) as u64)
    };
    let datagrams = libc::SOCK_DGRAM as u64;
    // A call is refused when any of its rules fits, and always if it has no rules.
    let mut refused: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::from([
        (libc::SYS_kill, vec![when(0, Ne, ourselves)?]),
        (libc::SYS_tgkill, vec![when(0, Ne, ourselves)?]),
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?]),
        (libc::SYS_fcntl, vec![when(1, Eq, libc::F_SETOWN as u64)?, when(1, Eq, F_SETOWN_EX)?]),
        (libc::SYS_ioctl, vec![when(1, Eq, FIOSETOWN)?, when(1, Eq, SIOCSPGRP)?]),
        // One of a pair of such sockets could be aimed at any other on this machine.
        (libc::SYS_socketpair, vec![when(1, MaskedEq(datagrams), datagrams)?]),
        (libc::SYS_openat, vec![emptying(2)?]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, vec![emptying(1)?]),
    ]);
    let mut always = NEVER_ALLOWED.to_vec();
    if !is_a_build {
        always.extend([ALLOWED_ONLY_IN_A_BUILD, OLDER_FORMS].concat());
    }
    refused.extend(always.into_iter().map(|call| (call, Vec::new())));

    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?;
    let program = [without_new_calls(), BpfProgram::try_from(filter)?].concat();
    Ok(seccompiler::apply_filter(&program)?)
}

/// A rule about one argument of a call, counted from 0.
fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// A library that is told that a call does not exist uses the older one, which we do guard.
fn without_new_calls() -> BpfProgram {
    let step = |code: u32, k: u32| sock_filter { code: code as u16, jt: 0, jf: 0, k };
    let load_the_calls_number = step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0);
    let skip_one_if_it_is_old =
        sock_filter { jf: 1, ..step(libc::BPF_JMP | libc::BPF_JGE, FIRST_NEW_CALL) };
    let say_there_is_none = step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32);
    vec![load_the_calls_number, skip_one_if_it_is_old, say_there_is_none]
}
