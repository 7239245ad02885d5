import { readFileSync } from "node:fs";
import path from "node:path";
import { TAGS, type Chances, type EncoderOutput, type Head, type TaggedToken } from "./encoder";
import type { EncoderRequest, NetworkRequest } from "./encoder-messages";
import { loadOnnx } from "./load-onnx";
import { loadTokenizer } from "./tokenize";
import { loadVectors, WIDTH } from "./vocabulary";
import { direction } from "./word-vectors";

const sigmoid = (logit = -Infinity) => 1 / (1 + Math.exp(-logit));

function softmax(classes: string[], logits: Float32Array): Chances {
  const highest = Math.max(...logits);
  const weights = Array.from(logits, (logit) => Math.exp(logit - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return Object.fromEntries(classes.map((name, index) => [name, (weights[index] ?? 0) / total]));
}

/** Loads the encoder and the quick network from `folder`, and gives a function that answers a request. */
export async function loadNetworks(folder: string) {
  const file = (name: string) => path.join(folder, name);
  const labels = JSON.parse(readFileSync(file("labels.json"), "utf8")) as { heads: Record<Head, string[]> };
  const tokenize = loadTokenizer(folder);
  const vectorsOf = loadVectors(folder);
  // The arena would keep the memory that loading took, and makes runs this small no faster.
  const onnx = loadOnnx({ enableCpuMemArena: false });
  const sessions = { encoder: await onnx.open(file("encoder.onnx")), quick: await onnx.open(file("quick.onnx")) };

  function readHeads(logits: Float32Array): EncoderOutput["heads"] {
    let end = 0;
    const heads = Object.entries(labels.heads).map(([head, classes]) => {
      end += classes.length;
      return [head, softmax(classes, logits.subarray(end - classes.length, end))] as const;
    });
    return Object.fromEntries(heads) as EncoderOutput["heads"];
  }

  async function run({ network, passages }: NetworkRequest): Promise<EncoderOutput> {
    const { ids, roles, main } = tokenize(passages);
    const { heads, options, tags } = await sessions[network].run({
      vectors: onnx.vectors(vectorsOf(ids), WIDTH),
      roles: onnx.integers(roles),
    });
    if (!heads) throw new Error(`${file(`${network}.onnx`)} gives no heads.`);
    const tagged = ({ start, end }: (typeof main)[number], index: number): TaggedToken => {
      const chances = TAGS.map((tag, at) => [tag, sigmoid(tags?.data[(index + 1) * TAGS.length + at])] as const);
      return { start, end, chances: Object.fromEntries(chances) as TaggedToken["chances"] };
    };
    return {
      heads: readHeads(heads.data),
      options: passages.filter(({ role }) => role.startsWith("option")).map((_, at) => sigmoid(options?.data[at])),
      tokens: tags ? main.map(tagged) : [],
    };
  }

  function vectorOf(word: string): Float32Array {
    const { main } = tokenize([{ role: "message", text: word, mostTokens: 16 }]);
    return direction(main.map(({ id }) => [vectorsOf([id]), 1]));
  }

  return async (request: EncoderRequest) => ("words" in request ? request.words.map(vectorOf) : run(request));
}
