"""The wiring: the build, the judge, stored games and rulings, the CLI and the pages."""
