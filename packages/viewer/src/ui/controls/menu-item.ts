export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  /** A few words at the end of its line. */
  readonly aside?: string;
  /** For a menu with more than one choice in it. */
  readonly isChosen?: boolean;
  /** Short items share a line. */
  readonly isShort?: boolean;
  /** A heading, shown where it changes. */
  readonly group?: string;
  readonly isDisabled?: boolean;
}
