//! The `dungeon` command.

fn main() -> std::process::ExitCode {
    dungeon_game::run()
}
