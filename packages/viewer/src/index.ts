import { createPinia } from "pinia";
import { createApp } from "vue";
import { ENGINE, START_ENGINE, type Engine, type StartEngine } from "./state/playback/engine";
import { lessonsNamedBy } from "./state/address/address";
import { fetchLacking } from "./state/view/late-lessons";
import { usePreferences } from "./state/view/preferences";
import { FETCH_VOICE } from "./state/view/voices";
import ClassroomPage from "./app/ClassroomPage.vue";
import { createTranslator } from "./app/translator";
import "./ui/style/tokens.css";
import "./ui/style/base.css";
import "./ui/style/motion.css";

export type { Engine, StartEngine };

export async function mountClassroom(element: Element, startEngine: StartEngine): Promise<void> {
  const pinia = createPinia();
  const app = createApp(ClassroomPage)
    .provide(ENGINE, startEngine().engine)
    .provide(START_ENGINE, startEngine)
    .use(pinia)
    .use(createTranslator());
  // The first lesson must not flash up in the place of another.
  const lessons = fetchLacking(lessonsNamedBy(new URLSearchParams(location.hash.slice(1))));
  await Promise.all([FETCH_VOICE[usePreferences(pinia).language](), lessons]);
  app.mount(element);
}
