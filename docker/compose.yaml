name: vega

services:
  vega:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "8080:8080"
    environment:
      VEGA_DATABASE: postgresql://vega:${VEGA_DATABASE_PASSWORD:-vega}@postgres/vega
      VEGA_ORGANISER_KEY: ${VEGA_ORGANISER_KEY:-}
      VEGA_URL: ${VEGA_URL:-}
      VEGA_SMTP: ${VEGA_SMTP:-}
      VEGA_MAIL_FROM: ${VEGA_MAIL_FROM:-}
      VEGA_WEBHOOKS: ${VEGA_WEBHOOKS:-}
    volumes:
      - backup:/backup
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  # It publishes no port, so only the server above can reach it.
  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: vega
      POSTGRES_PASSWORD: ${VEGA_DATABASE_PASSWORD:-vega}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=vega"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  backup:
