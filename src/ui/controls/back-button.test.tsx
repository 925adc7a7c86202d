// @vitest-environment jsdom
import { act, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, it } from "vitest";
import { renderWithStore } from "../testing/render-party";
import { closeDialog, Dialog, DialogHost, openDialog } from "./dialog";

const open = () => act(() => openDialog(<Dialog title="Money">12 gp</Dialog>));

beforeEach(async () => {
  for (const hash of ["#/party", "#/sheet"]) {
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  renderWithStore(<DialogHost />);
});

it("where Back cannot be cancelled, it closes only the dialog, each time", async () => {
  for (let time = 0; time < 2; time++) {
    open();
    history.back();
    await waitFor(() => expect(screen.queryByText("12 gp")).toBeNull());
    expect(location.hash).toBe("#/sheet");
  }
});

it("after any number of dialogs have closed, one Back leaves the screen", async () => {
  for (let time = 0; time < 3; time++) {
    open();
    act(closeDialog);
  }
  history.back();
  await waitFor(() => expect(location.hash).toBe("#/party"));
});
