import { badFile } from "./bad-file";

interface Node {
  id: string;
  parent_id: string | null;
}

/** `nodes` in their own order, but with each parent before its children. It refuses whatever is not a tree. */
export function parentsFirst<T extends Node>(nodes: T[], where: string): T[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  if (byId.size < nodes.length) throw badFile(`${where} is damaged: two of its messages have the same id`);

  const placed = new Set<T>();
  for (const start of nodes) {
    const chain = new Set<T>();
    for (let node = start; !placed.has(node);) {
      if (chain.has(node)) throw badFile(`${where} is damaged: its messages follow one another in a circle`);
      chain.add(node);
      if (node.parent_id === null) break;
      const parent = byId.get(node.parent_id);
      if (!parent) throw badFile(`${where} is damaged: a message follows “${node.parent_id}”, which is missing`);
      node = parent;
    }
    for (const node of [...chain].reverse()) placed.add(node);
  }
  return [...placed];
}
