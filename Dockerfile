FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && npm install --prefix /app --omit=dev ./tableside-*.tgz

FROM node:24-slim
ENV NODE_ENV=production DATA_DIR=/data PORT=3000 PATH=/app/node_modules/.bin:$PATH
COPY --from=build /app/node_modules /app/node_modules
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/node_modules/tableside/bin/tableside.js"]
