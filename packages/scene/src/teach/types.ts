export type { Teacher } from "./teacher";
