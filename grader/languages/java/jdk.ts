import { existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { PromiseCache } from "../../support/promise-cache.ts";
import { type Toolchain, ToolchainMissing } from "../language.ts";
import { loaderAndLibc } from "../system-libraries.ts";

export interface Jdk extends Toolchain {
  java: string;
  javac: string;
}

const OLDEST = 11;
const EXE = process.platform === "win32" ? ".exe" : "";
// These files of a JDK are granted one by one, because distributions turn them into links to /etc and /usr/share.
const SETTINGS = [
  "conf",
  "conf/logging.properties",
  "conf/net.properties",
  "conf/security/java.security",
  "lib/jvm.cfg",
  "lib/tzdb.dat",
];
// The JVM reads these too. It needs the locale for accents in an argument, and without the device SecureRandom is slow.
const SYSTEM_DATA = ["/etc/ld.so.cache", "/usr/lib/locale", "/dev/random"];
const LIBRARIES = "c.so.6 m.so.6 dl.so.2 pthread.so.0 rt.so.1 z.so.1 stdc++.so.6 gcc_s.so.1".split(" ");

const found = new PromiseCache<string, Jdk>();

/** The JDK in `JAVA_HOME`, or else the first on the PATH. It starts a process only to see through a shim. */
export function findJdk(): Promise<Jdk> {
  const { JAVA_HOME = "", PATH = "" } = process.env;
  const folders = [JAVA_HOME && join(JAVA_HOME, "bin"), ...PATH.split(delimiter)];
  return found.get(folders.join(delimiter), () => firstJdk(folders));
}

async function firstJdk(folders: string[]): Promise<Jdk> {
  for (const javac of folders.filter(Boolean).map((folder) => join(folder, `javac${EXE}`))) {
    if (!existsSync(javac)) continue;
    const beside = dirname(dirname(realpathSync(javac)));
    const home = existsSync(join(beside, "release")) ? beside : await homeBehindShim(javac);
    const jdk = home && jdkIn(home);
    if (jdk) return jdk;
  }
  throw new ToolchainMissing(`Java ${OLDEST} or newer (javac)`, "default-jdk-headless");
}

async function homeBehindShim(javac: string): Promise<string | undefined> {
  const { execa } = await import("execa");
  const options = { reject: false, stdin: "ignore", timeout: 30_000 } as const;
  const { stderr } = await execa(javac, ["-J-XshowSettings:properties", "-version"], options);
  return /^\s*java\.home = (.+?)\r?$/m.exec(stderr ?? "")?.[1];
}

function jdkIn(home: string): Jdk | undefined {
  const java = join(home, `bin/java${EXE}`);
  const javac = join(home, `bin/javac${EXE}`);
  const release = join(home, "release");
  if (![java, javac, release].every(existsSync)) return undefined;
  const version = /^JAVA_VERSION="(\d.*?)"/m.exec(readFileSync(release, "utf8"))?.[1] ?? "0";
  if (Number.parseInt(version, 10) < OLDEST) return undefined;
  const readable = [home, ...SETTINGS.map((file) => join(home, file)), ...SYSTEM_DATA, ...sharedLibraries(home)];
  return { runtime: `Java ${version}`, java, javac, readable };
}

/** The loader, and the few libraries that the JVM needs. They lie beside the C library, or beside a JDK from conda. */
function sharedLibraries(home: string): string[] {
  const loaded = loaderAndLibc();
  const folders = new Set([...loaded, home].map(dirname));
  return [...loaded, ...[...folders].flatMap((folder) => LIBRARIES.map((name) => join(folder, `lib${name}`)))];
}
