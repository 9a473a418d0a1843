import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def race(*calls):
    """Run these at the same moment, each on its own connection. Gives each one's result or exception."""
    start = threading.Barrier(len(calls))

    def run(call):
        connection.ensure_connection()
        start.wait()
        try:
            return call()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
