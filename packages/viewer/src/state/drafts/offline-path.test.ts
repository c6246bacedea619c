import { expect, test, vi } from "vitest";
import { openStores } from "../../testing/stores";
import { tellOfPath } from "./offline-path";

const FIREFOX = "Mozilla/5.0 (Windows NT 10.0; rv:115.0) Gecko/20100101 Firefox/115.0";
const CHROME = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko) Chrome/109.0.0.0 Safari/537.36";

test.each([
  ["file:", FIREFOX, true],
  ["http:", FIREFOX, false],
  ["file:", CHROME, false],
])(
  "a page at %s in %s says that its drafts are tied to its path: %s",
  (protocol, userAgent, is) => {
    const { notices } = openStores();
    vi.stubGlobal("location", { protocol });
    vi.stubGlobal("navigator", { userAgent });
    tellOfPath();
    expect(notices.shown.has("path")).toBe(is);
  },
);
