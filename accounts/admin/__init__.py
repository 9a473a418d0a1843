import knox.admin  # noqa: F401  # it registers its page on import, which may otherwise come after ours
from django.contrib import admin
from knox.models import AuthToken

from accounts.admin import players  # noqa: F401
from accounts.admin.login import LoginForm

# knox's page shows digests, and would let staff make a token for any player.
admin.site.unregister(AuthToken)
admin.site.login_form = LoginForm
