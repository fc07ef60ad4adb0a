//! The `searchlab` program.

fn main() -> std::process::ExitCode {
    searchlab::main()
}
