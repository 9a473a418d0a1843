from typing import Any, Self

import psycopg


class Cursor(psycopg.Cursor[Any]):
    """Prepares the statements that begin with `/* hot */`, and no others.

    A prepared statement soon gets one plan for all values, which is ruinous for a filter on a rare one.
    """

    def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
        return super().execute(
            query, params, prepare=isinstance(query, str) and query.startswith("/* hot */")
        )
