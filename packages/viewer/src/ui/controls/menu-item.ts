export interface MenuItem {
  readonly label: string;
  readonly detail?: string;
  /** A few words at the end of its line. */
  readonly aside?: string;
  readonly isChosen?: boolean;
  /** Short items share a line. */
  readonly isShort?: boolean;
  /** A heading, shown where it changes. */
  readonly group?: string;
  /** On a wide screen, this item and those after it stand in a second column. */
  readonly startsColumn?: boolean;
  readonly isDisabled?: boolean;
  run(): unknown;
}
