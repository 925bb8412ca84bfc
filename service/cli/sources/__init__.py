"""The commands that build an edition, and bring in dictionaries and lists."""
