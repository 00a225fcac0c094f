import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const SYSTEM_PATH = "/systems/combined-arms";

export interface Served {
  server: Server;
  url: string;
}

/** Serves the practice table, with the built system where Foundry would put it. Loopback only. */
export function serveTable(folders: { table: string; system: string }, port: number): Promise<Served> {
  const table = sirv(folders.table, { dev: true });
  const system = sirv(folders.system, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SYSTEM_PATH}/`)) return table(request, response);
    request.url = request.url.slice(SYSTEM_PATH.length);
    system(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () => {
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
    });
  });
}
