"""Slovník spisovného jazyka českého: its site's pages, and entries printed in its manner.

`runs` turns either markup into runs of type, `tokens` finds the dictionary's vocabulary in them,
`heads` and `hints` read what stands before a definition, and `entries` puts an article together.
"""
