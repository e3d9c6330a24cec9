# Shutbox behind Caddy, on a Linux server. SHUTBOX_PUBLIC_URL goes in a file .env beside this one.
# Both use the host's network, since Docker's own can hide players' addresses from Caddy.
name: shutbox

services:
  shutbox:
    build: ..
    restart: unless-stopped
    network_mode: host
    env_file: .env
    environment:
      SHUTBOX_HOST: 127.0.0.1
      SHUTBOX_TRUSTED_PROXIES: 127.0.0.1
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    network_mode: host
    environment:
      SHUTBOX_PUBLIC_URL: ${SHUTBOX_PUBLIC_URL:?Set it in deploy/.env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
