import { createPinia } from "pinia";
import { createApp } from "vue";
import { ENGINE, START_ENGINE, type Engine, type StartEngine } from "./state/playback/engine";
import { lessonsNamedBy } from "./state/address/address";
import { fetchLacking } from "./state/view/late-lessons";
import { usePreferences } from "./state/view/preferences";
import ClassroomPage from "./app/ClassroomPage.vue";
import { speak } from "./app/language/speak";
import { t } from "./ui/translate";
import "./ui/style/tokens.css";
import "./ui/style/base.css";
import "./ui/style/motion.css";

export { passOn, standIn, type Question } from "./state/playback/stand-in";
export type { Engine, StartEngine };

export async function mountClassroom(element: Element, startEngine: StartEngine): Promise<void> {
  const pinia = createPinia();
  const app = createApp(ClassroomPage)
    .provide(ENGINE, startEngine().engine)
    .provide(START_ENGINE, startEngine)
    .use(pinia);
  app.config.globalProperties.$t = t;
  // Neither the first lesson nor another language must flash up in the place of the right one.
  const [address, preferences] = [
    new URLSearchParams(location.hash.slice(1)),
    usePreferences(pinia),
  ];
  preferences.linked = address.get("lang");
  await Promise.all([speak(preferences.language), fetchLacking(lessonsNamedBy(address))]);
  app.mount(element);
}
