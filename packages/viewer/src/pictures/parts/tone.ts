/** The colour of a mark, an arrow or a name. See `looks.css`. */
export type Tone = "active" | "tested" | "saved" | "wrong" | "faint" | "plain";
