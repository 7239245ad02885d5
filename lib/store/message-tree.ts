interface Node {
  id: string;
  parent_id: string | null;
}

/** The path that ends at `leafId`, oldest first, as far up as `nodes` goes. */
export function pathTo<T extends Node>(nodes: T[], leafId: string | null): T[] {
  const byId = new Map<string | null, T>(nodes.map((node) => [node.id, node]));
  const path: T[] = [];
  for (let node = byId.get(leafId); node; node = byId.get(node.parent_id)) path.push(node);
  return path.reverse();
}

/** The ids of each parent's children, in the order of `nodes`. */
export function childIds(nodes: Node[]): Map<string | null, string[]> {
  const children = new Map<string | null, string[]>();
  for (const { id, parent_id } of nodes) {
    const siblings = children.get(parent_id);
    if (siblings) siblings.push(id);
    else children.set(parent_id, [id]);
  }
  return children;
}

/** The newest message at or under `id`, which is always a leaf. `nodes` are in order of arrival. */
export function newestLeaf(nodes: Node[], id: string): string {
  const under = new Set<string | null>([id]);
  let newest = id;
  for (const node of nodes) {
    if (!under.has(node.parent_id)) continue;
    under.add(node.id);
    newest = node.id;
  }
  return newest;
}
