import { join as joinPath } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import * as Y from "yjs";
import { join, newTable, rawSocket, until, updateMessage } from "./testing/peers";
import { tempFolder, testServer } from "./testing/test-server";

function openFile(data) {
  const sqlite = new Sqlite(joinPath(data, "tables.sqlite"));
  onTestFinished(() => void sqlite.close());
  return sqlite;
}

async function afterRestart(server, key) {
  await server.close();
  const { url } = await testServer({ data: server.data });
  return (await join({ ...key, server: url })).notes.toJSON();
}

test("a write that fails is neither acknowledged nor relayed, and lands on a later try", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const server = await testServer();
  const keys = await newTable(server.url);
  const [gm, player] = [await join(keys.gm), await join(keys.player)];
  const file = openFile(server.data);
  file.exec("CREATE TRIGGER jam BEFORE INSERT ON updates BEGIN SELECT RAISE(FAIL, 'no room'); END");

  await player.write("loot", "ruby");
  expect(player).toMatchObject({ isStored: false, refusal: "not-saved" });
  expect(logged).toHaveBeenCalledWith(expect.stringContaining("no room"));
  expect((await join(keys.player)).notes.size).toBe(0);
  expect(gm.notes.size).toBe(0);

  file.exec("DROP TRIGGER jam");
  await join(keys.player, { doc: player.doc });
  expect(await afterRestart(server, keys.gm)).toEqual({ loot: "ruby" });
});

test("an update that arrives ahead of its turn is kept through a restart", async () => {
  const server = await testServer();
  const keys = await newTable(server.url);
  const [doc, updates] = [new Y.Doc(), []];
  doc.on("update", (update) => updates.push(update));
  doc.getMap("notes").set("first", 1);
  doc.getMap("notes").set("second", 2);

  let running = server;
  for (const update of updates.reverse()) {
    const peer = await rawSocket({ ...keys.player, server: running.url });
    peer.send(updateMessage(keys.player.table, update));
    peer.send("and so the server hangs up");
    await peer.closed;
    await running.close();
    running = await testServer({ data: server.data });
  }
  expect(await afterRestart(running, keys.gm)).toEqual({ first: 1, second: 2 });
});

test("a long log is compacted and loses nothing", async () => {
  const server = await testServer();
  const keys = await newTable(server.url);
  const gm = await join(keys.gm);
  for (let count = 0; count < 520; count++) gm.notes.set(`note ${count}`, count);
  await until(() => gm.isStored);
  expect(openFile(server.data).prepare("SELECT id FROM updates").all()).toHaveLength(20);
  expect(await afterRestart(server, keys.gm)).toEqual(gm.notes.toJSON());
});

test("a device that brings nothing new writes nothing", async () => {
  const server = await testServer();
  const keys = await newTable(server.url);
  const gm = await join(keys.gm);
  await gm.write("loot", "ruby");
  await gm.write("loot", "emerald");
  gm.close();
  await join(keys.gm, { doc: gm.doc });
  expect(openFile(server.data).prepare("SELECT id FROM updates").all()).toHaveLength(2);
});

test("a database from a newer release is left alone", async () => {
  const data = tempFolder();
  openFile(data).exec("PRAGMA user_version = 2");
  await expect(testServer({ data })).rejects.toThrow("a newer Haversack wrote them");
});
