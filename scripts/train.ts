// `npm run train [senses] [pass-1 …] [export]`: rebuilds the files in weights/. See docs/encoder.md.
import { pickParts } from "./pick-parts";
import { writeSenses } from "./train/build-senses";
import { exportEncoder, PASS_STEPS } from "./train/train-encoder";

for (const [name, step] of pickParts({ senses: writeSenses, ...PASS_STEPS, export: exportEncoder })) {
  console.log(`Training: ${name}…`);
  step();
}
