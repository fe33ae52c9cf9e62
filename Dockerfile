# The App with its `actions` runner, which needs neither git nor an agent.
FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY dist dist
USER node
EXPOSE 3000
CMD ["node", "dist/vibe.mjs", "app"]
