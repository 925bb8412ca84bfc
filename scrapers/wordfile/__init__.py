"""Files of words, for `check --file`, `scrape --file` and `import list` alike."""
