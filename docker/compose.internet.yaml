# Laid over compose.yaml, it puts vega behind Caddy, which gets and renews its certificate.
services:
  vega:
    ports: !reset []
    environment:
      VEGA_URL: https://${VEGA_HOST:?Set VEGA_HOST in .env to the name that leads to this machine}
      # With no port published, whatever reaches the server is Caddy.
      VEGA_PROXY: 0.0.0.0/0

  caddy:
    image: caddy:2
    ports:
      - "80:80"
      - "443:443"
    environment:
      VEGA_HOST: ${VEGA_HOST}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - vega
    restart: unless-stopped

volumes:
  certificates:
