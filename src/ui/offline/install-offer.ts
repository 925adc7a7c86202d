import { create } from "zustand";

/** Chromium's `beforeinstallprompt` event. It fires once, early, and can be used once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const useInstall = create<{ offer?: InstallOffer; isInstalled?: boolean }>(() => ({}));

export function watchForInstallOffer(): void {
  useInstall.setState({ isInstalled: matchMedia("(display-mode: standalone)").matches });
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise Android lays its own banner over the sheet.
    event.preventDefault();
    useInstall.setState({ offer: event as InstallOffer });
  });
  addEventListener("appinstalled", () => useInstall.setState({ isInstalled: true }));
}

export function takeInstallOffer(): void {
  void useInstall.getState().offer?.prompt();
  useInstall.setState({ offer: undefined });
}
