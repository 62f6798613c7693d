//! The program.

fn main() -> std::process::ExitCode {
    zahlfarben::cli::main()
}
