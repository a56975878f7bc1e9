//! Lines for the user to paste into a shell, which on Windows is PowerShell.

/// Sets a variable for the command that follows it.
pub fn assignment(name: &str, value: &str) -> String {
    if cfg!(windows) { powershell(name, value) } else { posix(name, value) }
}

/// Sets a variable for all later commands.
pub fn export(name: &str, value: &str) -> String {
    format!("{}{}", if cfg!(windows) { "" } else { "export " }, assignment(name, value))
}

fn posix(name: &str, value: &str) -> String {
    format!("{name}='{}'", value.replace('\'', r"'\''"))
}

fn powershell(name: &str, value: &str) -> String {
    // It takes typographic quotes as quotes too.
    let doubled = |value: String, quote: char| value.replace(quote, &format!("{quote}{quote}"));
    format!("$env:{name} = '{}'", "'‘’‚‛".chars().fold(value.to_owned(), doubled))
}

#[test]
fn a_quote_stays_text() {
    assert_eq!(posix("A", "it's $b"), r"A='it'\''s $b'");
    assert_eq!(powershell("A", r"C:\O'Neil’s $b"), r"$env:A = 'C:\O''Neil’’s $b'");
}
