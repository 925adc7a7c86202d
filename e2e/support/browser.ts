import { findBrowser, findLightBrowser } from "../../.ci/browser.js";

const DISABLED_FEATURES = [
  // Chromium renders its address bar's popups for every window, at over a second of CPU each.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
  "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  // The flag replaces Playwright's own, so what that turns off is repeated here.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,OptimizationHints,AimEnabled",
  "NetworkTimeServiceQuerying,PreconnectToSearch,ThirdPartyStoragePartitioning",
];

/** The whole browser, for what is timed or installed. */
export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    // For live tables. A test with flags of its own would cost a new worker and browser.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--no-proxy-server",
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
};

export const LIGHT_LAUNCH_OPTIONS = { ...LAUNCH_OPTIONS, executablePath: findLightBrowser() };

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
