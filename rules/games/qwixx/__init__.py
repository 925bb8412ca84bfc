"""Qwixx, and Qwixx On Board: numbers crossed off from left to right in four coloured rows."""
