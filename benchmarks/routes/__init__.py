"""Every route and command that the last release lacked, on a small server and on a very large one."""
