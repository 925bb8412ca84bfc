"""Everything that is kept in the home. docs/architecture.md lists the files."""
