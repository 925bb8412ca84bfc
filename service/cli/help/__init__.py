"""`--help` and mistakes in a command line, in the user's language."""
