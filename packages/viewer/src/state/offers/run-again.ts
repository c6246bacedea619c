import { NOT_LOADED } from "@mazestep/debugger/plain";
import { nextTick, watch } from "vue";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useNotices } from "../view/notices";

/** When the engine fails, runs the project again once. A second failure is left to the user. */
export function recoverFromFailures(): void {
  const [playback, notices] = [usePlayback(), useNotices()];
  const [lineup, driver] = [useLineup(), useDriver()];
  let retried: unknown = null;

  async function runAgain(): Promise<void> {
    void driver.startAt(playback.position);
    // The new engine must know the unit before any step that waits for the opening.
    await nextTick();
    await driver.setUnit(driver.unit);
  }

  function retryByHand(): void {
    notices.dismiss("engine");
    void runAgain();
  }

  watch(
    () => playback.failure,
    (reason) => {
      if (reason === null || reason === NOT_LOADED) return;
      if (retried === lineup.projects) {
        const actions = [{ key: "notices.runAgain", run: retryByHand }];
        notices.show("engine", {
          key: "notices.stopped",
          values: { reason },
          isProblem: true,
          actions,
        });
        return;
      }
      retried = lineup.projects;
      notices.show("engine", { key: "notices.restarted", values: { reason } });
      void runAgain();
    },
  );
}
