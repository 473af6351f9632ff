# One server on port 3000:  docker compose up --build
# The cluster on port 8080: docker compose --profile cluster up --build nginx

x-operator: &operator
  CREATE_KEY: ${CREATE_KEY:-}
  ADMIN_KEY: ${ADMIN_KEY:-}
  KEEP_DAYS: ${KEEP_DAYS:-}

x-cluster-server: &cluster-server
  build: .
  profiles: [cluster]
  restart: unless-stopped
  environment:
    <<: *operator
    DATABASE_URL: postgres://tableside@postgres/tableside
    # Apart from the URL, it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:-tableside}
    REDIS_URL: redis://redis
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    TRUST_PROXY: '1'
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  tableside:
    build: .
    restart: unless-stopped
    ports: ['3000:3000']
    volumes: ['data:/data']
    environment:
      <<: *operator
      # A container cannot see the machine's LAN address, so set this for invitations to work from localhost.
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}

  nginx:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports: ['8080:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    depends_on: [server1, server2, server3]

  server1: *cluster-server
  server2: *cluster-server
  server3: *cluster-server

  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    volumes: ['postgres:/var/lib/postgresql/data']
    environment:
      POSTGRES_USER: tableside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tableside}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U tableside
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    profiles: [cluster]
    restart: unless-stopped
    command: redis-server --save ''

volumes:
  data:
  postgres:
