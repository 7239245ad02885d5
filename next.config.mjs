/** @type {import("next").NextConfig} */
const config = {
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // `.ci/run` checks the types. Doing it again would double the first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  devIndicators: false,
  // Nothing reads the server's source maps, and the cache slows a first build for the sake of later ones.
  experimental: { turbopackSourceMaps: false, turbopackFileSystemCacheForBuild: false },
};

export default config;
