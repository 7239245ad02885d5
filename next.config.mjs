const PARSER = "@formatjs/icu-messageformat-parser";
const NO_PARSER = `${PARSER}/no-parser.js`;

/** @type {import("next").NextConfig} */
const config = {
  // The server parses the screen's messages, so under either bundler the browser is spared the parser.
  turbopack: { resolveAlias: { [PARSER]: { browser: NO_PARSER } } },
  /** @param {{ resolve: { alias: Record<string, string> } }} bundle */
  webpack(bundle, { isServer }) {
    if (!isServer) bundle.resolve.alias[`${PARSER}$`] = NO_PARSER;
    return bundle;
  },
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // `.ci/run` checks the types. Doing it again would double the first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  devIndicators: false,
  experimental: {
    // Each page and route is loaded when it is first asked for. Most are never asked for in a run.
    preloadEntriesOnStart: false,
    // A request costs a browser more than a few unused kilobytes do, so the scripts are few and large.
    turbopackChunking: { minChunkSize: 120_000, maxMergeChunkSize: 120_000, requestCost: 400_000 },
    // Nothing reads the server's source maps, and the cache slows a first build for the sake of later ones.
    turbopackSourceMaps: false,
    turbopackFileSystemCacheForBuild: false,
  },
};

export default config;
