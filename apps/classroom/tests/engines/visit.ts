import { By, until, type WebDriver } from "selenium-webdriver";
import { expect } from "../classroom";

const WAIT_MS = 40_000;

/** The page in a browser that WebDriver drives. */
export class Visit {
  constructor(readonly driver: WebDriver) {}

  async open(address: string) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.driver.executeScript(() => {
      const complaints: string[] = [];
      Object.assign(window, { complaints });
      addEventListener("error", ({ message }) => complaints.push(message));
      addEventListener("unhandledrejection", ({ reason }) => complaints.push(String(reason)));
      console.error = (...values) => complaints.push(values.join(" "));

      // Two engines in one worker would both answer, and the page would believe the quicker.
      const answered = new Set<string>();
      const hear = ({ data }: MessageEvent) => {
        if (answered.has(data?.id)) complaints.push("The worker answered twice");
        else if (data?.id) answered.add(data.id);
      };
      Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
        apply(post, worker, values) {
          worker.addEventListener("message", hear);
          return Reflect.apply(post, worker, values);
        },
      });
    });
    await this.expectText(".stories", /./);
  }

  async expectNoComplaints() {
    expect(await this.driver.executeScript("return complaints")).toEqual([]);
  }

  expectText(selector: string, text: RegExp) {
    const read = (css: string) =>
      [...document.querySelectorAll(css)].map(({ textContent }) => textContent).join("\n");
    return expect.poll(() => this.driver.executeScript(read, selector)).toMatch(text);
  }

  find(selector: string) {
    return this.driver.wait(until.elementLocated(By.css(selector)), WAIT_MS);
  }

  /** Clicks the button or tab that has this text or label. `within` is an XPath. */
  async click(name: string, within = "") {
    const named = By.xpath(
      `${within}//button[normalize-space()="${name}" or @aria-label="${name}"]`,
    );
    const button = await this.driver.wait(until.elementLocated(named), WAIT_MS);
    await this.driver.wait(until.elementIsEnabled(button), WAIT_MS);
    await button.click();
  }

  press(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  pressWith(modifier: string, key: string) {
    return this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  async drop(name: string, text: string) {
    const dropFile = (fileName: string, contents: string) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.body.dispatchEvent(drop);
    };
    await this.driver.executeScript(dropFile, name, text);
  }

  /** The file that a button saves, as a data URL. WebDriver cannot answer a dialog for saving. */
  async savedBy(name: string) {
    await this.driver.executeScript(() => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => Object.assign(window, { saved: reader.result });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
    await this.click(name);
    return this.driver.wait(
      () => this.driver.executeScript<string>("return window.saved"),
      WAIT_MS,
    );
  }
}
