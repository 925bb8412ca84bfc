"""GCG game records: read into lines first, then checked, imported or written."""
