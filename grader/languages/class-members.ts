// What every language shows of a class's members when it declares the class.

import type { ClassSignature, HiddenMember, Method } from "../problem/signature.ts";
import type { Type } from "../values/type.ts";

/** The members that the class must write itself. */
export function ownMembers({ methods }: ClassSignature): Method[] {
  return methods.filter(({ isInherited }) => !isInherited);
}

/** The hidden members whose type is known, because a parameter of the constructor or a getter has the same name. */
export function hiddenFields({ hidden = [], params, methods }: ClassSignature): (HiddenMember & { type: Type })[] {
  return hidden.flatMap((member) => {
    const getter = methods.find(({ name, params: own }) => name === member.name && own.length === 0);
    const type = params.find(({ name }) => name === member.name)?.type ?? getter?.returns;
    return type && type.kind !== "none" ? { ...member, type } : [];
  });
}

/** Whether an attribute must be read through a getter, because no public field may hold it. */
export function needsGetter({ hidden = [], hidesFields }: ClassSignature, member: Method): boolean {
  const isHidden = hidesFields === true || hidden.some(({ name }) => name === member.name);
  return isHidden && member.isAttribute === true && !member.isStatic;
}
