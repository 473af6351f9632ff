# One server on port 3000:  docker compose up
# The cluster on port 8080: docker compose --profile cluster up nginx

x-cluster-server: &cluster-server
  build: .
  profiles: [cluster]
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://tableside:${POSTGRES_PASSWORD:-tableside}@postgres/tableside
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
