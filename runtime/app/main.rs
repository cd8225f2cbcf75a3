//! The `candybar` command.

fn main() -> std::process::ExitCode {
    candybar::main()
}
