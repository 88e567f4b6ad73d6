services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file:
      - path: .env
        required: false
    environment:
      GOLF_HTTP_HOST: 0.0.0.0
      GOLF_HTTP_PORT: "8080"
    ports:
      # /health and /metrics, for this machine only: at the GOLF_HTTP_PORT in .env, or else at any free port.
      - "127.0.0.1:${GOLF_HTTP_PORT:-}:8080"
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8080/health', timeout=4)"]
      interval: 30s
      timeout: 5s
      start_period: 60s
    logging:
      options:
        max-size: 10m
        max-file: "3"

  # docker compose --profile postgres up -d, with the two settings that docs/scaling.md gives.
  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: golf
      POSTGRES_DB: golf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "golf"]
      interval: 5s

volumes:
  data:
  postgres:
