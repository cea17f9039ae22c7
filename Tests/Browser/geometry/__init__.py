"""Compares the boxes that a browser gives grids and cells with the frames of `gridsite layout`."""
