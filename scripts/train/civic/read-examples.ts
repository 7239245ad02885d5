import { readFile } from "node:fs/promises";
import { z } from "zod";
import { type Scope, scopeSchema, type TargetType, targetTypeSchema } from "@/lib/protocol/civic";
import { projectPath } from "@/lib/runtime/project-path";

export interface Example {
  text: string;
  /** Each list has the best guess first. */
  scopes: Scope[];
  targets: TargetType[];
}

export async function readExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  let labels: Omit<Example, "text"> | undefined;
  for (const line of (await readFile(projectPath("training", "civic", "train.txt"), "utf8")).split("\n")) {
    const [, scopes, targets] = /^\[(\S+) \| (\S+)\]$/.exec(line) ?? [];
    if (scopes && targets) {
      labels = {
        scopes: z.array(scopeSchema).parse(scopes.split(",")),
        targets: z.array(targetTypeSchema).parse(targets.split(",")),
      };
    } else if (labels && line) examples.push({ text: line, ...labels });
  }
  return examples;
}
