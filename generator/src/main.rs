fn main() -> std::process::ExitCode {
    specform::cli::main()
}
