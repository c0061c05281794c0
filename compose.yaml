# One process:    docker compose up -d
# Two processes:  docker compose up -d shard-0 shard-1      (instead, not as well)
x-bot: &bot
  build: .
  env_file: .env
  # Docker doubles its delay after each quick crash, and the bot waits if Discord's daily session starts run low.
  restart: unless-stopped
  stop_grace_period: 30s
  volumes: [cache:/home/trueavg/.cache]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080', timeout=5)"]
    interval: 30s
    timeout: 10s
    retries: 3
    start_period: 60s
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  bot:
    <<: *bot
    environment: {TRUEAVG_HEALTH_PORT: "8080"}

  shard-0:
    <<: *bot
    profiles: [sharded]
    environment: {TRUEAVG_HEALTH_PORT: "8080", TRUEAVG_SHARD_COUNT: "2", TRUEAVG_SHARD_IDS: "0"}

  shard-1:
    <<: *bot
    profiles: [sharded]
    environment: {TRUEAVG_HEALTH_PORT: "8080", TRUEAVG_SHARD_COUNT: "2", TRUEAVG_SHARD_IDS: "1"}
    # Discord allows one new session every five seconds, so the processes start in turn.
    depends_on:
      shard-0: {condition: service_healthy}

volumes:
  cache:
