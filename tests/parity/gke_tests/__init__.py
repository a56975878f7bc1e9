"""What the Google provider must do that no recording can show. See docs/google.md."""
