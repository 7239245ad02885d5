import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const lib = (...folders) => folders.map((folder) => `./lib/${folder}`);
const SCREEN = ["./app", "./components"];

/** Lets `folder` import, of all lib, only itself and `allowed`. */
const only = (folder, allowed) => ({
  target: folder,
  from: "./lib",
  except: allowed.map((path) => `./${path}`),
  message: "Imports point one way. See docs/architecture.md.",
});

const BASE = ["protocol", "runtime"];
const PORTS = [...BASE, "models/chat-model.ts", "encoder/encoder.ts", "encoder/passage.ts", "encoder/read-output.ts"];
const zones = [
  { target: "./lib", from: [...SCREEN, "./scripts"] },
  only("./components", ["protocol", "client"]),
  only("./lib/client", ["protocol", "client"]),
  only("./lib/protocol", ["protocol"]),
  only("./lib/runtime", BASE),
  only(lib("models", "encoder", "hub"), [...BASE, "models", "encoder", "hub"]),
  only("./lib/clarification", [...PORTS, "clarification"]),
  only("./lib/civic", [...PORTS, "clarification", "civic"]),
  only("./lib/actions", [...PORTS, "clarification", "actions"]),
  only("./lib/transcript", [...PORTS, "clarification", "transcript"]),
  only("./lib/package", [...PORTS, "encoder", "clarification", "transcript", "package"]),
  // A turn calls the modes and the writers of answers, and neither knows of it or of the other.
  { target: lib("chat/modes"), from: lib("chat/turn", "chat/answers") },
  { target: lib("chat/answers"), from: lib("chat/turn", "chat/modes") },
  { target: lib("tools"), from: lib("chat", "server", "http", "client") },
  only("./lib/store", [...BASE, "store"]),
  {
    target: lib("chat", "insights", "files", "transfer", "gateway", "accounts"),
    from: lib("server", "http", "client"),
  },
];

/** Selectors of text that a person would read. A product's name and an example address are the same in any language. */
const WORDS = "/^(?!\\s*(Askback|https:\\S+)\\s*$)[^]*[A-Za-z]{2}/";
const SHOWN =
  "JSXAttribute[name.name=/^(alt|aria-label|aria-description|detail|hint|label|placeholder|text|title|.+Label)$/]";
const HOLDERS = [`${SHOWN} > JSXExpressionContainer`, ":matches(JSXElement, JSXFragment) > JSXExpressionContainer"];
const literalText = [
  `JSXText[value=${WORDS}]`,
  `${SHOWN} > Literal[value=${WORDS}]`,
  `CallExpression[callee.name="toast"] > Literal[value=${WORDS}]`,
  ...HOLDERS.flatMap((holder) => [holder, `${holder} > :matches(ConditionalExpression, LogicalExpression)`]).flatMap(
    (parent) => [
      `${parent} > Literal[value=${WORDS}]`,
      `${parent} > TemplateLiteral > TemplateElement[value.raw=/^(?! · Askback$)[^]*[A-Za-z]{2}/]`,
    ],
  ),
].map((selector) => ({ selector, message: "Put this text in lib/client/text/locales, and show it with t()." }));

export default defineConfig(
  globalIgnores([".next", "dist", ".data", ".cache", "next-env.d.ts", "test-results"]),
  next,
  tseslint.configs.recommended,
  {
    rules: {
      "import/no-restricted-paths": ["error", { zones }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      eqeqeq: ["error", "always", { null: "ignore" }],
    },
  },
  {
    files: ["{app,components,lib,scripts}/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["{app,components,lib/client}/**/*.{ts,tsx}"],
    rules: { "no-restricted-syntax": ["error", ...literalText] },
  },
  // React's rules would misread plain functions such as `useFallback` in server code.
  { ignores: ["app/**", "components/**", "lib/client/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
);
