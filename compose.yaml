services:
  askback:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    # Any setting in docs/settings.md can go in this file. Those listed below can also come from the shell.
    env_file:
      - path: .env
        required: false
    environment:
      # The container fixes these, whatever .env says for `npm start`.
      HOST: 0.0.0.0
      PORT: 3000
      AUTH: accounts
      DATA_DIR: /data
      MODEL_DIR: /data/models
      DATABASE_URL: postgres://askback:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, of letters and digits}@postgres/askback
      PUBLIC_URL: ${PUBLIC_URL:-}
      ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
      OPENAI_MODEL: ${OPENAI_MODEL:-}
      EMBEDDED_MODEL: ${EMBEDDED_MODEL:-}
      HF_ENDPOINT: ${HF_ENDPOINT:-}
      HF_TOKEN: ${HF_TOKEN:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_NAME: ${OIDC_NAME:-}
    # A model server on the host is at http://host.docker.internal:PORT/v1.
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - askback:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: askback
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, askback]
      interval: 5s

volumes:
  askback:
  postgres:
