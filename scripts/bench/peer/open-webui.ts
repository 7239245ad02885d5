import { spawn } from "node:child_process";
import { once } from "node:events";
import { z } from "zod";
import { freePort } from "@/tests/support/free-port";
import { completionBody, type Contender } from "./contender";
import { untilHealthy } from "./until-healthy";

const FEATURES_OFF = [
  "OLLAMA_API",
  "VERSION_UPDATE_CHECK",
  "OTEL",
  "TITLE_GENERATION",
  "TAGS_GENERATION",
  "FOLLOW_UP_GENERATION",
  "COMMUNITY_SHARING",
  "PERSISTENT_CONFIG",
  "EVALUATION_ARENA_MODELS",
];

/** With these it contacts nothing but the mock, and makes no model call besides the answer. */
const settings = (modelUrl: string) => ({
  ...Object.fromEntries(FEATURES_OFF.map((feature) => [`ENABLE_${feature}`, "false"])),
  WEBUI_AUTH: "false",
  WEBUI_SECRET_KEY: "only-for-a-benchmark-on-loopback-0000",
  OFFLINE_MODE: "true",
  HF_HUB_OFFLINE: "1",
  ANONYMIZED_TELEMETRY: "false",
  DO_NOT_TRACK: "true",
  SCARF_NO_ANALYTICS: "true",
  OPENAI_API_KEY: "unused",
  OPENAI_API_BASE_URL: modelUrl,
  RAG_EMBEDDING_ENGINE: "openai",
  RAG_OPENAI_API_BASE_URL: modelUrl,
  // Python keeps its compiled modules, as it would in a real install.
  PYTHONDONTWRITEBYTECODE: "",
});

async function signIn(url: string): Promise<string> {
  const post = (path: string, body: object, headers = {}) =>
    fetch(`${url}/api/v1/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  const { token } = z
    .object({ token: z.string() })
    .parse(await (await post("auths/signin", { email: "", password: "" })).json());
  await post(
    "users/user/settings/update",
    { ui: { showChangelog: false, version: "0.12.4" } },
    { authorization: `Bearer ${token}` },
  );
  return token;
}

/** `binary` is the path of its `open-webui` command. */
export const openWebUi = (binary: string): Contender => ({
  composer: "#chat-input",
  answers: ".chat-assistant",
  async start(modelUrl, dataDir) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = { ...process.env, ...settings(modelUrl), DATA_DIR: dataDir };
    const child = spawn(binary, ["serve", "--host", "127.0.0.1", "--port", String(port)], {
      env,
      cwd: dataDir,
      stdio: "ignore",
    });
    const exited = once(child, "exit");
    const startMs = await untilHealthy(child, `${url}/health`);
    const token = await signIn(url);
    return {
      url,
      startMs,
      pid: child.pid ?? 0,
      call: (message) => ({
        url: `${url}/api/chat/completions`,
        headers: { authorization: `Bearer ${token}` },
        body: completionBody(message),
      }),
      async prepare(context) {
        await context.addCookies([{ name: "token", value: token, url }]);
        await context.addInitScript(`localStorage.token = ${JSON.stringify(token)}`);
      },
      stop: () => (child.kill("SIGKILL"), exited),
    };
  },
});
