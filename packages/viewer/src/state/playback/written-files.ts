import { computed, shallowRef, type Ref } from "vue";
import { download } from "../../ui/controls/download";
import { useEngine } from "./engine";
import { useQuery } from "./query";
import { usePlayback } from "./store";

interface WrittenFiles {
  /** Of those that the program has written by the step on show. */
  readonly names: Readonly<Ref<readonly string[]>>;
  /** The one that the user chose, or else the first. Undefined while there is none. */
  readonly name: Ref<string | undefined>;
  readonly save: () => Promise<void>;
}

export function useWrittenFiles(): WrittenFiles {
  const [engine, playback] = [useEngine(), usePlayback()];
  const names = useQuery<string[]>(({ files }) => files.names(), []);
  const chosen = shallowRef<string>();
  const name = computed({
    get: () => names.value.find((each) => each === chosen.value) ?? names.value.at(0),
    set: (wanted) => (chosen.value = wanted),
  });

  async function save(): Promise<void> {
    const path = name.value ?? "";
    const bytes = await engine.files.bytesOf(path).catch(playback.fail);

    if (bytes) download(path.replace(/^.*\//s, ""), bytes);
  }

  return { names, name, save };
}
