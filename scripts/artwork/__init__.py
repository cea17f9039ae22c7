"""Draws the sample site's pictures. Run `make artwork`."""
