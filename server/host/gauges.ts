/** What the host measures of itself, for whoever wants to know. */
export interface Gauges {
  /** How long after its time a beat began. */
  late(milliseconds: number): void;
  /** From the first try of a transaction to its success. */
  committed(milliseconds: number): void;
}

export const NO_GAUGES: Gauges = { late() {}, committed() {} };
