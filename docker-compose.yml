# Needs SECRET_KEY and POSTGRES_PASSWORD, in the environment or in .env. See docs/deployment.md.

x-spades: &spades
  build: .
  image: spades-api
  init: true
  restart: unless-stopped
  environment:
    SECRET_KEY: ${SECRET_KEY:?set SECRET_KEY to a long random string}
    DATABASE_URL: postgres://spades@postgres/spades
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    REDIS_URL: redis://redis/0
    SPADES_PUBLIC_URL: ${SPADES_PUBLIC_URL:-}
    SPADES_PROXIES: ${SPADES_PROXIES:-0}
    CORS_ALLOWED_ORIGINS: ${CORS_ALLOWED_ORIGINS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    SPADES_LOG_LEVEL: ${SPADES_LOG_LEVEL:-}
    SPADES_METRICS_ADDRESS: ${SPADES_METRICS_ADDRESS:-}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-worker-health: &worker-health
  test: ["CMD-SHELL", "celery -A spades_api inspect ping --destination celery@$$HOSTNAME"]
  interval: 60s
  timeout: 20s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: spades
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "spades"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

  migrate:
    <<: *spades
    command: ["spades", "migrate", "--no-input"]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *spades
    command: ["spades", "web", "--host", "0.0.0.0", "--port", "8000"]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s

  worker:
    <<: *spades
    command: ["celery", "-A", "spades_api", "worker", "--queues", "quick"]
    healthcheck: *worker-health

  expert:
    <<: *spades
    command: ["celery", "-A", "spades_api", "worker", "--queues", "expert"]
    healthcheck: *worker-health

  slow:
    <<: *spades
    command: ["celery", "-A", "spades_api", "worker", "--queues", "slow"]
    healthcheck: *worker-health

  beat:
    <<: *spades
    command: ["celery", "-A", "spades_api", "beat"]

volumes:
  postgres:
  redis:
