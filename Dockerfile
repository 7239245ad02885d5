FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit && npm prune --omit=dev --ignore-scripts && rm -rf .next/cache

FROM node:24-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data
WORKDIR /app
COPY --from=build /app/package.json /app/next.config.mjs ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/public public
COPY --from=build /app/catalogue catalogue
COPY --from=build /app/weights weights
COPY --from=build --chown=node:node /app/.next .next

# A container listens beyond loopback, so accounts are on.
ENV HOST=0.0.0.0 PORT=3000 AUTH=accounts DATA_DIR=/data MODEL_DIR=/data/models
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
