// Nodes inside nodes. A branch is made only when it is opened, as a real density has thousands.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Nested } from "../reports";
import { Where } from "./parts";

interface TreeProps<T> {
  rows: T[];
  /** That of the node around them. A row names its file only where that changes. */
  file?: string;
  /** Whether a row's branch starts open. */
  isOpen(row: T): boolean;
  /** What is said of a row, after its node's name. */
  children(row: T): ComponentChildren;
}

export function Tree<T extends Nested>({ rows, ...rest }: TreeProps<T>): VNode {
  const branches: [T, ...T[]][] = [];
  for (const row of rows) {
    const last = branches.at(-1);
    if (last && row.depth > last[0].depth) last.push(row);
    else branches.push([row]);
  }
  return (
    <ul class="tree">
      {branches.map(([head, ...inner], index) => (
        <Branch key={index} head={head} rows={inner} {...rest} />
      ))}
    </ul>
  );
}

function Branch<T extends Nested>({ head, ...tree }: TreeProps<T> & { head: T }): VNode {
  const [chosen, choose] = useState<boolean>();
  const [isOpen, isLeaf, { type, label }] = [chosen ?? tree.isOpen(head), tree.rows.length === 0, head.node];
  return (
    <li>
      <div>
        <button
          type="button"
          class="node"
          title={label ?? undefined}
          disabled={isLeaf}
          aria-expanded={isLeaf ? undefined : isOpen}
          onClick={() => choose(!isOpen)}
        >
          {type}
        </button>
        <Where at={head.node} isBrief={head.node.file === tree.file} />
        {tree.children(head)}
      </div>
      {isOpen && !isLeaf && <Tree {...tree} file={head.node.file} />}
    </li>
  );
}
