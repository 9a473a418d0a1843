"""Everything that a player or an admin can do to an account."""

from accounts.services.signup import create_guest
from accounts.services.tokens import issue_token
from accounts.standing import delete, reinstate, suspend

__all__ = ["create_guest", "delete", "issue_token", "reinstate", "suspend"]
