"""What any program needs: messages, errors, SQLite's troubles, and users' files and fields."""
