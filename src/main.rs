//! The `invariant-lab` command.

fn main() -> std::process::ExitCode {
    invariant_lab::cli::main()
}
