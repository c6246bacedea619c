import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findEngines } from "../../../../scripts/engines.js";

export const ENGINES = findEngines();
const START_MS = 40_000;

/** `proxy` answers every http request, so a page can have a name that is not this computer's. */
type Drive = (proxy: string, use: (driver: WebDriver) => Promise<void>) => Promise<void>;

const through = (httpProxy: string) => new Builder().setProxy({ proxyType: "manual", httpProxy });

async function useAndQuit(driver: WebDriver, use: (driver: WebDriver) => Promise<void>) {
  try {
    await driver.manage().window().setRect({ width: 1366, height: 850 });
    await driver.manage().setTimeouts({ pageLoad: START_MS });
    await use(driver);
  } finally {
    await driver.quit();
  }
}

const driveFirefox: Drive = async (proxy, use) => {
  const options = new firefox.Options()
    .setBinary(ENGINES.Firefox.firefox)
    .addArguments("--headless")
    .setPreference("intl.accept_languages", "en-GB");
  const driver = await through(proxy)
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(ENGINES.Firefox.geckodriver))
    .build();
  await useAndQuit(driver, use);
};

/** WebKitGTK cannot run without a screen, so it gets a virtual one. */
const driveWebKit: Drive = async (proxy, use) => {
  const screen = spawn(ENGINES.WebKit.Xvfb, ["-displayfd", "3", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [display] = await once(screen.stdio[3], "data", { signal: AbortSignal.timeout(START_MS) });
  const port = await findFreePort();
  const server = spawn(ENGINES.WebKit.WebKitWebDriver, [`--port=${port}`], {
    stdio: "ignore",
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      LC_ALL: "C.UTF-8",
      // With no graphics card, compositing only costs time.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const stop = () => [server, screen].forEach((each) => each.kill());
  // A test that runs out of time never comes to `finally`.
  process.once("exit", stop);
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, START_MS);
    const driver = await through(proxy).usingServer(address).forBrowser("MiniBrowser").build();
    await useAndQuit(driver, use);
  } finally {
    stop();
  }
};

export const DRIVE = { Firefox: driveFirefox, WebKit: driveWebKit };
