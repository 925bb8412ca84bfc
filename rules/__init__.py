"""What the games allow: words and moves."""
