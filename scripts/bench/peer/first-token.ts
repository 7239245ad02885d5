import { request } from "node:http";
import { ordinaryRequest } from "../bench-app";
import { median, repeat } from "../measure";
import { FIRST_TOKEN, type StreamCall } from "./contender";

export const LAST_TOKEN = "Lastword";
const CROWD = 200;

/** The time to the first token. NaN unless the whole answer came. */
function timeStream({ url, headers, body }: StreamCall): Promise<number> {
  return new Promise((resolve) => {
    const started = performance.now();
    let [text, first] = ["", NaN];
    request(url, { method: "POST", headers: { "content-type": "application/json", ...headers } }, (response) => {
      response.setEncoding("utf8").on("data", (chunk: string) => {
        text += chunk;
        if (Number.isNaN(first) && text.includes(FIRST_TOKEN)) first = performance.now() - started;
      });
      response.on("close", () => resolve(text.includes(LAST_TOKEN) ? first : NaN));
    })
      .on("error", () => resolve(NaN))
      .end(JSON.stringify(body));
  });
}

/** Median times to the first token, alone and in a crowd, after a warm-up of each. */
export async function firstTokenTimes(call: (message: string) => StreamCall) {
  let sent = 0;
  const together = (count: number) =>
    Promise.all(Array.from({ length: count }, () => timeStream(call(ordinaryRequest(sent++)))));

  await together(1);
  await together(CROWD);
  const alone = (await repeat(21, () => together(1))).flat();
  const crowded = (await repeat(3, () => together(CROWD))).flat();
  const whole = (times: number[]) => times.filter((time) => !Number.isNaN(time));
  return {
    alone: median(whole(alone)),
    crowded: median(whole(crowded)),
    errors: [...alone, ...crowded].filter(Number.isNaN).length,
  };
}
