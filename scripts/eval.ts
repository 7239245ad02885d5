// `npm run eval [ask|replies|civic]`: measures quality with no language model.
import { evalAsk } from "./eval/ask";
import { evalCivic } from "./eval/civic";
import { evalReplies } from "./eval/replies";
import { pickParts, publicDataDir } from "./pick-parts";
import { printRows } from "./print-rows";

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

for (const [name, evaluate] of pickParts({ ask: evalAsk, replies: evalReplies, civic: evalCivic })) {
  printRows(name, await evaluate(publicDataDir()), percent, ({ count }) => `of ${count}`.padEnd(10));
}
