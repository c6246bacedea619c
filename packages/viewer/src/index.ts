import { createPinia } from "pinia";
import { createApp } from "vue";
import { ENGINE, START_ENGINE, type Engine, type StartEngine } from "./state/playback/engine";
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
  await FETCH_VOICE[usePreferences(pinia).language]();
  app.mount(element);
}
