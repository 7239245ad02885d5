import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { type Scope, scopeSchema, type TargetType, targetTypeSchema } from "@/lib/protocol/civic";
import { projectPath } from "@/lib/runtime/project-path";

const FOLDER = projectPath("training", "civic", "examples");

export interface Example {
  text: string;
  /** Each list has the best guess first. */
  scopes: Scope[];
  targets: TargetType[];
}

export async function readExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  let labels: Omit<Example, "text"> | undefined;
  const files = (await readdir(FOLDER)).sort();
  const texts = await Promise.all(files.map((file) => readFile(path.join(FOLDER, file), "utf8")));
  for (const line of texts.flatMap((text) => text.split("\n"))) {
    const [, scopes, targets] = /^\[(\S+) \| (\S+)\]$/.exec(line) ?? [];
    if (scopes && targets) {
      labels = {
        scopes: z.array(scopeSchema).parse(scopes.split(",")),
        targets: z.array(targetTypeSchema).parse(targets.split(",")),
      };
    } else if (labels && line && !line.startsWith("#")) examples.push({ text: line, ...labels });
  }
  return examples;
}
