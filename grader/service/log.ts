export type Log = (level: "info" | "warn" | "error", event: string, fields?: Record<string, unknown>) => void;

/** A line of JSON for each event, on standard error. Never pass it a token or a password. */
export const jsonLog: Log = (level, event, fields) => {
  const line = { time: new Date().toISOString(), level, event, ...fields };
  const json = JSON.stringify(line, (_, value) => (value instanceof Error ? (value.stack ?? value.message) : value));
  process.stderr.write(`${json}\n`);
};
