"""Slovník spisovného jazyka českého: its site's pages, and entries printed in its manner.

`runs` turns either markup into runs of type, and `pasted` does so for plain text. `tokens` and
`phrases` find the dictionary's vocabulary in them, `heads` and `hints` read what stands before a
definition, `body` what follows, and `entries` puts an article together.
"""
