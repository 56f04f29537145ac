// How a course's own classes or structs hold a linked list or a tree.

export interface Layout {
  /** A `branching` tree's node has a list of any number of children. */
  form: "list" | "binary" | "branching";
  /** The class or struct of a node. */
  node: string;
  /** The node's fields that hold its item. There are several only with `isSpread`. */
  values: string[];
  /** The node's fields that lead to other nodes: next and perhaps previous, left and right, or the children. */
  links: string[];
  /** The item is a record, whose fields are the node's own. */
  isSpread?: true;
  /** The node's class, and the container's, take the item's type as a parameter. */
  isGeneric?: true;
  /** The last node leads back to the first. */
  circular?: true;
  /** The container's `first`, and its `last` if it has one, is a node that holds no item. */
  sentinels?: true;
  /** In an answer, no node may be one of the arguments'. */
  fresh?: true;
  container?: Container;
  /** The fields that a node's constructor takes, if they are not all of them in order. It is only for code that is shown. */
  made?: string[];
  /** Code that is shown sets a field `next` by calling `setNext`. */
  setters?: true;
}

/** An object that holds the nodes, and is passed in place of the first. `first`, `last` and `size` name its fields. */
export interface Container {
  name: string;
  /** The first node of a list, or the root of a tree. */
  first?: string;
  last?: string;
  size?: string;
  /** Its method that adds an item at the end of a list, or to a search tree. It is only for code that is shown. */
  add?: string;
}

/** The fields of a class, in the order of a row of `$nodes`. */
export type NodeClass = Pick<Layout, "values" | "links">;

export function nodeClasses({ node, values, links, container }: Layout): Record<string, NodeClass> {
  const present = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
  return {
    [node]: { values, links },
    ...(container && {
      [container.name]: { values: present(container.size), links: present(container.first, container.last) },
    }),
  };
}

/** The class of the object that is passed or returned. */
export function outerClass({ node, container }: Layout): string {
  return container?.name ?? node;
}

/** The fields that a node's constructor takes, in its order. */
export function constructorFields({ made, values, links }: Layout): string[] {
  return made ?? [...values, ...links];
}
