import { BOOL } from "../../arithmetic/integers";

export const BOOLEAN = { ...BOOL, alias: "bool" };
