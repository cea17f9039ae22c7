"""Seeded random edits to a site, each of which leaves it fit to build."""
