import { expect, test } from "vitest";
import { addressesOf } from "./addresses";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const LAPTOP = () => ({
  lo: [v4("127.0.0.1", true)],
  docker0: [v4("172.17.0.1")],
  eth0: [v4("169.254.3.4")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.20")],
});
const at = (address, scheme = "http") => addressesOf({ scheme, address, port: 4280 }, LAPTOP);

test.each(["0.0.0.0", "::"])("on %s, the room gets the Wi-Fi address first", (address) => {
  expect(at(address)).toEqual({
    own: "http://127.0.0.1:4280/",
    room: ["http://192.168.1.20:4280/", "http://172.17.0.1:4280/"],
  });
});

test("loopback is closed to the room", () => {
  expect(at("127.0.0.1")).toEqual({ own: "http://127.0.0.1:4280/", room: [] });
  expect(at("::1")).toEqual({ own: "http://[::1]:4280/", room: [] });
});

test("one address serves both this computer and the room", () => {
  const url = "https://192.168.1.20:4280/";
  expect(at("192.168.1.20", "https")).toEqual({ own: url, room: [url] });
});
