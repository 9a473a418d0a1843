"""The secret key of an embedded installation."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path


def kept_in(folder: Path) -> str:
    """The key stored in a folder, made on first use and readable by its owner alone."""
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file into place means that racing processes all read the same whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, contextlib.suppress(FileExistsError):
            print(secrets.token_urlsafe(50), file=draft, flush=True)
            os.link(draft.name, path)
    return path.read_text().strip()
