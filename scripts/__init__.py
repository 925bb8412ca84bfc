"""Programs that make files in `data`."""
