from collections import Counter


class Tally[K](Counter[K]):
    """How many things each of many has open. It forgets whoever has none."""

    def add(self, key: K, count: int = 1) -> None:
        self[key] = self.get(key, 0) + count

    def remove(self, key: K, count: int = 1) -> None:
        if left := self.pop(key) - count:
            self[key] = left
