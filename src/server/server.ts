import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { addressesOf, type Addresses } from "./addresses";
import { createListener, listen, type TlsFiles } from "./listener";
import { staticFiles } from "./static-files";

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The folder of the built app. */
  readonly app: string;
  readonly tls?: TlsFiles;
}

export interface RunningServer {
  /** Asked afresh each time, since a laptop moves between networks. */
  addresses(): Addresses;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const listener = createListener(options.tls).on("request", staticFiles(options.app));
  const bound = await listen(listener, options.port, options.host);
  const scheme = options.tls ? "https" : "http";
  return {
    addresses: () => addressesOf({ ...bound, scheme }, networkInterfaces()),
    async close() {
      listener.close().closeAllConnections();
      await once(listener, "close");
    },
  };
}
