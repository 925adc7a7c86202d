// @vitest-environment jsdom
import { cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { Invitation } from "./invitation";

const membership = { server: "http://127.0.0.1:4280/", table: "T", secret: "GM", invitation: "P" };
const link = () => screen.getByLabelText("Link for players").value;

vi.stubGlobal("isSecureContext", true);
afterEach(cleanup);

test("a GM on localhost hands out the room's address, and can pick another", async () => {
  const room = ["http://192.168.1.20:4280/", "http://10.0.0.5:4280/"];
  render(<Invitation membership={membership} room={room} />);
  expect(link()).toBe("http://192.168.1.20:4280/#/join/T/P");
  expect(screen.queryByRole("img", { name: /QR code/ })).not.toBeNull();

  await userEvent.selectOptions(screen.getByRole("combobox"), "10.0.0.5:4280");
  expect(link()).toBe("http://10.0.0.5:4280/#/join/T/P");
});

test("a server closed to the room gets instructions in place of a QR code", () => {
  render(<Invitation membership={membership} room={[]} />);
  expect(screen.queryByText("haversack serve --host 0.0.0.0")).not.toBeNull();
  expect(screen.queryByRole("img")).toBeNull();
  expect(link()).toBe("http://127.0.0.1:4280/#/join/T/P");
});
