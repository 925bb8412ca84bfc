"""The `slovo` command."""
