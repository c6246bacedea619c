/** Which rows of a list to read. */
export interface Rows {
  readonly first: number;
  readonly count: number;
}
