// Whether a class inherits, and hides its members, as the problem asks.

import type { StructureFault } from "../../findings/finding.ts";
import type { Language } from "../../languages/language.ts";
import { type MemberOutline, UNKNOWN_PARENT } from "../../languages/syntax/classes.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { ClassSignature, HiddenMember } from "../../problem/signature.ts";
import type { OutlinedClass } from "../kind.ts";

type Member = MemberOutline & Pick<OutlinedClass, "file">;

/** The first thing that a class lacks. Undefined also if no file is seen to declare it, as when a function makes it. */
export function structureFault(
  signature: ClassSignature,
  classes: OutlinedClass[],
  language: Language,
): StructureFault | undefined {
  const named = classes.filter(({ name }) => name === signature.name);
  // Of two in one file, the second replaces the first.
  const own = named.findLast(({ file }) => file === named[0]?.file);
  if (!own) return undefined;
  const lineage = lineageOf(own, classes);
  const place = { file: own.file.name, line: own.line };
  const parents = lineage.flatMap((one) => one.parents);
  const lacks = (parent: string): boolean => !parents.includes(bareName(parent)) && !parents.includes(UNKNOWN_PARENT);
  if (signature.parent && lacks(signature.parent.name))
    return { rule: "extends", name: signature.parent.name, ...place };
  const unimplemented = interfacesOf(signature, language).find(lacks);
  if (unimplemented) return { rule: "implements", name: unimplemented, ...place };

  const members = lineage.flatMap(({ members, file }) => members.map((member): Member => ({ ...member, file })));
  const written = members.filter(({ file }) => file.role === undefined);
  for (const hidden of signature.hidden ?? []) {
    const exposed = exposedMember(hidden, written, signature);
    if (exposed) return { rule: hidden.access, ...faultAt(exposed) };
    if (!members.some(({ name, access }) => isSameName(name, hidden.name) && access === hidden.access))
      return { rule: `lacks-${hidden.access}`, name: hiddenName(hidden, language), ...place };
  }
  const exposed =
    signature.hidesFields && written.find((member) => isExposedField(member, signature.hidden ?? [], lineage, own));
  if (exposed) return { rule: "private", ...faultAt(exposed) };
  const unshared = signature.methods
    .filter(({ isStatic }) => isStatic)
    .map(({ name }) => members.filter((member) => member.access === "public" && isSameName(member.name, name)))
    .find((named) => named.length > 0 && !named.some(({ isStatic }) => isStatic));
  return unshared?.[0] && { rule: "static", ...faultAt(unshared[0]) };
}

/** A sentence for each thing that is asked of a class's structure. */
export function structureRules(signature: ClassSignature, language: Language, { structure: say }: Catalogue): string[] {
  const { name, parent, hidden = [], hidesFields, methods } = signature;
  const listed = (access: HiddenMember["access"]): string[] => {
    const names = hidden.filter((member) => member.access === access).map((member) => hiddenName(member, language));
    return names.length > 0 ? [say.rules[access](name, names.join(", "))] : [];
  };
  const shared = methods.filter(({ isStatic }) => isStatic).map((method) => language.functionName(method.name));
  const example = hiddenName({ name: "name", access: "private" }, language);
  return [
    ...(parent ? [say.rules.extends(name, parent.name)] : []),
    ...interfacesOf(signature, language).map((one) => say.rules.implements(name, one)),
    ...listed("private"),
    ...listed("protected"),
    ...(hidesFields ? [say.rules.allPrivate(name, example === "name" ? undefined : example)] : []),
    ...(shared.length > 0 ? [say.rules.static(name, shared.join(", "))] : []),
  ];
}

function hiddenName({ name, access }: HiddenMember, language: Language): string {
  return (language.classes?.prefixes?.[access] ?? "") + language.functionName(name);
}

function interfacesOf({ interfaces = [] }: ClassSignature, language: Language): string[] {
  return language.classes?.hasInterfaces ? interfaces : [];
}

/** The class, then each one above it that some file declares. */
function lineageOf(own: OutlinedClass, classes: OutlinedClass[]): OutlinedClass[] {
  const lineage = new Set([own]);
  for (const { parents } of lineage) for (const other of classes) if (parents.includes(other.name)) lineage.add(other);
  return [...lineage];
}

/**
 * A member of that name that is not hidden as asked. A method beside a hidden field is its getter, and so is one that
 * the problem asks for. A static field beside it is a constant, such as its first value.
 */
function exposedMember(hidden: HiddenMember, members: Member[], { methods }: ClassSignature): Member | undefined {
  const named = members.filter(({ name }) => isSameName(name, hidden.name));
  const wrong = named.filter(({ access }) => access !== hidden.access);
  const mayBeGetter = wrong.length < named.length || methods.some(({ name }) => name === hidden.name);
  return wrong.find(({ isField, isStatic }) => (isField && !isStatic) || !mayBeGetter);
}

/** A field that an ancestor declares is that class's concern, even where this one assigns it. */
function isExposedField(member: Member, hidden: HiddenMember[], lineage: OutlinedClass[], own: OutlinedClass): boolean {
  if (!member.isField || member.isStatic || member.access === "private") return false;
  const isInherited = lineage.some((one) => one !== own && one.members.some(({ name }) => name === member.name));
  return !isInherited && !hidden.some(({ name }) => isSameName(member.name, name));
}

function faultAt({ name, file, line }: Member): Omit<StructureFault, "rule"> {
  return { name, file: file.name, line };
}

/** `max_weight` is the same as `__max_weight`, `#maxWeight`, `max_weight_`, `m_max_weight` and `mMaxWeight`. */
function isSameName(written: string, wanted: string): boolean {
  const letters = (name: string): string => name.replace(/[_#]/g, "").toLowerCase();
  return [written, written.replace(/^m(?=[_A-Z])/, "")].some((name) => letters(name) === letters(wanted));
}

function bareName(parent: string): string {
  return parent.replace(/<.*/, "");
}
