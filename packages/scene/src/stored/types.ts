export type { Project } from "../project";
