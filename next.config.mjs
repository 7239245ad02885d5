/** @type {import("next").NextConfig} */
const config = {
  // A second build folder lets a development server run beside a built one.
  distDir: process.env.ASKBACK_BUILD_DIR ?? ".next",
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // `.ci/run` checks the types. Doing it again would double the first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  devIndicators: false,
};

export default config;
