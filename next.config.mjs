/** @type {import("next").NextConfig} */
const config = {
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // `.ci/run` checks the types. Doing it again would double the first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  devIndicators: false,
  // Next turns its build worker off for a project with a webpack function, and the build then takes more memory.
  experimental: { webpackBuildWorker: true },
  /** @param {{ resolve: { alias: Record<string, string> } }} bundle */
  webpack(bundle, { isServer }) {
    // The server parses the screen's messages, so the browser is spared the parser.
    const parser = "@formatjs/icu-messageformat-parser";
    if (!isServer) bundle.resolve.alias[`${parser}$`] = `${parser}/no-parser.js`;
    return bundle;
  },
};

export default config;
