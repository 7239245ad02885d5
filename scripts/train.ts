// `npm run train [ask|replies|civic]`: rebuilds the files in weights/ from their seeds.
import { pickParts, publicDataDir } from "./pick-parts";
import { trainAsk } from "./train/ask/train-ask";
import { trainCivic } from "./train/civic/train-civic";
import { trainReplies } from "./train/replies/train-replies";

for (const [name, train] of pickParts({ ask: trainAsk, replies: trainReplies, civic: trainCivic })) {
  console.log(`Training ${name}…`);
  await train(publicDataDir());
}
