// Formatters are kept, because making one takes far longer than using it.
const formats = new Map<string, Intl.DateTimeFormat>();

/** How the server and the browser both write a moment: "25 Dec 2026, 23:59 WET". */
export function timeFormat(lang: string, timeZone?: string): Intl.DateTimeFormat {
  const key = `${lang} ${timeZone}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(lang === "pt" ? "pt-PT" : "en-GB", {
      day: lang === "pt" ? "2-digit" : "numeric",
      month: "short",
      year: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      timeZoneName: "short",
      timeZone,
    });
  formats.set(key, format);
  return format;
}
