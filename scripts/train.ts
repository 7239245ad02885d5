// `npm run train [senses] [dialects] [pass-1 …] [export]`: rebuilds the files in weights/. See docs/encoder.md.
import { pickParts } from "./pick-parts";
import { writeDialects } from "./train/build-dialects";
import { writeSenses } from "./train/build-senses";
import { exportEncoder, PASS_STEPS } from "./train/train-encoder";

for (const [name, step] of pickParts({
  senses: writeSenses,
  dialects: writeDialects,
  ...PASS_STEPS,
  export: exportEncoder,
})) {
  console.log(`Training: ${name}…`);
  await step();
}
