"""Settings, read from the environment. docs/deployment.md lists the variables."""

import re
import sys
from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
from corsheaders.defaults import default_headers

from spades_api import cursors, environment, oidc_settings, openapi_settings, secret_key

django_stubs_ext.monkeypatch()

# Storage

DATA_DIR = Path(environment.text("SPADES_DATA_DIR") or "~/.spades").expanduser().absolute()
DATABASE_URL = environment.database_url("DATABASE_URL")
REDIS_URL = environment.redis_url("REDIS_URL")
SECRET_KEY = environment.text("SECRET_KEY")

if not SECRET_KEY and REDIS_URL:
    sys.exit("Set SECRET_KEY: the processes that share REDIS_URL must share one key.")
if not (SECRET_KEY and DATABASE_URL):
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        SECRET_KEY = SECRET_KEY or secret_key.kept_in(DATA_DIR)
    except OSError as error:
        sys.exit(f"Cannot use {DATA_DIR}: {error.strerror}. Set SPADES_DATA_DIR to a folder of your own.")

_database: dict[str, Any] = (
    environ.Env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "spades.sqlite3"}
)
_driver_options = (
    {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 20}
    if "sqlite" in _database["ENGINE"]
    else {
        "server_side_binding": True,
        "cursor_factory": cursors.Cursor,
        "prepare_threshold": 0,
        "connect_timeout": 2,
        # A database that has vanished without a goodbye is given up in seconds, not minutes.
        "tcp_user_timeout": 5000,
        "keepalives_idle": 5,
        "keepalives_interval": 1,
    }
)
# Each process has a fixed number of threads and each thread keeps its connection: that is the pool.
DATABASES = {
    "default": _database | {"CONN_MAX_AGE": None, "OPTIONS": _driver_options | _database.get("OPTIONS", {})}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

# The site

DEBUG = environment.switch("DEBUG", False)
_public = environment.site("SPADES_PUBLIC_URL", "http://127.0.0.1:8000")
PUBLIC_URL = _public.geturl()
_host = f"[{_public.hostname}]" if _public.netloc.startswith("[") else str(_public.hostname)
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]", *environment.words("ALLOWED_HOSTS")]
LINKS_FOLLOW_REQUESTS = False  # `serve` turns it on when it has no one address
OUTER_PROXIES = environment.number("SPADES_PROXIES", 0, 0, 10)
# Compose's load balancer adds a hop to X-Forwarded-For, and has no say in the scheme.
PROXIES = OUTER_PROXIES + environment.switch("SPADES_BALANCED", False)
METRICS_ADDRESS = environment.address("SPADES_METRICS_ADDRESS")
WEB_THREADS = environment.number("SPADES_WEB_THREADS", 3, 1, 100)

_https = _public.scheme == "https"
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# These two ask for includeSubDomains and preload, which would bind hosts that are not this service's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if OUTER_PROXIES else None
CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]

CORS_ALLOWED_ORIGINS = [origin.rstrip("/").lower() for origin in environment.words("CORS_ALLOWED_ORIGINS")]
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = (*default_headers, "last-event-id")
CORS_EXPOSE_HEADERS = ("content-disposition", "date", "retry-after", "x-request-id")

INSTALLED_APPS = [
    "spades_api",
    "spades_api.core",
    "spades_api.browser",
    "accounts",
    "games",
    "bots",
    "accounts.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]
MIDDLEWARE = [
    "spades_api.server.proxies.require_scheme",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "spades_api.server.pages.PagesMiddleware",
    "accounts.api.closing.ClosedServerMiddleware",
]
# These look for Django's middleware in that list, and not inside PagesMiddleware.
SILENCED_SYSTEM_CHECKS += ["admin.E408", "admin.E409", "admin.E410", "security.W003"]
ROOT_URLCONF = "spades_api.urls"
APPEND_SLASH = False  # a redirect would drop a POST's body; the 404 names the missing slash
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
OFFLINE_DIR = (
    Path(environment.text("SPADES_OFFLINE_DIR") or f"{sys.prefix}/share/spades").expanduser().absolute()
)
TIME_ZONE = "UTC"
USE_I18N = False

# Accounts

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
# A token shows its last use to within a day, and lasts a year.
GUEST_DAYS = environment.number("SPADES_GUEST_DAYS", 30, 2, 365)
CLOSED = environment.switch("SPADES_CLOSED", False)
OIDC_ISSUERS = oidc_settings.issuers("SPADES_OIDC_ISSUERS")

# Mail

EMAIL_URL = environment.text("EMAIL_URL")
# With none, mail is dropped: a reset link in a log is a way in.
MAILERS = {"default": environment.mailer("EMAIL_URL") or {"BACKEND": "accounts.mail.UnconfiguredBackend"}}
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM") or f"Spades <spades@{_host}>"
if not re.fullmatch(r"[^\n]*[^@\s]@[^@\s]+", DEFAULT_FROM_EMAIL):
    sys.exit("EMAIL_FROM must look like spades@example.com or Spades <spades@example.com>.")

# Push

PUSH_CONTACT = environment.text("SPADES_PUSH_CONTACT").removeprefix("mailto:")
if PUSH_CONTACT and not re.fullmatch(r"[^@\s]+@[^@\s]+", PUSH_CONTACT):
    sys.exit("SPADES_PUSH_CONTACT must be an email address, at which a push service can reach you.")
PUSH_ORIGINS = [origin.rstrip("/").lower() for origin in environment.words("SPADES_PUSH_ORIGINS")]
if not all(re.fullmatch(r"https?://[\w.-]+(:\d+)?", origin) for origin in PUSH_ORIGINS):
    sys.exit("SPADES_PUSH_ORIGINS must be a list of origins such as https://push.example.com.")
FIREBASE_CREDENTIALS = environment.text("SPADES_FIREBASE_CREDENTIALS")

# Limits, set well above what real play needs

MAX_BODY_BYTES = 32 * 1024
RATE_LIMITS = environment.switch("SPADES_RATE_LIMITS", True)
MAX_OPEN_GAMES = 50
MAX_OPEN_STREAMS = 20

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["spades_api.core.api.requests.RequestThrottle"],
    "DEFAULT_PARSER_CLASSES": ["spades_api.core.api.wire.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["spades_api.core.api.wire.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "spades_api.core.api.wire.OneFormat",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "spades_api.core.api.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "spades_api.core.api.problems.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = openapi_settings.SPECTACULAR_SETTINGS

_log_level = environment.choice(
    "SPADES_LOG_LEVEL", ("debug", "info", "warning", "error", "critical"), "warning"
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"context": {"()": "spades_api.server.logs.Context"}},
    "formatters": {
        "plain": {
            "format": "%(asctime)s %(levelname)s %(name)s request=%(request_id)s game=%(game_id)s %(message)s"
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["context"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "CRITICAL"},  # it logs paths; spades_api logs the same failures without
        "spades_api": {"level": _log_level.upper()},
    },
}
