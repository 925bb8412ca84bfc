"""Asking the dictionaries' sites, and taking in pages that were saved from them."""
