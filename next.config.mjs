/** @type {import("next").NextConfig} */
const config = {
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // `.ci/run` checks the types. Doing it again would double the first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  devIndicators: false,
  experimental: {
    // Each page and route is loaded when it is first asked for. Most are never asked for in a run.
    preloadEntriesOnStart: false,
    // Nothing reads the server's source maps, and the cache slows a first build for the sake of later ones.
    turbopackSourceMaps: false,
    turbopackFileSystemCacheForBuild: false,
  },
};

export default config;
