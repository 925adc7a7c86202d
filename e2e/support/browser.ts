import { findBrowser } from "../../.ci/browser.js";

export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
};

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
