# Not run: this image has not been built.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
COPY --from=build /source/prisma prisma
COPY --from=build /source/server/games server/games
RUN mkdir understudy-data && chown node understudy-data
USER node
VOLUME /app/understudy-data
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:2567/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/cli/main.js"]
CMD ["serve", "--host"]
