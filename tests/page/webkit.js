// WebKitGTK through Selenium, with the few methods of a Playwright page that the flows use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const KEYS = {
  Enter: Key.ENTER,
  Control: Key.CONTROL,
  Escape: Key.ESCAPE,
  End: Key.END,
  ArrowRight: Key.ARROW_RIGHT,
};

/**
 * Starts the installed driver, under `wrapper` if there is no display. Selenium only connects to
 * it: its `Builder` is not used, because that can download drivers and browsers.
 */
export async function launchWebKit(driverPath, wrapper = []) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...options] = [...wrapper, driverPath, `--port=${port}`];
  // It gets its own process group, so that the display and the browser end with it.
  const child = spawn(program, options, { detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const stop = () => process.kill(-child.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const driver = await WebDriver.createSession(new Executor(new HttpClient(address)), {});
    return { page: pageOf(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

function pageOf(driver) {
  const actions = () => driver.actions({ async: true });
  const moveTo = (x, y) => actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const key = (name) => KEYS[name] ?? name;
  return {
    evaluate: (code, value = null) => driver.executeScript(code, value),
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async setViewportSize({ width, height }) {
      const [sides, bars] = await driver.executeScript(() => [
        outerWidth - innerWidth,
        outerHeight - innerHeight,
      ]);
      const browserWindow = driver.manage().window();
      await browserWindow.setRect({ width: width + sides, height: height + bars });
    },
    keyboard: {
      down: (name) => actions().keyDown(key(name)).perform(),
      up: (name) => actions().keyUp(key(name)).perform(),
      press: (name) => actions().sendKeys(key(name)).perform(),
    },
    mouse: {
      move: (x, y) => moveTo(x, y).perform(),
      down: () => actions().press().perform(),
      up: () => actions().release().perform(),
      click: (x, y) => moveTo(x, y).click().perform(),
    },
  };
}
