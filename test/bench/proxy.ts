// nginx with the configuration of docs/deployment, on loopback and with a certificate made for the occasion.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { freePort } from "../support/cluster.ts";
import { folderWith } from "./work.ts";

export async function startProxy(upstreamPort: number) {
  const folder = folderWith();
  const [port, plainPort] = [await freePort(), await freePort()];
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    cwd: folder,
    stdio: "ignore",
  });
  const site = readFileSync("docs/deployment/nginx.conf", "utf8")
    .replace("127.0.0.1:8080", `127.0.0.1:${upstreamPort}`)
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/juiz", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; pid nginx.pid; user ${userInfo().username}; events { worker_connections 4096; }`;
  writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${temporary.join(" ")}\n${site} }`);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "errors.log"], { stdio: "ignore" });
  await once(nginx, "spawn");
  const ended = once(nginx, "close");
  const stop = (): Promise<unknown> => {
    nginx.kill();
    return ended;
  };
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(join(folder, "fullchain.pem")), stop };
}
