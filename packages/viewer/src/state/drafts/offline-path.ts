import { useStorage } from "@vueuse/core";
import { useNotices } from "../view/notices";

/** Firefox gives each file on a disk a storage of its own. */
export const areDraftsTiedToPath = (): boolean =>
  location.protocol === "file:" && navigator.userAgent.includes("Firefox/");

/** Warns once. The mark of that is tied to the path too, so a file that has moved warns again. */
export function tellOfPath(): void {
  if (!areDraftsTiedToPath()) return;
  const wasTold = useStorage("mazestep.path-told", false, undefined, { onError() {} });
  if (!wasTold.value) useNotices().show("path", { key: "sharing.tiedToPath" });
  wasTold.value = true;
}
