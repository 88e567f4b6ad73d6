"""What each subcommand of `golf-solitaire` does. Each takes the parsed arguments and returns an exit code."""
