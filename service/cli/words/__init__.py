"""The commands that judge, find, inflect and export words."""
