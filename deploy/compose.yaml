# Not run: Docker has not started this file. The tests run the same layout, with this nginx.conf, as plain processes.
#
#   POSTGRES_PASSWORD=... ORIGIN=http://training.example.org docker compose -f deploy/compose.yaml up -d
#   docker compose -f deploy/compose.yaml logs two    # the link that makes the first account
name: understudy

x-process: &process
  build: ..
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgresql://understudy:${POSTGRES_PASSWORD:?letters and digits only}@postgres/understudy
    REDIS_URL: redis://redis
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    LOG_LEVEL: info

services:
  one:
    <<: *process
    command: [serve, --host, --name, one, --proxies, "1", --origin, "${ORIGIN:?the address that browsers open}"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
  two:
    <<: *process
    command: [serve, --host, --name, two, --proxies, "1", --origin, "${ORIGIN}"]
    # The last process to start prints the link that works.
    depends_on:
      one: { condition: service_healthy }
  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["80:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on: [one, two]
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: understudy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, understudy]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  postgres:
