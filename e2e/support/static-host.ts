import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PATH = "/games/haversack";

/** A plain file server with the app under a sub-path. Setting `folder` releases another build. */
export async function staticHost(folder = "dist/app") {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    sirv(host.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    folder,
    url: `http://127.0.0.1:${server.address().port}${PATH}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
