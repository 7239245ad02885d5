import { request } from "node:http";
import { devMessages } from "../../corpus/dev-rows";
import { median, repeat } from "../measure";
import { FIRST_TOKEN, type StreamCall } from "./contender";

export const LAST_TOKEN = "Lastword";
const CROWD = 200;
const ASKED = '"requires_clarification":true';

/** Realistic first messages that need no question. */
const MESSAGES = devMessages().flatMap(({ text, ask, history }) => (ask || history.length > 0 ? [] : text));

/** The time to the first token. NaN unless the whole answer came, and none if a question came in its place. */
function timeStream({ url, headers, body }: StreamCall): Promise<number[]> {
  return new Promise((resolve) => {
    const started = performance.now();
    let [text, first] = ["", NaN];
    request(url, { method: "POST", headers: { "content-type": "application/json", ...headers } }, (response) => {
      response.setEncoding("utf8").on("data", (chunk: string) => {
        text += chunk;
        if (Number.isNaN(first) && text.includes(FIRST_TOKEN)) first = performance.now() - started;
      });
      response.on("close", () => resolve(text.includes(ASKED) ? [] : [text.includes(LAST_TOKEN) ? first : NaN]));
    })
      .on("error", () => resolve([NaN]))
      .end(JSON.stringify(body));
  });
}

/** Median times to the first token, alone and in a crowd, after a warm-up of each. */
export async function firstTokenTimes(call: (message: string) => StreamCall) {
  let sent = 0;
  const together = (count: number) =>
    Promise.all(Array.from({ length: count }, () => timeStream(call(MESSAGES[sent++ % MESSAGES.length] ?? ""))));

  await together(1);
  await together(CROWD);
  const alone = (await repeat(41, () => together(1))).flat(2);
  const crowded = (await repeat(3, () => together(CROWD))).flat(2);
  const whole = (times: number[]) => times.filter((time) => !Number.isNaN(time));
  return {
    alone: median(whole(alone)),
    crowded: median(whole(crowded)),
    errors: [...alone, ...crowded].filter(Number.isNaN).length,
  };
}
