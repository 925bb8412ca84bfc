"""A tournament as a setup and events: its players, rounds, results and standings."""
