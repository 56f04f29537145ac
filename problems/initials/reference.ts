export function initials(name: string): string {
  return name.replace(/(\S)\S*| /g, "$1");
}
