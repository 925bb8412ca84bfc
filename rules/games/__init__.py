"""Pure referees: events in, state out. No storage, no clock and no word list."""
