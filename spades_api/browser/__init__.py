"""The reference table, a browser client of the public API."""
