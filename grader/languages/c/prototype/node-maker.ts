// The function by which examples and failed calls make a node. A starter offers it, in a comment.

import { type CType, type Declared, declare, pointerTo, targetOf } from "./c-type.ts";
import type { NodesForm } from "./form.ts";
import type { Plan } from "./plan.ts";

/** Whether each node can be made after those that it leads to, and from values that can be passed. */
export function hasMaker({ layout, node }: NodesForm): boolean {
  const leadsBack = layout.circular || (layout.form === "list" && layout.links.length > 1);
  return !leadsBack && !layout.container && node.fields.every(({ form }) => form.kind !== "items");
}

export const makerName = ({ layout }: NodesForm): string => `new_${layout.node}`;

/** The definition of each such function that the calls of these plans use, as lines. */
export function makersOf(plans: Plan[]): string[] {
  const makers = plans.flatMap((plan) =>
    plan.slots.flatMap(({ passing, param }) => {
      const form = passing.how === "function" || param === undefined ? undefined : passing.form;
      return form?.kind === "nodes" && hasMaker(form) ? makerText(form, plan) : [];
    }),
  );
  return [...new Set(makers)].flatMap((text) => text.split("\n"));
}

function makerText(form: NodesForm, { scope }: Plan): string {
  const struct = scope.structCalled(form.layout.node) as CType;
  const link = scope.briefly(pointerTo(struct));
  const own = (name: string): Declared => scope.fieldsOf(struct)?.find((field) => field.name === name) as Declared;
  const values = form.node.fields.map(({ name }) => {
    const { type } = own(name);
    const isArray = scope.resolve(type).kind === "array";
    return { name, isArray, type: isArray ? pointerTo(targetOf(scope.resolve(type)) as CType) : type };
  });
  const params = [...values, ...form.layout.links.map((name) => ({ name, isArray: false, type: link }))];
  return [
    `${declare({ kind: "function", returns: link, params }, makerName(form))} {`,
    `    ${declare(link, "made")} = (${declare(link)})malloc(sizeof(*made));`,
    ...params.map(({ name, isArray }) =>
      isArray ? `    strcpy(made->${name}, ${name});` : `    made->${name} = ${name};`,
    ),
    "    return made;",
    "}",
  ].join("\n");
}
