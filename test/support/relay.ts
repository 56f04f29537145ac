import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes connections on to a port of loopback. While it is cut, both ends hear nothing, as when a cable is pulled. */
export async function startRelay(target) {
  const sockets = new Set();
  let mended = Promise.resolve();
  let mend = () => {};
  const pass = (from, to) => {
    sockets.add(from);
    from.on("error", () => {});
    from.on("data", (data) => mended.then(() => to.write(data)));
    from.on("close", () => sockets.delete(from) && mended.then(() => to.end()));
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: target, noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    cut() {
      mended = new Promise((resolve) => (mend = resolve));
    },
    mend: () => mend(),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
