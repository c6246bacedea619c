import { vi } from "vitest";
import { followLocation } from "../state/address/location";
import { openStores, storageOver, type Stored, type Stores } from "./stores";

/** A browser's tab, with an address, a history and two storages. Timers must be fake. */
export class Tab {
  page!: Stores;
  /** When the page changed its address. */
  readonly changes: number[] = [];
  refusesChanges = false;
  private readonly session: Stored = {};
  private readonly entries = [{ hash: "", state: null as unknown }];

  constructor(readonly stored: Stored = {}) {}

  private get entry() {
    return this.entries[this.entries.length - 1];
  }

  get address() {
    return this.entry.hash.slice(1);
  }

  /** Lets the engine answer, and every pause run out. */
  async settle() {
    await vi.advanceTimersByTimeAsync(1000);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(1000);
  }

  /** Comes to the address from another page. */
  async visit(address: string) {
    this.page?.close();
    this.entries.push({ hash: `#${address}`, state: null });
    await this.load();
  }

  /** Follows a link to the page that is open. */
  async follow(address: string) {
    if (address === this.address) this.entries.pop();
    this.entries.push({ hash: `#${address}`, state: null });
    window.dispatchEvent(new Event("popstate"));
    await this.settle();
  }

  async back() {
    this.entries.pop();
    window.dispatchEvent(new Event("popstate"));
    await this.settle();
  }

  /** Also what coming back from another page does. */
  async reload() {
    this.page.close();
    await this.load();
  }

  asksBeforeLeaving() {
    return !window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  }

  private async load() {
    const replaceState = (state: unknown, _title: string, hash: string) => {
      if (this.refusesChanges) throw new DOMException("Too many", "SecurityError");
      this.changes.push(Date.now());
      Object.assign(this.entry, { hash, state: structuredClone(state) });
    };
    const having = (name: "hash" | "state", rest = {}) =>
      Object.defineProperty(rest, name, { get: () => this.entry[name] });
    vi.stubGlobal("location", having("hash"));
    vi.stubGlobal("history", having("state", { replaceState }));
    vi.stubGlobal("sessionStorage", storageOver(this.session));
    this.page = openStores({ stored: this.stored, isRunning: true, start: followLocation });
    await this.settle();
  }
}
