"""The rule-based bots. Each is a function of one seat's view and a seeded random source."""
