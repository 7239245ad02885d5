/**
 * @typedef {Record<string, string>} Ranges
 * @typedef {object} Package
 * @property {string} [name]
 * @property {string} [version]
 * @property {string} [integrity]
 * @property {string} [resolved]
 * @property {Ranges} [dependencies]
 * @property {Ranges} [devDependencies]
 * @property {Ranges} [optionalDependencies]
 * @property {Ranges} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 * @typedef {Record<string, Package>} Packages A lockfile's packages, by their folders. The project's own is "".
 * @typedef {object} Needs
 * @property {boolean} tools Whether the tools for tests and checks are wanted too.
 * @property {string} arch
 * @property {string[]} gpus The kinds of llama.cpp build that this machine could use: "cuda" and "vulkan".
 */

/** The devDependencies that a build uses. Next would install the last three itself if it missed them. */
const BUILD_TOOLS = ["esbuild", "tailwindcss", "@tailwindcss/postcss", "typescript", "@types/node", "@types/react"];
/** Next resizes images with the first, and PDF.js draws pages with the second. Askback does neither. */
const NEVER_USED = ["sharp", "@napi-rs/canvas"];
const LLAMA = "node_modules/node-llama-cpp";
const LLAMA_BUILD = /^@node-llama-cpp\/[a-z]+-(arm(?=v)|[a-z\d]+)[a-z\d]*(?:-(cuda|vulkan))?/;

/** @type {(ranges: Ranges | undefined, keep: (name: string) => boolean) => Ranges} */
const only = (ranges, keep) => Object.fromEntries(Object.entries(ranges ?? {}).filter(([name]) => keep(name)));

/** @type {(name: string, needs: Needs) => boolean} */
function isWanted(name, { arch, gpus }) {
  const [, builtFor, gpu] = LLAMA_BUILD.exec(name) ?? [];
  return builtFor ? builtFor === arch && (!gpu || gpus.includes(gpu)) : !NEVER_USED.includes(name);
}

/** @type {(project: Package, needs: Needs) => Ranges} */
const wantedTools = (project, { tools }) =>
  only(project.devDependencies, (name) => tools || BUILD_TOOLS.includes(name));

/**
 * Without its address, npm first downloads the list of all of a package's versions, which can be larger than the package.
 * @type {(registry: string, folder: string, locked: Package) => string}
 */
function addressOf(registry, folder, { name = folder.replace(/^.*node_modules\//, ""), version }) {
  return `${registry.replace(/\/$/, "")}/${name}/-/${name.replace(/^.*\//, "")}-${version}.tgz`;
}

/**
 * The project's package.json and locked packages, without the references to what this machine does not need. npm has no
 * flag to skip one optional package, but it drops whatever nothing refers to. No version or checksum changes.
 * @type {(manifest: Package, locked: Packages, needs: Needs, registry: string) => { manifest: Package, packages: Packages }}
 */
export function planInstall(manifest, locked, needs, registry) {
  const packages = structuredClone(locked);
  for (const [folder, each] of Object.entries(packages)) {
    // npm looks for unused packages only if the project's entry here differs from its package.json.
    if (folder === "") each.devDependencies = {};
    if (registry && each.integrity) each.resolved ??= addressOf(registry, folder, each);
    each.optionalDependencies &&= only(each.optionalDependencies, (name) => isWanted(name, needs));
    // Next and better-auth name Playwright and Vitest as optional peers, which would keep them in.
    each.peerDependencies &&= only(each.peerDependencies, (name) => !each.peerDependenciesMeta?.[name]?.optional);
  }
  return { manifest: { ...manifest, devDependencies: wantedTools(manifest, needs) }, packages };
}

/**
 * Whether what is installed will do. It may hold more, as it does after `npm ci` or `npm test`.
 * @type {(installed: Packages, locked: Packages, needs: Needs) => boolean}
 */
export function isEnough(installed, locked, needs) {
  const project = locked[""] ?? {};
  const direct = Object.keys({ ...project.dependencies, ...wantedTools(project, needs) });
  const builds = Object.keys(only(locked[LLAMA]?.optionalDependencies, (name) => isWanted(name, needs)));
  return (
    direct.every((name) => installed[`node_modules/${name}`]) &&
    Object.entries(installed).every(([folder, { version }]) => version === (locked[folder]?.version ?? version)) &&
    // A build that npm was asked for and could not install, such as one for another system, is not asked for again.
    builds.every((name) => installed[LLAMA]?.optionalDependencies?.[name])
  );
}
