"""Seeded random sites, rules that hide parts of them, and what their builds give away."""
