export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  /** A heading, shown where it changes. */
  readonly group?: string;
  readonly isDisabled?: boolean;
}
