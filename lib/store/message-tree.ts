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
