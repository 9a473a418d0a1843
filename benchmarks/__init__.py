"""Measurements. docs/performance.md has the figures and says how to run each."""
