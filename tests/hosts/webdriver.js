// Drives the browsers that Playwright and Puppeteer cannot: WebKitGTK, and an old Firefox.

import { spawn } from "node:child_process";
import { WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Starts a driver's command and its browser, until the test ends. */
export async function drive(t, [program, ...args], capabilities) {
  const port = await findFreePort("127.0.0.1");
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  let driver;
  t.after(async () => {
    try {
      await driver?.quit();
    } finally {
      process.kill(-server.pid);
    }
  });
  await waitForServer(address, 30_000);
  driver = WebDriver.createSession(new http.Executor(new http.HttpClient(address)), capabilities);
  await driver.manage().window().setRect({ width: 1200, height: 900 });
  return driver;
}
