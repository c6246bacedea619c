import { createPinia } from "pinia";
import { createApp } from "vue";
import { ENGINE, type Engine } from "./playback/engine";
import ClassroomPage from "./shell/ClassroomPage.vue";
import { createTranslator } from "./shell/translator";
import "./style/tokens.css";
import "./style/base.css";

export type { Engine };

export function mountClassroom(element: Element, engine: Engine): void {
  createApp(ClassroomPage)
    .provide(ENGINE, engine)
    .use(createPinia())
    .use(createTranslator())
    .mount(element);
}
