import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeCertificate } from "../src/server/testing/certificate";
import { closeDialog, goLive, joinAs, test as base } from "./support/live";
import { scan } from "./support/qr-code";
import { reverseProxy } from "./support/reverse-proxy";
import { serve } from "./support/server";
import { expectLoad } from "./support/sheet";
import { expect } from "./support/test";

const test = base.extend({
  ignoreHTTPSErrors: true,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  tls: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "haversack-"));
    await use(await writeCertificate(folder));
    rmSync(folder, { recursive: true });
  },
});

const withCertificate = test.extend({
  baseURL: async ({ tls }, use) => {
    const server = await serve({ flags: ["--cert", tls.cert, "--key", tls.key] });
    await use(`https://laptop.test:${server.port}/`);
    await server.stop();
  },
});

const behindProxy = test.extend({
  proxyServer: async ({ laptop, tls }, use) => {
    const proxy = await reverseProxy(laptop.loopback, tls);
    await use(proxy);
    proxy.stop();
  },
  baseURL: ({ proxyServer }, use) => use(proxyServer.url),
});

const useTorch = (page) => page.locator("[data-use=torch]").click();

/** Mara scans the GM's code and uses a torch. The link and the socket must keep to `address`. */
async function playAt(address, gm, mara) {
  await goLive(gm);
  const link = await scan(gm.getByRole("img", { name: "QR code" }));
  expect(link.split("#")[0]).toBe(address);
  await closeDialog(gm);

  const [socket] = await Promise.all([mara.waitForEvent("websocket"), joinAs(mara, link, "Mara")]);
  expect(socket.url().split("live/")[0]).toBe(address.replace("https:", "wss:"));
  await useTorch(mara);
  await expectLoad(gm, "Mara", 12);
}

withCertificate("a table is played over HTTPS and wss", async ({ page, newDevice, baseURL }) => {
  await playAt(baseURL, page, await newDevice());
});

behindProxy(
  "a table is played under a reverse proxy's sub-path, and outlasts its restart",
  async ({ page: gm, newDevice, proxyServer }) => {
    const mara = await newDevice();
    await playAt(proxyServer.url, gm, mara);
    proxyServer.cutConnections();
    await useTorch(gm);
    await expectLoad(mara, "Mara", 11);
  },
);
