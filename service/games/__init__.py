"""Stored games of every kind: their events, who may see what, and the running clock."""
