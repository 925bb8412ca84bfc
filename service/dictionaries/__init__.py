"""The real authorities: asking their sites, keeping the answers, and turning them into lexemes."""
