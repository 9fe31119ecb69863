// `node relay.mjs ws|socket.io PORT VIEW_SIZE` relays each POST's body to every watcher.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const [kind, port, viewSize] = process.argv.slice(2);

const RELAYS = {
  // Like vega, it answers a hello with a view, which it has ready.
  async ws(server) {
    const { WebSocketServer } = await import("ws");
    const sockets = new WebSocketServer({ server });
    const view = Buffer.alloc(Number(viewSize), "v");
    sockets.on("connection", (socket) => {
      socket.on("message", () => socket.send(view)).on("error", () => socket.terminate());
    });
    return (message) => {
      for (const socket of sockets.clients) socket.send(message);
    };
  },

  // Text is its quickest way: a binary event takes two frames.
  async "socket.io"(server) {
    const { Server } = await import("socket.io");
    const io = new Server(server, { transports: ["websocket"], pingInterval: 3_600_000 });
    return (message) => io.emit("m", String(message));
  },
};

const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  const message = await buffer(request);
  response.end();
  broadcast(message);
});
const broadcast = await RELAYS[kind](server);
server.listen({ host: "127.0.0.1", port: Number(port), backlog: 50_000 });
