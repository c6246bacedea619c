import { createPinia } from "pinia";
import { createApp } from "vue";
import { ENGINE, type Engine } from "./state/playback/engine";
import ClassroomPage from "./app/ClassroomPage.vue";
import { createTranslator } from "./app/translator";
import "./ui/style/tokens.css";
import "./ui/style/base.css";
import "./ui/style/motion.css";

export type { Engine };

export function mountClassroom(element: Element, engine: Engine): void {
  createApp(ClassroomPage)
    .provide(ENGINE, engine)
    .use(createPinia())
    .use(createTranslator())
    .mount(element);
}
