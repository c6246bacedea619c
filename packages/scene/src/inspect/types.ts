export type * from "./marks";
